"""Live play. `table` keeps the game, and meets the players only through the `Players` interface."""
