"""Asks each registered game about itself.

A script that runs on the staged app, so that it sees the sources as they are now and an author's levels:

    describe.py PICTURE FOLDER    writes games.json and the posters into the folder
"""

import json
import sys
from pathlib import Path

import pygame

from game.options import ATTRIBUTES
from game.paint.surfaces import layer
from game.paint.theme import THEMES
from game.registry import COVER, GAMES, load

POSTER_SIZE = (640, 640)


def main(picture: str, folder: str) -> None:
    def load_picture() -> pygame.Surface:
        return pygame.image.load(picture).convert(layer((1, 1)))

    games = {}
    for name, about in GAMES.items():
        game = load(name)
        assert game.draw_poster, f"{name} draws no poster"
        posters = {theme: Path(folder, f"{name}-{theme}.tga") for theme in THEMES}
        for theme, path in posters.items():
            pygame.image.save(game.draw_poster(POSTER_SIZE, THEMES[theme], load_picture), path)
        games[name] = {
            "title": about.title,
            "levels": game.rules.level_count(),
            "namedBy": [attribute.name for attribute in about.attributes if attribute.names_game],
            "takesPhotos": about.takes_photos,
            "isCover": name == COVER,
            "posters": {theme: str(path) for theme, path in posters.items()},
        }
        if game.draw_symbols:
            sheets = {theme: str(Path(folder, f"{name}-symbols-{theme}.tga")) for theme in THEMES}
            for theme, sheet in sheets.items():
                order, row = game.draw_symbols(THEMES[theme])
                pygame.image.save(row, sheet)
            games[name]["symbols"] = {"order": order, "sheets": sheets}
    attributes = {
        name: {
            "affects": each.affects,
            "holdsUrls": each.holds_urls,
            "renames": each.renames,
            "separator": each.separator,
        }
        for name, each in ATTRIBUTES.items()
    }
    Path(folder, "games.json").write_text(json.dumps([games, attributes]), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
