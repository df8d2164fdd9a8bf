"""Getting Ollama and a model, and keeping them running beside the game."""
