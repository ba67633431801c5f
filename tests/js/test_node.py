"""The page's and the plugin's logic, under `node --test`, and where it must agree with Python's."""

import json
from itertools import product
from pathlib import Path

import pytest

from game.beam.board import Board
from game.beam.drawing.geometry import fit
from game.beam.drawing.rack import Rack
from game.events import MAX_PIXELS, View
from game.jigsaw import levels
from game.paint.theme import PALETTES, hex_colour
from game.rng import Rng
from tests.support.commands import run

PAGE = Path(__file__).parents[2] / "static" / "src" / "page"


def test_node():
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    run("node", "--test", *files)


def evaluate(module, expression, **given):
    script = f"""Object.assign(globalThis, {json.dumps(given)});
    const it = await import({json.dumps((PAGE / module).as_uri())});
    console.log(JSON.stringify({expression}));"""
    return json.loads(run("node", "--input-type=module", "--eval", script).stdout)


@pytest.mark.parametrize(
    ("size", "photo"), [("6x4", 4 / 3), ("5", 0.75), ("5", 2.0), ("4", 5.0), ("3x7", 1.5), ("", 1.5)]
)
def test_a_poster_has_the_cut_that_the_game_deals(size, photo):
    sides = [int(side) for side in size.split("x") if side]
    free = levels.free_plan((sides * 2)[:2], False, "any", "")._replace(size=size) if size else None
    plan = (free or levels.level_plan(3, "any", "")).fitted(photo)
    grid = (
        f"it.gridFor({photo}, {sides})" if size else "{cols: 3, rows: 3, width: 1, height: 1, strays: false}"
    )
    pieces = f"""((grid) => Array.from({{length: grid.cols * grid.rows}}, (_, piece) =>
      it.sidesOf(grid, Math.floor(piece / grid.cols), piece % grid.cols).flatMap((side) => side.slice(0, -1))))({grid})"""
    cut, drawn = plan.cut(), evaluate("cover/cut.js", pieces)
    assert len(drawn) == plan.cols * plan.rows
    for piece, points in enumerate(drawn):
        wanted = [cut.home(piece) + point for point in cut.outline(piece, 0)]
        assert [complex(*point) for point in points] == pytest.approx(wanted)


def test_a_first_frame_lies_where_the_game_draws_its_board():
    rng, cases, wanted = Rng("places"), [], []
    for _ in range(300):
        cols, rows, has_rack = 2 + rng.below(14), 2 + rng.below(14), rng.choice((False, True))
        view = View(240 + rng.below(1400), 180 + rng.below(900), rng.choice((1, 1.5, 2, 2.625, 3)))
        board = Board.empty(cols, rows).stocked("/" * has_rack)
        place = fit(board, Rack.of(view, board).board_area, view.ratio).state()
        cases.append([{"cols": cols, "rows": rows, "hasRack": has_rack}, *view[:3]])
        wanted.append(pytest.approx({name: place[name] for name in ("x", "y", "cell")}, abs=1))
    given = {"cases": cases, "LIGHTPLAY_GAMES": {}, "LIGHTPLAY_MAX_CANVAS_PIXELS": MAX_PIXELS}
    assert evaluate("cover/first-frame.js", "cases.map((each) => it.boardPlace(...each))", **given) == wanted


def test_text_can_be_read_on_any_colours_of_an_authors():
    palettes = {
        theme: {name: hex_colour(colour) for name, colour in palette._asdict().items()}
        for theme, palette in PALETTES.items()
    }
    some = ["", "#dfeeff", "#777777", "#ff0000", "#001133"]
    names = ("background", "surface", "text", "accent")
    owns = [dict(zip(names, colours, strict=True)) for colours in product(some, repeat=4)]
    least = """Math.min(...["dark", "light"].flatMap((theme) => owns.flatMap((own) => {
      const { colours: c } = it.panelColours(theme, own);
      if (["background", "surface", "accent"].some((name) => own[name] && c[name] !== own[name])) return 0;
      return [[c.text, c.background], [c.muted, c.background], [c.danger, c.background], [c["on-accent"], c.accent],
              [c["surface-text"], c.surface], [c["surface-muted"], c.surface]].map((pair) => it.contrast(...pair));
    })))"""
    assert evaluate("colours.js", least, LIGHTPLAY_PALETTES=palettes, owns=owns) >= 4.5
    assert evaluate("colours.js", 'it.contrast("#767676", "#ffffff")') == pytest.approx(4.54, abs=0.02)
