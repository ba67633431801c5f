"""Lightplay: two puzzle games that a blog embeds with one line."""

__version__ = "2.0.0"
