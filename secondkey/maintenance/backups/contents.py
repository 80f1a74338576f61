"""Everything that a database holds, in a form that is the same for SQLite and PostgreSQL."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from core.errors import Refusal

KeyName = Literal["secret", "audit", "vault"]
_Hex = Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")]
_Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.]{1,255}$")]


class BackupProblem(Refusal):
    pass


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True)


class Header(_Record):
    made_at: AwareDatetime
    release: Annotated[str, Field(max_length=100)]
    migrations: Annotated[list[_Name], Field(min_length=1)]
    """Each as app.name."""
    fingerprints: Annotated[dict[KeyName, _Hex], Field(min_length=3)]
    keys: dict[KeyName, Annotated[list[_Hex], Field(min_length=1)]] = Field(repr=False)
    """The lines of each key's file. Empty if the keys are kept apart."""


class Table(_Record):
    table: _Name
    columns: dict[_Name, _Name]
    """The kind of each column, in the order of a row's values."""
    last_id: Annotated[int, Field(ge=0, lt=2**63)]
    """The highest id ever issued. The audit log names deleted rows, so no id may be used again."""


Rows = Iterator[list[Any]]


@dataclass(frozen=True)
class Contents:
    header: Header
    tables: Iterator[tuple[Table, Rows]]
    """It can be read only once, in order."""
