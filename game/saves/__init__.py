"""What is kept for a player, as entries of a `game.store.Store`."""

from game.saves.progress import Record, Saves

__all__ = ["Record", "Saves"]
