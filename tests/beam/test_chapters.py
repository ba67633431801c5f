"""Each chapter's look, and the win that ends it."""

import pygame
import pytest

from game.events import View
from tests.support.beam import BeamDriver

SMALL = View(200, 240, reduced_motion=True)


def floor(game):
    x, y = game.centre(
        *next(cell for cell in game.board.find("empty") if cell not in game.screen.board_view.sweep.light.lit)
    )
    return tuple(game.frame.surface.get_at((x - 5, y - 7)))


def test_each_chapter_has_a_floor_of_its_own_and_other_boards_have_the_firsts():
    floors = [floor(BeamDriver(SMALL, level=level)) for level in range(1, 121, 12)]
    assert all(
        sum(abs(a - b) for a, b in zip(one, other, strict=True)) > 12
        for index, one in enumerate(floors)
        for other in floors[:index]
    ), floors
    game = BeamDriver(SMALL, level=13)
    game.command("daily")
    assert game.screen.board_view.chapter == 0


@pytest.mark.parametrize("is_still", [False, True])
def test_a_chapters_last_level_ends_with_a_medal_and_names_the_next(is_still):
    game = BeamDriver(SMALL._replace(reduced_motion=is_still), level=96)
    game.win()
    assert game.panel.dialog.title == "End of the chapter!"
    assert game.panel.dialog.lines[1:] == ("Prisms: 1 of 12 levels, 3 of 36 stars.", "Next chapter: Spectrum")
    assert pygame.mask.from_threshold(game.frame.surface, (235, 198, 0), (25, 25, 9)).count() > 800
    game.command("next")
    assert pygame.mask.from_threshold(game.frame.surface, (235, 198, 0), (25, 25, 9)).count() < 400


def test_the_win_that_completes_a_chapter_is_the_event_whichever_level_it_is_and_only_once():
    game, titles = BeamDriver(SMALL), []
    for level in (*range(96, 84, -1), 85):
        game.command(f"level:{level}")
        game.win()
        titles.append(game.panel.dialog.title)
    assert titles == ["End of the chapter!", *["Perfect!"] * 10, "Chapter complete!", "Perfect!"]
