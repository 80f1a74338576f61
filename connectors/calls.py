"""The one place where a credential is opened and used."""

import logging
import traceback
from dataclasses import replace

from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome
from connectors.scrubber import Scrubber
from connectors.vault import unseal
from core.errors import Refusal

logger = logging.getLogger(__name__)


def perform(connector: ConnectorSpec, sealed: bytes | None, call: Call) -> Outcome:
    """Make one attempt. Never raises, and nothing leaves unscrubbed."""
    try:
        secret = unseal(connector, sealed)
    except Refusal as refusal:
        return Outcome(Ending.REFUSED, error=f"Nothing was sent. {refusal.message}")
    scrubber = Scrubber()
    scrubber.learn(secret)
    try:
        outcome = connector.perform(call, secret, scrubber)
        return replace(outcome, result=scrubber.value(outcome.result), error=scrubber.text(outcome.error))
    except Exception:
        logger.error("Connector %s broke down:\n%s", connector.name, scrubber.text(traceback.format_exc()))
        return Outcome(Ending.UNCERTAIN, error="The connector broke down during the call.")
