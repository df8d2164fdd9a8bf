"""The output filter: from whatever a model writes to the beats that a player may see."""
