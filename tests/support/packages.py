"""The npm packages, and a site's project that uses one."""

import shutil
import sys
from urllib.parse import unquote

from tests.support.commands import NODE, REPO, run

NODE_MODULES = REPO / "node_modules"

_BUILD = """
import pathlib, sys
from game.tools import packages, site
from game.tools.runtime.archives import write_tree
out, built = pathlib.Path(sys.argv[1]), site.build_site(site.Content())
for name, package in (packages.HEXO, packages.hexo_package(built)), (packages.ANY_SITE, packages.site_package(built)):
    write_tree(out, {f"{name}.tgz": package})
    write_tree(out / name, packages.unpacked(package))
"""


def build_packages(folder, project=REPO):
    run(sys.executable, "-c", _BUILD, folder, cwd=project)
    (folder / "node_modules").symlink_to(NODE_MODULES)


class Project:
    def __init__(self, folder, public):
        self.folder, self.public = folder, public
        self.env = None

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def read(self, name):
        return (self.public / name).read_text(encoding="utf-8")

    def at(self, url, root="/"):
        """The file that is published at an address."""
        assert url.startswith(root), url
        return self.public / unquote(url.removeprefix(root))

    def add_module(self, name, target):
        link = self.folder / "node_modules" / name
        link.parent.mkdir(parents=True, exist_ok=True)
        if not link.exists():
            link.symlink_to(target)

    def npm_install(self, archive):
        """For real, and from now on with no Python on the PATH."""
        run("npm", "install", "--prefer-offline", "--ignore-scripts", archive, cwd=self.folder)
        programs = self.folder / ".programs"
        programs.mkdir()
        (programs / "node").symlink_to(shutil.which("node"))
        self.env = {"PATH": str(programs), "HOME": str(programs)}


class BuiltSite(Project):
    """Pages for `lightplay-site`, from no generator."""

    def __init__(self, folder, packages):
        super().__init__(folder, folder / "public")
        self.command = packages / "lightplay-site" / "plugin" / "site" / "cli.js"

    def page(self, name, body, head=""):
        self.write(
            f"public/{name}", f"<!doctype html><html><head><meta charset=utf-8>{head}</head>\n<body>{body}"
        )

    def finish(self, *options, folder="public", status=0):
        """What it printed."""
        result = run(*NODE, self.command, folder, *options, cwd=self.folder, check=False)
        assert result.returncode == status, result.stdout + result.stderr
        return result.stdout + result.stderr
