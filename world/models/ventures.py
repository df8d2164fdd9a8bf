"""Quests and fights."""
