"""A package, because one of Evennia's dependencies installs another named `tests`."""
