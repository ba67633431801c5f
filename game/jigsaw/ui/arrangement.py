"""How a puzzle is set out for this reader, on this canvas."""

from game.events import View
from game.jigsaw.levels import Plan
from game.jigsaw.rules import TABLE, Jigsaw
from game.jigsaw.table.layout import Layout, Needs, lay_out
from game.jigsaw.ui import settings
from game.jigsaw.ui.picture import Picture
from game.play.context import Context

_LARGE_CANVAS, _LARGE_PUZZLE = (900, 500), 60  # CSS px, and pieces


def suited(plan: Plan, picture: Picture, view: View, keeps_cut: bool) -> Plan:
    """In the picture's shape, and spread if it and the canvas are large."""
    if not keeps_cut:
        plan = plan._replace(aspect=plan.aspect or 1.0)
        plan = plan.fitted(picture.aspect) if picture.surface else plan
    is_large = view.width >= _LARGE_CANVAS[0] and view.height >= _LARGE_CANVAS[1]
    return plan._replace(is_spread=is_large and plan.is_roomy and plan.cols * plan.rows >= _LARGE_PUZZLE)


def layout_for(context: Context, plan: Plan, jigsaw: Jigsaw) -> Layout:
    """A tray with nothing in it gives its room to the table."""
    view, has_lid = context.view, not settings.is_on(context, "guide")
    needs = Needs(jigsaw.extent, len(jigsaw.pieces), plan.is_campaign, plan.is_roomy, has_lid)
    layout = lay_out(view.width, view.height, view.ratio, needs)
    is_needed = plan.is_campaign or has_lid or any(piece.spot.compartment != TABLE for piece in jigsaw.pieces)
    return layout if is_needed else layout.without_tray()
