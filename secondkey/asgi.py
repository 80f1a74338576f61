"""The ASGI application, for `secondkey serve` or any other ASGI server."""

from django.conf import settings
from django.db import connection

from secondkey import startup

startup.load_django()
startup.prepare(opens_credentials=settings.EMBEDDED)
connection.close()

from secondkey.router import Router  # noqa: E402

application = Router()
