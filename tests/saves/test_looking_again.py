"""An element shows what is stored. test_promises.py looks for more such cases."""

import pytest

from game.cues import SaveFault
from game.element.challenge import Challenge, Rival, write_link
from game.events import Import, Photo, Pointer, SavesChanged
from tests.support.plays import make_move, win
from tests.support.reader import MONDAY, Reader
from tests.support.shelf import bin_of, buttons, cards, english, exported, shown_cards

TUESDAY = "2026-03-17"
PHOTO = "data:image/jpeg;base64,AAAA"
SIX = {"size": "3x2", "pictures": "/a.jpg"}
DAILY = {"game": "jigsaw", "mode": "daily", "size": 2}


@pytest.fixture
def reader():
    return Reader()


def moved(element, times=1):
    for _ in range(times):
        make_move(element)
    return element


def won(element):
    element.command("resume")
    win(element)
    element.run(10)
    return element


def link_to(sender):
    return "#" + won(sender).state["share"].partition("#")[2]


def test_an_element_that_loaded_ahead_follows_the_campaign(reader):
    first, second = reader.open(game="beam"), reader.open(game="beam").set_seen(False)
    won(first).command("next")
    won(first)
    assert second.set_seen(True).state["level"] == 3
    assert moved(second).shows == reader.open("/b/", game="beam").shows


@pytest.mark.parametrize("how", ["another tab", "an import"])
def test_a_game_that_moved_on_elsewhere_is_shown_as_it_stands_and_does_not_split(reader, how):
    here = moved(reader.open(**SIX)).set_seen(False)
    there = moved((reader if how == "another tab" else reader.copy()).open(**SIX), 3)
    here.set_seen(True)
    if how == "an import":
        here.send(Import(exported(there)))
    assert here.shows == there.shows
    [card] = cards(moved(here))
    assert card.note.startswith("5 of 6")


def test_looking_again_draws_nothing_and_writes_nothing_while_the_answer_is_the_same(reader):
    posts = [{"game": "beam"}, SIX, DAILY, {"game": "beam", "level": 9}, {"game": "beam", "level": 2}, {}]
    elements = [reader.open(f"/{number}/", **post) for number, post in enumerate(posts)]
    moved(elements[3]), won(elements[4])
    for element in elements:
        element.run(10)
        element.set_seen(False).set_seen(True)
        before, screen, drawn = dict(reader.storage), element.screen, []
        element.present = lambda frame, drawn=drawn: drawn.extend([*frame.dirty, *frame.cues])
        element.set_seen(False).set_seen(True).send(SavesChanged())
        assert (element.screen, drawn, reader.storage) == (screen, [], before)


def test_it_never_changes_under_a_finger(reader):
    here, there = reader.open(game="beam"), reader.open(game="beam")
    here.send(Pointer("down", 1, 1, touch=True))
    there.command("level:5")
    here.send()
    assert here.state["level"] == 1
    here.send(Pointer("up", 1, 1, touch=True))
    assert here.state["level"] == 5


def test_a_clock_that_ran_on_in_another_tab_is_not_put_back(reader):
    here = moved(reader.open(**SIX)).set_seen(False)
    there = reader.open(**SIX)
    there.run(60)
    there.close()
    assert here.set_seen(True).play.elapsed >= 60


def test_the_choosers_card_follows_another_tab(reader):
    post, chooser = moved(reader.open(**SIX)), reader.open("/games/")
    moved(post)
    chooser.set_seen(True)
    assert buttons(chooser)["continue"].note.endswith("2 of 6 placed")


def test_a_reload_goes_on_after_a_friends_link_and_the_link_itself_opens_the_challenge_again(reader):
    post = {"game": "beam", "data-link": link_to(Reader().open(game="beam", level=8))}
    friend = won(reader.open(**post))
    friend.command("next")
    assert reader.reload(moved(friend)).shows == friend.shows
    again = reader.open(**post)
    assert again.state["level"] == 8 and reader.reload(again).shows == again.shows


@pytest.mark.parametrize("finish", [moved, won])
def test_the_daily_does_not_take_the_campaigns_place(reader, finish):
    games = reader.open("/games/")
    for command in ("play:beam", "level:5", "games", "play:jigsaw", "level:2", "daily"):
        games.command(command)
    assert reader.reload(games).shows == games.shows
    post = reader.open(game="beam")
    post.command("daily")
    finish(post)
    assert reader.open("/b/", game="beam").state["level"] == 5
    post.command("menu")
    post.command(buttons(post)["home"].command)
    assert post.state["level"] == 5
    for command in ("games", "play:jigsaw"):
        games.command(command)
    assert games.state["level"] == 2


