"""From input to moves and commands, and from the jigsaw to words and dialogs."""
