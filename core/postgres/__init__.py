"""Django's PostgreSQL backend, made to rely on no default of the database's, and not to wait long for a dead one."""
