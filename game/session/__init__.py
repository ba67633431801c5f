"""One canvas: the routing of its events, and the screens that belong to no game."""

from game.session.routing import Session

__all__ = ["Session"]
