"""Commits, from GitHub or posted."""
