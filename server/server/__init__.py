"""The process that runs the game."""
