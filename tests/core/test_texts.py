import json
import pkgutil
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def page_texts():
    source = (ROOT / "static/src/page/texts.js").read_text(encoding="utf-8")
    script = "const LIGHTPLAY_FAULTS = {};" + source + "console.log(JSON.stringify(PAGE_TEXTS))"
    run = subprocess.run(
        ["node", "--input-type=module"], input=script.encode(), capture_output=True, check=True
    )
    return json.loads(run.stdout)


TABLES = [
    "game.words.texts:TEXTS",
    "game.words.faults:OF_THE_PAGE",
    "game.words.faults:OF_A_LINK",
    "game.beam.texts:TEXTS",
    "game.beam.level_file:CAUSES",
    "game.jigsaw.texts:TEXTS",
]


@pytest.mark.parametrize("table", [*TABLES, "page"])
def test_both_languages_are_complete(table):
    texts = page_texts() if table == "page" else pkgutil.resolve_name(table)
    assert texts
    for key, (english, chinese) in texts.items():
        assert english and not re.search("[一-鿿]", english), key
        assert set(re.findall("{.*?}", english)) == set(re.findall("{.*?}", chinese)), key
        has_words = re.search("[A-Za-z]{3}", re.sub("{.*?}", "", english))
        assert re.search("[一-鿿]", chinese) or not has_words, key
