"""Django's PostgreSQL backend, made to take whatever SQLite takes."""
