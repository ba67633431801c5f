"""The words that all games share, in English and Chinese."""
