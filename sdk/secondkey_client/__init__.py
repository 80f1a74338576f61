"""The client for Secondkey: propose an action, and wait for its outcome."""

from typing import TYPE_CHECKING

from secondkey_client.actions import (
    Action,
    Cancelled,
    Denied,
    Expired,
    Failed,
    NotSucceeded,
    Reason,
    StillPending,
    Unknown,
)
from secondkey_client.errors import (
    Halted,
    InvalidArguments,
    NotGranted,
    Refused,
    SecondkeyError,
    Unauthenticated,
    Unreachable,
)
from secondkey_client.records import Event, Offer, Proposal, Token, Tool

if TYPE_CHECKING:
    from secondkey_client.clients import AsyncConversation, AsyncSecondkey, Conversation, Secondkey
else:

    def __getattr__(name):
        """The clients load at first use, since pytest imports this package for its plugin in every run."""
        if name not in ("AsyncConversation", "AsyncSecondkey", "Conversation", "Secondkey"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from secondkey_client import clients

        return getattr(clients, name)


__all__ = [
    "Action",
    "AsyncConversation",
    "AsyncSecondkey",
    "Cancelled",
    "Conversation",
    "Denied",
    "Event",
    "Expired",
    "Failed",
    "Halted",
    "InvalidArguments",
    "NotGranted",
    "NotSucceeded",
    "Offer",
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
