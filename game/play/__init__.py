"""One attempt at one puzzle: its moves, its clock and its hints."""
