"""The file, with no database; and what every later model and migration must keep to."""

import io
import os
import tracemalloc
from datetime import UTC, datetime
from pathlib import Path

import pytest

from secondkey.maintenance.backups import lines, packing, schemas, values
from secondkey.maintenance.backups.contents import BackupProblem, Contents, Header, Table
from secondkey.maintenance.backups.disk import write_atomically
from tests.backups.tables import COPIED, models

pytestmark = pytest.mark.embedded
PASSPHRASE = b"a sample passphrase"
HEADER = Header(
    made_at=datetime(2026, 1, 31, tzinfo=UTC),
    release="0",
    migrations=["core.0001_initial"],
    fingerprints=dict.fromkeys(("secret", "audit", "vault"), "0" * 64),
    keys={"vault": ["1" * 64, "2" * 64]},
)
ROWS = [[2**63 - 1, "line\nbreak \u2028 \0 𝄞"], [-1, None]]


def written(rows=ROWS):
    table = Table(table="sample", columns={"id": "integer", "text": "text"}, last_id=7)
    return lines.written(Contents(HEADER, iter([(table, iter(rows))])))


def read(content, passphrase=None):
    contents = lines.read(packing.unpacked(io.BytesIO(content), passphrase))
    assert contents.header == HEADER
    return [row for _, rows in contents.tables for row in rows]


def test_every_model_is_accounted_for():
    """Name a new one in `COPIED` or, if its rows must not come back, in `secondkey.maintenance.backups.schemas`."""
    assert models().keys() | {"core_cache"} == COPIED | {*schemas.DERIVED, *schemas.TRANSIENT}
    plan = list(schemas.known_migrations().values())
    copied = schemas.copied_models(schemas.state_after(plan))
    assert copied.keys() == COPIED
    for model in copied.values():
        fields = schemas.fields_of(model)
        assert set(schemas.kinds_of(fields).values()) <= values.KINDS.keys()
        assert {it.related_model._meta.db_table for it in fields.values() if it.is_relation} <= COPIED
    assert [migration for migration in plan if not migration.atomic] == [], "A restore is one transaction."


def test_no_cut_and_no_changed_byte_goes_unnoticed():
    plain = b"".join(written())
    assert read(plain) == ROWS
    corrupt = [plain[:length] for length in range(len(plain))] + [plain + b"\n"]
    corrupt += [plain[:at] + bytes([plain[at] ^ 1]) + plain[at + 1 :] for at in range(len(plain))]
    packed = b"".join(packing.packed(written(), None))
    assert read(packed) == ROWS
    for content in (*corrupt, *(packed[:length] for length in range(len(packed))), packed + b"more", packed * 2):
        with pytest.raises(BackupProblem):
            read(content)


def test_a_line_without_end_is_not_read_into_memory(monkeypatch):
    plain = b"".join(written([[1, "x" * 5000]]))
    monkeypatch.setattr(lines, "LONGEST_LINE", 4000)
    with pytest.raises(BackupProblem, match="line 5 is too long"):
        read(plain)
    with pytest.raises(BackupProblem, match="could not be restored"):
        list(written([[1, "x" * 5000]]))


def test_an_encrypted_file_needs_its_passphrase_and_all_its_pieces():
    rows = [[number, os.urandom(1000).hex()] for number in range(200)]
    sealed, piece = b"".join(packing.packed(written(rows), PASSPHRASE)), 64 * 1024 + 17
    assert read(sealed, PASSPHRASE) == rows
    for content, passphrase, words in (
        (sealed, None, "It is encrypted"),
        (sealed, b"another", "passphrase is wrong"),
        (sealed[:30], PASSPHRASE, "damaged"),
        (sealed[: 62 + 2 * piece], PASSPHRASE, "cut short"),
        (sealed[: 62 + piece] + sealed[62 + 2 * piece :], PASSPHRASE, "changed"),
        (sealed + b"more", PASSPHRASE, "changed"),
        (b"".join(written()), PASSPHRASE, "not encrypted"),
        (sealed.replace(b"encrypted-1", b"encrypted-2"), PASSPHRASE, "later release"),
    ):
        with pytest.raises(BackupProblem, match=words):
            read(content, passphrase)


def test_a_file_that_was_once_encrypted_still_opens():
    assert read((Path(__file__).parents[1] / "stored" / "encrypted-1.backup").read_bytes(), PASSPHRASE) == ROWS


def test_a_big_file_passes_through_little_memory(tmp_path):
    tracemalloc.start()
    try:
        write_atomically(tmp_path / "big", packing.packed(written([n, "x" * 20_000] for n in range(2000)), None))
        with (tmp_path / "big").open("rb") as file:
            assert sum(1 for _, rows in lines.read(packing.unpacked(file, None)).tables for _ in rows) == 2000
        assert tracemalloc.get_traced_memory()[1] < 4_000_000
    finally:
        tracemalloc.stop()


def test_a_file_that_appears_meanwhile_is_not_replaced(tmp_path):
    def pieces():
        (tmp_path / "backup").write_text("Another's.")
        yield b"Ours."

    with pytest.raises(FileExistsError):
        write_atomically(tmp_path / "backup", pieces())
    assert [path.read_text() for path in tmp_path.iterdir()] == ["Another's."]
