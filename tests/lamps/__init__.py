"""Lamps: the smallest whole game. Copied to game/lamps and registered, it is a third game."""
