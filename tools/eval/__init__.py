"""`hollow eval`: fixed cases, played through the game's own prompts and filters, and scored."""
