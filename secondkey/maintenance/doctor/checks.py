"""The order of the checks, and which are skipped when another fails."""

from collections.abc import Callable, Iterable, Iterator

from django.conf import settings
from django.db import connection

from core.models import KeyRecord
from secondkey.maintenance.doctor import broker, database, keys, setup, variables
from secondkey.maintenance.doctor.findings import CheckResult, failure, run_check, skipped

_DISK_FIX = "Check that the disk answers, and that this user may read it."
_DATABASE_FIX = "Check that the database answers, that no long transaction locks it, and that this role may read it."


def run_all(bad_variables: set[str], pool_size: int) -> list[CheckResult]:
    found = [] if variables.URL in bad_variables else list(variables.public_address())
    found += [*variables.proxies(), *run_check("settings.files", variables.files, fix=_DISK_FIX)]
    if variables.DATABASE in bad_variables:
        found.append(skipped(database.REACHABLE, "Not checked, because its address is missing or invalid."))
    elif settings.EMBEDDED:
        found += run_check(database.REACHABLE, database.sqlite, fix=_DISK_FIX, seconds=30)
    else:
        found += run_check(database.REACHABLE, lambda: database.postgres(pool_size), fix=_DATABASE_FIX)

    recorded: dict[str, str] | None = {} if any(it.check == "database.new" for it in found) else None

    def fingerprints() -> Iterator[CheckResult]:
        nonlocal recorded
        has_table = KeyRecord._meta.db_table in connection.introspection.table_names()
        recorded = dict(KeyRecord.objects.values_list("name", "fingerprint")) if has_table else {}
        if not recorded and _passed(found, database.MIGRATIONS) and not settings.EMBEDDED:
            yield failure("keys.recorded", "This database has no keys yet.", "Run: secondkey migrate")

    if _passed(found, database.REACHABLE):
        found += _run_read_only(database.MIGRATIONS, database.migrations)
        found += _run_read_only("keys.recorded", fingerprints)
    found += run_check("keys.files", lambda: keys.findings(recorded), fix=_DISK_FIX)

    if variables.REDIS in bad_variables:
        found.append(skipped("redis.reachable", "Not checked, because its address is missing or invalid."))
    elif not settings.EMBEDDED:
        found += run_check("redis.reachable", broker.findings, fix="Check Redis, and SECONDKEY_REDIS_URL.")

    if not _passed(found, database.MIGRATIONS):
        return found + [
            skipped(it, "Not checked, because it needs an up-to-date database.") for it in ("workers.all", "setup.all")
        ]
    found += _run_read_only("workers.alive", setup.workers) + _run_read_only("setup.admin", setup.people_and_halts)
    found += _run_read_only("setup.restore", setup.restore)
    fix = "Install the package of every connector kind that the policy uses, and check that the database answers."
    return found + _run_read_only("setup.policy", setup.policy, fix)


def _passed(found: list[CheckResult], check: str) -> bool:
    return {it.status for it in found if it.check == check} == {"ok"}


def _run_read_only(
    check: str, function: Callable[[], Iterable[CheckResult]], fix: str = _DATABASE_FIX
) -> list[CheckResult]:
    def in_a_transaction() -> Iterator[CheckResult]:
        with database.reading():
            yield from function()

    return run_check(check, in_a_transaction, fix=fix)
