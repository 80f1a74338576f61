import hashlib

from celery import Celery
from django.conf import settings
from django.db import transaction
from django.urls import path
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.response import Response
from rest_framework.views import APIView

from benchmarks.scale.stock.models import Action, Event, Key

app = Celery(broker=settings.BROKER_URL)


@app.task(ignore_result=True)
def execute(action_id):
    """Only ever sent: no worker consumes on either side of the comparison."""


class BearerKey(BaseAuthentication):
    def authenticate(self, request):
        secret = request.headers.get("Authorization", "").removeprefix("Bearer ")
        key = Key.objects.filter(hash=hashlib.sha256(secret.encode()).hexdigest()).first()
        if key is None:
            raise AuthenticationFailed
        return None, key


class Actions(APIView):
    authentication_classes = [BearerKey]

    def post(self, request):
        with transaction.atomic():
            action = Action.objects.create(
                key=request.auth,
                tool=request.data["tool"],
                arguments=request.data["arguments"],
                idempotency_key=request.headers["Idempotency-Key"],
                status="approved",
            )
            Event.objects.create(action_id=action.pk, kind="action.proposed")
        execute.delay(str(action.pk))
        return Response({name: getattr(action, name) for name in ("id", "tool", "arguments", "status")}, status=201)


urlpatterns = [path("api/v1/actions", Actions.as_view())]
