"""Jigsaw: drag and turn pieces against a clock."""
