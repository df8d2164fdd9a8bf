"""`hollow doctor`: what would keep a game from running well, and the fix. It changes nothing."""
