import json
from argparse import Namespace

from django.conf import settings

from approvals.reports.connector_health import failing_connectors
from audit.actors import COMMAND_LINE
from connectors import concurrency, jobs, vault
from connectors.kinds.base import ConnectorSpec
from connectors.models import Connector, Errand, JobKind
from connectors.vault import connector_named
from core import clock
from core.errors import Refusal
from core.text import visible
from policies.versions import current_policy
from secondkey.base import addresses
from secondkey.cli.terminal import read_secret, table


def run_connector_job(connector: Connector, task: JobKind, *, secret: str | None = None) -> Errand:
    """Ask a worker to run a connector job, and wait for it. Raises if the job failed."""
    job = jobs.submit(connector=connector, task=task, actor=COMMAND_LINE, secret=secret)
    if settings.EMBEDDED and not addresses.is_being_served():
        jobs.run(job.pk)  # This process has the vault key too.
    job = jobs.wait_for(job)
    if not job.succeeded:
        raise Refusal(f"Connector {connector.name}: {job.summary}")
    return job


def test(options: Namespace) -> None:
    job = run_connector_job(connector_named(options.connector), JobKind.TEST)
    print(f"Connector {options.connector} works. {visible(job.summary)}")


def set_credential(options: Namespace) -> None:
    connector = connector_named(options.connector)
    secret = read_secret(f"Credential for {connector.name}: ").strip()
    if options.test:
        try:
            print(visible(run_connector_job(connector, JobKind.TEST, secret=secret).summary))
        except Refusal as refusal:
            raise Refusal(f"{refusal.message}\nThe credential was not changed.") from None
    vault.set_credential(connector=connector, secret=secret, actor=COMMAND_LINE)
    print(f"The credential of {connector.name} is sealed. Only a worker can open it.")


def _state(spec: ConnectorSpec, is_failing: bool) -> str:
    if is_failing:
        return "failing"
    return "busy" if concurrency.free_slots(spec, clock.now()) == 0 else "ok"


def show(options: Namespace) -> None:
    specs = current_policy().connectors.values()
    errors = {it.connector: it.error for it in failing_connectors()}
    errors |= {spec.name: problem.message for spec in specs for problem in spec.check_settings()}
    rows = [
        {
            "name": spec.name,
            "kind": spec.kind,
            "credential": "none" if not spec.needs_credential else "missing" if vault.credential_fault(spec) else "set",
            "state": _state(spec, spec.name in errors),
            "error": errors.get(spec.name, ""),
        }
        for spec in specs
    ]
    if options.json:
        print(json.dumps(rows, indent=2))
    else:
        table(["NAME", "KIND", "CREDENTIAL", "STATE", ""], ([visible(it) for it in row.values()] for row in rows))
