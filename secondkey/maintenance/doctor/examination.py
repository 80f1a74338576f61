"""The order of the checks, and which are skipped when another fails."""

from collections.abc import Callable, Iterable, Iterator

from django.conf import settings
from django.db import connection

from core.models import KeyRecord
from secondkey.maintenance.doctor import broker, database, keys, setup, variables
from secondkey.maintenance.doctor.findings import Finding, attempt, failure, skipped

_DISK = "Check that the disk answers, and that this user may read it."
_DATABASE = "Check that the database answers, that no long transaction locks it, and that this role may read it."


def examine(bad_variables: set[str], pool_size: int) -> list[Finding]:
    found = [] if variables.URL in bad_variables else list(variables.public_address())
    found += [*variables.proxies(), *attempt("settings.files", variables.files, mend=_DISK)]
    if variables.DATABASE in bad_variables:
        found.append(skipped(database.REACHED, "Not checked, for lack of its address."))
    elif settings.EMBEDDED:
        found += attempt(database.REACHED, database.sqlite, mend=_DISK, seconds=30)
    else:
        found += attempt(database.REACHED, lambda: database.postgres(pool_size), mend=_DATABASE)

    recorded: list[dict[str, str]] = [{}] if any(it.check == "database.new" for it in found) else []

    def fingerprints() -> Iterator[Finding]:
        has_table = KeyRecord._meta.db_table in connection.introspection.table_names()
        recorded.append(dict(KeyRecord.objects.values_list("name", "fingerprint")) if has_table else {})
        if not recorded[0] and _passed(found, database.CURRENT) and not settings.EMBEDDED:
            yield failure("keys.recorded", "This database has no keys yet.", "Run: secondkey migrate")

    if _passed(found, database.REACHED):
        found += _read(database.CURRENT, database.migrations)
        found += _read("keys.recorded", fingerprints)
    found += attempt("keys.files", lambda: keys.examine(next(iter(recorded), None)), mend=_DISK)

    if variables.REDIS in bad_variables:
        found.append(skipped("redis.reachable", "Not checked, for lack of its address."))
    elif not settings.EMBEDDED:
        found += attempt("redis.reachable", broker.examine, mend="Check Redis, and SECONDKEY_REDIS_URL.")

    if not _passed(found, database.CURRENT):
        return found + [
            skipped(it, "Not checked, for lack of a current database.") for it in ("workers.all", "setup.all")
        ]
    found += _read("workers.alive", setup.workers) + _read("setup.admin", setup.people_and_halts)
    found += _read("setup.restore", setup.restore)
    mend = "Install the package of every connector kind that the policy uses, and check that the database answers."
    return found + _read("setup.policy", setup.policy, mend)


def _passed(found: list[Finding], check: str) -> bool:
    return {it.status for it in found if it.check == check} == {"ok"}


def _read(check: str, look: Callable[[], Iterable[Finding]], mend: str = _DATABASE) -> list[Finding]:
    def in_a_transaction() -> Iterator[Finding]:
        with database.reading():
            yield from look()

    return attempt(check, in_a_transaction, mend=mend)
