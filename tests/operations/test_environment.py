"""What the database's defaults, Redis's address and stray variables cannot weaken."""

import asyncio
import json
import socket
from contextlib import nullcontext
from functools import partial
from urllib.parse import quote

import psycopg
import pytest
import trustme
from celery import Celery
from channels_redis.pubsub import RedisPubSubChannelLayer
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from redis import RedisError

from core.locks import lock, write_transaction
from core.postgres.base import DatabaseWrapper
from monitoring import health
from secondkey.base import environment
from secondkey.maintenance.doctor import broker
from tests.harness import altering, plugin
from tests.harness.fixtures import at_once
from tests.harness.services import Redis, free_port, until

NEEDED = {
    "transaction_isolation": "read committed",
    "synchronous_commit": "on",
    "client_encoding": "UTF8",
    "standard_conforming_strings": "on",
    "DateStyle": "ISO, MDY",
    "IntervalStyle": "postgres",
    "TimeZone": "UTC",
    "extra_float_digits": "1",
}
UNSAFE = (
    "-c default_transaction_isolation=serializable -c synchronous_commit=off -c client_encoding=LATIN1 "
    "-c standard_conforming_strings=off -c DateStyle=German -c IntervalStyle=iso_8601 -c TimeZone=Asia/Tokyo "
    "-c extra_float_digits=-5"
)


def in_force(database, names):
    with database.cursor() as cursor:
        return {name: cursor.execute("SELECT current_setting(%s)", [name]).fetchone()[0] for name in names}


@pytest.mark.server
@pytest.mark.parametrize(
    ("pgoptions", "query", "expected"),
    [
        (UNSAFE, "", NEEDED),
        ("", f"?options={quote(UNSAFE)}&isolation_level=4&autocommit=False", NEEDED),
        ("-c synchronous_commit=remote_apply", "", {"synchronous_commit": "remote_apply"}),
    ],
    ids=["PGOPTIONS", "the URL", "stricter durability stays"],
)
def test_a_connection_sets_what_it_needs(db, monkeypatch, pgoptions, query, expected):
    monkeypatch.setenv("PGOPTIONS", pgoptions)
    monkeypatch.setenv("SECONDKEY_DATABASE_URL", plugin.running["postgres"].url("postgres") + query)
    database = DatabaseWrapper(connection.settings_dict | {"OPTIONS": {}} | environment.postgres(), "other")
    try:
        assert (in_force(database, expected), database.get_autocommit()) == (expected, True)
        database.set_autocommit(False)
        assert in_force(database, expected) == expected
    finally:
        database.close()


@pytest.mark.server
@pytest.mark.django_db(transaction=True)
def test_totals_are_exact_on_sessions_that_a_pooler_swapped(bot, other_bot, slow_totals):
    def refund(agent, amount):
        with connection.cursor() as cursor:
            cursor.execute("SET default_transaction_isolation = 'repeatable read'; SET synchronous_commit = off")
        try:
            with write_transaction():
                lock(connectors=["shop"])
                assert in_force(connection, ["synchronous_commit"]) == {"synchronous_commit": "on"}
            return agent.refund(amount)["status"]
        finally:
            connection.connection.close()

    assert sorted(at_once(lambda: refund(bot, 6000), lambda: refund(other_bot, 6001))) == ["approved", "pending"]


@pytest.mark.server
def test_a_database_that_is_not_utf8_is_refused_and_its_data_can_be_moved(stopped_site, blank_site):
    site, postgres = stopped_site, plugin.running["postgres"]
    name = f"{site.database}_latin"
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as sql:
        sql.execute(f"CREATE DATABASE {name} ENCODING 'LATIN1' TEMPLATE template0")
    site.run("halt", "--all", "--reason", "Opération")
    site.run("backup", first := site.folder / "first", "--plain")
    site.env["SECONDKEY_DATABASE_URL"] = postgres.url(name)
    for command in (["migrate"], ["restore", first]):
        assert "has the encoding LATIN1" in site.refusal(*command)

    # As an earlier release would have left it.
    site.alterations.append(partial(altering.set_constants, {"secondkey.base.startup.check_database": dict}))
    site.run("restore", first)
    site.alterations.pop()
    assert "--encoding=UTF8" in site.refusal("worker")
    assert "LATIN1" in failures(site)["database.encoding"]
    site.run("backup", second := site.folder / "second", "--plain")
    blank_site.run("restore", second)
    with psycopg.connect(blank_site.env["SECONDKEY_DATABASE_URL"]) as sql:
        assert sql.execute("SELECT reason FROM agents_halt").fetchone()[0].endswith("Opération")


def failures(site):
    findings = json.loads(site.run("doctor", "--json", check=False).stdout)["findings"]
    return {it["check"]: f"{it['message']} {it['mend']}" for it in findings if it["status"] == "failure"}


