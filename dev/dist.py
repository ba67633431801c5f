"""`./build.sh dist`: two npm packages, a zip of the site and a wheel, all with the compiled runtime."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from dev.needs import REPO
from game import __version__
from game.tools import packages, runtime
from game.tools.errors import ToolError
from game.tools.runtime import licences
from game.tools.runtime.archives import write_tree, zipped
from game.tools.site import Content, app, build_site
from game.tools.site.minify import minified

PROJECT = ["game", "levels", "plugin", "static", "main.py", "pyproject.toml", "LICENSE"]


def copy_project(folder: Path) -> Path:
    """All that the package is made from."""
    folder.mkdir(parents=True)
    for name in PROJECT:
        if (REPO / name).is_dir():
            shutil.copytree(REPO / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(REPO / name, folder)
    return folder


def make_site_archives(out: Path) -> list[Path]:
    site = build_site(Content())
    in_folder = {f"games/{name}": data for name, data in site.files.items()}
    archives = {
        f"{packages.HEXO}-{__version__}.tgz": packages.hexo_package(site),
        f"{packages.ANY_SITE}-{__version__}.tgz": packages.site_package(site),
        f"lightplay-{__version__}-site.zip": zipped(in_folder, zipfile.ZIP_DEFLATED),
    }
    write_tree(out, archives)
    return [out / name for name in archives]


def make_wheel(out: Path) -> Path:
    with tempfile.TemporaryDirectory(prefix="lightplay-") as scratch:
        project = copy_project(Path(scratch, "project"))
        runtime.export(app.stage(Path(scratch)), project / "game" / "bundled" / "runtime")
        shutil.copytree(minified(), project / "game" / "bundled" / "minified")
        _name_the_runtimes_licences(project / "pyproject.toml")
        build = [sys.executable, "-m", "build", "--quiet", "--wheel", "--outdir", str(out), str(project)]
        subprocess.run(build, stdout=sys.stderr, check=True)
    return out / f"lightplay-{__version__}-py3-none-any.whl"


def _name_the_runtimes_licences(settings: Path) -> None:
    """An install from source holds only our code, but this wheel carries the runtime."""
    text = settings.read_text(encoding="utf-8")
    text = text.replace('license = "MIT"', f'license = "{licences.EXPRESSION}"')
    text = text.replace('["LICENSE"]', '["LICENSE", "game/bundled/runtime/licences/*.txt"]')
    settings.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="./build.sh dist", description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("dist"), metavar="DIR", help="where to write (dist)")
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    try:
        print(*make_site_archives(out), make_wheel(out), sep="\n")
    except ToolError as error:
        sys.exit(f"lightplay: {error}")


if __name__ == "__main__":
    main()