def test_a_game_from_the_shelf_is_a_visit_until_it_is_won_and_left(reader):
    moved(reader.open("/b/", game="jigsaw", timed="false"))
    post = reader.open(game="beam", level=9)
    own = post.shows
    post.command(cards(post)[0].command)
    assert reader.reload(post).shows == post.shows != own
    won(post).set_seen(False).set_seen(True)
    assert post.state["phase"] == "won" and reader.reload(post).shows == own
    assert reader.open("/b/", game="jigsaw", timed="false").state["level"] == 2
    post.command("next")
    assert reader.reload(post).shows == post.shows != own


def test_continue_goes_on_with_the_campaign_itself(reader):
    post = reader.open(game="beam")
    post.command("level:9")
    moved(post).close()
    games = reader.open("/games/")
    for command in ("continue", "next", "next"):
        games.command(command)
        won(games)
    assert reader.open(game="beam").state["level"] == 12


@pytest.mark.parametrize("post", [DAILY, {"game": "beam"}])
@pytest.mark.parametrize(
    "steps", ["midnight", "midnight restart", "restart midnight reload", "midnight reload restart reload"]
)
def test_a_daily_that_runs_past_midnight_counts_and_leads_to_todays(reader, post, steps):
    reader.wait_until("23:58")
    element = reader.open(**post)
    element.command("daily")
    moved(element)
    for step in steps.split():
        if step == "midnight":
            reader.wait_until("00:01")
        element.command(step)
        element = reader.reload(element) if step == "reload" else element
    assert won(element).panel.dialog.lines[-1] == "Streak: 1 day · today’s is waiting"
    assert [each.command for each in buttons(element).values() if each.primary] == ["daily"]
    reader.wait_until("20:00")
    assert reader.reload(element).session.controller.day == TUESDAY


def test_a_daily_that_loaded_unseen_is_todays_when_it_is_seen(reader):
    unseen, watched = reader.open(**DAILY).set_seen(False), reader.open(**DAILY)
    reader.wait_until("00:01")
    days = [each.set_seen(True).panel.subtitle for each in (unseen, watched)]
    assert days == ["17 March", "16 March"]
    assert won(unseen).panel.dialog.lines[-1].startswith("Streak: 1 day")


@pytest.mark.parametrize("way", ["continue", "shelf", "shelf and restart"])
def test_a_posts_jigsaw_has_its_caption_and_reward_wherever_it_is_finished(reader, way):
    post = {**SIX, "caption": "Dusk", "data-reward": "ab"}
    left = moved(reader.open(**post)).set_seen(False)
    games = reader.open("/games/", **{"data-reward": "cd", "level": 1})
    games.command("continue" if way == "continue" else cards(games)[0].command)
    games.command(way.split()[-1] if "restart" in way else "close")
    assert won(games).panel.dialog.caption == "Dusk" and not games.is_rewarded
    assert left.set_seen(True).is_rewarded and reader.open(**post).is_rewarded


def twins(**edit):
    first, second = ({"post": f"/{word}/", "pictures": "/a.jpg", "size": 2, "words": word} for word in "xy")
    return [first | edit, second]


EDITS = [{"post": "/z/"}, {"size": 3}, {"words": "z"}, {"pictures": "/a.jpg /b.jpg"}, {"pictures": "/b.jpg"}]


@pytest.mark.parametrize("edit", EDITS, ids=str)
@pytest.mark.parametrize("finish", [moved, won])
def test_of_two_games_with_one_photo_the_one_played_keeps_its_play_and_its_reward(
    reader, build, edit, finish
):
    finish(reader.open(**build(twins())[0]))
    third = twins(post="/third/", words="third")[0]
    played, *others = (reader.open(**post) for post in build([*twins(**edit), third]))
    assert (played.is_rewarded, played.state["moves"]) == ((True, 0) if finish is won else (False, 1))
    assert [(each.is_rewarded, each.state["moves"]) for each in others] == [(False, 0)] * 2


