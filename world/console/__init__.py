"""The operators' powers, which the game, the browser and the terminal share."""
