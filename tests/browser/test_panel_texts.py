"""The panel has little room to grow, so each text must fit the smallest phone."""

import pytest

from game.beam import texts as beam
from game.jigsaw import texts as jigsaw
from game.words import texts as shared
from tests.support.browser import PHONE

GAME = '<lightplay-game game="jigsaw" load="eager" {}></lightplay-game>'
BESIDE_A_BUTTON = ("failure.", "replaced", "save.full", "imported", "daily.shelved")
ALONE = ("lesson.", "teach.", "status.", "verdict.", "hint.", "keys.", "save.", "import.", "photo.unreadable")

CLIPPED = """(line, texts) => texts.filter((text) => {
  line.textContent = text;
  return line.scrollHeight > line.clientHeight + 1;
})"""


@pytest.mark.parametrize("size", [(320, 568), (568, 320)])
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize("with_button", [False, True])
def test_no_message_is_clipped(new_page, visit, server, size, lang, with_button):
    page = new_page(**{**PHONE, "viewport": {"width": size[0], "height": size[1]}})
    broken = f'pictures="{server.put("/broken.jpg", "no picture")}"'
    visit(page, GAME.format(broken if with_button else ""), lang=lang).ready()
    assert page.locator(".action button").count() == with_button
    blanks = dict.fromkeys(("row", "col", "lit", "count", "taps"), 10)
    blanks["hint"] = shared.translate(jigsaw.TEXTS["hint.3"], lang, **blanks)
    messages = [
        shared.translate(entry, lang, **blanks)
        for table in (shared, beam, jigsaw)
        for key, entry in table.TEXTS.items()
        if key.startswith(BESIDE_A_BUTTON if with_button else ALONE)
    ]
    assert messages
    assert page.locator("#message").evaluate(CLIPPED, messages) == []


@pytest.mark.parametrize(("lang", "index"), [("en", 0), ("zh", 1)])
def test_each_title_of_a_win_fits_on_one_line_with_its_stars(new_page, visit, lang, index):
    page = new_page(**{**PHONE, "viewport": {"width": 320, "height": 568}})
    visit(page, '<lightplay-game board=">./,..*" load="eager"></lightplay-game>', lang=lang).ready().win()
    titles = [(shared.TEXTS | beam.TEXTS)[key][index] for key in ("won", "won.par", "won.last")]
    titles += [jigsaw.TEXTS[key][index] for key in ("won", "won.campaign")]
    measure = "(name, titles) => titles.map((title) => ((name.textContent = title), name.offsetHeight))"
    assert len(set(page.locator(".card .name").evaluate(measure, titles))) == 1
