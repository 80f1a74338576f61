"""The `command` kind: one fixed program, started with no shell."""

import json
import os
import re
import shlex
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from connectors.kinds import parts, programs
from connectors.kinds.base import Call, ConnectorSpec, Ending, Outcome, Preview, Probe, ToolShape
from connectors.kinds.command import process
from connectors.kinds.command.interpreters import read_as_code
from connectors.scrubber import Scrubber
from core import sending
from core.outbound import MAX_REPLY_BYTES
from core.spec import Problem, Spec
from core.strict_json import UNSTORABLE
from core.text import plural

MAX_ARGV_BYTES = 100_000
# Recognised by syntax alone, so that an agent cannot turn a literal into a placeholder by adding an argument.
_PLACEHOLDER = re.compile(r"\{(\w[\w.-]*)\}")


def _check_entry(entry: str) -> str:
    if UNSTORABLE.search(entry):
        raise ValueError("An entry cannot hold a NUL or a lone surrogate.")
    return entry


class CommandRequest(Spec):
    argv: list[Annotated[str, AfterValidator(_check_entry)]] = []
    refusal_codes: list[Annotated[int, Field(ge=1, le=255)]] = []
    """Exit codes that the admin says mean "nothing was changed". Any other may come from a crash halfway through."""

    @property
    def placeholders(self) -> dict[int, str]:
        return {index: match[1] for index, entry in enumerate(self.argv) if (match := _PLACEHOLDER.fullmatch(entry))}

    def filled(self, arguments: Mapping[str, Any]) -> list[str]:
        values = {index: parts.as_text(arguments[name]) for index, name in self.placeholders.items()}
        return [values.get(index, entry) for index, entry in enumerate(self.argv)]


