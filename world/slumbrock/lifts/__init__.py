"""Lifts: what was done, and the next target."""
