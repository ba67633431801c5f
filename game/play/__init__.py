"""What a game builds on: its `Rules`, its `GameView`, and the one `Controller` between them."""
