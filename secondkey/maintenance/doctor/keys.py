import os
import shlex
import stat
from collections.abc import Iterator, Mapping

from django.conf import settings

from core import keyring
from secondkey.maintenance.doctor.findings import CheckResult, failure, ok, warning


def is_worker_host() -> bool:
    return bool(settings.EMBEDDED or os.access(settings.KEY_FILES[keyring.VAULT], os.R_OK))


def findings(recorded: Mapping[str, str] | None) -> Iterator[CheckResult]:
    """`recorded` has the database's fingerprints. It is empty for a new database, and None if that cannot be read."""
    for name, path in settings.KEY_FILES.items():
        check = f"keys.{name}"
        if name == keyring.VAULT and not is_worker_host():
            yield ok(check, f"No vault key can be read at {path}. That is right for a web host; a worker needs it.")
        elif recorded == {} and not os.path.lexists(path):
            yield ok(check, f"The {name} key will be made with the database, at {path}.")
        else:
            yield from _file_findings(check, name, (recorded or {}).get(name))


def _file_findings(check: str, name: str, recorded: str | None) -> Iterator[CheckResult]:
    path = settings.KEY_FILES[name]
    try:
        fingerprints = [keyring.fingerprint(key) for key in keyring.keys_in(name, path)]
    except keyring.KeyProblem as problem:
        yield failure(check, problem.message.removesuffix(keyring.fix_for(name)).strip(), keyring.fix_for(name))
        return
    if recorded is None:
        yield ok(check, f"The {name} key has fingerprint {fingerprints[-1][:12]}. It was not compared with a database.")
    elif recorded in fingerprints:
        yield ok(check, f"The {name} key is this database's, with fingerprint {recorded[:12]}.")
    else:
        message = (
            f"The {name} key at {path} has fingerprint {fingerprints[-1][:12]}, and the database's {recorded[:12]}."
        )
        yield failure(check, message, keyring.fix_for(name))
    if len(fingerprints) > 1 and recorded in fingerprints:
        step = "retire" if recorded == fingerprints[-1] else "rotate"
        fix = f"Follow the steps in docs/deployment.md. The next command is: secondkey vault {step}"
        yield warning("keys.rotation", "A replacement of the vault key has not been finished.", fix)
    if os.name == "posix" and (mode := stat.S_IMODE(path.stat().st_mode)) & 0o077:
        message = f"The {name} key has mode {mode:04o}, so other users can access it."
        yield warning("keys.mode", message, f"Run: chmod 600 {shlex.quote(str(path))}")
