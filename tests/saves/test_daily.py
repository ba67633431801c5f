"""The daily puzzle, its calendar and its streak."""

import datetime
from itertools import pairwise

import pytest

from dev.dailies import line_for
from game.beam.generator import week
from game.beam.solver import solve
from game.beam.work import finish
from game.cues import Thumbnail
from game.events import AlbumLoaded
from game.jigsaw.rules.daily_picture import picture_on
from game.pictures.picture import Picture
from game.rng import Rng
from game.system import dates
from game.system.hashing import digest
from game.tools.pictures.album_dates import dates_of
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
    assert (tomorrow.panel.subtitle, tomorrow.panel.dialog) == ("15 March", None)


def test_a_streak_counts_days_won_in_time_and_an_earlier_day_does_not_mend_it():
    storage = MemoryStorage()
    for date in ("2026-02-26", "2026-02-28", "2026-03-01"):
        win(daily("beam", date, storage))
    reader = daily("beam", "2026-03-02", storage, "daily:2026-02-27")
    assert reader.panel.subtitle == "27 February"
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
    assert (back.panel.subtitle, back.state["moves"]) == ("15 March", 0)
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
    reader.run(12 * 3600 - 10)
    reader.date = "2026-03-15"
    reader.run(12)
    reader.command(reader.panel.action.command)
    assert reader.panel.subtitle == "15 March"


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
    assert large.panel.dialog.lines == ("Streak: 1 day · today’s is waiting",)
    assert daily_post(small.storage, size=2).panel.dialog.lines[0].startswith("Today’s is won")


def test_a_daily_post_that_was_left_for_a_level_opens_the_next_days_puzzle():
    reader = daily_post(size=2)
    reader.command("level:2")
    assert daily_post(reader.storage, size=2).state["level"] == 2
    assert daily_post(reader.storage, size=2, date="2026-03-15").panel.subtitle == "15 March"


def at(reader, date, clock):
    """Moves a reader on to that time of that day."""
    hours, minutes = map(int, clock.split(":"))
    reader.date, reader.day_left = date, lambda: 86_400 - 3600 * hours - 60 * minutes
    reader.send()


@both_games
@pytest.mark.parametrize(("won_at", "expected"), [("00:01", "Streak: 1 day"), ("09:00", "No streak yet")])
def test_one_sitting_counts_for_the_day_on_which_it_began(game, won_at, expected):
    reader = daily(game, "2026-03-14")
    at(reader, "2026-03-14", "23:58")
    make_move(reader)
    at(reader, "2026-03-15", won_at)
    win(reader)
    assert streak(reader) == expected


def test_yesterdays_that_is_begun_after_midnight_does_not_count():
    reader = Driver(game="beam", date="2026-03-15")
    at(reader, "2026-03-15", "00:01")
    reader.command("daily:2026-03-14")
    win(reader)
    assert streak(reader) == "No streak yet"


def test_a_win_that_counted_says_so_after_midnight_and_after_a_flight_west():
    reader, flier = daily("beam", "2026-03-14"), daily("beam", "2026-03-14")
    win(reader)
    at(reader, "2026-03-15", "09:00")
    at(flier, "2026-03-13", "20:00")
    win(flier)
    for each in (reader, flier):
        each.run(10)
        assert each.panel.dialog.lines[-1].startswith("Streak: 1 day")
        assert each.state["share"].endswith("Streak: 1 day")


def days_from(first, count):
    return [dates.date_of(dates.day_number(first) + step) for step in range(count)]


def test_a_date_gives_the_board_that_it_always_gave():
    boards = [digest(finish(week.generate_on(date)).text) for date in days_from("2026-12-28", 14)]
    assert " ".join(boards) == (
        "c1eb3e93 94dafddb 45abf8ee 49270d5f 02d27bef fcb7feb7 a43e825c "
        "18af0636 c06185cd 858c5e59 6f914f12 2b781953 f206d503 5fae4922"
    )


def test_a_prism_comes_only_at_weekends_from_march_2027_and_earlier_weekends_are_as_they_were():
    earlier = [date for date in days_from("2027-02-20", 14) if dates.weekday(date) >= 5]
    assert (
        " ".join(digest(finish(week.board_on(date)).text) for date in earlier)
        == "be8df241 29267cbf 4540c6c3 9c4b2b01"
    )
    boards = {date: finish(week.board_on(date)) for date in days_from("2027-03-05", 17)}
    with_prism = [date for date, board in boards.items() if "p" in board.stock]
    assert {dates.weekday(date) for date in with_prism} == {5, 6}
    assert all(finish(solve(boards[date], count_paths=True)).unique for date in with_prism)


