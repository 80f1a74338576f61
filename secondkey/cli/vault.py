from argparse import Namespace

from django.conf import settings

from audit.actors import COMMAND_LINE
from core.keyring import VAULT
from core.text import plural, visible
from secondkey.maintenance import vault_rotation


def stage(options: Namespace) -> None:
    print(f"A new key is {'now' if vault_rotation.stage() else 'already'} staged in {settings.KEY_FILES[VAULT]}.")
    print("Give every worker that file, and back it up. Then run: secondkey vault rotate")


def rotate(options: Namespace) -> None:
    if settings.EMBEDDED:
        vault_rotation.stage()
    resealing = vault_rotation.rotate(actor=COMMAND_LINE)
    print(f"The new vault key is in use, with {plural(resealing.count, 'secret')} sealed to it.")
    for name in resealing.unopened:
        print(f"Warning: no key opens this, so enter its secret again: {visible(name)}")
    print(f"Back up {settings.KEY_FILES[VAULT]} and the database. Then run: secondkey vault retire")


def retire(options: Namespace) -> None:
    if count := vault_rotation.retire(actor=COMMAND_LINE):
        print(f"Removed {plural(count, 'old key')} from {settings.KEY_FILES[VAULT]}. Replace every copy of that file.")
        print("Backups from before the rotation need the file that was backed up with them.")
    else:
        print("The file holds no old key.")
