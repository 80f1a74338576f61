from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import redis
from django.conf import settings
from redis.backoff import NoBackoff
from redis.retry import Retry

from secondkey.maintenance.doctor import clocks
from secondkey.maintenance.doctor.findings import TIMEOUT, CheckResult, cause_of, failure, ok, skipped


def findings() -> Iterator[CheckResult]:
    url = urlsplit(settings.CELERY_BROKER_URL)
    address = f"{url.hostname or 'localhost'}:{url.port or 6379}"
    timeouts = {"socket_connect_timeout": TIMEOUT, "socket_timeout": TIMEOUT, "retry": Retry(NoBackoff(), 0)}
    with redis.Redis.from_url(settings.CELERY_BROKER_URL, **timeouts) as client:
        try:
            client.ping()
        except (redis.RedisError, OSError) as error:
            fix = "Start Redis, or correct SECONDKEY_REDIS_URL."
            if "certificate verify failed" in str(error):
                fix = "Use the host name in its certificate. Name a private authority in SECONDKEY_REDIS_CA_FILE."
            yield failure("redis.reachable", f"Cannot use Redis at {address}: {cause_of(error)}", fix)
            return
        yield ok("redis.reachable", f"Redis answers at {address}.")
        yield _publishing(client)
        yield from _writability(client)
        try:
            yield clocks.compare("Redis", lambda: _time(client))
        except redis.ResponseError:
            yield skipped("clocks.redis", "This Redis user may not read the time.")


def _time(client: Any) -> float:
    seconds, microseconds = client.time()
    return float(seconds + microseconds / 1e6)


def _publishing(client: Any) -> CheckResult:
    """On a channel that nobody else listens to."""
    channel = f"{settings.CELERY_TASK_DEFAULT_QUEUE}.doctor"
    fix = f"Let this Redis user publish and subscribe on channels that start with {settings.CELERY_TASK_DEFAULT_QUEUE}."
    try:
        with client.pubsub() as listener:
            listener.subscribe(channel)
            listener.get_message(timeout=TIMEOUT)
            client.publish(channel, "")
            if listener.get_message(timeout=TIMEOUT):
                return ok("redis.publish", "A message that is published arrives.")
    except redis.RedisError as error:
        return failure("redis.publish", f"Cannot publish: {cause_of(error)}", fix)
    return failure("redis.publish", "A message that was published did not arrive.", fix)


def _writability(client: Any) -> Iterator[CheckResult]:
    """A replica or a full Redis still answers and publishes, but accepts no task."""
    with suppress(redis.ResponseError):  # A hosted Redis may forbid INFO.
        info = client.info()
        if info.get("role") == "slave":
            yield failure("redis.writable", "This is a replica.", "Point SECONDKEY_REDIS_URL at the primary.")
        if 0 < info.get("maxmemory", 0) <= info.get("used_memory", 0):
            yield failure(
                "redis.writable", "Redis is out of memory.", "Raise its maxmemory, or give Secondkey its own."
            )
