"""How work reaches a worker: a Celery task as a hint, and a poller that reads the database."""
