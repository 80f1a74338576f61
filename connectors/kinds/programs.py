"""Which programs a connector may start, with what environment, and how they are ended.

An admin cannot change the first two, so that a stolen sign-in cannot run code on a worker's host.
"""

import errno
import os
import re
import signal
import subprocess
from collections.abc import Collection
from contextlib import suppress
from typing import Annotated

from pydantic import AfterValidator, Field

# LD_PRELOAD, BASH_ENV, NODE_OPTIONS and others would run a credential as code, so only these names are allowed.
_SECRET_VARIABLE = re.compile(r"(?:[A-Z][A-Z0-9_]*)?(?:TOKEN|KEY|SECRET|PASSWORD|CREDENTIAL)")
_KILL_WAIT_SECONDS = 1
TRANSIENT_ERRNOS = (errno.EAGAIN, errno.ENOMEM, errno.EMFILE, errno.ENFILE, errno.ENOSPC, errno.ETXTBSY)
"""A program that could not be started with one of these errors may start on a retry."""


def _check_program(path: str) -> str:
    if not path.startswith("/") or os.path.normpath(path) != path or os.pathsep in path or not path.isprintable():
        raise ValueError("Expected an absolute path with no '.' or '..' in it, such as /usr/local/bin/deploy.")
    return path


def _check_variable(name: str) -> str:
    if not _SECRET_VARIABLE.fullmatch(name):
        raise ValueError(
            "Use capitals, and end the name in TOKEN, KEY, SECRET, PASSWORD or CREDENTIAL. "
            "Other variables can change what a program runs."
        )
    return name


Program = Annotated[str, AfterValidator(_check_program)]
CredentialVariable = Annotated[
    Annotated[str, AfterValidator(_check_variable)] | None,
    Field(description="The environment variable in which the program gets the credential, such as API_TOKEN."),
]


def why_not_allowed(program: str, allowed: Collection[str]) -> str:
    """Paths are compared as written: one program can act as many, by the name that it is started under."""
    if program in allowed:
        return ""
    return "Nothing was run: the connector's program is not in this worker's SECONDKEY_PROGRAMS."


def environment(variable: str | None, secret: str) -> dict[str, str]:
    return {variable: secret} if variable else {}


def check_credential(secret: str) -> None:
    if "\x00" in secret:
        raise ValueError("A credential goes in an environment variable, so it cannot hold a NUL.")


def start_watchdog(child: "subprocess.Popen[bytes]") -> "subprocess.Popen[bytes]":
    """A shell that kills the child's group a second after this process dies, which closes the shell's input."""
    return subprocess.Popen(
        ["/bin/sh", "-c", 'read -r line; sleep 1; kill -s KILL -- "-$1"', "secondkey-watchdog", str(child.pid)],
        env={"PATH": os.defpath},
        cwd="/",
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )


def kill_group(child: "subprocess.Popen[bytes]") -> None:
    """For a child that was started in a session of its own."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(child.pid, signal.SIGKILL)
    with suppress(subprocess.TimeoutExpired):
        child.wait(_KILL_WAIT_SECONDS)
