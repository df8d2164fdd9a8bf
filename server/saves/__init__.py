"""Backups, restores and upgrades of the saved game."""
