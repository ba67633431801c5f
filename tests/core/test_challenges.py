"""A shared result: its link, what the friend gets, and its picture card."""

import base64
import json
from pathlib import Path

import pytest

from game.beam.campaign import site_campaign
from game.beam.rules import puzzles, result_links
from game.cues import LoadPicture, ShareCard
from game.element.challenge import Challenge, LinkError, Rival, read_link, write_link
from game.events import Photo
from game.rng import Rng
from game.system.hashing import digest
from tests.support.beam import BeamDriver
from tests.support.challenges import deal_of, jigsaw, link_of, reader
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position
from tests.support.shelf import buttons, english, entries

LINKS = json.loads((Path(__file__).parents[1] / "fixtures" / "links.json").read_bytes())
LONG_BOARD = ",".join([">" + "." * 18 + "/", *["." * 20] * 8, "." * 19 + "*"])


CASES = {
    "level": (BeamDriver, {"level": 3}, "level:82"),
    "endless": (BeamDriver, {}, "endless:expert"),
    "placing": (BeamDriver, {}, "endless:stock-medium"),
    "beam daily": (BeamDriver, {}, "daily"),
    "author's large board": (BeamDriver, {"board": LONG_BOARD}, ""),
    "jigsaw level": (JigsawDriver, {"seed": None, "level": 1}, "level:3"),
    "jigsaw daily": (JigsawDriver, {"seed": None, "album": "/list.json", "mode": "daily", "size": 3}, ""),
    "free": (JigsawDriver, {"seed": None}, "free:3"),
    "photo": (JigsawDriver, {"seed": None, "size": 3, "pictures": "https://cdn.example/a.jpg"}, ""),
    "long seed": (JigsawDriver, {"seed": "海边的黄昏" * 20, "size": 2, "pictures": "/p/{seed}.jpg"}, ""),
}


@pytest.mark.parametrize("case", CASES)
def test_the_link_is_short_and_opens_the_same_deal_and_changes_no_bookmark(case):
    kind, attributes, command = CASES[case]
    sender, regular = reader(kind, **attributes), reader(kind, **attributes)
    sender.command(command)
    link = link_of(sender)
    regular.command("level:2")
    bookmarks = entries(regular.storage, "bookmark/")
    friend = reader(kind, link, regular.storage, **attributes)
    assert len(link) < 200 and deal_of(friend) == deal_of(sender)
    assert friend.state["rival"] == {"moves": sender.state["moves"], "seconds": round(sender.play.elapsed, 1)}
    assert (friend.state["moves"], friend.panel.stats[-1].label) == (0, "To beat")
    assert read_link(link_of(friend)).puzzle == read_link(link).puzzle
    friend.command("next")
    assert entries(friend.storage, "bookmark/").items() >= bookmarks.items()
    assert reader(kind, "", friend.storage, **attributes).state["level"] == 2


def test_every_level_fits_a_link():
    campaign = site_campaign()
    for number in range(1, len(campaign.levels) + 1):
        fields = result_links.to_link(level := puzzles.level(campaign, number), campaign, ())
        assert len(write_link("g1a2b3c4d", Challenge("beam", Rival(999, 9999.9, 999), fields))) < 200
        assert result_links.from_link(fields, campaign, ()) == level


@pytest.mark.parametrize("case", LINKS, ids=lambda case: case["name"])
def test_a_link_of_version_1_still_opens(case):
    state = reader(link=case["link"], **case["attributes"]).state
    assert (json.loads(json.dumps(position(state))), state["rival"]) == (case["position"], case["rival"])


def test_it_opens_in_a_post_of_the_other_game_and_a_new_run_goes_on_from_where_the_last_was():
    link = link_of(jigsaw(level=3, timed="false"))
    friend = reader(BeamDriver, link, level=5)
    make_move(friend)
    for again in ({}, {"data-link-opened": ""}):
        back = reader(BeamDriver, link, friend.storage, level=5, **again)
        assert (position(back.state), back.state["rival"]) == (position(friend.state), friend.state["rival"])
    back.command("level:1")
    assert reader(BeamDriver, link, friend.storage, level=5, **{"data-link-opened": ""}).state["level"] == 1
    assert reader(BeamDriver, link, friend.storage, level=5).state["level"] == 3


