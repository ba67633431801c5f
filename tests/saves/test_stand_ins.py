"""A site's build hides the address of a photo that holds a location. Saves that know it by that address still open."""

import json
from pathlib import Path

from game.cues import LoadPicture
from game.events import Import
from game.system.hashing import digest
from tests.support.commands import run
from tests.support.driver import Driver
from tests.support.plays import make_move, position

EXPORTED = (Path(__file__).parents[1] / "fixtures" / "v1" / "progress.json").read_text(encoding="utf-8")
URLS = ["https://a.example/1.jpg", "https://a.example/海边.jpg?a=1"]
COPIES = ["/games/photos/c0ffee.11.webp", "/games/photos/decade.22.webp"]


def as_built():
    script = f"""const {{ standInFor }} = await import("./plugin/location/stand-ins.js");
      console.log({json.dumps(URLS)}.map((url) => standInFor(url, "c0ffee")).join(" "));"""
    stand_ins = run("node", "--input-type=module", "-e", script).stdout.split()
    assert not any("example" in each for each in stand_ins)
    records = [
        {"id": digest(copy), "url": copy, "original": stand_in}
        for copy, stand_in in zip(COPIES, stand_ins, strict=True)
    ]
    return {"game": "jigsaw", "pictures": " ".join(COPIES), "data-pictures": json.dumps(records)}


def asked(driver):
    return [cue.source for cue in driver.cues if isinstance(cue, LoadPicture)]


def test_a_play_of_format_1_finds_its_picture():
    variant = digest(json.dumps(["v1", None, URLS, True]))
    (reader := Driver()).send(
        Import(EXPORTED.replace("7da40b75", variant).replace("builtin:jellyfish", "link:1"))
    )
    back = Driver(storage=reader.storage, seed="v1", **as_built())
    assert (back.state["moves"], asked(back)) == (7, COPIES[1:])


def test_a_play_of_a_photo_that_was_a_link_finds_its_copy():
    reader = Driver(game="jigsaw", size=3, name="dusk", pictures=" ".join(URLS))
    make_move(reader)
    back = Driver(storage=reader.storage, size=3, name="dusk", **as_built())
    assert (position(back.state), asked(back)) == (position(reader.state), COPIES[:1])
