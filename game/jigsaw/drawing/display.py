"""Decides what is on the canvas: an empty board, the jigsaw in play, or the finished picture."""

from pygame import Rect, Surface

from game.host import NEXT_FRAME
from game.jigsaw.drawing.backdrop import paint_empty
from game.jigsaw.drawing.finale import LANDING_SECONDS, RESULT_SECONDS, Finale
from game.jigsaw.drawing.mat import matted, without_copy
from game.jigsaw.drawing.renderer import Renderer
from game.jigsaw.play.workspace import Workspace
from game.paint.artwork import Artwork
from game.play.context import Context

_PATIENCE = 0.15  # seconds; a picture that comes this soon is not worth an empty board before it


class Display:
    """For one deal. Call `refresh` when the view or the cut has changed."""

    def __init__(self, context: Context, workspace: Workspace) -> None:
        self._context, self._workspace = context, workspace
        self.artwork: Artwork | None = None
        self._whole: Surface | None = None  # the picture without its mat
        self._won_at: float | None = None
        self._showing: object = ...  # nothing yet, which is not the empty board
        self._patient_until = context.now + _PATIENCE
        self.refresh()

    @property
    def celebrating(self) -> bool:
        return (
            self._won_at is not None and self._context.now < self._won_at + LANDING_SECONDS + RESULT_SECONDS
        )

    def show(self, picture: Surface, whole: bool = False) -> Surface:
        """Gives what to keep in place of `picture`."""
        cols, rows = self._workspace.jigsaw.cols, self._workspace.jigsaw.rows
        mat = matted(picture, cols, rows) if whole else picture
        self.artwork, picture = Artwork(mat, cols, rows), without_copy(picture, mat)
        self._whole = picture if whole else None
        self.refresh()
        return picture

    def refresh(self) -> None:
        context, artwork = self._context, self.artwork
        self._drop_renderer()
        self.renderer: Renderer | None = Renderer(context, self._workspace, artwork) if artwork else None
        self._finale: Finale | None = None
        self._won_at = None

    def celebrate(self) -> None:
        self._won_at = None if self._context.view.reduced_motion else self._context.now

    def update(self) -> float | None:
        now = self._context.now
        start = None if self._won_at is None else self._won_at + LANDING_SECONDS
        if self.artwork and self._workspace.jigsaw.solved and not self._finale and now >= (start or now):
            context, layout = self._context, self._workspace.layout
            self._drop_renderer()
            self._finale = Finale(
                layout,
                self._workspace.viewport.board,
                self.artwork,
                context.theme,
                start,
                self._whole,
                bool(context.options.caption),
            )
        scene = self._finale or self.renderer
        if scene is None:
            return self._patient_until - now if now < self._patient_until else None
        sleep = scene.update(now)
        return NEXT_FRAME if self.celebrating else sleep

    def draw(self, surface: Surface, everything: bool, hidden: bool) -> list[Rect]:
        if self.artwork is None and self._context.now < self._patient_until:
            return []
        scene = None if hidden else self._finale or self.renderer
        everything, self._showing = everything or scene is not self._showing, scene
        if scene:
            return scene.draw(surface, everything)
        if not everything:
            return []
        paint_empty(surface, self._workspace.layout, self._context.theme)
        return [surface.get_rect()]

    def _drop_renderer(self) -> None:
        """Before what follows it is made, since wasm memory stays at its peak."""
        self.renderer, self._showing = None, ...
