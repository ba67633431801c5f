"""Tells the player what happened: in sounds, to a screen reader, and in the lines that teach."""

from typing import TYPE_CHECKING

from game.jigsaw import panels
from game.jigsaw.rules import Move

if TYPE_CHECKING:
    from game.jigsaw.game import JigsawGame


class Narrator:
    def __init__(self, game: "JigsawGame") -> None:
        self._game, self._context = game, game.context

    def selected(self, piece: int) -> None:
        self._tell("select", self._describe(piece))

    def held_over(self, slot: int) -> None:
        key = "say.free" if self._game.desk.jigsaw.is_free(slot) else "say.taken"
        self._context.announce(self._game.text(key, **self._place(slot)))

    def moved(self, move: Move, cause: str) -> None:
        game, (index, piece) = self._game, move.changes[0]
        left = len(game.desk.jigsaw.loose)
        if move.kind == "turn" and piece.turns == 0:
            self.learn("turn")
        if cause != "move":
            self._tell("drop", game.text(f"say.{cause}", left=left))
        elif move.kind == "tidy":
            self._tell("drop", game.text("say.tidy"))
        elif piece.fit == "locked":
            self.learn("drag")
            if left:
                self._tell("lock", game.text("say.locked", left=left))
        elif piece.fit == "wrong":
            self._tell("wrong", game.text("teach.wrong"))
        elif move.kind == "turn":
            self._tell("turn", self._describe(index))
        else:
            self._tell("drop", f"{game.text('say.loose')} {self._describe(index)}")

    def hinted(self, piece: int) -> None:
        self._tell("hint", f"{self._describe(piece)} {self.hint(piece)}")

    def paged(self) -> None:
        desk = self._game.desk
        self.learn("page")
        self._tell("select", self._game.text("say.page", page=desk.page_number, pages=len(desk.pages)))

    def ended(self) -> None:
        result = panels.result(self._game)
        stars = [self._game.text("stars", count=result.stars)] if result.stars else []
        self._context.announce(" ".join([result.title, *result.lines, *stars]))

    def hint(self, piece: int) -> str:
        needed = -self._game.desk.jigsaw.pieces[piece].turns % 4
        return self._game.text(f"hint.{needed}", **self._place(piece))

    def lesson(self) -> str:
        """The one thing worth saying now. A lesson ends once the player has done what it says."""
        game, desk = self._game, self._game.desk
        piece = None if desk.selected is None else desk.jigsaw.pieces[desk.selected]
        lessons = (
            ("wrong", piece and piece.fit == "wrong"),
            ("turn", piece and piece.turns),
            ("drag", True),
            ("zoom", len(desk.zooms) > 1),
            ("page", desk.layout.paged),
            ("clock", game.plan.level and not game.started and self._context.options.timed),
        )
        lesson = next((name for name, applies in lessons if applies and not self._knows(name)), None)
        return game.text(f"teach.{lesson}") if lesson else ""

    def learn(self, lesson: str) -> None:
        if not self._knows(lesson):
            self._context.saves.change_setting(f"jigsaw.knows-{lesson}", True)

    def _knows(self, lesson: str) -> bool:
        return self._context.saves.setting(f"jigsaw.knows-{lesson}", False)

    def _tell(self, sound: str, words: str) -> None:
        self._context.sound(sound)
        self._context.announce(words)

    def _describe(self, piece: int) -> str:
        way = self._game.text(f"say.way.{self._game.desk.jigsaw.pieces[piece].turns}")
        return self._game.text("say.piece", way=way, **self._place(piece))

    def _place(self, slot: int) -> dict[str, int]:
        row, col = self._game.desk.jigsaw.row_col(slot)
        return {"row": row + 1, "col": col + 1}
