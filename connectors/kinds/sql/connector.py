"""The `sql` kind: one statement that an admin wrote, on PostgreSQL."""

import json
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, field_validator, model_validator

from connectors.kinds import parts
from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Preview, Probe, ToolShape
from connectors.kinds.sql.parsing import Statement, parse
from connectors.scrubber import Scrubber
from core import sending
from core.outbound import MAX_REPLY_BYTES
from core.spec import Problem, Spec, error_at
from core.strict_json import UNSTORABLE
from core.text import plural

if TYPE_CHECKING:
    from connectors.kinds.sql.session import SqlSession


def _check_identifier(name: str) -> str:
    # libpq would take a blank one from the worker's own account.
    if not name or not name.isprintable():
        raise ValueError("Expected a name, on one line.")
    return name


Identifier = Annotated[str, AfterValidator(_check_identifier)]


class SqlRequest(Spec):
    statement: str
    max_rows: int = Field(100, ge=1, le=100_000)
    min_rows_affected: int = Field(1, ge=0, le=1_000_000_000)
    max_rows_affected: int = Field(1, ge=1, le=1_000_000_000)

    @field_validator("statement")
    @classmethod
    def _check_statement(cls, statement: str) -> str:
        parse(statement)
        return statement

    @model_validator(mode="after")
    def _check_counts(self) -> Self:
        if self.min_rows_affected > self.max_rows_affected:
            fault = f"This is more than `max_rows_affected`, which is {self.max_rows_affected:,}. Raise that too."
            raise error_at("min_rows_affected", fault)
        return self

    @property
    def parsed(self) -> Statement:
        return parse(self.statement)

    def values(self, arguments: Mapping[str, Any]) -> list[str | None]:
        """As text of no stated type, which the server reads as the type that the statement needs there."""
        values = (arguments.get(name) for name in self.parsed.names)
        whole = (int(it) if isinstance(it, float) and it.is_integer() else it for it in values)
        return [None if value is None else parts.as_text(value) for value in whole]


class SqlConnector(ConnectorSpec):
    result_keys = ("rows", "rows_affected", "error")
    about = "A PostgreSQL database, through statements that you write."
    credential_help = "The database user's password."
    request_example = {"statement": "UPDATE orders SET note = {note} WHERE id = {order_id}", "max_rows_affected": 1}
    parameters_example = {
        "type": "object",
        "required": ["order_id", "note"],
        "properties": {"order_id": {"type": "integer"}, "note": {"type": "string", "maxLength": 200}},
    }

    host: parts.Host = Field(description="A name or address, such as db.example.com")
    port: parts.Port = Field(5432, description="The server's TCP port.")
    database: Identifier = Field(description="The database's name.")
    user: Identifier = Field(description="A role with only the rights that its tools need.")
    tls: Literal["verified", "none"] = Field(
        "verified", title="TLS", description="With none, anyone on the network can read and change the traffic."
    )
    authority: parts.Authority = None
    max_reply_bytes: parts.ReplyBytes = MAX_REPLY_BYTES

    @model_validator(mode="after")
    def _check_tls(self) -> Self:
        if self.authority and self.tls == "none":
            raise error_at("authority", "An authority verifies nothing while `tls` is none. Remove one of them.")
        return self

    def destination(self) -> dict[str, Any]:
        return self.plain(only=("name", "kind", "host", "port", "database", "user", "tls", "authority"))

    @property
    def needs_credential(self) -> bool:
        return True

    def check_credential(self, secret: str) -> None:
        if UNSTORABLE.search(secret):
            raise ValueError("A PostgreSQL password cannot hold a NUL or a lone surrogate.")

    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        yield from parts.shape_problems(SqlRequest, request)

    def check_tool(self, tool: ToolShape) -> Iterator[Problem]:
        if problems := list(super().check_tool(tool)):
            yield from problems
            return
        statement, path = SqlRequest.model_validate(tool.request).parsed, ("request", "statement")
        for name in statement.names:
            yield from parts.must_be_declared(name, tool.declared, *path)
        if tool.is_read and statement.writes:
            yield Problem(path, "This statement writes, so the tool cannot have `effect: read`.")
        elif not tool.is_read and not statement.writes:
            yield Problem(
                path,
                "Give this tool `effect: read`. A write must be an INSERT, UPDATE, DELETE or MERGE, "
                "since the rows that a function changes cannot be counted.",
            )
        elif tool.is_read:
            for key in sorted(tool.request.keys() & {"min_rows_affected", "max_rows_affected"}):
                yield Problem(("request", key), "A read changes no rows. To cap its result, use `max_rows`.")

    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        shape = SqlRequest.model_validate(request)
        for name, value in zip(shape.parsed.names, shape.values(arguments), strict=True):
            if value and UNSTORABLE.search(value):
                yield Problem((name,), "PostgreSQL cannot take a NUL or a lone surrogate.")

    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview:
        shape = SqlRequest.model_validate(request)
        lines, bound = [("Statement", shape.statement.strip())], []
        for number, (name, value) in enumerate(zip(shape.parsed.names, shape.values(arguments), strict=True), 1):
            # Text is in quotes, so that none can pass for NULL.
            shown = json.dumps(value, ensure_ascii=False) if isinstance(arguments.get(name), str) else value
            bound.append(f"${number} = {'NULL' if shown is None else shown}")
            if name not in arguments:
                lines.append((name, "NULL, as it was not given"))
        if shape.parsed.writes:
            lines.append(("May change", plural(shape.max_rows_affected, "row")))
        if shape.min_rows_affected > 1:
            lines.append(("Must change", plural(shape.min_rows_affected, "row")))
        host = f"[{self.host}]" if ":" in self.host else self.host
        body = "\n".join([shape.parsed.text, "", *bound]) if bound else shape.parsed.text
        return Preview(f"PostgreSQL {self.user}@{host}:{self.port}/{self.database}", body, tuple(lines))

    @sending.tracked()
    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        from connectors.kinds.sql import transactions

        # Checked again, since libpq would cut a value short at a NUL.
        if any(self.check_arguments(call.request, call.arguments)):
            return Outcome(Ending.REFUSED, error="Nothing was sent: PostgreSQL cannot take an argument as it is.")
        shape = SqlRequest.model_validate(call.request)
        sql_call = transactions.SqlCall(
            shape.parsed,
            shape.values(call.arguments),
            is_read=call.is_read or not shape.parsed.writes,
            max_rows=shape.max_rows,
            max_bytes=self.max_reply_bytes,
            min_rows_affected=shape.min_rows_affected,
            max_rows_affected=shape.max_rows_affected,
        )
        return transactions.perform(self._connecting(secret, call.deadline), sql_call, scrubber)

    def test(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        from connectors.kinds.sql import transactions

        return transactions.test(self._connecting(secret, probe.deadline), scrubber)

    def _connecting(self, secret: str, deadline: float) -> AbstractContextManager["SqlSession"]:
        from connectors.kinds.sql import session

        options = {"host": self.host, "port": str(self.port), "dbname": self.database, "user": self.user}
        options |= {"password": secret, "sslmode": "disable" if self.tls == "none" else "verify-full"}
        return session.connect(options, self.authority, deadline)
