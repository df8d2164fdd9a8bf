"""`hollow bench talk`: how soon the cast answer, beside the usual way of asking a model."""
