"""The game for those who read it another way: the map in text or in words, and what is heard."""
