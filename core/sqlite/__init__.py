"""Django's SQLite backend, with a cheaper cursor for hand-written statements."""
