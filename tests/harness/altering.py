"""Changes that a test makes inside the processes of its site. The product has no such switches."""

from datetime import timedelta
from pkgutil import resolve_name


def set_constants(constants):
    """Each is named by its dotted path. One that no longer exists fails the process."""
    for path, value in constants.items():
        owner, _, name = path.rpartition(".")
        getattr(resolve_name(owner), name)
        setattr(resolve_name(owner), name, value)


def hash_passwords_cheaply():
    set_constants({"django.contrib.auth.hashers.PBKDF2PasswordHasher.iterations": 1000})


def skew_clock(seconds):
    """As on a host whose clock is wrong."""
    import time_machine

    time_machine.travel(timedelta(seconds=seconds)).start()
