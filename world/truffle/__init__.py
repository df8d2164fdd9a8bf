"""Truffle, who eats steps and spends them to think."""
