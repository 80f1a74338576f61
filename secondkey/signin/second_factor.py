"""Whether this session has given a second factor, and where to give one."""

from urllib.parse import urlencode

from django.contrib.auth.models import User
from django.http import HttpRequest
from django.urls import reverse

from secondkey.signin import auth_state, factors


def is_fresh(request: HttpRequest) -> bool:
    """The test for `step_up`: a confirmed factor, given in the last five minutes."""
    return gave_confirmed_factor(request, lately=True)


def gave_confirmed_factor(request: HttpRequest, *, lately: bool) -> bool:
    assert isinstance(request.user, User)
    return gave_factor(request, lately=lately) and factors.is_confirmed(request.user)


def gave_factor(request: HttpRequest, *, lately: bool) -> bool:
    """One that has since been removed does not count."""
    assert isinstance(request.user, User)
    given = auth_state.factors_given(request, lately=lately)
    return bool(given and factors.held_by(request.user).filter(pk__in=given).exists())


def may_change_factors(request: HttpRequest) -> bool:
    """A recent sign-in is enough to add a first factor. After that, a factor must be given."""
    assert isinstance(request.user, User)
    return (
        gave_factor(request, lately=True) if factors.is_enrolled(request.user) else auth_state.signed_in_lately(request)
    )


def step_up_url(user: User, back: str) -> str:
    return url_with_next("confirm" if factors.is_confirmed(user) else "factors", back)


def url_with_next(page: str, back: str) -> str:
    return f"{reverse(page)}?{urlencode({'next': back})}" if back else reverse(page)
