"""A picture as a small square in a dialog."""

from collections.abc import Callable

from game.cues import Thumbnail
from game.events import PictureFailed, PictureLoaded
from game.paint.surfaces import middle_square
from game.play.context import Context, Modal


def show_picture(
    context: Context,
    dialog: Modal,
    picture: str,
    name: str,
    side: float,
    then: Callable[[bool], None] = lambda _: None,
) -> None:
    """On the dialog's buttons of that `name`, if it is still open by then. `side` is in CSS px.
    `then` is told whether the picture loaded."""
    pixels = round(side * min(2, context.view.ratio))

    def take(answer: PictureLoaded | PictureFailed) -> None:
        then(isinstance(answer, PictureLoaded))
        if isinstance(answer, PictureLoaded) and context.modal is dialog:
            context.cues.append(Thumbnail(name, middle_square(answer.surface, pixels)))

    context.picture_loader.load_small(picture, pixels, take)
