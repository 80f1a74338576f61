"""The ASGI application, for `secondkey serve` or any other ASGI server."""

from concurrent.futures import ThreadPoolExecutor

from django.conf import settings
from django.db import connection

from secondkey.base import startup


def _prepare() -> None:
    startup.prepare(opens_credentials=settings.EMBEDDED)
    connection.close()


startup.load_django()
# Uvicorn imports this inside its event loop, where Django refuses to use the database.
with ThreadPoolExecutor(1) as _thread:
    _thread.submit(_prepare).result()

from secondkey.runtime.router import Router  # noqa: E402

application = Router()
