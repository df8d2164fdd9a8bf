"""One module per request made of a model: its prompt, its check and its fallback."""