@pytest.mark.parametrize(("waited", "title"), [(20, "You win!"), (60, "A draw"), (70, "Your friend wins")])
def test_the_friend_sees_the_senders_pace_and_who_won(waited, title):
    def played(driver, seconds):
        driver.tap(*driver.at(0))
        driver.run(seconds - driver.play.elapsed)
        driver.session.controller.spend = lambda _: None
        driver.play.elapsed = seconds
        return driver

    friend = jigsaw(link_of(played(jigsaw(size=3), 60)), size=3)
    assert friend.panel.message == "Your friend’s result: 1:00. Can you beat it?"
    dealt = deal_of(friend)
    friend.command("restart")
    played(friend, waited).place(0)
    assert deal_of(friend) == dealt and friend.panel.race == (0.167, min(1, waited / 60))
    link_of(friend)
    [back] = (button.label for button in buttons(friend).values() if button.primary)
    assert (friend.panel.dialog.title, back) == (title, "Send it back")


def test_a_win_by_hint_loses_to_one_without_and_the_header_says_so():
    sender = reader(BeamDriver, level=3)
    sender.command("hint")
    friend = reader(BeamDriver, link_of(sender), level=3)
    assert friend.panel.stats[-1].value == "Any" and "took a hint" in friend.panel.message
    link_of(friend)
    assert friend.panel.dialog.title == "You win!"


def test_an_answer_has_both_scores_and_says_who_won_also_after_a_reload():
    sender = reader(BeamDriver, level=1)
    sender.command("hint")
    link = link_of(sender)
    answer = link_of(friend := reader(BeamDriver, link, level=1))
    assert friend.state["share"].startswith("I beat you at Beam · Level 1") and answer.startswith(
        "#lightplay_2_"
    )
    again = reader(BeamDriver, link, friend.storage, level=1, **{"data-link-opened": ""})
    assert (again.panel.dialog.title, again.panel.dialog.lines) == ("You win!", friend.panel.dialog.lines)
    assert (buttons(again)["result"].label, again.state["share"]) == ("Send it back", friend.state["share"])
    again.command("result")
    assert cards_of(again)[0].link == answer and "I win" in cards_of(again)[0].remark
    back = reader(BeamDriver, answer, sender.storage, level=1)
    assert back.panel.message.startswith("Your friend won: 1 move to your")


def test_the_posts_own_puzzle_earns_its_reward_by_a_link_and_another_does_not():
    post = {"size": 3, "pictures": "/a.jpg", "caption": "Dusk"}
    easier = jigsaw(**post)
    easier.command("free:2")
    for sender, caption in ((jigsaw(**post), "Dusk"), (easier, "")):
        link_of(friend := jigsaw(link_of(sender), **post))
        assert friend.panel.dialog.caption == caption


def test_a_link_names_only_pictures_that_the_site_offers():
    visit = {"size": 2, "data-visit": ""}
    assert link_of(jigsaw(pictures="https://elsewhere.example/a.jpg", **visit)) == ""
    friend = jigsaw(link_of(jigsaw(pictures="/images/a.jpg", **visit)))
    assert deal_of(friend)[-1] == "/images/a.jpg"
    _, rival, fields = read_link(link_of(jigsaw(size=2, pictures="https://cdn.example/a.jpg")))
    others = (
        "https://elsewhere.example/a.jpg",
        "//elsewhere.example/a.jpg",
        "/\\x/a.jpg",
        "/logout",
        "photo/1",
    )
    for picture in (fields[-1], "builtin:gone", *others):
        friend = jigsaw(write_link("g", Challenge("jigsaw", rival, (*fields[:-1], picture))), level=2)
        assert (friend.state["level"], friend.panel.message) == (2, english("link.gone"))
        assert all(cue.source.startswith("builtin:") for cue in friend.cues if isinstance(cue, LoadPicture))


def cards_of(driver):
    return [cue for cue in driver.cues if isinstance(cue, ShareCard)]


