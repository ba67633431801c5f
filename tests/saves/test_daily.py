"""The daily puzzle, its calendar and its streak."""

import datetime

import pytest

from game.events import AlbumLoaded
from game.system import dates
from tests.support.driver import Driver, MemoryStorage
from tests.support.jigsaw import JigsawDriver
from tests.support.plays import make_move, position, win
from tests.support.shelf import buttons, cards, english

both_games = pytest.mark.parametrize("game", ["beam", "jigsaw"])


def daily(game, date, storage=None, command="daily", **options):
    reader = Driver(storage=storage, game=game, date=date, **options)
    reader.settle()
    reader.command(command)
    return reader


def reloaded(reader, game, date):
    back = Driver(storage=reader.storage, game=game, date=date)
    back.settle()
    return back


def streak(reader):
    reader.command("calendar")
    return reader.panel.dialog.lines[-1].partition(" · ")[0]


def test_dates_agree_with_the_standard_librarys():
    for number in [*range(0, 60_000, 97), *range(20_400, 21_300)]:
        day = datetime.date(1970, 1, 1) + datetime.timedelta(number)
        text = day.isoformat()
        assert (dates.date_of(number), dates.day_number(text), dates.weekday(text)) == (
            text,
            number,
            day.weekday(),
        )
        assert dates.is_date(text)
    assert not any(map(dates.is_date, ["2026-02-29", "2026-3-4", "2026-13-01", "today", "", "٢٠٢٦-03-04"]))


@both_games
def test_a_reload_after_the_win_shows_the_result_and_when_the_next_comes(game):
    reader = daily(game, "2026-03-14")
    win(reader)
    reader.run(10)
    assert reader.panel.dialog.lines[-1].startswith("Streak: 1 day · next in 1")
    back = reloaded(reader, game, "2026-03-14")
    result, onward = back.panel.dialog.lines
    assert (back.state["mode"], back.panel.dialog.stars) == ("daily", 3)
    assert result.startswith("Today’s is won: ") and onward == "Streak: 1 day · next in 12 h 0 min"
    back.run(3601)
    assert back.panel.dialog.lines[-1].endswith("next in 11 h 0 min")
    tomorrow = reloaded(reader, game, "2026-03-15")
    assert (tomorrow.panel.subtitle, tomorrow.panel.dialog) == ("2026-03-15", None)


def test_a_streak_counts_days_won_in_time_and_an_earlier_day_does_not_mend_it():
    storage = MemoryStorage()
    for date in ("2026-02-26", "2026-02-28", "2026-03-01"):
        win(daily("beam", date, storage))
    reader = daily("beam", "2026-03-02", storage, "daily:2026-02-27")
    assert reader.panel.subtitle == "2026-02-27"
    win(reader)
    reader.run(10)
    assert reader.panel.dialog.lines[-1] == english("daily.late")
    assert streak(reader) == "Streak: 2 days"
    reader.command(next(command for command in buttons(reader) if command.startswith("calendar:")))
    days = buttons(reader)
    shown = [
        (days[f"daily:2026-02-{day}"].stars, days[f"daily:2026-02-{day}"].primary) for day in (25, 26, 27)
    ]
    assert shown == [(None, False), (3, True), (3, False)]
    assert streak(Driver(storage=storage, game="beam", date="2026-03-03")) == "No streak yet"


def test_the_calendar_lays_out_its_month_and_offers_no_day_to_come():
    reader = daily("jigsaw", "2026-03-14", command="calendar")
    cells = reader.panel.dialog.sections[-1].buttons
    assert [cell.label for cell in cells[6:15]] == ["Su", "", "", "", "", "", "", "1", "2"]
    assert [cell.label for cell in cells if cell.command and cell.enabled][-1] == "14"
    for command in ("daily:2026-03-15", "daily:2026-02-30", "daily:soon", "calendar:0000-01-01"):
        reader.command(command)
        assert (reader.state["mode"], reader.panel.dialog) == ("level", None)


@both_games
@pytest.mark.parametrize("begun", [False, True])
def test_when_the_date_has_changed_todays_opens_and_yesterdays_is_on_the_shelf(game, begun):
    reader = daily(game, "2026-03-14")
    if begun:
        make_move(reader)
    back = reloaded(reader, game, "2026-03-15")
    assert (back.panel.subtitle, back.state["moves"]) == ("2026-03-15", 0)
    shelved = cards(back)
    assert len(shelved) == begun
    for card in shelved:
        back.command(card.command)
        assert position(back.state) == position(reader.state)
        make_move(back)
        assert position(reloaded(reader, game, "2026-03-15").state) == position(back.state)


@both_games
def test_at_midnight_todays_is_offered_beside_the_one_in_play(game):
    reader = daily(game, "2026-03-14")
    assert reader.panel.action is None
    reader.date = "2026-03-15"
    reader.run(12 * 3600 + 2)
    reader.command(reader.panel.action.command)
    assert reader.panel.subtitle == "2026-03-15"


def daily_post(storage=None, **options):
    return JigsawDriver(storage=storage, seed=None, mode="daily", **options)


def test_a_daily_from_a_photo_posts_menu_is_not_the_albums():
    photo_post = JigsawDriver(seed=None, size=3, pictures="/a.jpg")
    photo_post.command("daily")
    make_move(photo_post)
    reader = daily_post(photo_post.storage, album="/list.json")
    reader.send(AlbumLoaded(["/a.jpg", "/b.jpg"]))
    assert reader.state["moves"] == 0


def test_dailies_of_two_sizes_have_their_own_records_and_one_streak():
    (small := daily_post(size=2)).win()
    large = daily_post(small.storage, size=8)
    assert large.panel.dialog is None
    large.command("calendar")
    assert large.panel.dialog.lines == ("Streak: 1 day · next in 12 h 0 min",)
    assert daily_post(small.storage, size=2).panel.dialog.lines[0].startswith("Today’s is won")


def test_a_daily_post_that_was_left_for_a_level_opens_the_next_days_puzzle():
    reader = daily_post(size=2)
    reader.command("level:2")
    assert daily_post(reader.storage, size=2).state["level"] == 2
    assert daily_post(reader.storage, size=2, date="2026-03-15").panel.subtitle == "2026-03-15"
