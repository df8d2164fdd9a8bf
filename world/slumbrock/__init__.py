"""The giant in the bluff: the daily goal, the creatures, check-ins and lifts."""
