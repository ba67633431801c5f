"""Decides what is on the canvas: an empty board, the jigsaw in play, or the finished picture."""

from pygame import Rect, Surface

from game.host import NEXT_FRAME
from game.jigsaw.drawing.backdrop import Ground, in_pixels, paint_empty
from game.jigsaw.drawing.finale import LANDING_SECONDS, MELT_SECONDS, Finale
from game.jigsaw.drawing.materials import AT_FIRST, Material
from game.jigsaw.drawing.padding import padded
from game.jigsaw.drawing.renderer import Renderer
from game.jigsaw.table.workspace import Workspace
from game.paint.artwork import Artwork
from game.play.context import Context

_PATIENCE = 0.15  # seconds; a picture that comes this soon is not worth an empty board before it


class Display:
    """For one deal. Call `refresh` when the picture, the view, the table or the cut has changed."""

    def __init__(self, context: Context, workspace: Workspace) -> None:
        self._context, self._workspace = context, workspace
        self.artwork: Artwork | None = None
        self.picture: Surface | None = None
        self._is_padded = False
        self._suited: Ground | None = None  # to the picture
        self.material = AT_FIRST
        self._finale: Finale | None = None
        self.renderer: Renderer | None = None
        self._won_at: float | None = None
        self._showing: object = ...  # nothing yet, which is not the empty board
        self._patient_until = context.now + _PATIENCE

    @property
    def celebrating(self) -> bool:
        return self._won_at is not None and self._context.now < self._won_at + LANDING_SECONDS + MELT_SECONDS

    def show(self, picture: Surface, is_padded: bool) -> None:
        jigsaw = self._workspace.jigsaw
        self.picture, self._is_padded, self._finale = picture, is_padded, None
        self.artwork = Artwork(
            padded(picture, jigsaw.cols, jigsaw.rows) if is_padded else picture, jigsaw.extent
        )
        self._suited = Ground.under(self.artwork)

    def refresh(self, material: Material | None, has_guide: bool) -> None:
        """`material` is the reader's choice."""
        self._drop_renderer()
        ground = self._suited
        self.material = material or (ground.material if ground else AT_FIRST)
        if self._finale:
            self._finale.material = self.material
        elif self.artwork and ground:
            ground = ground._replace(material=self.material, guide=ground.guide if has_guide else None)
            self.renderer = Renderer(self._context, self._workspace, self.artwork, ground)

    def deal(self) -> None:
        if self.renderer:
            self.renderer.deal(self._context.now)

    def celebrate(self) -> None:
        self._won_at = None if self._context.view.reduced_motion else self._context.now

    def update(self) -> float | None:
        now = self._context.now
        start = None if self._won_at is None else self._won_at + LANDING_SECONDS
        if self.picture and self._workspace.jigsaw.solved and not self._finale and now >= (start or now):
            self._drop_renderer()
            cut, place = self._workspace.cut, self._place_of(self.picture)
            self._finale = Finale(self._context, self.picture, cut, self.material, place, start)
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
        paint_empty(surface, self._workspace.layout, self.material)
        return [surface.get_rect()]

    def _place_of(self, picture: Surface) -> Rect:
        """On the canvas. What was cropped lies beyond the board."""
        board = in_pixels(self._workspace.viewport.board, self._workspace.layout.ratio)
        scale = (min if self._is_padded else max)(board.w / picture.width, board.h / picture.height)
        return picture.get_rect(size=(picture.width * scale, picture.height * scale), center=board.center)

    def _drop_renderer(self) -> None:
        """Before what follows it is made, since wasm memory stays at its peak."""
        self.renderer, self._showing = None, ...
