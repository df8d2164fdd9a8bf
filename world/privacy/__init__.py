"""All that is held about a player: `export me` and `delete me`."""
