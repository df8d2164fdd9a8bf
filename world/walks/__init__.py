"""The lamplighter's watch, which plans a real walk."""
