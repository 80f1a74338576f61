"""Responses that are stored for a few minutes, so that a browser can ask for them again.

They may hold a new key or a customer's data. So each is encrypted with a key made from the browser's CSRF secret,
which changes at each sign-in and which the server does not store.
"""

import pickle
from typing import Any

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from nacl.secret import SecretBox

from core.locks import write_transaction

LIFETIME_SECONDS = 10 * 60


class EncryptedEntry:
    """One value, which only this person, in this browser and sign-in, can reach by `name`."""

    def __init__(self, request: HttpRequest, name: str) -> None:
        owner = f"{request.user.pk} {request.META.get('CSRF_COOKIE')} {name}"
        keys = salted_hmac("secondkey.forms", owner, algorithm="sha512").digest()
        self._key, self._box = f"form:{keys[:32].hex()}", SecretBox(keys[32:])

    def get(self) -> Any:
        stored = cache.get(self._key)
        return stored and pickle.loads(self._box.decrypt(stored))

    def add(self, value: Any, seconds: int = LIFETIME_SECONDS) -> bool:
        """False if there is one already."""
        with write_transaction():
            return cache.add(self._key, self._encrypted(value), seconds)

    def set(self, value: Any) -> None:
        with write_transaction():
            cache.set(self._key, self._encrypted(value), LIFETIME_SECONDS)

    def delete(self) -> None:
        with write_transaction():
            cache.delete(self._key)

    def _encrypted(self, value: Any) -> bytes:
        return bytes(self._box.encrypt(pickle.dumps(value)))
