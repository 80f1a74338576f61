"""Signed records of every chain's head. Kept outside the database, they show a chain that was cut or rewritten."""

import hmac
import mmap
import os
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC
from pathlib import Path
from typing import Any

from django.db import connection
from django.db.models import Max
from nacl.exceptions import CryptoError
from nacl.signing import SigningKey, VerifyKey

from audit.chains import HEADS
from audit.corruption import LAST_POSITION
from audit.models import Event
from audit.verification import AuditFault
from core import clock, keyring
from core.chunks import chunks
from core.errors import Refusal
from core.strict_json import Malformed, canonical, decode

FORMAT = "secondkey-checkpoint-1"

_HEADS_WITH_MACS = f"SELECT chain, seq, mac FROM ({HEADS}) AS heads JOIN audit_event ON chain = name AND seq = head"
_BAD_LINE_ERRORS = (Malformed, ValueError, TypeError, KeyError, AttributeError)
_HOW_TO_FIX = "Restore it, or make one: secondkey audit checkpoint"


class BadCheckpoint(Refusal):
    pass


def _signing_key() -> SigningKey:
    return SigningKey(hmac.digest(keyring.read(keyring.AUDIT), b"secondkey checkpoints\n", "sha256"))


def heads() -> dict[str, dict[str, Any]]:
    with connection.cursor() as cursor:
        cursor.execute(_HEADS_WITH_MACS)
        return {chain: {"seq": seq, "mac": mac} for chain, seq, mac in cursor.fetchall()}


def signed(chain_heads: dict[str, dict[str, Any]]) -> str:
    """One line. Checkpoints that people have kept depend on this exact form."""
    key, at = _signing_key(), clock.now().astimezone(UTC).isoformat(timespec="seconds")
    record = {"format": FORMAT, "at": at, "heads": chain_heads, "public_key": bytes(key.verify_key).hex()}
    return canonical(record | {"signature": key.sign(canonical(record)).signature.hex()}).decode()


def append_if_moved(path: Path) -> bool:
    """Returns whether it wrote. Workers that share the file may write the same heads twice, which does no harm."""
    now = heads()
    with path.open("a+b", buffering=0) as file:
        last = b"\n"
        if size := os.fstat(file.fileno()).st_size:
            with mmap.mmap(file.fileno(), size, access=mmap.ACCESS_READ) as kept:
                last = kept[kept.rfind(b"\n", 0, size - 1) + 1 :]
        with suppress(*_BAD_LINE_ERRORS):
            if decode(last)["heads"] == now:
                return False
        # If a crash cut the last line short, end it, so that the new line can still be read.
        if not last.endswith(b"\n"):
            file.write(b"\n")
        file.write(signed(now).encode() + b"\n")
        os.fsync(file.fileno())
    return True


@dataclass
class CheckpointSet:
    """What some checkpoints say: for each chain, every position and MAC that was its head, and when it first was."""

    count: int = 0
    seen: dict[str, dict[tuple[int, str], str]] = field(default_factory=lambda: defaultdict(dict))

    def faults(self) -> list[AuditFault]:
        return [fault for chain, seen in sorted(self.seen.items()) if (fault := _first_fault(chain, seen))]


def read(paths: Iterable[Path]) -> CheckpointSet:
    """Raises `BadCheckpoint` unless every file holds checkpoints of this database, and nothing else."""
    checkpoints, own_key = CheckpointSet(), bytes(_signing_key().verify_key).hex()
    for path in paths:
        before = checkpoints.count
        for number, line in _lines(path):
            record = _verified_record(line, f"{path}, line {number}", own_key)
            checkpoints.count += 1
            for chain, head in record["heads"].items():
                checkpoints.seen[chain].setdefault((head["seq"], head["mac"]), record["at"])
        if checkpoints.count == before:
            raise BadCheckpoint(f"{path} holds no checkpoint. {_HOW_TO_FIX}")
    return checkpoints


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    try:
        with path.open("rb") as file:
            yield from ((number, line) for number, line in enumerate(file, 1) if line.strip())
    except OSError as error:
        raise BadCheckpoint(f"Cannot read the checkpoints in {path}: {error.strerror}. {_HOW_TO_FIX}") from None


def _verified_record(line: bytes, location: str, own_key: str) -> dict[str, Any]:
    try:
        record: dict[str, Any] = decode(line)
        signature, key = bytes.fromhex(record.pop("signature")), VerifyKey(bytes.fromhex(record["public_key"]))
        message = canonical(record)
        if record["format"] != FORMAT:
            raise ValueError
    except _BAD_LINE_ERRORS:
        raise BadCheckpoint(f"{location} is damaged, or is not a checkpoint. Use another copy of it.") from None
    try:
        key.verify(message, signature)
    except CryptoError:
        raise BadCheckpoint(f"{location} was changed or forged: its signature is wrong. Use another copy.") from None
    if record["public_key"] != own_key:
        raise BadCheckpoint(f"{location} was not signed with this database's audit key. It is from another, or forged.")
    return record


def _first_fault(chain: str, seen: dict[tuple[int, str], str]) -> AuditFault | None:
    events, recorded = Event.objects.filter(chain=chain, seq__lt=LAST_POSITION), sorted(seen)
    end, furthest = events.aggregate(end=Max("seq"))["end"], recorded[-1][0]
    reached = f"the checkpoint of {seen[recorded[-1]]} has it reach #{furthest}"
    if end is None:
        return AuditFault(chain, f"The whole chain is missing: {reached}.")
    for some in chunks(recorded):
        stored = dict(events.filter(seq__in=[seq for seq, _ in some]).values_list("seq", "mac"))
        for seq, mac in some:
            if seq > end:
                return AuditFault(f"{chain} #{end + 1}", f"Missing: the chain ends at #{end}, but {reached}.")
            if stored.get(seq) != mac:
                detail = f"The checkpoint of {seen[seq, mac]} has another event here: the chain was rewritten."
                return AuditFault(f"{chain} #{seq}", detail)
    return None