class CommandConnector(ConnectorSpec):
    result_keys = ("exit_code", "stdout", "stderr")
    about = "One program on the worker's host, run with no shell."
    credential_help = "The secret that the program reads from `credential_variable`."
    request_example = {"argv": ["restart", "--", "{service}"]}
    parameters_example = {
        "type": "object",
        "required": ["service"],
        "properties": {"service": {"enum": ["web", "worker"]}},
    }

    program: programs.Program = Field(description="An absolute path. Each worker must list it in SECONDKEY_PROGRAMS.")
    credential_variable: programs.CredentialVariable = None
    max_output_bytes: int = Field(
        MAX_REPLY_BYTES // 4,
        ge=1024,
        le=16 * MAX_REPLY_BYTES,
        description="Each of stdout and stderr is cut here, and marked as cut.",
    )

    def destination(self) -> dict[str, Any]:
        return self.plain(only=("name", "kind", "program", "credential_variable"))

    @property
    def needs_credential(self) -> bool:
        return self.credential_variable is not None

    def check_credential(self, secret: str) -> None:
        programs.check_credential(secret)

    def check_request(self, request: Mapping[str, Any], always_present: set[str]) -> Iterator[Problem]:
        if problems := parts.shape_problems(CommandRequest, request):
            yield from problems
            return
        for index, name in CommandRequest.model_validate(request).placeholders.items():
            for problem in parts.must_be_present(name, always_present, "argv", index):
                yield Problem(problem.path, f"{problem.message} For literal braces, put a space inside them.")

    def check_tool(self, tool: ToolShape) -> Iterator[Problem]:
        if problems := list(super().check_tool(tool)):
            yield from problems
            return
        shape = CommandRequest.model_validate(tool.request)
        positions = {index + 1 for index in shape.placeholders}
        for position, interpreter in sorted(read_as_code([self.program, *shape.argv], positions).items()):
            entry = shape.argv[position - 1]
            yield Problem(
                ("request", "argv", position - 1),
                f"{interpreter} would run '{entry}' as code, so the agent could run anything. Fix the code "
                f"""and pass the argument to it as a value, as in: sh -c 'echo "$1"' sh {entry}""",
            )
        for index, entry in enumerate(shape.argv):
            for name in sorted(tool.declared):
                if f"{{{name}}}" in entry and not _PLACEHOLDER.fullmatch(entry):
                    fault = f"'{{{name}}}' must be a whole entry. Put the text around it in entries of its own."
                    if entry == f"{{{name}}}":
                        fault = f"Rename the argument '{name}' with only letters, digits, '_', '.' and '-'."
                    yield Problem(("request", "argv", index), fault)

    def check_arguments(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Iterator[Problem]:
        shape = CommandRequest.model_validate(request)
        faults = {
            name: fault
            for index, name in shape.placeholders.items()
            if (fault := _fault_in(arguments.get(name), after_dashes="--" in shape.argv[:index]))
        }
        yield from (Problem((name,), fault) for name, fault in faults.items())
        if not faults and sum(len(entry.encode()) + 1 for entry in shape.filled(arguments)) > MAX_ARGV_BYTES:
            yield Problem((), f"These arguments go on a command line, which may have {MAX_ARGV_BYTES:,} bytes at most.")

    def preview(self, request: Mapping[str, Any], arguments: Mapping[str, Any]) -> Preview:
        argv = [self.program, *CommandRequest.model_validate(request).filled(arguments)]
        return Preview(shlex.join(argv), json.dumps(argv, ensure_ascii=False, indent=2))

    @sending.tracked()
    def perform(self, call: Call, secret: str, scrubber: Scrubber) -> Outcome:
        if refusal := programs.why_not_allowed(self.program, call.programs):
            return Outcome(Ending.REFUSED, error=refusal)
        if any(self.check_arguments(call.request, call.arguments)):
            return Outcome(Ending.REFUSED, error="Nothing was run: an argument cannot go on a command line as it is.")
        if call.deadline <= time.monotonic():
            return Outcome(Ending.NOT_SENT, error="The time for the call ran out before it began.")
        shape = CommandRequest.model_validate(call.request)
        argv = [self.program, *shape.filled(call.arguments)]
        environment = programs.environment(self.credential_variable, secret)
        try:
            run = process.run(argv, environment, call.deadline, self.max_output_bytes)
        except process.NotStarted as error:
            ending = Ending.NOT_SENT if error.errno in programs.TRANSIENT_ERRNOS else Ending.REFUSED
            return Outcome(ending, error=f"The program could not be started: {os.strerror(error.errno or 0)}.")
        return _outcome(run, shape.refusal_codes, scrubber)

    def test(self, probe: Probe, secret: str, scrubber: Scrubber) -> Outcome:
        if refusal := programs.why_not_allowed(self.program, probe.programs):
            return Outcome(Ending.REFUSED, error=refusal)
        if not (os.access(self.program, os.X_OK) and Path(self.program).is_file()):
            return Outcome(Ending.REFUSED, error="The program is missing, or the worker's user may not run it.")
        untried = ", so the credential was not tried" if self.needs_credential else ""
        return Outcome(Ending.SUCCEEDED, f"This worker lists the program and may run it. It was not started{untried}.")


def _fault_in(value: Any, *, after_dashes: bool) -> str:
    if not isinstance(value, str | int | float):
        return "This goes on a command line, so it must be text, a number, true or false."
    text = parts.as_text(value)
    if UNSTORABLE.search(text):
        return "This goes on a command line, so it cannot hold a NUL or a lone surrogate."
    if text.startswith("-") and not after_dashes:
        return "This cannot start with a dash, since the program would read it as an option."
    return ""


def _outcome(run: process.ProcessResult, refusal_codes: list[int], scrubber: Scrubber) -> Outcome:
    result: dict[str, Any] = {"exit_code": run.exit_code}
    omitted = []
    for key, output in (("stdout", run.stdout), ("stderr", run.stderr)):
        text = output.kept.decode("utf-8", "replace")
        is_cut = output.is_cut or (run.exit_code is None and bool(text))
        if parts.is_binary(text):
            omitted.append(f"{key} ({plural(len(output.kept), 'byte')}) is not text, so it is left out.")
        else:
            result[key] = scrubber.cut_text(text) if is_cut else text
        if is_cut:
            result["truncated"] = True
    if omitted:
        result["omitted"] = " ".join(omitted)
    if run.exit_code is None:
        ending, error = Ending.UNCERTAIN, "The program did not end in time, and was killed."
    elif run.exit_code < 0:
        ending, error = Ending.UNCERTAIN, f"The program was ended by signal {-run.exit_code}."
    elif run.exit_code:
        ending = Ending.REFUSED if run.exit_code in refusal_codes else Ending.INCONCLUSIVE
        error = f"The program exited with code {run.exit_code}."
    else:
        ending, error = Ending.SUCCEEDED, ""
    return Outcome(ending, result, error, is_whole=not (omitted or "truncated" in result))
