from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

from secondkey.maintenance.doctor import clocks
from secondkey.maintenance.doctor.findings import PATIENCE, Finding, cause_of, failure, ok, skipped


def examine() -> Iterator[Finding]:
    url = urlsplit(settings.CELERY_BROKER_URL)
    place = f"{url.hostname or 'localhost'}:{url.port or 6379}"
    patience = {"socket_connect_timeout": PATIENCE, "socket_timeout": PATIENCE, "retry": Retry(NoBackoff(), 0)}
    with redis.Redis.from_url(settings.CELERY_BROKER_URL, **patience) as client:
        try:
            client.ping()
        except (redis.RedisError, OSError) as error:
            mend = "Start Redis, or correct SECONDKEY_REDIS_URL."
            if "certificate verify failed" in str(error):
                mend = "Use the host name in its certificate. Name a private authority in SECONDKEY_REDIS_CA_FILE."
            yield failure("redis.reachable", f"Cannot use Redis at {place}: {cause_of(error)}", mend)
            return
        yield ok("redis.reachable", f"Redis answers at {place}.")
        yield _publishing(client)
        yield from _room(client)
        try:
            yield clocks.compare("Redis", lambda: _time(client))
        except redis.ResponseError:
            yield skipped("clocks.redis", "Redis does not tell this user the time.")


def _time(client: Any) -> float:
    seconds, microseconds = client.time()
    return float(seconds + microseconds / 1e6)


def _publishing(client: Any) -> Finding:
    """On a channel that nobody else listens to."""
    channel = f"{settings.CELERY_TASK_DEFAULT_QUEUE}.doctor"
    mend = (
        f"Let this Redis user publish and subscribe on channels that start with {settings.CELERY_TASK_DEFAULT_QUEUE}."
    )
    try:
        with client.pubsub() as listener:
            listener.subscribe(channel)
            listener.get_message(timeout=PATIENCE)
            client.publish(channel, "")
            if listener.get_message(timeout=PATIENCE):
                return ok("redis.publish", "A message that is published arrives.")
    except redis.RedisError as error:
        return failure("redis.publish", f"Cannot publish: {cause_of(error)}", mend)
    return failure("redis.publish", "A message that was published did not arrive.", mend)


def _room(client: Any) -> Iterator[Finding]:
    """Each of these still answers and publishes, but takes no task."""
    with suppress(redis.ResponseError):  # A hosted Redis may keep INFO to itself.
        about = client.info()
        if about.get("role") == "slave":
            yield failure("redis.writable", "This is a replica.", "Point SECONDKEY_REDIS_URL at the primary.")
        if 0 < about.get("maxmemory", 0) <= about.get("used_memory", 0):
            yield failure(
                "redis.writable", "Redis is out of memory.", "Raise its maxmemory, or give Secondkey its own."
            )
