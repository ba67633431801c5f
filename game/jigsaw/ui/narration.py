"""Tells the player what happened: in sounds, to a screen reader, and in the lines that teach."""

from math import floor

from game.jigsaw.rules import TABLE, Jigsaw, Move
from game.jigsaw.table import hit_testing
from game.jigsaw.table.workspace import Filter, Workspace
from game.paint.box import square
from game.panel import Labels
from game.play.context import Context

_JOIN_LESSON_MOVES = 12  # a player may well finish without joining anything


class Narrator:
    def __init__(self, context: Context, labels: Labels, workspace: Workspace) -> None:
        self._context, self._text, self._workspace = context, labels.text, workspace

    @property
    def is_by_keys(self) -> bool:
        return self._context.keyboard

    def selected(self, piece: int) -> None:
        self._tell("select", self._describe(piece))

    def gathered(self) -> None:
        self._tell("select", self._text("say.gathered", count=len(self._workspace.chosen)))

    def held_over(self, piece: int, place: complex) -> None:
        workspace, slot = self._workspace, hit_testing.slot_at(self._workspace, place)
        key = "say.aside" if slot is None else "say.free" if workspace.jigsaw.is_free(slot) else "say.taken"
        at = workspace.jigsaw.in_slots(place)
        words = [self._text(key, row=floor(at.imag) + 1, col=floor(at.real) + 1)]
        if hit_testing.joining_place(workspace, piece, place) is not None:
            words.append(self._text("say.would_join"))
        elif not workspace.is_fixed:
            under = (
                each for each in workspace.table.within(square(place, 0.5)) if each not in workspace.carried
            )
            words += [self._describe(each) for each in under if workspace.jigsaw.is_free(each)][:1]
        self._context.announce(" ".join(words))

    def moved(self, move: Move, cause: str, before: Jigsaw) -> None:
        (index, piece), jigsaw = move.changes[0], self._workspace.jigsaw
        left, size = len(jigsaw.loose), len(jigsaw.group(index))
        if move.kind == "turn" and piece.turns == 0:
            self.learn("turn")
        if cause != "move":
            self._tell("drop", self._text(f"say.{cause}", left=left))
        elif move.kind == "tidy":
            self._tell("drop", self._text("say.spread" if piece.spot.compartment == TABLE else "say.tidy"))
        elif piece.fit == "locked":
            self.learn("drag")
            if left:
                self._tell("lock", self._text("say.locked", left=left))
        elif size > len(before.group(index)):
            self.learn("drag")
            self.learn("join")
            self._tell("join", self._text("say.joined", count=size))
        elif piece.fit == "wrong":
            self._tell("wrong", self._text("teach.wrong"))
        elif move.kind == "turn":
            self._tell("turn", self._describe(index))
        else:
            self._tell("drop", f"{self._text('say.loose')} {self._describe(index)}")

    def hinted(self, piece: int) -> None:
        self._tell("hint", f"{self._describe(piece)} {self.hint(piece)}")

    def scrolled(self) -> None:
        order, near = self._workspace.tray.order, self._workspace.tray.near_view()
        if near:
            first = order.index(near[0]) + 1
            self._tell(
                "select",
                self._text("say.scrolled", first=first, last=first + len(near) - 1, count=len(order)),
            )

    def filtered(self) -> None:
        self._tell(
            "select",
            self.filter_line() or self._text("say.unfiltered", count=len(self._workspace.tray.order)),
        )

    def filter_line(self) -> str:
        by = self._workspace.filter
        names = [self._text("edges")] if by.edges else []
        if by.colour:
            names.append(self.colour(by.colour))
        count = len(self._workspace.tray.order)
        return "" if by == Filter() else self._text("filtered", filter=" · ".join(names), count=count)

    def colour(self, name: str) -> str:
        shade, _, hue = name.rpartition("-")
        word = self._text(f"colour.{hue}")
        return self._text(f"colour.{shade}", colour=word.lower()) if shade else word

    def hint(self, piece: int) -> str:
        needed = -self._workspace.jigsaw.pieces[piece].turns % 4
        return self._text(f"hint.{needed}", **self._place(piece))

    def lesson(self, is_turning: bool, clock_waits: bool) -> str:
        """The one thing worth saying now. A lesson ends once the player has done what it says."""
        workspace = self._workspace
        piece = None if workspace.selected is None else workspace.jigsaw.pieces[workspace.selected]
        if workspace.tray.scroll:
            self.learn("scroll")
        if not workspace.viewport.is_fitted:
            self.learn("camera")
        if workspace.jigsaw.moves > _JOIN_LESSON_MOVES and not workspace.is_fixed:
            self.learn("join")
        lessons = (
            ("wrong", piece and piece.fit == "wrong"),
            ("turn", piece and piece.turns),
            ("drag_and_turn", is_turning and not self._knows("turn")),
            ("drag", True),
            ("join", not workspace.is_fixed),
            ("scroll", workspace.tray.way and workspace.tray.order),
            ("camera", workspace.tray.way),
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
        count = len(self._workspace.jigsaw.group(piece))
        return self._text(
            "say.group" if count > 1 else "say.piece", way=way, count=count, **self._place(piece)
        )

    def _place(self, slot: int) -> dict[str, int]:
        row, col = self._workspace.jigsaw.row_col(slot)
        return {"row": row + 1, "col": col + 1}
