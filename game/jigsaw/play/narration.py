"""Tells the player what happened: in sounds, to a screen reader, and in the lines that teach."""

from game.context import Context
from game.jigsaw.play.workspace import Workspace
from game.jigsaw.rules import Move
from game.panel import Dialog, Labels


class Narrator:
    def __init__(self, context: Context, labels: Labels, workspace: Workspace) -> None:
        self._context, self._text, self._workspace = context, labels.text, workspace

    def selected(self, piece: int) -> None:
        self._tell("select", self._describe(piece))

    def held_over(self, slot: int) -> None:
        key = "say.free" if self._workspace.jigsaw.is_free(slot) else "say.taken"
        self._context.announce(self._text(key, **self._place(slot)))

    def moved(self, move: Move, cause: str) -> None:
        index, piece = move.changes[0]
        left = len(self._workspace.jigsaw.loose)
        if move.kind == "turn" and piece.turns == 0:
            self.learn("turn")
        if cause != "move":
            self._tell("drop", self._text(f"say.{cause}", left=left))
        elif move.kind == "tidy":
            self._tell("drop", self._text("say.tidy"))
        elif piece.fit == "locked":
            self.learn("drag")
            if left:
                self._tell("lock", self._text("say.locked", left=left))
        elif piece.fit == "wrong":
            self._tell("wrong", self._text("teach.wrong"))
        elif move.kind == "turn":
            self._tell("turn", self._describe(index))
        else:
            self._tell("drop", f"{self._text('say.loose')} {self._describe(index)}")

    def hinted(self, piece: int) -> None:
        self._tell("hint", f"{self._describe(piece)} {self.hint(piece)}")

    def paged(self) -> None:
        workspace = self._workspace
        self.learn("page")
        self._tell("select", self._text("say.page", page=workspace.page_number, pages=len(workspace.pages)))

    def ended(self, result: Dialog) -> None:
        stars = [self._text("stars", count=result.stars)] if result.stars else []
        self._context.announce(" ".join(filter(None, [result.title, result.caption, *result.lines, *stars])))

    def hint(self, piece: int) -> str:
        needed = -self._workspace.jigsaw.pieces[piece].turns % 4
        return self._text(f"hint.{needed}", **self._place(piece))

    def lesson(self, clock_waits: bool) -> str:
        """The one thing worth saying now. A lesson ends once the player has done what it says."""
        workspace = self._workspace
        piece = None if workspace.selected is None else workspace.jigsaw.pieces[workspace.selected]
        lessons = (
            ("wrong", piece and piece.fit == "wrong"),
            ("turn", piece and piece.turns),
            ("drag", True),
            ("zoom", len(workspace.zooms) > 1),
            ("page", workspace.layout.paged),
            ("clock", clock_waits),
        )
        lesson = next((name for name, applies in lessons if applies and not self._knows(name)), None)
        return self._text(f"teach.{lesson}") if lesson else ""

    def learn(self, lesson: str) -> None:
        if not self._knows(lesson):
            self._context.saves.change_setting(f"jigsaw.knows-{lesson}", True)

    def _knows(self, lesson: str) -> bool:
        return self._context.saves.setting(f"jigsaw.knows-{lesson}", False)

    def _tell(self, sound: str, words: str) -> None:
        self._context.sound(sound)
        self._context.announce(words)

    def _describe(self, piece: int) -> str:
        way = self._text(f"say.way.{self._workspace.jigsaw.pieces[piece].turns}")
        return self._text("say.piece", way=way, **self._place(piece))

    def _place(self, slot: int) -> dict[str, int]:
        row, col = self._workspace.jigsaw.row_col(slot)
        return {"row": row + 1, "col": col + 1}
