"""`lightplay serve`, run from a copy of the project that the tests edit."""

import os
import re
import socket
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from dev.dist import copy_project
from tests.support.browser import FILES_KEPT
from tests.support.commands import LIGHTPLAY, eventually, lightplay, running, serving
from tests.support.player import Player
from tests.support.sites import app_files, fetch, make_album

SERVE = [*LIGHTPLAY, "serve", "--port", "0", "--bind", "127.0.0.1"]
FORCE_LEVEL = """
from game.fresh import LEVEL
parse_options = lambda attributes, parse=parse_options: parse(attributes)._replace(level=LEVEL)
"""


@pytest.fixture
def project(tmp_path):
    return copy_project(tmp_path / "project")


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def test_a_saved_edit_reloads_the_page_with_new_python_and_styles(page, project):
    with serving(*SERVE, cwd=project) as address, page:
        page.goto(f"{address}?game=jigsaw&level=1&seed=7&timed=false")
        player = Player(page).ready()
        assert player.state["level"] == 1
        eventually(lambda: any("snapshot" in key for key in page.evaluate(FILES_KEPT)))

        with page.expect_navigation():
            append(project / "static" / "src" / "page" / "player.css", ":host { --edited: yes; }")
        assert (
            player.ready().evaluate("(game) => getComputedStyle(game).getPropertyValue('--edited')") == "yes"
        )
        with page.expect_navigation():
            (project / "game" / "fresh.py").write_text("LEVEL = 2\n")
            append(project / "game" / "options.py", FORCE_LEVEL)
        page.wait_for_function("document.querySelector('lightplay-game')?.state?.level === 2")
        assert page.evaluate("Lightplay.diagnostics()")["isRestored"]
        player.ready().win()


def test_an_error_shows_over_the_page_and_its_fix_leads_back_into_the_game(page, project, watch):
    watch.allow("Lightplay: crash")
    loop = project / "game" / "loop.py"
    good = loop.read_text(encoding="utf-8")
    line = good[: good.index("host.present(frame)")].count("\n") + 1
    mistakes = {
        "host.present(frame": "SyntaxError: '(' was never closed",
        "host.present(frame if frame.state['game'] is None else 1 / 0)": "ZeroDivisionError: division by zero",
        "host.present(frame, '<b>镜子</b>')": "TypeError: EmbedHost.present() takes 2",
    }
    with serving(*SERVE, cwd=project) as address, page:
        page.goto(address)
        player = Player(page).ready()
        player.command("play:beam")
        for mistake, message in mistakes.items():
            loop.write_text(good.replace("host.present(frame)", mistake), encoding="utf-8")
            expect(page.locator("lightplay-overlay .message")).to_contain_text(message)
            expect(page.locator("lightplay-overlay .place")).to_have_text(f"game/loop.py:{line}")
            expect(page.locator("lightplay-overlay mark")).to_contain_text(mistake)
        page.keyboard.press("Escape")
        expect(page.locator("lightplay-overlay")).to_have_count(0)

        with page.expect_navigation():
            loop.write_text(good, encoding="utf-8")
        page.wait_for_function("document.querySelector('lightplay-game')?.state?.game === 'beam'")

        player.command("level:9")
        player.move()
        moves = project / "game" / "beam" / "rules" / "moves.py"
        rules = moves.read_text(encoding="utf-8")
        moves.write_text(f"{rules}\nparse = lambda saved: saved.in_a_replay\n", encoding="utf-8")
        expect(page.locator("lightplay-overlay .message")).to_contain_text("in_a_replay")
        with page.expect_navigation():
            moves.write_text(rules, encoding="utf-8")
        player.wait(level=9, moves=1)


def test_a_release_has_nothing_of_the_preview(site):
    scripts = [
        path.read_text(encoding="utf-8") for path in site.rglob("*") if path.suffix in (".js", ".html")
    ]
    assert not [text for text in scripts if re.search("EventSource|lightplay-overlay|preview/", text)]


def test_the_authors_examples_are_live_beside_their_lines(page):
    with serving(*SERVE) as address, page:
        page.goto(f"{address}examples.html")
        page.locator("lightplay-game").evaluate_all("(all) => all.forEach((game, n) => (game.dataset.n = n))")
        photo, board, daily, dark = (Player(page, f'[data-n="{n}"]') for n in range(4))
        photo.ready().win()
        expect(page.locator(".lightplay-reward")).to_contain_text("Well done!")
        assert "\n".join(board.ready().state["grid"]) in page.locator("pre").nth(1).inner_text()
        assert (daily.ready().state["mode"], len(daily.state["pieces"])) == ("daily", 25)
        assert "\n".join(dark.ready().state["grid"]) in page.locator("pre").nth(3).inner_text()
        dark.win()


@pytest.mark.heavy
def test_a_broken_edit_is_printed_and_does_not_end_the_preview(project, tmp_path):
    edits = {
        "game/rng.py": ("def broken(:", r'rng\.py", line \d+\n +def broken\(:\n.*\nSyntaxError'),
        "game/loop.py": ("return", "'return' outside function"),
        "static/src/page/dom.js": ("const = 1;", r"page/dom\.js:\d+"),
        "levels/beam/01-mirrors.txt": ("?", r"unknown character.*\nin levels/beam/01-mirrors\.txt"),
    }
    log = tmp_path / "log"
    with log.open("a") as errors, serving(*SERVE, cwd=project, stderr=errors) as address:
        for name, (mistake, cause) in edits.items():
            good = (project / name).read_bytes()
            log.write_text("")
            append(project / name, mistake)
            assert b"lightplay.js" in fetch(address)
            assert re.search(cause, printed := log.read_text()) and "Rebuilt" not in printed
            (project / name).write_bytes(good)
            fetch(address)
            assert log.read_text().endswith("Rebuilt.\n")
        append(project / "game" / "rng.py", "MENDED = True\n")
        assert b"MENDED" in app_files(lambda name: fetch(address + name))["game/rng.py"]
        for name in ("absent.js", "preview/game/../../pyproject.toml", "preview/game/%2e%2e/main.py"):
            with pytest.raises(HTTPError, match="404"):
                fetch(address + name)


def test_a_syntax_error_stops_a_build_with_its_place(project):
    (project / "game" / "new.py").write_text("\ndef (:\n")
    result = lightplay(
        "build", "--stock", "--pictures", make_album(project / "album"), cwd=project, check=False
    )
    assert result.returncode == 1
    assert re.search(r'game/new\.py", line 2', result.stderr) and "Traceback" not in result.stderr


def test_a_busy_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = lightplay("serve", "--bind", "127.0.0.1", "--port", port, check=False)
    assert result.returncode == 1
    assert f"port {port}: Address already in use" in result.stderr
    assert "Traceback" not in result.stderr


@pytest.mark.heavy
def test_the_port_is_freed_even_if_serve_is_killed(tmp_path):
    def is_free(port):
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            return False
        return True

    with running(*SERVE, env={**os.environ, "TMPDIR": str(tmp_path)}) as process:
        port = urlsplit(process.stdout.readline().split()[3]).port
        assert not is_free(port)
        process.kill()
    eventually(lambda: is_free(port))
