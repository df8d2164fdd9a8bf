"""Everything asked of a model. No Evennia, no Django."""
