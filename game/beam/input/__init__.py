"""Turns a gesture or a key into a move, or into nothing, and returns it."""
