"""What the games take from the machine: its files, its clocks and its randomness."""
