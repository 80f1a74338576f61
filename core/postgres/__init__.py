"""Django's PostgreSQL backend, with fixed session settings and a circuit breaker for outages."""
