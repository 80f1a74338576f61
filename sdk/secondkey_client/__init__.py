"""The client for Secondkey: propose an action, and wait for what became of it."""

from secondkey_client.clients import AsyncSecondkey, Secondkey
from secondkey_client.errors import (
    Cancelled,
    Denied,
    Expired,
    Failed,
    Halted,
    InvalidArguments,
    NotGranted,
    NotSucceeded,
    Refused,
    SecondkeyError,
    StillPending,
    Unauthenticated,
    Unknown,
    Unreachable,
)
from secondkey_client.records import Action, Event, Proposal, Reason, Token, Tool

__all__ = [
    "Action",
    "AsyncSecondkey",
    "Cancelled",
    "Denied",
    "Event",
    "Expired",
    "Failed",
    "Halted",
    "InvalidArguments",
    "NotGranted",
    "NotSucceeded",
    "Proposal",
    "Reason",
    "Refused",
    "Secondkey",
    "SecondkeyError",
    "StillPending",
    "Token",
    "Tool",
    "Unauthenticated",
    "Unknown",
    "Unreachable",
]
