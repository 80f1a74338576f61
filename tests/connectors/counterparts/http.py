from urllib.parse import parse_qs

from tests.connectors.counterparts import TEXT_ARGUMENT, Counterpart, spellings
from tests.harness.receiver import Hold, Receiver, answer


class HttpJson(Counterpart):
    encoding = "json"

    def __init__(self, folder):
        self.receiver, self.hold, self.taken = Receiver(), Hold(), []
        self.receiver.default = self._respond

    def connector(self):
        return {"kind": "http", "base_url": self.receiver.url, "auth": {"type": "bearer"}, "test_path": "/me"}

    def tool(self):
        return {"parameters": TEXT_ARGUMENT, "request": {"method": "POST", "path": "/notes", "body": self.encoding}}

    def effects(self):
        return self.taken

    def close(self):
        self.hold.released.set()
        self.receiver.close()

    def _text(self, received):
        return received.json["text"]

    def _respond(self, handler, received):
        if received.headers["Authorization"] != f"Bearer {self.credential}":
            return answer(401)(handler, received)
        if received.method == "POST" and self.behaviour not in ("refuse", "hang"):
            self.taken.append(self._text(received))
        responses = {
            "succeed": answer(),
            "refuse": answer(422),
            "hang": self.hold,
            "lose": lambda *_: None,
            "overflow": answer(body=b"x" * 5_000_000),
            "echo": answer(body=spellings(self.credential)),
        }
        return responses[self.behaviour](handler, received)


class HttpForm(HttpJson):
    encoding = "form"

    def _text(self, received):
        return parse_qs(received.body.decode(), keep_blank_values=True)["text"][0]


COUNTERPARTS = [HttpJson, HttpForm]
