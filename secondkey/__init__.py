"""The application: settings, the ASGI router, the Celery app, and the doors that people and agents come in by."""
