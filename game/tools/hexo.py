"""`lightplay hexo`: builds the npm package with an author's album and pack, and installs it in their site."""

import json
import lzma
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

from game import __version__
from game.pictures.picture import read_list
from game.tools import cache, packages
from game.tools.errors import ToolError
from game.tools.runtime import archives
from game.tools.site import Content, Kept, build_site, write_files

# By the lock file that shows it to be in use. `hexo init` takes yarn or pnpm if it finds one.
_INSTALLERS = {
    "package-lock.json": ("npm", "install"),
    "pnpm-lock.yaml": ("pnpm", "add"),
    "yarn.lock": ("yarn", "add"),
}


def install(folder: Path, content: Content, reset: bool = False) -> list[str]:
    """Gives the options of the last install whose pictures or levels were kept."""
    _check_site(folder)
    given = {"--pictures": content.album, "--levels": content.levels}
    kept, options = (Kept(), []) if reset else _keep(folder, [name for name in given if not given[name]])
    site = build_site(content, kept=kept)
    package = packages.hexo_package(site, [name for name in given if given[name] or name in options])
    # Named by its content, since npm would take a known name from its cache.
    name = f"{packages.HEXO}-{__version__}-{cache.fingerprint(package)[:8]}.tgz"
    is_new = not (folder / name).exists()
    (folder / name).write_bytes(package)
    try:
        _add_dependency(folder, name)
    except ToolError:
        if is_new:
            (folder / name).unlink()
        raise
    write_files(folder, {name: package})  # which removes what the last install wrote
    return options


def _add_dependency(folder: Path, name: str) -> None:
    in_use = (command for lock, command in _INSTALLERS.items() if (folder / lock).exists())
    program, verb = next(in_use, ("npm", "install"))
    if not (path := shutil.which(program)):
        raise ToolError(f"{program} is not on the PATH, so the package cannot be installed.")
    if subprocess.call([path, verb, f"file:./{name}"], cwd=folder, stdout=sys.stderr):
        raise ToolError(f"`{program} {verb}` failed in {folder}; the last install is as it was.")


def _keep(folder: Path, options: list[str]) -> tuple[Kept, list[str]]:
    """From the installed games, since the album and the pack may no longer be where they were."""
    try:
        files = _last_install(folder)
        options = (
            [name for name in options if name in json.loads(files["installed.json"])["options"]]
            if files
            else []
        )
        if not options:
            return Kept(), []
        app: dict[str, bytes] = {}
        for part in (name for name in files if name.startswith("site/assets/lightplay")):
            app |= archives.unzip(lzma.decompress(files[part]))
        pack = app["assets/levels/beam/levels.txt"].decode() if "--levels" in options else None
        listed = read_list(app["assets/pictures.json"]) if "--pictures" in options else []
        return Kept(tuple((each, files[f"site/{each.url}"]) for each in listed), pack), options
    except (
        OSError,
        EOFError,
        ValueError,
        KeyError,
        tarfile.TarError,
        zipfile.BadZipFile,
        lzma.LZMAError,
    ) as error:
        raise ToolError(
            f"The last install in {folder} is no longer whole ({error}), "
            "so its pictures and levels cannot be kept. Run this again with --reset."
        ) from error


def _last_install(folder: Path) -> dict[str, bytes]:
    """The files of the package that the site depends on."""
    needed = json.loads((folder / "package.json").read_bytes()).get("dependencies") or {}
    archive = folder / needed.get(packages.HEXO, "").removeprefix("file:")
    return packages.unpacked(archive.read_bytes()) if archive.is_file() else {}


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
