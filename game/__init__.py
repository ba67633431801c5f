"""Lightplay: two puzzle games that a blog embeds with one line."""

__version__ = "3.0.0"
