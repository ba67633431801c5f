"""A puzzle for each date: playing it, the days won, and their calendar."""
