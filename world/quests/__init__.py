"""One quest for each of the cast, with progress kept per player."""
