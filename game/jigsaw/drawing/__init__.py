"""Draws a workspace. Sprites have plain alpha, and lengths are in device px."""
