"""Reaching a model: its configuration, the gateway and the backends."""
