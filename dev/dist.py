"""`./build.sh dist`: Hexo's npm package, a zip of the site and a wheel, all with the compiled runtime."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from dev.needs import REPO
from game import __version__
from game.tools import hexo, runtime
from game.tools.errors import ToolError
from game.tools.runtime.archives import write_tree, zipped
from game.tools.site import Content, app, build_site
from game.tools.site.minify import minified

PROJECT = ["game", "levels", "web", "main.py", "pyproject.toml", "LICENSE"]


def copy_project(folder: Path) -> Path:
    """All that the package is made from."""
    folder.mkdir(parents=True)
    for name in PROJECT:
        if (REPO / name).is_dir():
            shutil.copytree(REPO / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(REPO / name, folder)
    return folder


def make_npm_package(out: Path) -> Path:
    archive = out / f"{hexo.PACKAGE}-{__version__}.tgz"
    archive.write_bytes(hexo.npm_package(build_site(Content())))
    return archive


def make_site_zip(out: Path) -> Path:
    archive = out / f"lightplay-{__version__}-site.zip"
    files = {f"games/{name}": data for name, data in build_site(Content()).files.items()}
    archive.write_bytes(zipped(files, zipfile.ZIP_DEFLATED))
    return archive


def make_wheel(out: Path) -> Path:
    with tempfile.TemporaryDirectory(prefix="lightplay-") as scratch:
        project = copy_project(Path(scratch, "project"))
        runtime.export(app.stage(Path(scratch), [], None), project / "game" / "bundled" / "runtime")
        shutil.copytree(minified(), project / "game" / "bundled" / "minified")
        write_tree(project / "game" / "bundled" / "jpeg", hexo.jpeg_files())
        build = [sys.executable, "-m", "build", "--quiet", "--wheel", "--outdir", str(out), str(project)]
        subprocess.run(build, stdout=sys.stderr, check=True)
    return out / f"lightplay-{__version__}-py3-none-any.whl"


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh dist", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="where to write (dist)")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    try:
        for make in (make_npm_package, make_site_zip, make_wheel):
            print(make(out))
    except ToolError as error:
        sys.exit(f"lightplay: {error}")


if __name__ == "__main__":
    main()
