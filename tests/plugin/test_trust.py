"""A build harms no file of the author's, trusts no cached one, survives a kill and holds few pages at a time."""

import os
import shutil
import signal

import pytest

from game.tools.site.output import read_files
from tests.support.commands import NODE, run
from tests.support.locations import plain
from tests.support.photos import shot

THEIRS = ["preview.jpg", "service-worker.js", "licences/index.html", "play.html", "lightplay.js"]
# Kills the process as it comes to its Nth change to the built site. A write is left half done.
KILLER = """
const fs = require("node:fs");
let left = Number(process.env.KILL_AT);
for (const name of ["writeFileSync", "renameSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    const counts = !String(rest[0]).match(/games.(assets|licences|pictures)/) && !(name === "writeFileSync" && /stage/.test(file) && left % 9);
    if (counts && !left--) {
      if (name === "writeFileSync") real(file, rest[0].slice(0, 20));
      process.kill(process.pid, "SIGKILL");
    }
    return real(file, ...rest);
  };
}"""
PEAK_MEMORY = 'process.on("exit", () => console.log("peak", process.resourceUsage().maxRSS));'


def with_games(site):
    site.write("public/a.jpg", shot())
    site.write("public/b.heic", shot("HEIF", size=(500, 400)))
    games = ['size="3" pictures="a.jpg"', 'size="3" pictures="b.heic"', 'board=">/,.*"']
    for name in ("index.html", "b.html"):
        site.page(name, "".join(f"<lightplay-game {game}></lightplay-game>" for game in games))


def test_lightplay_site_refuses_to_overwrite_the_authors_files(site):
    with_games(site)
    for name in THEIRS:
        site.write(f"public/games/{name}", "Mine")
    before = read_files(site.public)
    printed = site.finish(status=1)
    assert all(f"games/{name} is your own file" in printed for name in THEIRS)
    assert read_files(site.public) == before


def test_also_one_that_the_author_writes_later(site):
    with_games(site)
    site.finish()
    for name in ("play.html", "preview.jpg"):
        own = site.write(f"public/games/{name}", "Mine")
        assert f"games/{name} is your own file" in site.finish(status=1) and own.read_text() == "Mine"
    site.write("lightplay.yml", "path: play")
    site.finish()
    assert site.read("games/play.html") == "Mine"


def test_so_does_hexo(blog):
    blog.generate()
    before = read_files(blog.public)
    for name in THEIRS:
        blog.write(f"source/games/{name}", "Mine")
    printed = blog.refusal()
    assert all(f"games/{name} is your own file" in printed for name in THEIRS)
    assert read_files(blog.public) == before


@pytest.mark.parametrize("damage", [lambda data: data[:100], lambda data: data[:-9] + bytes(9)])
@pytest.mark.parametrize("with_facts", [True, False])
def test_damaged_files_in_the_cache_are_made_again(blog, damage, with_facts):
    blog.write("source/a.heic", shot("HEIF"))
    blog.post("a", "{% lightplay size=4 pictures=a.heic %}\n\n{% lightplay board=>/,.* %}")
    blog.generate()
    first, cache = read_files(blog.public), blog.folder / "node_modules" / ".cache"
    for name, data in read_files(cache).items():
        if with_facts or ("content" in name and not data.startswith(b"[")):
            (cache / name).write_bytes(damage(data))
    blog.hexo("clean")
    blog.generate()
    assert read_files(blog.public) == first


def test_the_only_copy_of_a_replaced_photo_is_kept_where_nothing_clears_it(site):
    with_games(site)
    site.write("static/b.heic", (site.public / "b.heic").read_bytes())
    assert "kept 1 file as it was in .lightplay-originals" in site.finish()
    site.write("public/a.jpg", other := shot(size=(400, 400)))
    site.finish()
    kept = read_files(site.folder / ".lightplay-originals")
    assert kept.pop(".gitignore") == b"*\n" and kept["a.jpg"] == shot()
    assert sorted(kept.values()) == sorted([shot(), other])


def test_a_run_that_is_killed_at_any_step_is_made_good_by_the_next(site, monkeypatch):
    with_games(site)
    site.finish()
    wanted = read_files(site.public), read_files(site.folder / ".lightplay-originals")
    killer = site.write("killer.cjs", KILLER)
    for step in range(200):
        shutil.rmtree(site.public)
        shutil.rmtree(site.folder / ".lightplay-originals")
        with_games(site)
        env = os.environ | {"KILL_AT": str(step)}
        killed = run(*NODE, "-r", killer, site.command, "public", cwd=site.folder, env=env, check=False)
        site.finish()
        assert (read_files(site.public), read_files(site.folder / ".lightplay-originals")) == wanted, step
        if killed.returncode != -signal.SIGKILL:
            break
    assert 20 < step < 199 and killed.returncode == 0


def test_hexo_writes_again_what_a_kill_cut_short(blog):
    blog.write("source/a.jpg", shot())
    blog.write("source/b.jpg", plain())
    blog.post("a", "{% lightplay size=4 pictures=a.jpg %}")
    blog.generate()
    wanted = read_files(blog.public)
    for forgets in (False, True):
        for name, data in wanted.items():
            (blog.public / name).write_bytes(data[: len(data) // 2])
        if forgets:
            (blog.folder / "db.json").unlink()
        blog.generate()
        assert read_files(blog.public) == wanted


def test_ten_times_the_pages_take_at_most_twice_the_memory(site):
    site.write("public/a.jpg", shot())
    site.write("lightplay.yml", "photos: true")
    meter, peaks = site.write("meter.cjs", PEAK_MEMORY), []
    words = "<p>海边的<b>黄昏</b>, <a href='/somewhere/else/'>and more</a></p>" * 520
    for count in (200, 2000):
        for number in range(count):
            game = f'<lightplay-game size="3" pictures="/a.jpg" caption="The harbour on day {number}"></lightplay-game>'
            site.page(f"{number}.html", f"<main><img src='/a.jpg?of-page-{number}'>{game}{words}</main>")
        printed = run("node", "-r", meter, site.command, "public", "--url", "/", cwd=site.folder).stdout
        peaks.append(int(printed.rpartition("peak")[2]))
    assert peaks[1] <= 2 * peaks[0] and "data-lightplay=" in site.read("1999.html")
