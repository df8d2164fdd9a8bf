"""Rooms, things and people, and the one way to show text."""
