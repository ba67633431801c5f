"""Where each registry is on this machine: the mirror that its own client is set to use, else its default."""

import configparser
import os
import re
import subprocess
import sys
from pathlib import Path

import yaml

from game.tools.errors import ToolError


def pip_index() -> str:
    settings = _ini(_output(sys.executable, "-m", "pip", "config", "list"))
    return _first(
        os.environ.get("PIP_INDEX_URL"),
        settings.get("install.index-url"),
        settings.get("global.index-url"),
        os.environ.get("UV_DEFAULT_INDEX"),
        "https://pypi.org/simple",
    )


def npm_registry() -> str:
    return _first(
        os.environ.get("npm_config_registry"),  # noqa: SIM112 (npm's own spelling)
        os.environ.get("NPM_CONFIG_REGISTRY"),
        _ini(_read(_settings_file(".npmrc", "NPM_CONFIG_USERCONFIG"))).get("registry"),
        "https://registry.npmjs.org",
    )


def conda_forge() -> str:
    path = _settings_file(".condarc", "CONDARC")
    try:
        settings = yaml.safe_load(_read(path)) or {}
        channels = [channel.rstrip("/").rpartition("/") for channel in settings.get("channels") or ()]
        server = _first(
            (settings.get("custom_channels") or {}).get("conda-forge"),
            *(server for server, _, name in channels if name == "conda-forge" and "://" in server),
            os.environ.get("CONDA_CHANNEL_ALIAS"),
            settings.get("channel_alias"),
            "https://conda.anaconda.org",
        )
    except (yaml.YAMLError, AttributeError, TypeError) as error:
        raise ToolError(f"Cannot read conda's settings in {path}: {error}") from error
    return f"{server}/conda-forge"


def debian_archives() -> list[str]:
    """The Debian mirrors that apt knows, if any, and then Debian's own."""
    known = _output("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    archives = [url.rstrip("/") for url in known if re.fullmatch(r"https?://.+/debian/?", url)]
    return list(dict.fromkeys([*archives, "https://deb.debian.org/debian"]))


def _first(*choices: str | None) -> str:
    return next(choice for choice in choices if choice).rstrip("/")


def _ini(text: str) -> dict[str, str]:
    parser = configparser.RawConfigParser(
        delimiters="=", inline_comment_prefixes=(";", "#"), strict=False, allow_no_value=True
    )
    # Neither npm nor pip's listing has sections, or values that go on in an indented line.
    parser.read_file(["[top]", *map(str.strip, text.splitlines())])
    return {name: value.strip("'\"") for name, value in parser["top"].items() if value}


def _settings_file(name: str, variable: str) -> Path:
    return Path(os.environ.get(variable) or Path.home() / name)


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    except OSError:  # that client is not installed
        return ""
