"""All live state of the game; the one Django app."""