@pytest.mark.embedded
def test_celerys_variables_are_ignored(stopped_site):
    with socket.create_server(("127.0.0.1", 0)) as other:
        url = f"redis://127.0.0.1:{other.getsockname()[1]}/0"
        names = ("BROKER_URL", "BROKER_READ_URL", "BROKER_WRITE_URL", "RESULT_BACKEND")
        stopped_site.env |= {f"CELERY_{name}": url for name in names}
        stopped_site.env |= {"CELERY_LOADER": "no.such:Loader", "CELERY_CONFIG_MODULE": "no_such_module"}
        bot = stopped_site.start().agent()
        assert bot.read(bot.refund(100), wait=30)["status"] == "succeeded"
        other.setblocking(False)
        with pytest.raises(BlockingIOError):
            other.accept()


@pytest.mark.embedded
@pytest.mark.parametrize(
    ("url", "authority", "words"),
    [
        ("rediss://127.0.0.1/0?ssl_cert_reqs=none", "", "cannot change ssl_cert_reqs"),
        ("rediss://127.0.0.1/0?ssl_cert_reqs=CERT_OPTIONAL", "", "cannot change ssl_cert_reqs"),
        ("rediss://127.0.0.1/0?ssl_check_hostname=False", "", "cannot change ssl_check_hostname"),
        ("rediss://127.0.0.1/0;redis://127.0.0.1/1", "", "percent-encoded"),
        ("redis://127.0.0.1/0?ssl_ca_certs=ca.pem", "", "must start with rediss://"),
        ("redis://127.0.0.1/0", __file__, "starts with rediss://"),
        ("rediss://127.0.0.1/0", __file__, "It holds none"),
        ("rediss://127.0.0.1/0", f"{__file__}.pem", "No such file"),
    ],
    ids=lambda value: value.rpartition("/")[2],
)
def test_an_address_of_redis_that_would_not_be_verified(monkeypatch, url, authority, words):
    for name, value in {"DATABASE_URL": "set", "REDIS_URL": url, "REDIS_CA_FILE": authority}.items():
        monkeypatch.setenv(f"SECONDKEY_{name}", value)
    with pytest.raises(ImproperlyConfigured, match=words):
        environment.is_embedded() or environment.redis_url()


@pytest.fixture
def secure_redis():
    """With TLS on `tls_port`, by a private authority, for the name 127.0.0.1 alone."""
    server, authority = Redis(), trustme.CA()
    server.tls_port = free_port()
    authority.cert_pem.write_to_path(server.folder / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(server.folder / "own.pem")
    files = ["--tls-cert-file", "own.pem", "--tls-key-file", "own.pem"]
    yield server.start("--tls-port", str(server.tls_port), "--tls-auth-clients", "no", *files)
    server.remove()


@pytest.mark.server
@pytest.mark.slow
@pytest.mark.parametrize(
    ("host", "is_trusted", "is_accepted"),
    [("127.0.0.1", True, True), ("127.0.0.1", False, False), ("localhost", True, False)],
)
def test_every_client_verifies_redis(secure_redis, monkeypatch, settings, host, is_trusted, is_accepted):
    monkeypatch.setenv("SECONDKEY_REDIS_URL", f"rediss://{host}:{secure_redis.tls_port}/0?ssl_cert_reqs=CERT_REQUIRED")
    monkeypatch.setenv("SECONDKEY_REDIS_CA_FILE", str(secure_redis.folder / "ca.pem") if is_trusted else "")
    settings.CELERY_BROKER_URL = url = environment.redis_url()

    def as_celery():
        with Celery(broker=url, set_as_current=False, fixups=[]).connection() as link:
            link.connect()

    async def as_channel_layer():
        layer = RedisPubSubChannelLayer(hosts=[{"address": url}])
        try:
            await layer.group_send("sample", {})
        finally:
            await layer.flush()

    for connect in (as_celery, lambda: asyncio.run(as_channel_layer())):
        with nullcontext() if is_accepted else pytest.raises(RedisError, match="certificate verify failed"):
            connect()
    assert health.broker_is_reachable() == is_accepted
    reached = next(broker.findings())
    assert (reached.status == "ok", "SECONDKEY_REDIS_CA_FILE" in reached.fix) == (is_accepted, not is_accepted)


@pytest.mark.server
def test_a_site_runs_on_redis_with_a_private_authority(secure_redis, stopped_site):
    site = stopped_site
    site.env["SECONDKEY_REDIS_URL"] = f"rediss://127.0.0.1:{secure_redis.tls_port}/0"
    site.env["SECONDKEY_REDIS_CA_FILE"] = str(secure_redis.folder / "ca.pem")
    bot = site.start().agent()
    assert bot.read(bot.refund(100), wait=30)["status"] == "succeeded"
    with secure_redis.client() as plain:
        used = {"cmdstat_lpush", "cmdstat_brpop", "cmdstat_publish", "cmdstat_subscribe"}
        until(lambda: used <= plain.info("commandstats").keys())
    assert "certificate" not in site.log()
