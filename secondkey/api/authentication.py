from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from agents.callers import Caller, Unauthenticated, authenticate
from core import clock


class BearerKey(BaseAuthentication):
    """The only way into the API. A person's session counts for nothing here."""

    def authenticate(self, request: Request) -> tuple[None, Caller]:
        scheme, _, secret = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() != "bearer" or not secret.strip():
            raise Unauthenticated("Send the agent's key, or a token, in the header `Authorization: Bearer KEY`.")
        return None, authenticate(secret.strip(), now=clock.now())
