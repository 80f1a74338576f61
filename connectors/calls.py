"""Makes a connector's calls. Only this module unseals and uses a credential, and it scrubs every outcome."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from typing import TypeVar

from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Probe
from connectors.scrubber import Scrubber
from connectors.vault import Sealed, unseal, unseal_certificate
from core import connections, sending, tracebacks
from core.errors import Refusal
from core.keyring import KeyProblem
from core.tls import ClientCertificate

logger = logging.getLogger(__name__)

_Request = TypeVar("_Request", Call, Probe)


def perform(connector: ConnectorSpec, sealed: Sealed | None, call: Call) -> Outcome:
    """Make one attempt. Like the other functions here, it reports a failure in the outcome and does not raise."""
    with _own_connections(connector, call):
        return _with_credential(connector, sealed, connector.perform, call)


def settle(connector: ConnectorSpec, sealed: Sealed | None, call: Call) -> Outcome:
    # If the settlement lookup cannot be made, that proves nothing about the write, so it is not REFUSED.
    with _own_connections(connector, call):
        return _with_credential(connector, sealed, connector.settle, call, if_unusable=Ending.NOT_SENT)


def test(connector: ConnectorSpec, sealed: Sealed | None, probe: Probe) -> Outcome:
    return _with_credential(connector, sealed, connector.test, probe)


def discover(connector: ConnectorSpec, sealed: Sealed | None, probe: Probe) -> Outcome:
    return _with_credential(connector, sealed, connector.discover, probe)


def _own_connections(connector: ConnectorSpec, call: Call) -> AbstractContextManager[None]:
    return connections.reserved_for((connector.name, call.owner) if call.owner else None)


def _with_credential(
    connector: ConnectorSpec,
    sealed: Sealed | None,
    use: Callable[[_Request, str, Scrubber], Outcome],
    request: _Request,
    if_unusable: Ending = Ending.REFUSED,
) -> Outcome:
    scrubber = Scrubber()
    try:
        with sending.tracked():
            opened = _open(connector, sealed, if_unusable)
            if isinstance(opened, Outcome):
                return opened
            secret, certificate = opened
            scrubber.learn(secret)
            if certificate:
                scrubber.learn_private_key(certificate.key)
                request = replace(request, certificate=certificate)
        outcome = use(request, secret, scrubber)
        return replace(
            outcome,
            result=scrubber.value(outcome.result),
            error=scrubber.text(outcome.error),
            doubt=scrubber.text(outcome.doubt),
            receipt=scrubber.text(outcome.receipt),
        )
    except Exception as error:
        with suppress(OSError, MemoryError):
            trace = scrubber.text(tracebacks.trace(error))
            logger.error("Connector %s broke down.", connector.name, extra={"details": {"exception": trace}})
        if isinstance(error, sending.FailedBeforeSending):
            return Outcome(Ending.NOT_SENT, error="The connector broke down before it could have any effect.")
        return Outcome(Ending.UNCERTAIN, error="The connector broke down during the call.")


def _open(
    connector: ConnectorSpec, sealed: Sealed | None, if_unusable: Ending
) -> tuple[str, ClientCertificate | None] | Outcome:
    """The secret and the certificate, or why no call can be made."""
    if problem := next(connector.check_settings(), None):
        return Outcome(if_unusable, error=f"Nothing was sent. {problem.message}")
    try:
        return unseal(connector, sealed), unseal_certificate(connector, sealed)
    except KeyProblem as error:
        logger.error("%s", error.message)
        return Outcome(Ending.NOT_SENT, error="Nothing was sent: the worker does not have the current vault key.")
    except Refusal as refusal:
        return Outcome(if_unusable, error=f"Nothing was sent. {refusal.message}")
