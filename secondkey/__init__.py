"""The application: settings, the ASGI router, the Celery app, and the entry points for people and agents."""
