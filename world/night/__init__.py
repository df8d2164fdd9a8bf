"""One night: its Stranger, its rewritten rooms, its mystery and its page in the parish book."""
