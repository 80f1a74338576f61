"""A receiver for each kind, on loopback, behind one interface so that one suite runs on them all."""

import base64
from urllib.parse import quote

TEXT_ARGUMENT = {"type": "object", "required": ["text"], "properties": {"text": {"type": "string"}}}


def spellings(secret):
    return [secret, base64.b64encode(secret.encode()).decode(), quote(secret, safe="")]


class Counterpart:
    """A module here lists its subclasses in COUNTERPARTS. One is made for each test, and closed after it.

    `behaviour` says what it does with the next calls:

    succeed   take the text
    refuse    say no, with no effect
    hang      outlast the connector's time-out
    lose      take the text, and end the connection or the process with no answer
    overflow  take the text, and answer with far more than the kind keeps
    echo      answer with each of `spellings(credential)`
    """

    marks = ()
    credential = "live_Zq8/x+4Lm0=Tw9vKp2~Rr"
    programs = ()
    """For SECONDKEY_PROGRAMS."""
    behaviour = "succeed"
    time_out = "3s"
    """Ample for a call to arrive."""
    after_time_out = "unknown"
    """The status of a write that never got its answer, once every retry is spent."""
    after_overflow = "succeeded"

    def __init__(self, folder):
        self.folder = folder

    def connector(self):
        """The kind, and its own keys."""
        raise NotImplementedError

    def tool(self):
        """The `parameters` and `request` of a write that sends a text, and any other key that it needs."""
        raise NotImplementedError

    def arguments(self, text):
        return {"text": text}

    def effects(self):
        """The text of each write that took effect, in order."""
        raise NotImplementedError

    def close(self):
        """Stop listening. It may be called twice."""
