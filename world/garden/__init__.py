"""The Moss Garden."""
