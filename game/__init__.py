"""Lightplay: two puzzle games that a blog embeds with one line."""

__version__ = "1.0.0"
