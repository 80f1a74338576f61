"""Sessions, which expire by the database's clock. This is the SESSION_ENGINE."""

from datetime import datetime
from typing import Any

from django.contrib.auth import SESSION_KEY
from django.contrib.auth.models import User
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session

from core import clock


class SessionStore(db.SessionStore):
    def _get_session_from_db(self) -> Session | None:
        session = Session.objects.filter(pk=self.session_key, expire_date__gt=clock.now()).first()
        if session is None:
            self._session_key = None
        return session

    def get_expiry_date(self, **given: Any) -> datetime:
        return super().get_expiry_date(**{"modification": clock.now(), **given})

    @classmethod
    def clear_expired(cls) -> None:
        Session.objects.filter(expire_date__lt=clock.now()).delete()


def end_sessions(user: User) -> None:
    live = Session.objects.filter(expire_date__gt=clock.now())
    theirs = [session.pk for session in live.iterator() if session.get_decoded().get(SESSION_KEY) == str(user.pk)]
    Session.objects.filter(pk__in=theirs).delete()
