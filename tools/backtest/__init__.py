"""`hollow backtest`: the game's own controllers, played against recorded days."""
