"""Beam: turn mirrors to steer light to a target."""
