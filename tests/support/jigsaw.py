"""Plays Jigsaw through `state` alone, as a page's script could."""

import pygame

from tests.support.driver import Driver


def repaint_matches(game):
    """Whether the screen, painted bit by bit, is what painting all of it would give."""
    whole = game.frame.surface.copy()
    whole.fill("magenta")
    game.screen.draw(whole, True)
    return pygame.image.tobytes(whole, "RGBA") == pygame.image.tobytes(game.frame.surface, "RGBA")


class JigsawDriver(Driver):
    def __init__(self, *args, seed=7, **attributes):
        super().__init__(*args, game="jigsaw", **attributes, **({} if seed is None else {"seed": seed}))

    @property
    def pieces(self):
        return self.state["pieces"]

    @property
    def loose(self):
        return [index for index, piece in enumerate(self.pieces) if not piece["locked"]]

    def at(self, index):
        return self.pieces[index]["x"], self.pieces[index]["y"]

    def slot(self, index, right=0, down=0):
        x, y = self.centre(self.pieces[index]["col"], self.pieces[index]["row"])
        return x + right, y + down

    def turn_to(self, index, rotation=0):
        for _ in range(5):
            if self.pieces[index]["rotation"] == rotation or self.pieces[index]["locked"]:
                return
            self.tap(*self.at(index))
        raise AssertionError(f"piece {index} does not turn")

    @property
    def shown(self):
        return [index for index in self.loose if self.pieces[index]["visible"]]

    def find(self, index):
        """Pages the tray until the piece is in view."""
        for _ in self.pieces:
            if self.pieces[index]["visible"]:
                return self.at(index)
            self.command("page-on")
        raise AssertionError(f"piece {index} is not to be found")

    def put(self, index, col, row):
        """Drags a piece to a place in cells, where 0, 0 is the first slot."""
        self.drag(self.find(index), self.centre(col, row))

    def group(self, index):
        return [
            other for other, piece in enumerate(self.pieces) if piece["group"] == self.pieces[index]["group"]
        ]

    def place(self, index):
        self.find(index)
        self.turn_to(index)
        if not self.pieces[index]["locked"]:
            self.drag(self.at(index), self.slot(index))
        assert self.pieces[index]["locked"]

    def win(self):
        while self.state["phase"] == "playing":
            self.place(self.shown[0])
        assert self.state["phase"] == "won"

    def tool(self, command):
        return next(tool for tool in self.panel.tools if tool.command == command)
