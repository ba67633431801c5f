"""Draws a board. Every sprite has premultiplied alpha and is placed by its centre."""
