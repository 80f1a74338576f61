"""The conversations that the integrations keep by themselves, for an agent with `context: token`."""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Collection, Hashable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

from secondkey_client.actions import Action
from secondkey_client.clients import Conversation, Secondkey, entered
from secondkey_client.errors import Halted, NotGranted, Refused, SecondkeyError, Unauthenticated
from secondkey_client.protocol import logger
from secondkey_client.records import Tool

_TOKEN_MARK = "stok_"
_MAX_KEPT, _MAX_UNSENT = 10_000, 20
_NO_CONVERSATION = (
    "This agent has `context: token`, but its call is in no conversation. Its developer must do one of these, with "
    "the tools' key: replace OpenAI's `Runner` with `SecondkeyRunner()`, give LangChain's `create_agent` "
    "`middleware=[SecondkeyMiddleware()]`, or run the agent inside `with client.conversation(user_message):`."
)
_per_token: set[tuple[str, str]] = set()
_kept: "OrderedDict[Hashable, KeptConversation]" = OrderedDict()
_kept_lock = threading.Lock()
_running: "ContextVar[tuple[KeptConversation | None, ...]]" = ContextVar("secondkey_running", default=())
"""One entry for each agent that this code runs under, outermost first."""


def find_tools(client: Secondkey) -> list[Tool]:
    """The key of an agent with `context: token` lists no tools, but its tokens do. That is how one is recognised."""
    if tools := client.tools():
        _per_token.discard(client._identity)
    elif not client._key.startswith(_TOKEN_MARK):
        with suppress(NotGranted):
            tools = client.conversation(ttl_seconds=60).tools()
            _per_token.add(client._identity)
    return tools


def is_per_token(client: Secondkey) -> bool:
    """Known once `find_tools` has been called with the same key."""
    return client._identity in _per_token


class KeptConversation:
    """It gets a token when it first needs one, and another when that expires."""

    def __init__(self, client: Secondkey) -> None:
        self.client, self.is_due = client, False
        self.action_ids: set[str] = set()
        """Those that it proposed in this process, with any of its tokens."""
        self._token: str | None = None
        self._unsent: deque[str] = deque(maxlen=_MAX_UNSENT)
        self._lock = threading.Lock()

    def add(self, message: str) -> None:
        """Only the user's own words. They wait for `send`, or for the next proposal."""
        self._unsent.append(message)
        self.is_due = True

    def send(self) -> None:
        try:
            self._current_token()
        except SecondkeyError as error:
            logger.warning("The user's message has not reached Secondkey yet: %s", error)

    def propose(self, propose_with: Callable[[Secondkey], Action]) -> Action:
        token = None
        for _ in range(2):
            try:
                token = self._current_token(expired=token)
            except (Halted, NotGranted):
                break
            with suppress(Unauthenticated):
                return propose_with(Conversation(self.client, token))
        # The key can make no action. It finds the one that a replayed call made, or is told why there is none.
        return propose_with(self.client)

    def saved(self, owner: str | None = None) -> str | None:
        """The token, encrypted with the key, since a framework's state is also streamed, traced and logged."""
        return self._token and self._cipher().encrypt(self._token.encode(), [repr(owner).encode()]).hex()

    def restore(self, saved: str, owner: str | None = None) -> None:
        """Only into one that has not begun. What another key or owner saved is ignored."""
        with suppress(InvalidTag, ValueError):
            if self._token is None and not self._unsent:
                self._token = self._cipher().decrypt(bytes.fromhex(saved), [repr(owner).encode()]).decode()

    def _cipher(self) -> AESSIV:
        """Deterministic, so that what is saved can also name the conversation."""
        return AESSIV(HKDF(SHA256(), 64, salt=None, info=b"secondkey saved token").derive(self.client._key.encode()))

    def _current_token(self, expired: str | None = None) -> str:
        with self._lock:
            if self._token == expired:
                self._token = None
            while self._unsent:
                self._token = self.client.conversation(self._unsent[0], token=self._token).access_token
                self._unsent.popleft()
            self._token = self._token or self.client.conversation().access_token
            return self._token


def kept(client: Secondkey, name: Hashable) -> KeptConversation:
    """The same for the same key and name, in this process."""
    with _kept_lock:
        found = _kept.setdefault((client._identity, name), KeptConversation(client))
        _kept.move_to_end((client._identity, name))
        if len(_kept) > _MAX_KEPT:
            _kept.popitem(last=False)
        return found


@contextmanager
def running(conversation: KeptConversation | None) -> Iterator[None]:
    """Agents that start inside are sub-agents: they act in this conversation, and their input is not the user's."""
    before = _running.set((*_running.get(), conversation))
    try:
        yield
    finally:
        _running.reset(before)


def is_nested() -> bool:
    return bool(_running.get() or entered.get())


def current(client: Secondkey) -> KeptConversation | Conversation | None:
    """The one that this code runs in, for this key. One that the application opened itself comes first."""
    for own in reversed(entered.get()):
        if own._opener._identity == client._identity:
            return Conversation(client, own._key)
    return next((it for it in _running.get() if it and it.client._identity == client._identity), None)


def reader(client: Secondkey, action_id: str, own_ids: Collection[str]) -> Secondkey:
    """What may read or cancel an action that a model names. The key reaches every conversation's actions.

    So it serves only for those known to be this conversation's own, whose token may have expired.
    """
    conversation = current(client)
    if action_id in own_ids:
        return client
    if isinstance(conversation, KeptConversation):
        return client if action_id in conversation.action_ids else Conversation(client, conversation._current_token())
    if conversation is None and is_per_token(client):
        raise _no_conversation()
    return conversation or client


def propose(client: Secondkey, propose_with: Callable[[Secondkey], Action]) -> Action:
    """With the current conversation's token, or else with the client's own key."""
    if (conversation := current(client)) is None:
        try:
            return propose_with(client)
        except NotGranted:
            if not is_per_token(client):
                raise
            raise _no_conversation() from None  # A token of its own would hide what its caller has read.
    try:
        if isinstance(conversation, KeptConversation):
            action = conversation.propose(propose_with)
        else:
            action = propose_with(conversation)
    except Refused as refusal:
        if refusal.code != "idempotency-mismatch":
            raise
        action = propose_with(client)  # A replay of an earlier token's call. Only the key can find its action.
    if isinstance(conversation, KeptConversation):
        conversation.action_ids.add(action.id)
    return action


def _no_conversation() -> NotGranted:
    logger.warning(_NO_CONVERSATION)
    words = f"Refused, so nothing was done. {_NO_CONVERSATION}"
    return NotGranted({"code": "not-granted", "status": 403, "detail": _NO_CONVERSATION, "words": words})
