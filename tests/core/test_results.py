"""A result that is shared later, and the results in a page's comments."""

from pathlib import Path

import pytest

from game.cues import ShareCard
from game.element.challenge import Challenge, Rival, read_link, write_link
from game.events import Comments, Import
from game.panel import COMMENT
from tests.support.beam import BeamDriver
from tests.support.challenges import deal_of, jigsaw, link_of, reader
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position
from tests.support.shelf import buttons, exported

TODAY = "2026-03-14"


def card_after(driver, *commands):
    for command in commands:
        assert command in ("levels", "calendar") or buttons(driver)[command].enabled
        driver.command(command)
    return [cue for cue in driver.cues if isinstance(cue, ShareCard)][-1]


@pytest.mark.parametrize("kind", [BeamDriver, JigsawDriver])
@pytest.mark.parametrize(
    ("played", "commands"),
    [
        ("level:1", ("levels", "pick-result", "level:1")),
        ("daily:2026-03-02", ("calendar", "pick-result", "daily:2026-03-02")),
        ("daily", ("calendar", f"result:daily:{TODAY}")),
    ],
)
def test_a_result_is_shared_later_as_it_was_played_or_else_from_its_record(kind, played, commands):
    sender = reader(kind)
    sender.command(played)
    link = link_of(sender)
    sender.command("level:2")
    assert card_after(later := reader(kind, storage=sender.storage), *commands).link == link
    assert later.state["level"] == 2
    for key in [key for key in sender.storage if key.startswith("result/")]:
        del sender.storage[key]
    older = card_after(reader(kind, storage=sender.storage), *commands)
    assert read_link(older.link).rival.score == read_link(link).rival.score
    assert reader(kind, older.link).state["rival"]


def test_a_won_daily_offers_share_after_a_reload_and_a_map_with_no_win_does_not():
    sender = reader(BeamDriver, mode="daily")
    sender.command("calendar")
    assert "pick-result" not in buttons(sender)
    sender.command("close")
    link = link_of(sender)
    assert (
        card_after(reader(BeamDriver, storage=sender.storage, mode="daily"), f"result:daily:{TODAY}").link
        == link
    )


def test_a_solved_photo_offers_its_result_at_whichever_count():
    photo = {"size": 6, "pictures": "/a.jpg", "name": "a", "data-photo": "c"}
    sender = jigsaw(**photo)
    assert sender.panel.action is None
    sender.command("free:2")
    link = link_of(sender)
    later = jigsaw(storage=sender.storage, **photo)
    later.command(later.panel.action.command)
    assert card_after(later).link == link


def changed(link, moves, seconds, score):
    return write_link("g", read_link(link)._replace(rival=Rival(moves, seconds, score)))


def test_races_on_any_deal_are_ranked_together_and_a_tap_takes_on_that_deal():
    post = {"size": 3, "pictures": "/a.jpg /b.jpg"}
    first, second, other_size, other_picture = (jigsaw(**post) for _ in range(4))
    second.command("restart")
    other_size.command("free:2")
    other_picture.command("another")
    links = [link_of(each) for each in (first, second, other_size, other_picture)]
    assert deal_of(first) != deal_of(second)
    results = [
        ("Ann", changed(links[0], 6, 40.5, 40)),
        ("Ann", changed(links[0], 6, 90, 90)),
        ("B" * 99, changed(links[1], 7, 40.1, 40)),
        ("Cy", links[2]),
        ("Di", links[3]),
        ("Ed", "#lightplay_1_nonsense"),
        ("Flo", write_link("g", Challenge("jigsaw", Rival(1, 1, 1), ("free",)))),
    ]
    own = jigsaw(**post)
    make_move(own)
    begun = position(own.state)
    own.send(Comments(results, True))
    assert own.state["rivals"] == [
        {"name": "B" * 99, "moves": 7, "seconds": 40.1},
        {"name": "Ann", "moves": 6, "seconds": 40.5},
    ]
    own.command("menu")
    own.command(buttons(own)["leaderboard"].command)
    assert [(row.icon, row.label) for row in buttons(own).values()] == [("1", "B" * 23 + "…"), ("1", "Ann")]
    own.command(next(iter(buttons(own))))
    assert deal_of(own) == deal_of(second) and own.state["rival"] == {"moves": 7, "seconds": 40.1}
    link_of(own)
    [posted] = (command for command in buttons(own) if command.startswith(COMMENT))
    assert (
        "I solved" in posted
        and "#lightplay_1_" in posted
        and buttons(own)["leaderboard"].label == "No. 1 of 3"
    )
    assert position(jigsaw(storage=own.storage, **post).state) == begun


def test_the_reader_has_a_row_of_their_own_and_a_score_below_par_has_none():
    link = link_of(own := reader(BeamDriver, level=3))
    par = own.state["par"]
    results = [(f"R{number}", changed(link, par, 1, par)) for number in range(7)]
    results += [
        ("Cheat", changed(link, par, 1, par - 1)),
        ("Hinted", changed(link, par, 1, None)),
        ("Slow", changed(link, 99, 1, 99)),
    ]
    assert not [command for command in buttons(own) if command.startswith((COMMENT, "leaderboard"))]
    own.send(Comments(results))
    assert [each["name"] for each in own.state["rivals"]][-3:] == ["R6", "Slow", "Hinted"]
    own.command("leaderboard")
    assert [(row.label, row.icon) for row in buttons(own).values() if row.pressed] == [("You", "1")]
    own.send(Comments([("Me", link)], True))
    assert [(row.label, row.pressed) for row in buttons(own).values()] == [("Me", True)]


def test_an_answer_of_version_2_still_opens():
    link = (Path(__file__).parents[1] / "fixtures" / "answer-link.txt").read_text().strip()
    friend = reader(BeamDriver, link)
    assert (friend.state["level"], friend.panel.message) == (3, "You won: 2 moves to your friend’s 4 moves.")


def test_a_result_moves_to_another_device_with_its_deal():
    link = link_of(sender := jigsaw(level=1))
    (other := jigsaw()).send(Import(exported(sender)))
    other.settle()
    assert card_after(other, "levels", "pick-result", "level:1").link == link
