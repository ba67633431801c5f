"""Asks each registered game about itself.

A script that runs on the staged app, so that it sees the sources as they are now and an author's levels:

    describe.py PICTURE FOLDER SIDE    writes games.json and the posters
"""

import json
import sys
from pathlib import Path

import pygame

from game.options import ATTRIBUTES
from game.paint.surfaces import layer
from game.paint.theme import NIGHT, PALETTES, hex_colour
from game.registry import COVER, GAMES, load


def main(picture: str, folder: str, side: str) -> None:
    def load_picture() -> pygame.Surface:
        return pygame.image.load(picture).convert(layer((1, 1)))

    games = {}
    for name, about in GAMES.items():
        game = load(name)
        assert game.draw_poster, f"{name} draws no poster"
        poster = game.draw_poster((int(side), int(side)), NIGHT, load_picture)
        pygame.image.save(poster, path := str(Path(folder, f"{name}.tga")))
        games[name] = {
            "title": about.title,
            "levels": game.rules.level_count(),
            "namedBy": [attribute.name for attribute in about.attributes if attribute.names_game],
            "takesPhotos": about.takes_photos,
            "isCover": name == COVER,
            "posters": path,
            "backdrop": hex_colour(poster.get_at((0, 0))[:3]),
        }
    attributes = {
        name: {
            "affects": each.affects,
            "holdsUrls": each.holds_urls,
            "renames": each.renames,
            "separator": each.separator,
        }
        for name, each in ATTRIBUTES.items()
    }
    palettes = {
        theme: {name: hex_colour(colour) for name, colour in palette._asdict().items()}
        for theme, palette in PALETTES.items()
    }
    Path(folder, "games.json").write_text(json.dumps([games, attributes, palettes]), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
