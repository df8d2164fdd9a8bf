"""Mutes, bans, reports, `ignore`, and the log of what operators do."""
