"""Asks each registered game about itself.

A script that runs on the staged app, so that it sees the sources as they are now and an author's levels:

    describe.py PICTURE FOLDER    writes games.json and the posters into the folder
"""

import json
import sys
from pathlib import Path

import pygame

from game.paint import layer
from game.paint.theme import THEMES
from game.registry import COVER, GAMES

POSTER_SIZE = (640, 640)


def main(picture: str, folder: str) -> None:
    def load_picture() -> pygame.Surface:
        return pygame.image.load(picture).convert(layer((1, 1)))

    games = {}
    for name, about in GAMES.items():
        posters = {theme: Path(folder, f"{name}-{theme}.tga") for theme in THEMES}
        for theme, path in posters.items():
            pygame.image.save(about.draw_poster(POSTER_SIZE, THEMES[theme], load_picture), path)
        games[name] = {
            "title": about.title,
            "levels": about.count_levels(),
            "attributes": {
                attribute.name: {"namesGame": attribute.names_game} for attribute in about.attributes
            },
            "takesPhotos": about.takes_photos,
            "isCover": name == COVER,
            "posters": {theme: str(path) for theme, path in posters.items()},
        }
        if about.draw_symbols:
            sheets = {theme: str(Path(folder, f"{name}-symbols-{theme}.tga")) for theme in THEMES}
            for theme, sheet in sheets.items():
                order, row = about.draw_symbols(THEMES[theme])
                pygame.image.save(row, sheet)
            games[name]["symbols"] = {"order": order, "sheets": sheets}
    Path(folder, "games.json").write_text(json.dumps(games), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
