"""The `hollow` command."""