@pytest.mark.parametrize(
    "other", [{"words": "y"}, {"pictures": "/b.jpg"}, {"post": "/y/", "words": "y"}], ids=str
)
def test_a_game_inherits_no_win_from_its_neighbour_even_when_that_goes(reader, build, other):
    games = [twins()[0], twins(**other)[0]]
    won(reader.open(**build(games)[0]))
    assert not any(reader.open(**build(site)[-1]).is_rewarded for site in (games, games[1:]))


def test_a_game_that_shares_nothing_keeps_its_reward_through_several_edits_at_once(reader, build):
    won(reader.open(**build(twins()[:1])[0]))
    assert reader.open(**build(twins(post="/z/", size=3, words="z")[:1])[0]).is_rewarded


def test_an_old_backup_does_not_undo_a_win(reader):
    element = moved(reader.open(**SIX))
    backup = exported(element)
    won(element).send(Import(backup))
    assert cards(element) == [] and reader.reload(element).state["moves"] == 0


def test_put_back_returns_the_game_to_the_board_with_its_rival(reader):
    link = link_to(Reader().open(game="beam", level=9))
    element = moved(reader.open(game="beam", **{"data-link": link}))
    reached = element.shows
    element.command(bin_of(cards(element)[0]))
    assert element.state["moves"] == 0 and element.state["rival"]
    element.command(bin_of(cards(element)[0]))
    assert element.shows == reached


def test_a_deletion_reaches_the_tab_that_plays_the_game_and_the_shelf_tells_the_truth(reader):
    playing, shelf = moved(reader.open(**SIX)), reader.open("/games/")
    cards(shelf)
    moved(playing)
    shelf.set_seen(True).command(bin_of(shown_cards(shelf)[0]))
    assert shown_cards(shelf)[0].note == f"2 of 6 placed\n{english('shelf.deleted')}"
    assert playing.set_seen(True).state["moves"] == 0


@pytest.mark.parametrize("how", ["forget", "erase"])
def test_a_photo_that_is_deleted_for_good_is_nowhere(reader, how):
    element = reader.open(game="jigsaw")
    element.send(Photo(PHOTO))
    other = reader.open("/b/", game="jigsaw").set_seen(False)
    if how == "forget":
        won(element).command("forget-photos")
    else:
        for command in (bin_of(cards(moved(element))[0]), "shelf:empty", "shelf:erase"):
            element.command(command)
    for each in (element, other):
        each.set_seen(True).command("restart")
    assert PHOTO not in str(reader.storage) + exported(element)


def test_a_draft_that_is_deleted_for_good_is_nowhere(reader):
    element = reader.open(board="#>./,#..*")
    for command in ("edit", "edit.copy", "cols:more", "close"):
        element.command(command)
    drawn = ",".join(element.state["grid"])
    for command in (bin_of(cards(element)[0]), "shelf:empty", "shelf:erase"):
        element.command(command)
    assert drawn not in exported(element) and element.state["moves"] == 0


def test_a_link_to_a_day_that_no_calendar_has_is_refused(reader):
    link = write_link("g", Challenge("beam", Rival(1, 1, 1), ("d", ">/,.*", "1000000-01-01")))
    assert reader.open(game="beam", **{"data-link": link}).panel.message == english("link.damaged")


def test_continue_passes_over_a_play_that_cannot_be_opened(reader):
    moved(reader.open(game="beam", level=9))
    element = reader.open(game="beam")
    element.command("daily")
    moved(element)
    for key, text in reader.storage.items():
        reader.storage[key] = text.replace(f'"daily","date":"{MONDAY}"', '"daily","date":"1000000-01-01"')
    assert buttons(reader.open("/games/"))["continue"].note.startswith("Level 9")


@pytest.mark.parametrize("between", ["restart", "restart restart level:2 level:1", "delete"])
def test_a_hint_counts_until_the_board_is_won(reader, between):
    element = reader.open(game="beam")
    element.command("hint")
    for command in [bin_of(cards(element)[0]), "close"] if between == "delete" else between.split():
        element.command(command)
    element = reader.reload(element)
    assert won(element).panel.dialog.stars is None
    element.command("restart")
    assert won(element).panel.dialog.stars == 3


def test_an_exception_in_a_replay_is_passed_to_the_host(reader, monkeypatch):
    element = moved(reader.open(game="beam", level=9))
    monkeypatch.setattr("game.beam.rules.moves.parse", lambda saved: 1 / 0)
    faults = [cue.error for cue in reader.reload(element).cues if isinstance(cue, SaveFault)]
    assert list(map(type, faults)) == [ZeroDivisionError]
