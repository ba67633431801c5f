"""The Hexo plugin: as an npm package, and as the files that `lightplay hexo` puts into a site."""

import gzip
import io
import json
import lzma
import tarfile
import zipfile
from pathlib import Path

from game import __version__
from game.files import data_path
from game.tools.errors import ToolError
from game.tools.pictures import Picture
from game.tools.runtime import archives
from game.tools.runtime.download import Pin, on_npm
from game.tools.site import Content, Kept, Site, build_site, write_files
from game.tools.site.minify import WEB

HOME = "_lightplay"
PACKAGE = "hexo-lightplay"
BUNDLED_JPEG = Path(data_path("jpeg"))  # a wheel carries it, and then needs no network

JPEG = Pin("jpeg-js-0.4.4.tgz", "269f988267bc71efe58baf97e8b2da064b5bbbbb8b0eab11e2149049935e1160", on_npm)
_BOOT = (
    "boot.js",
    "disk.js",
    "snapshot.js",
    "system.js",
    "unpack.js",
)  # what starts Python, in Node as in a worker


def jpeg_files() -> dict[str, bytes]:
    """The encoder for posters."""
    if BUNDLED_JPEG.is_dir():
        return {path.name: path.read_bytes() for path in BUNDLED_JPEG.iterdir()}
    return {
        "encoder.cjs": archives.member(JPEG, "lib/encoder.js"),
        "LICENSE": archives.member(JPEG, "LICENSE"),
    }


def _plugin(site: Site, own: list[str]) -> dict[str, bytes]:
    built = {**site.files, "forward.js": (WEB / "forward.js").read_bytes()}
    installed = {"files": sorted(built), "options": own, "runtime": site.downloads, "games": site.games}
    return {
        **{f"site/{name}": data for name, data in built.items()},
        **{f"hexo/{path.name}": path.read_bytes() for path in sorted((WEB / "hexo").glob("*.cjs"))},
        **{f"worker/{name}": (WEB / "worker" / name).read_bytes() for name in _BOOT},
        "worker/package.json": b'{"type": "module"}\n',
        **{f"jpeg/{name}": data for name, data in jpeg_files().items()},
        "installed.json": json.dumps(installed, indent=1).encode(),
    }


def npm_package(site: Site) -> bytes:
    """It has no dependencies and no scripts, so installing it needs no network and runs nothing."""
    about = {
        "name": PACKAGE,
        "version": __version__,
        "description": "Your own photo or board as a puzzle in a Hexo post",
        "license": "MIT",
        "main": "index.js",
        "engines": {"node": ">=18"},
    }
    files = {
        "package.json": json.dumps(about, indent=2).encode(),
        "index.js": b'require("./hexo/plugin.cjs")(hexo);\n',
        "LICENSE": Path(data_path("LICENSE")).read_bytes(),
        **_plugin(site, []),
    }
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        for name, data in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(data)
            tar.addfile(entry, io.BytesIO(data))
    return gzip.compress(packed.getvalue(), mtime=0)


def install(folder: Path, content: Content, reset: bool = False) -> list[str]:
    """Gives the options of earlier installs whose pictures or levels were kept."""
    _check_site(folder)
    given = {"--pictures": content.album, "--levels": content.levels}
    kept = [] if reset else [name for name in _earlier_options(folder) if not given.get(name)]
    site = build_site(content, kept=_read_kept(folder / HOME / "site", kept) if kept else Kept())
    home = {
        **_plugin(site, [name for name, path in given.items() if path or name in kept]),
        # Git must keep every byte, even where it converts line ends or is set to ignore *.data.
        ".gitattributes": b"* -text\n",
        ".gitignore": b"!*\n.DS_Store\n",
    }
    entry = f'// Written by `lightplay hexo`, as is {HOME}/.\nrequire("../{HOME}/hexo/plugin.cjs")(hexo);\n'
    files = {f"{HOME}/{name}": data for name, data in home.items()}
    write_files(folder, {**files, "scripts/lightplay.js": entry.encode()})
    return kept


def _read_kept(built: Path, options: list[str]) -> Kept:
    """From the installed games, since the album and the pack may no longer be where they were."""
    try:
        [archive] = built.glob("assets/lightplay.*.*")
        packed = archive.read_bytes()
        # Earlier releases published a plain zip.
        app = archives.unzip(packed if archive.suffix == ".apk" else lzma.decompress(packed))
        pack = app["assets/levels/beam/levels.txt"].decode() if "--levels" in options else None
        listed = json.loads(app["assets/pictures.json"]) if "--pictures" in options else []
        return Kept(tuple((Picture(**each), (built / each["url"]).read_bytes()) for each in listed), pack)
    except (OSError, ValueError, KeyError, zipfile.BadZipFile, lzma.LZMAError) as error:
        raise ToolError(
            f"The last install had {' and '.join(options)}, but {built} is no longer whole ({error}). "
            "Give that again, or --reset for the built-in ones."
        ) from error


def _earlier_options(site: Path) -> list[str]:
    try:
        return list(json.loads((site / HOME / "installed.json").read_bytes())["options"])
    except (OSError, ValueError, LookupError, TypeError):
        return []


def _check_site(site: Path) -> None:
    if _is_hexo(site):
        return
    if not site.is_dir():
        raise ToolError(f"{site} is not a Hexo site: there is no such folder.")
    root = next(filter(_is_hexo, site.resolve().parents), None)
    advice = f"Did you mean {root}?" if root else "Name the folder that `hexo init` made."
    raise ToolError(f"{site} is not a Hexo site: it has no valid package.json that names hexo. {advice}")


def _is_hexo(folder: Path) -> bool:
    try:
        package = json.loads((folder / "package.json").read_bytes())
    except (OSError, ValueError):
        return False
    if not isinstance(package, dict):
        return False
    # Hexo adds its own key on the first run.
    needed = package.get("dependencies")
    return isinstance(package.get("hexo"), dict) or (isinstance(needed, dict) and "hexo" in needed)
