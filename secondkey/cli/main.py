"""`secondkey COMMAND`, which is also `python manage.py COMMAND`."""

import logging
import os
import sys
from argparse import Namespace
from importlib import import_module
from typing import NoReturn

from secondkey.cli.arguments import build_parser

# Django's own, for working on Secondkey and for emergencies.
_DJANGO_COMMANDS = ("check", "makemigrations", "showmigrations", "sqlmigrate", "spectacular")
_DJANGO_COMMANDS_WITH_DATA = ("clearsessions", "dbshell", "shell")
"""Not `changepassword` or `createsuperuser`, which would write no audit event."""
_COMMANDS_WITH_ANY_TEXT = ("halt", "resume")
"""These clean their own arguments, since a halt must not fail because of a character in its reason."""
_HALT_FLAGS = ("--agent", "--tool", "--zone", "--all", "--help", "-h", "--")
_INSUFFICIENT_PRIVILEGE = "42501"


def main() -> None:
    from django.core.exceptions import ImproperlyConfigured

    from core.errors import Refusal

    try:
        _run(sys.argv[1:])
        sys.stdout.flush()
    except (Refusal, ImproperlyConfigured) as error:
        _fail(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(141)
    except Exception as error:
        if denial := _lack_of_privilege(error):
            _fail(f"PostgreSQL refused: {denial}\nName the database's owner in SECONDKEY_DATABASE_URL.")
        if (cause := _database_fault(error)) is None:
            raise
        _fail(f"Cannot use the database: {cause}\nCheck SECONDKEY_DATABASE_URL, or SECONDKEY_HOME when embedded.")


def _lack_of_privilege(error: BaseException | None) -> str:
    while error and getattr(error, "sqlstate", "") != _INSUFFICIENT_PRIVILEGE:
        error = error.__cause__ or error.__context__
    return str(error or "").partition("\n")[0]


def _database_fault(error: Exception) -> str | None:
    """What went wrong, if the error means that the database cannot be used."""
    from django import db

    from core.outages import is_outage
    from core.tracebacks import summary

    if not (is_outage(error) or type(error) is db.DatabaseError):
        return None
    # The text of PostgreSQL's internal errors can quote anything.
    return summary(error) if isinstance(error, db.InternalError) else str(error).strip().partition("\n")[0]


def _fail(message: str) -> NoReturn:
    from core.text import visible
    from secondkey.base.logs import process

    if process.is_json():
        process.print_status(message, logging.CRITICAL)
        sys.exit(1)
    lines = (line if line.isprintable() else visible(line) for line in message.split("\n"))
    sys.exit("secondkey: " + "\n".join(lines))


def _run(words: list[str]) -> None:
    if words and words[0] in _DJANGO_COMMANDS + _DJANGO_COMMANDS_WITH_DATA:
        _run_django(words)
        return
    parser = build_parser()
    if words and words[0] in _COMMANDS_WITH_ANY_TEXT:
        words = _with_reason_joined(words)
    elif not all(word.isprintable() or word.replace("\n", "").isprintable() for word in words):
        parser.error("an argument holds a control character, or is not valid UTF-8")
    options = parser.parse_args(words or ["--help"])
    if options.needs != "nothing":
        from secondkey.base import startup

        if options.needs == "database":
            startup.prepare()
        else:
            startup.load_django()
    _dispatch(options)
    if options.needs == "database":
        from core import changes

        changes.flush()


def _with_reason_joined(words: list[str]) -> list[str]:
    """Join `--reason` to its value, or argparse would take a reason that starts with a dash for a flag."""
    joined: list[str] = []
    for word in words:
        if joined[-1:] == ["--reason"] and word.partition("=")[0] not in _HALT_FLAGS:
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _dispatch(options: Namespace) -> None:
    module, _, function = options.run.partition(":")
    getattr(import_module(f"secondkey.{module}"), function)(options)


def _run_django(words: list[str]) -> None:
    from django.core.management import execute_from_command_line

    from secondkey.base import startup

    startup.load_django()
    from django.conf import settings

    if settings.EMBEDDED or words[0] in _DJANGO_COMMANDS_WITH_DATA:
        startup.prepare()
    execute_from_command_line(["secondkey", *words])
