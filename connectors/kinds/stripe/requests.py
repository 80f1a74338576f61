"""What a tool asks of Stripe, and the values that go with it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Literal, Self

from pydantic import field_validator, model_validator

from connectors.kinds import parts
from core.spec import Problem, Spec, error_at

ACTION_KEY = "secondkey_action"
"""In a refund's metadata. Refunds already made carry it, so it can never change."""
FRAUDULENT = "fraudulent"
AGENT_REASONS = ("duplicate", "requested_by_customer")

_CHARGE_ID = re.compile(r"(?:ch|py)_[A-Za-z0-9_]{1,250}")
_MAX_KEYS = 49
_LONGEST_VALUE = 500
_VALUE_FAULT = f"Stripe's metadata takes text of 1 to {_LONGEST_VALUE} characters."


class StripeRequest(Spec):
    operation: Literal["refund", "read_charge"]
    charge: str
    reason: str | None = None
    metadata: dict[str, str] = {}

    @field_validator("charge")
    @classmethod
    def _check_charge(cls, charge: str) -> str:
        if not parts.argument_in(charge):
            raise ValueError('Name the argument that holds the charge\'s id, as in "{charge}".')
        return charge

    @field_validator("reason")
    @classmethod
    def _check_reason(cls, reason: str | None) -> str | None:
        if reason not in (None, FRAUDULENT, *AGENT_REASONS) and not parts.argument_in(reason):
            raise ValueError(f'Expected {", ".join(AGENT_REASONS)}, {FRAUDULENT}, or an argument, as in "{{reason}}".')
        return reason

    @field_validator("metadata")
    @classmethod
    def _check_metadata(cls, metadata: dict[str, str]) -> dict[str, str]:
        if len(metadata) > _MAX_KEYS:
            raise ValueError(f"There is room for {_MAX_KEYS} keys.")
        for key, entry in metadata.items():
            if key == ACTION_KEY:
                raise error_at(key, "This key holds the action's id. Choose another.")
            if not re.fullmatch(r"[A-Za-z0-9_.-]{1,40}", key):
                raise error_at(key, "A key has up to 40 letters, digits, '_', '.' and '-'.")
            if not _fits(entry):
                raise error_at(key, _VALUE_FAULT)
            if parts.PLACEHOLDER.search(entry) and not parts.argument_in(entry):
                raise error_at(key, 'A value is fixed text or one whole argument, as in "{note}", never a mix.')
        return metadata

    @model_validator(mode="after")
    def _check_operation(self) -> Self:
        if not self.is_refund and (self.reason or self.metadata):
            raise error_at("reason" if self.reason else "metadata", "Only a refund has this.")
        return self

    @property
    def is_refund(self) -> bool:
        return self.operation == "refund"

    @property
    def charge_argument(self) -> str:
        return self.charge[1:-1]

    def problems_in(self, arguments: Mapping[str, Any]) -> Iterator[Problem]:
        charge = arguments.get(self.charge_argument)
        if not (isinstance(charge, str) and _CHARGE_ID.fullmatch(charge)):
            yield Problem((self.charge_argument,), "Expected the id of a Stripe charge, which starts with ch_ or py_.")
        # `fraudulent` also blocks the customer's card and address, which is more than the money that policy judged.
        if (name := parts.argument_in(self.reason)) and arguments.get(name) not in (None, *AGENT_REASONS):
            yield Problem((name,), f"Expected {' or '.join(AGENT_REASONS)}.")
        for name in filter(None, map(parts.argument_in, self.metadata.values())):
            if arguments.get(name) is not None and not _fits(arguments[name]):
                yield Problem((name,), _VALUE_FAULT)

    def reason_in(self, arguments: Mapping[str, Any]) -> str | None:
        return _filled(self.reason, arguments)

    def metadata_in(self, arguments: Mapping[str, Any]) -> dict[str, str]:
        filled = {key: _filled(self.metadata[key], arguments) for key in sorted(self.metadata)}
        return {key: value for key, value in filled.items() if value is not None}


def _fits(value: Any) -> bool:
    # To Stripe an empty value means "remove this key".
    return isinstance(value, str) and 0 < len(value) <= _LONGEST_VALUE


def _filled(entry: str | None, arguments: Mapping[str, Any]) -> str | None:
    return arguments.get(name) if (name := parts.argument_in(entry)) else entry
