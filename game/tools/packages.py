"""The two npm packages. Both hold the built games and plugin/, and differ in the adapter that they start."""

import gzip
import io
import json
import tarfile
from pathlib import Path
from typing import Any

from game import __version__
from game.element.attributes import DEAL, MAX_LENGTH, PUZZLE
from game.saves.rewards import REWARD_ATTRIBUTES
from game.system.files import data_path
from game.tools.runtime import licences
from game.tools.site import Site
from game.tools.site.minify import PAGE_SOURCES
from game.tools.site.output import read_files

HEXO, ANY_SITE = "hexo-lightplay", "lightplay-site"
PLUGIN = Path(data_path("plugin"))

# What the plugin shares with the page, and what starts Python in Node as in a worker.
_FROM_WEB = (
    *(
        "shared/album.js",
        "shared/collection.js",
        "shared/data-url.js",
        "shared/post-photo.js",
        "shared/save-format.js",
    ),
    *("worker/boot.js", "worker/disk.js", "worker/snapshot.js", "worker/system.js"),
    *("worker/unpack.js", "worker/unzip.js"),
)


def hexo_package(site: Site, options: list[str] | None = None) -> bytes:
    """`options` are those of `lightplay hexo` whose content it holds."""
    about = {"description": "Your own photo or board as a puzzle in a Hexo post", "main": "index.cjs"}
    entry = b'await require("./plugin/hexo/load.cjs")(hexo);\n'  # Hexo runs it in an async function
    return _package(HEXO, about, site, {"index.cjs": entry, **_scripts("hexo")}, options)


def site_package(site: Site) -> bytes:
    about = {
        "description": "Your own photo or board as a puzzle on any static site",
        "bin": {ANY_SITE: "plugin/site/cli.js"},
    }
    shortcodes = {f"hugo/{name}": data for name, data in read_files(PLUGIN / "hugo").items()}
    return _package(ANY_SITE, about, site, _scripts("site") | shortcodes)


def unpacked(package: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=io.BytesIO(package)) as tar:
        files = ((member.name, tar.extractfile(member)) for member in tar)
        return {name.removeprefix("package/"): file.read() for name, file in files if file}


def _scripts(*folders: str) -> dict[str, bytes]:
    paths = sorted(path for folder in folders for path in (PLUGIN / folder).glob("*js"))
    return {f"plugin/{path.relative_to(PLUGIN).as_posix()}": path.read_bytes() for path in paths}


def _package(
    name: str, about: dict[str, Any], site: Site, own: dict[str, bytes], options: list[str] | None = None
) -> bytes:
    """Neither it nor any of its dependencies has an install script."""
    shared = json.loads((PLUGIN / "package.json").read_bytes())
    manifest = {"name": name, "version": __version__, "license": licences.EXPRESSION, **about}
    manifest |= {key: shared[key] for key in ("type", "engines", "dependencies")}
    names = json.dumps(" ".join(site.described.names(PUZZLE, DEAL)))
    forward = (
        (PAGE_SOURCES / "forward.js").read_text(encoding="utf-8").replace("LIGHTPLAY_ATTRIBUTE_NAMES", names)
    )
    built = {**site.files, "forward.js": forward.encode()}
    installed = {
        "files": sorted(built),
        "options": options or [],
        "runtime": site.downloads,
        "templates": site.templates,
        **site.described._asdict(),
        "mostCharacters": MAX_LENGTH,
        "rewardAttributes": REWARD_ATTRIBUTES,
    }
    files = {
        "package.json": json.dumps(manifest, indent=2).encode(),
        "installed.json": json.dumps(installed, indent=1).encode(),
        "LICENSE": Path(data_path("LICENSE")).read_bytes(),
        **own,
        **_scripts("core", "location", "photos"),
        **{f"static/src/{path}": (PAGE_SOURCES / path).read_bytes() for path in _FROM_WEB},
        **{f"site/{path}": data for path, data in built.items()},
    }
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for path, data in files.items():
            entry = tarfile.TarInfo(f"package/{path}")
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), mtime=0)