def test_a_readers_own_photo_has_no_link_and_is_read_for_the_card_only_by_its_own_button():
    sender = jigsaw()
    sender.send(Photo("data:image/jpeg;base64,AAAA"))
    assert link_of(sender) == ""
    sender.cues.clear()
    for command, loads in ("result", 0), ("add-photo", 1):
        sender.command(command)
        assert (len([cue for cue in sender.cues if isinstance(cue, LoadPicture)]), len(cards_of(sender))) == (
            loads,
            loads + 1,
        )


def test_a_card_shows_the_board_as_dealt_and_not_the_picture_under_it():
    plain, over_a_photo = reader(BeamDriver, level=3), reader(BeamDriver, level=3, pictures="/a.jpg")
    dealt = plain.session.controller.game.draw_teaser(
        plain.play.puzzle, 800, plain.session.context.theme, None
    )
    for sender in (plain, over_a_photo):
        link_of(sender)
        sender.command("result")
    [first], [second] = cards_of(plain), cards_of(over_a_photo)
    assert first.title.startswith("Beam · Level 3") and "★★★" in first.result
    assert first.surface.get_buffer().raw == second.surface.get_buffer().raw == dealt.get_buffer().raw


def test_a_link_that_is_cut_or_altered_or_newer_says_so_and_opens_the_posts_own():
    link = link_of(reader(BeamDriver, level=9))
    altered = [link[:at] + "xy"[link[at] == "x"] + link[at + 1 :] for at in range(11, len(link), 7)]
    for broken in (*(link[:length] for length in range(11, len(link), 7)), link + "0", *altered):
        friend = reader(BeamDriver, broken, level=2)
        assert (friend.state["level"], friend.panel.message) == (2, english("link.damaged")), broken
    newer = reader(BeamDriver, link.replace("_1_", "_3_"), level=2)
    assert (newer.state["rival"], newer.panel.message) == (None, english("link.newer"))
    for ending in (".", "%EF%BC%89", "?from=singlemessage"):
        assert reader(BeamDriver, link + ending, level=2).state["level"] == 9


ODD_FIELDS = [
    "",
    "0",
    "-1",
    "41x2",
    "1x1",
    "9" * 30,
    "nan",
    "inf",
    "1e309",
    "0.001",
    "²",
    "daily",
    "free",
    "l",
    "d",
]
ODD_FIELDS += [
    "2026-02-30",
    "0000-01-01",
    "9999-12-31",
    "\0",
    "\ud800",
    "link:",
    "link::",
    "/",
    ">*",
    "a1b2c3d4",
    "{}",
]


@pytest.mark.parametrize("seed", range(6))
def test_no_link_with_a_good_check_can_crash_a_game(seed):
    rng = Rng("fuzz", seed)
    for case in rng.shuffled(LINKS) * 5:
        game, rival, fields = read_link(case["link"])
        lines = [game, *("" if each is None else str(each) for each in rival[:3]), *fields]
        for _ in range(1 + rng.below(2)):
            at = rng.below(len(lines))
            cut = lines[at][: rng.below(len(lines[at]) + 1)]
            lines[at : at + 1] = rng.choice([[], [cut], *[[rng.choice(ODD_FIELDS)]] * 4, [lines[at]] * 2])
        friend = reader(link=with_good_check("\n".join(lines)), **case["attributes"])
        assert friend.state["rival"] or "link" in friend.panel.message, lines
        for command in ("hint", "restart", "next", "calendar", "shelf"):
            friend.command(command)


def with_good_check(text):
    link = "#lightplay_1_g_" + base64.urlsafe_b64encode(text.encode(errors="surrogatepass")).decode().rstrip(
        "="
    )
    return link + digest(link)


def test_the_parser_raises_nothing_but_its_own_error():
    rng = Rng("parser")
    for _ in range(3000):
        noise = "".join(rng.choice("01a_-%.\n海\ud800") for _ in range(rng.below(40)))
        for link in ("#lightplay_" + noise, with_good_check(noise)):
            with pytest.raises(LinkError):
                read_link(link)
