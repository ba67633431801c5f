"""Where each registry is on this machine: the mirror that its own client is set to use, else its default."""

import os
import re
import subprocess
import sys
from pathlib import Path


def pip_index() -> str:
    settings = _output(sys.executable, "-m", "pip", "config", "list")
    return _first(
        os.environ.get("PIP_INDEX_URL"),
        _last_match(r"^(?:global|install)\.index-url='(.+)'$", settings),
        os.environ.get("UV_DEFAULT_INDEX"),
        "https://pypi.org/simple",
    )


def npm_registry() -> str:
    return _first(
        os.environ.get("npm_config_registry"),  # noqa: SIM112 (npm's own spelling)
        os.environ.get("NPM_CONFIG_REGISTRY"),
        _last_match(r"^\s*registry\s*=\s*['\"]?([^\s'\"]+)", _settings(".npmrc", "NPM_CONFIG_USERCONFIG")),
        "https://registry.npmjs.org",
    )


def conda_forge() -> str:
    settings = _settings(".condarc", "CONDARC")
    url = r"['\"]?(\w+://[^\s'\"]+)"
    server = _first(
        _last_match(rf"^\s+conda-forge:\s*{url}", settings),  # under custom_channels
        _last_match(rf"^\s*-\s*{url}/conda-forge\b", settings),  # under channels
        os.environ.get("CONDA_CHANNEL_ALIAS"),
        _last_match(rf"^channel_alias:\s*{url}", settings),
        "https://conda.anaconda.org",
    )
    return f"{server}/conda-forge"


def debian_archives() -> list[str]:
    """The Debian mirrors that apt knows, if any, and then Debian's own."""
    known = _output("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)").split()
    archives = [url.rstrip("/") for url in known if re.fullmatch(r"https?://.+/debian/?", url)]
    return list(dict.fromkeys([*archives, "https://deb.debian.org/debian"]))


def _first(*choices: str | None) -> str:
    return next(choice for choice in choices if choice).rstrip("/")


def _last_match(pattern: str, text: str) -> str | None:
    matches: list[str] = re.findall(pattern, text, re.MULTILINE)
    return matches[-1] if matches else None


def _settings(name: str, variable: str) -> str:
    path = Path(os.environ.get(variable) or Path.home() / name)
    return path.read_text(encoding="utf-8-sig", errors="replace") if path.is_file() else ""


def _output(*command: str) -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, check=False).stdout
    except OSError:  # that client is not installed
        return ""
