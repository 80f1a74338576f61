"""How allauth keeps second factors."""

import hmac

from allauth.mfa.adapter import DefaultMFAAdapter
from django.conf import settings
from nacl.encoding import Base64Encoder
from nacl.secret import SecretBox


class MFAAdapter(DefaultMFAAdapter):  # type: ignore[misc]
    error_messages = DefaultMFAAdapter.error_messages | {"incorrect_code": "That was not accepted. Try again."}

    def encrypt(self, text: str) -> str:
        return _box().encrypt(text.encode(), encoder=Base64Encoder).decode()

    def decrypt(self, encrypted_text: str) -> str:
        return _box().decrypt(encrypted_text.encode(), encoder=Base64Encoder).decode()


def _box() -> SecretBox:
    return SecretBox(hmac.digest(settings.SECRET_KEY.encode(), b"secondkey.second-factors", "sha256"))
