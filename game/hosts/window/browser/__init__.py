"""The window on pygbag's runtime, where it fills a browser's page."""
