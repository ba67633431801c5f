"""Where the loop runs: an SDL window, or a worker in a page."""
