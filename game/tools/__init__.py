"""The command line and the builds. Never sent to a browser."""
