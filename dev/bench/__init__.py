"""The benchmark: measures a built site in Chromium."""
