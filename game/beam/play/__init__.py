"""From input to moves and commands, and from the board to words and dialogs."""
