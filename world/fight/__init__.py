"""Fights: code rolls, and reports at once."""
