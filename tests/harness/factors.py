"""Second factors for the test people. The codes are worked out here, as an authenticator app would."""

import base64
import hmac
import secrets
import time

from allauth.mfa.adapter import get_adapter
from django.core.cache import cache

from secondkey.signin import factors


def enrol(user):
    """Give this user an authenticator app that counts for `step_up`, and return its secret."""
    secret = base64.b32encode(secrets.token_bytes(20)).decode()
    factors.add_app(user=user, secret=secret, invited=True)
    return secret


def add_app(client, page="/accounts/factors/app/"):
    """Add an app on the page, as a browser would, and return its secret."""
    secret = client.get(page).context["secret"]
    assert client.post(page, {"code": code(secret)}).status_code == 302
    return secret


def code(secret, ahead=0):
    digest = hmac.digest(base64.b32decode(secret), (int(time.time()) // 30 + ahead).to_bytes(8), "sha1")
    number = int.from_bytes(digest[digest[-1] & 15 :][:4]) & 0x7FFFFFFF
    return f"{number % 1_000_000:06}"


def step_up(person):
    """Have a LocalPerson give a second factor, enrolling them first if they have none."""
    app = factors.held_by(person.user).filter(type=factors.APP).first()
    secret = get_adapter().decrypt(app.data["secret"]) if app else enrol(person.user)
    cache.clear()  # A code works once, and a test cannot wait for the next.
    assert person.post("/accounts/confirm/", {"code": code(secret)}).status_code == 302
