"""Django's PostgreSQL backend, made so that nothing waits long for a database that is down or frozen."""
