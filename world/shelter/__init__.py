"""The one rule for days on which nobody is urged outside."""