def test_a_board_that_was_made_ahead_is_the_generators_own_and_takes_no_pause():
    ahead = week.made_ahead()
    for date in Rng("made ahead").shuffled(ahead)[:6]:
        with pytest.raises(StopIteration) as at_once:
            next(week.board_on(date))
        assert at_once.value.value == finish(week.generate_on(date))
    slow = "".join(map(line_for, fortnight := days_from("2028-02-28", 14))).split()
    assert slow and dict(zip(slow[::2], slow[1::2], strict=True)) == {
        d: ahead[d] for d in fortnight if d in ahead
    }


def test_beams_week_goes_from_light_to_hard_with_one_solution_each_day():
    boards = [finish(week.board_on(date)) for date in days_from("2027-01-11", 7)]
    assert [len(board.stock) for board in boards] == [2, 0, 3, 3, 4, 4, 5]
    assert all(finish(solve(board, count_paths=True)).unique for board in boards)
    assert daily("beam", "2027-01-11").panel.subtitle == "11 January · Easy"


def daily_pictures(names, days, **since):
    return [picture_on(date, dict.fromkeys(names, "") | since) for date in days]


@pytest.mark.parametrize("count", [1, 2, 3, 4, 9])
@pytest.mark.parametrize("first_day", ["2026-03-14", "2026-03-15"])
def test_a_dated_photo_changes_no_earlier_day_and_none_comes_two_days_running(count, first_day):
    names, days = [f"photo{number}" for number in range(count)], days_from("2025-12-20", 200)
    before, after = daily_pictures(names, days), daily_pictures(names, days, new=first_day)
    come = days.index(first_day)
    assert after[:come] == before[:come] and set(after[come:]) == {*names, "new"}
    assert all(today != tomorrow for today, tomorrow in pairwise(after[come - 1 if count == 1 else 0 :]))


@pytest.mark.parametrize("count", [5, 20])
def test_adding_to_a_bare_list_changes_about_one_day_in_its_length(count):
    names, days = [f"photo{number}" for number in range(count)], days_from("2026-01-01", 730)
    changed = sum(
        old != new
        for old, new in zip(daily_pictures(names, days), daily_pictures([*names, "new"], days), strict=True)
    )
    assert 0.6 / count < changed / len(days) < 1.4 / count


@pytest.mark.parametrize("attribute", ["album", "pictures"])
def test_a_day_that_the_reader_has_opened_keeps_its_picture_and_its_record(attribute):
    def opened(urls, storage):
        reader = daily_post(
            storage, size=2, **{attribute: "/list.json" if attribute == "album" else " ".join(urls)}
        )
        reader.send(AlbumLoaded(urls))
        return reader

    def pictures_of(reader):
        for date in days_from("2026-03-01", 14):
            reader.command(f"daily:{date}")
            yield reader.screen.context.pictures.source(reader.play.puzzle.picture)

    urls = ["/a.jpg", "/b.jpg", "/c.jpg"]
    (reader := opened(urls, None)).win()
    seen, longer = list(pictures_of(reader)), ["/new.jpg", *urls]
    assert list(pictures_of(opened(longer, None))) != seen
    back = opened(longer, reader.storage)
    assert list(pictures_of(back)) == seen
    back.command("calendar")
    assert back.panel.dialog.lines[0].startswith("Today’s is won")


def test_the_chooser_shows_todays_puzzles_the_streak_and_the_game_to_continue():
    win(reader := daily("beam", "2026-03-14"))
    make_move(begun := Driver(storage=reader.storage, game="jigsaw", level=3))
    chooser = Driver(storage=reader.storage)
    chooser.settle()
    notes = {command: button.note for command, button in buttons(chooser).items()}
    assert (notes["play:beam:daily"], notes["play:jigsaw:daily"]) == (
        "Solved · Streak: 1 day",
        "No streak yet",
    )
    assert notes["continue"].startswith("Level 3 · 1")
    shown = {cue.name for cue in chooser.cues if isinstance(cue, Thumbnail)}
    assert shown == {"unfinished", "today-beam", "today-jigsaw"}
    chooser.command("continue")
    assert position(chooser.state) == position(begun.state)


def test_a_photo_that_joins_the_sites_own_album_counts_from_the_next_day(tmp_path, monkeypatch):
    monkeypatch.setenv("LIGHTPLAY_CACHE", str(tmp_path))
    dates_of(tmp_path, ["first", "second"])
    since = dates_of(tmp_path, Driver.pictures)
    assert (since["first"], since["second"]) == ("", "") and since["third"] > str(datetime.date.today())
    monkeypatch.setattr(
        Driver, "pictures", [Picture(name, "", since=since[name]) for name in Driver.pictures]
    )
    reader, seen = daily_post(), set()
    for date in days_from("2026-03-01", 10):
        reader.command(f"daily:{date}")
        seen.add(reader.play.puzzle.picture)
    assert seen == {"builtin:first", "builtin:second"}
