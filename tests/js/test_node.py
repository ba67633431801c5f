"""The page's and the plugin's logic, under `node --test`, and where it must agree with Python's."""

import json
from itertools import product
from pathlib import Path

import pytest

from game.paint.theme import PALETTES, hex_colour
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
