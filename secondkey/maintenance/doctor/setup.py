"""Checks of the workers and the set-up. They need an up-to-date database."""

import os
import shlex
from collections.abc import Iterator

from django.conf import settings
from django.contrib.auth.models import User

from agents.models import Scope
from agents.queries import live_halts
from approvals.lifecycle.quorum import unreviewable
from approvals.models import Backfill
from approvals.reports.connector_health import failing_connectors
from connectors import vault
from connectors.kinds.base import ConnectorSpec
from connectors.kinds.programs import why_not_allowed
from connectors.models import Part
from core.errors import Refusal
from core.keyring import KeyProblem
from core.text import plural
from monitoring import health
from policies.checks.warnings import policy_warnings
from policies.corrections import corrections_due
from policies.versions import current_policy
from secondkey.maintenance.backups import checking
from secondkey.maintenance.doctor import clocks
from secondkey.maintenance.doctor.findings import CheckResult, failure, ok, warning
from secondkey.maintenance.doctor.keys import is_worker_host


def workers() -> Iterator[CheckResult]:
    state = health.read()
    if state.workers:
        calls = plural(sum(worker.concurrency for worker in state.workers), "call")
        yield ok("workers.alive", f"{plural(len(state.workers), 'worker')} alive, for up to {calls} at once.")
    elif settings.EMBEDDED:
        yield warning("workers.alive", "The server is not running, so no action runs.", "Run: secondkey serve")
    else:
        fix = "On a host with the vault key, run: secondkey worker"
        yield failure("workers.alive", "No worker is alive, so no action runs or expires.", fix)
    for worker in state.stalled:
        message = f"The broker delivers nothing to {worker}, which falls back on the database."
        yield warning("workers.stalled", message, "Check that its host reaches Redis, and read its log.")
    if state.workers and state.is_overdue and state.longest_wait:
        message = f"An approved action has waited {state.longest_wait.total_seconds():,.0f} s for a worker."
        yield warning("workers.overdue", message, "Add a worker, or raise its --concurrency.")
    for worker in () if settings.EMBEDDED else state.workers:
        yield clocks.offset_finding("clocks.workers", f"The clock of {worker}", worker.clock_offset, "PostgreSQL")


def people_and_halts() -> Iterator[CheckResult]:
    if admins := User.objects.filter(is_superuser=True, is_active=True).count():
        yield ok("setup.admin", f"{plural(admins, 'active admin')}.")
    else:
        yield warning("setup.admin", "There is no admin.", "Run: secondkey user add NAME --admin")
    for halt in (halts := live_halts()):
        scope = "--all" if halt.scope == Scope.ALL else f"--{halt.scope} {shlex.quote(halt.name)}"
        message = f"A halt on {halt} has been in force since {halt.created_at:%Y-%m-%d %H:%M} UTC."
        yield warning("setup.halts", message, f"Read its reason in the console. To lift it: secondkey resume {scope}")
    if not halts:
        yield ok("setup.halts", "Nothing is halted.")


def restore() -> Iterator[CheckResult]:
    for sentence in checking.restore_warnings():
        yield warning("setup.restore", sentence, f"An admin can resolve that at {checking.page_url()}")


def policy() -> Iterator[CheckResult]:
    current = current_policy()
    if not current.tools:
        yield warning("setup.policy", "The policy has no tools.", "Run: secondkey apply FILE")
        return
    found = [
        warning("setup.corrections", due.message, "Change it in the admin, or in the file and apply that.")
        for due in corrections_due(current.document)
    ]
    found += [warning("setup.reviewers", it.message, it.command) for it in unreviewable(current)]
    for connector in current.connectors.values():
        found += [*_credential(connector), *_program(connector)]
    if agents := Backfill.objects.count():
        message = f"Records give no origin to {plural(agents, 'agent')}, whose earlier actions are still being read."
        found.append(warning("setup.backfill", message, "Keep a worker running. This ends by itself."))
    for failing in failing_connectors():
        message = f"Connector {failing.connector} keeps failing, and holds {plural(failing.held, 'action')}."
        found.append(warning("setup.connectors", message, f"See why: secondkey connector test {failing.connector}"))
    found += [
        warning("setup.policy", it.message, "Correct the policy, unless this is intended.")
        for it in policy_warnings(current)
    ]
    counts = f"{plural(len(current.tools), 'tool')} on {plural(len(current.connectors), 'connector')}"
    yield from found or [ok("setup.policy", f"{counts}, with the credentials and reviewers that they need.")]


def _credential(connector: ConnectorSpec) -> Iterator[CheckResult]:
    faults = vault.credential_faults(connector)
    for part, unseal in ((Part.SECRET, vault.unseal), (Part.CERTIFICATE, vault.unseal_certificate)):
        try:
            if part not in faults and is_worker_host():
                unseal(connector, vault.sealed_credential(connector))
        except KeyProblem:
            pass  # The check of the key files reports it.
        except Refusal as refusal:
            faults[part] = refusal.message
    if expiry := vault.expiry_warning(connector):
        faults.setdefault(Part.CERTIFICATE, expiry)
    for part, fault in faults.items():
        yield warning("setup.credentials", fault, f"Run: {vault.command_to_set(connector.name, part)}")


def _program(connector: ConnectorSpec) -> Iterator[CheckResult]:
    if not (program := getattr(connector, "program", None)) or not is_worker_host():
        return
    runs = f"Connector {connector.name} runs {program}"
    if why_not_allowed(program, settings.PROGRAMS):
        fix = "Add that path to the variable, for every worker."
        yield warning("setup.programs", f"{runs}, which SECONDKEY_PROGRAMS does not list.", fix)
    if not os.access(program, os.X_OK):
        yield warning("setup.programs", f"{runs}, which this user cannot run.", "Install it, and make it executable.")
