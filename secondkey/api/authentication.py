"""Finding out which agent sent a request."""

from django.conf import settings
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from agents.callers import Caller, Unauthenticated, authenticate
from core import clock
from core.strict_json import Malformed

_WRONG_ADDRESS = "Use the address that SECONDKEY_URL names."


def authenticate_header(authorization: str) -> Caller:
    """Only a key or a token is accepted. A person's session is ignored."""
    scheme, _, secret = authorization.partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Unauthenticated("Send the agent's key, or a token, in the header `Authorization: Bearer KEY`.")
    return authenticate(secret.strip(), now=clock.now())


def check_address(request: HttpRequest) -> None:
    """Check the host and the scheme of a request that has not passed through Django's middleware."""
    try:
        request.get_host()
    except DisallowedHost:
        raise Malformed(_WRONG_ADDRESS) from None
    if settings.SECURE_SSL_REDIRECT and not request.is_secure():
        raise Malformed(_WRONG_ADDRESS)


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Caller]:
        return None, authenticate_header(request.META.get("HTTP_AUTHORIZATION", ""))
