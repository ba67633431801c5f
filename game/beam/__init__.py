"""Beam: turn mirrors until the light reaches every target."""
