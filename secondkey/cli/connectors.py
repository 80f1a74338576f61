import json
import sys
from argparse import Namespace
from pathlib import Path

from django.conf import settings

from approvals.reports.connector_health import failing_connectors
from audit.actors import COMMAND_LINE
from connectors import concurrency, jobs, vault
from connectors.kinds.base import ConnectorSpec
from connectors.models import Connector, Errand, JobKind
from connectors.vault import connector_named
from core import certificates, clock
from core.errors import Refusal
from core.text import visible
from core.tls import ClientCertificate
from policies.versions import current_policy
from secondkey.base import addresses
from secondkey.cli.terminal import note, read_secret, table


def run_connector_job(
    connector: Connector, task: JobKind, *, secret: str | None = None, certificate: ClientCertificate | None = None
) -> Errand:
    """Ask a worker to run a connector job, and wait for it. Raises if the job failed."""
    job = jobs.submit(connector=connector, task=task, actor=COMMAND_LINE, secret=secret, certificate=certificate)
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
    spec = vault.spec_of(connector)
    certificate, secret = _read_certificate(spec, options), None
    if certificate is None:
        secret = read_secret(f"Credential for {spec.name}: ").strip()
    elif spec.needs_credential:
        prompt = f"Credential for {spec.name}, or Enter to leave it as it is: "
        secret = read_secret(prompt, is_optional=True).strip() or None
    if options.test:
        try:
            print(visible(run_connector_job(connector, JobKind.TEST, secret=secret, certificate=certificate).summary))
        except Refusal as refusal:
            raise Refusal(f"{refusal.message}\nThe credential was not changed.") from None
    vault.set_credential(connector=connector, secret=secret, certificate=certificate, actor=COMMAND_LINE)
    if certificate:
        about = f"{certificate.subject}, valid until {certificate.expires_at:%Y-%m-%d}"
        print(f"The client certificate of {spec.name} ({about}) is sealed. Only a worker can open it.")
    if secret:
        print(f"The credential of {spec.name} is sealed. Only a worker can open it.")
    for part, fault in vault.credential_faults(spec).items():
        note(f"{fault} Set it: {vault.command_to_set(spec.name, part)}")


def _read_certificate(spec: ConnectorSpec, options: Namespace) -> ClientCertificate | None:
    if options.certificate is None:
        if options.key or options.passphrase_file:
            raise Refusal("--key and --passphrase-file go with --certificate.")
        if spec.needs_certificate and not spec.needs_credential:
            raise Refusal(f"Connector '{spec.name}' has only a client certificate. Give it with --certificate FILE.")
        return None
    vault.require_certificate_use(spec)
    files = _read(options.certificate), options.key and _read(options.key)
    passphrase = _read(options.passphrase_file).rstrip(b"\r\n") if options.passphrase_file else b""
    try:
        return certificates.read(*files, passphrase, now=clock.now())
    except certificates.NeedsPassphrase as refusal:
        if not sys.stdin.isatty():
            raise Refusal(f"{refusal.message} Give it with --passphrase-file FILE.") from None
    return certificates.read(*files, read_secret("Passphrase: ").encode(), now=clock.now())


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(certificates.MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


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
            "credential": "none" if not vault.parts_of(spec) else "missing" if vault.credential_fault(spec) else "set",
            "state": _state(spec, spec.name in errors),
            "error": errors.get(spec.name, ""),
        }
        for spec in specs
    ]
    if options.json:
        print(json.dumps(rows, indent=2))
    else:
        table(["NAME", "KIND", "CREDENTIAL", "STATE", ""], ([visible(it) for it in row.values()] for row in rows))
