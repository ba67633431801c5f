"""`lightplay hexo` builds the npm package and installs it."""

import json
import shutil

import pytest

from game.tools.site.output import RECORD, read_files
from tests.support.commands import REPO, lightplay, run
from tests.support.hexo import Blog, tags_in
from tests.support.sites import make_album


def test_the_checks_use_the_versions_that_the_packages_ask_for():
    ours, theirs = (
        json.loads((REPO / name).read_bytes()) for name in ("package.json", "plugin/package.json")
    )
    assert theirs["dependencies"].items() <= ours["devDependencies"].items()


def installed(blog):
    return read_files(blog.folder / "node_modules" / "hexo-lightplay" / "site")


@pytest.mark.heavy
def test_an_album_and_a_pack_are_kept_until_they_are_changed(tmp_path):
    blog, pack = Blog(tmp_path / "blog"), tmp_path / "pack.txt"
    pack.write_text(">./\n..*")
    blog.write("scripts/mine.js", "// mine")
    blog.install("--pictures", make_album(tmp_path / "album"), "--levels", pack)
    first = installed(blog)
    shutil.rmtree(tmp_path / "album")
    pack.unlink()
    assert "Kept the --pictures and --levels" in blog.install().stdout
    assert installed(blog) == first
    other = Blog(tmp_path / "other")  # so that Hexo leaves nothing in the first
    shutil.copytree(blog.folder, other.folder, symlinks=True, dirs_exist_ok=True)
    assert "from 1 to 1," in other.link_hexo().mistakes(["{% lightplay beam level=2 %}"])[0]

    blog.install("--reset")
    assert sum(name.startswith("pictures/") for name in installed(blog)) == 2 * 14  # with thumbnails
    [newer] = blog.folder.glob("*.tgz")
    ours = {RECORD, newer.name, "package.json", "package-lock.json", "node_modules"}
    assert {path.name for path in blog.folder.iterdir()} == ours | {"_config.yml", "scripts", "themes"}

    # A clone needs only Node.
    shutil.rmtree(blog.folder / "node_modules")
    run("npm", "ci", "--prefer-offline", cwd=blog.folder)
    blog.link_hexo().post("plain", "No game here.")
    blog.generate(env={"PATH": ""})
    changed = {name for name, _ in read_files(blog.public / "games").items() ^ installed(blog).items()}
    # Only the games' page, which now has the blog's address and name, and what names it.
    assert {name.split(".")[0] for name in changed} == {
        "app",
        "index",
        "play",
        "assets/page",
        "service-worker",
    }
    for page in ("index.html", "plain/index.html"):
        assert tags_in(blog.read(page), "script") == [{"src": "/games/lightplay.js"}]
    lock = json.loads((blog.folder / "package-lock.json").read_bytes())["packages"]
    assert not any(package.get("hasInstallScript") for package in lock.values())


@pytest.mark.parametrize("package", [None, "{}", "[]", "{broken", '{"dependencies": {"vite": "1"}}'])
def test_what_is_no_hexo_site_is_refused(tmp_path, package):
    (tmp_path / "_config.yml").write_text("title: A Jekyll site")
    if package:
        (tmp_path / "package.json").write_text(package)
    before = read_files(tmp_path)
    result = lightplay("hexo", tmp_path, check=False)
    assert result.returncode == 1
    assert f"{tmp_path} is not a Hexo site" in result.stderr
    assert read_files(tmp_path) == before


def test_a_folder_inside_a_site_is_refused_with_the_right_one(tmp_path):
    blog = Blog(tmp_path)
    assert f"Did you mean {blog.folder}?" in lightplay("hexo", blog.folder / "themes", check=False).stderr
