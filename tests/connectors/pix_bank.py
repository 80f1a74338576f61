"""A bank's side of refunds in the Pix API 2.9.0, behind OAuth 2 client credentials and a client certificate."""

import base64
import re
from decimal import Decimal
from urllib.parse import parse_qs

from tests.harness.network import MutualTls
from tests.harness.receiver import answer

CLIENT_SECRET, TOKEN = "sample-client-secret", "sample-access-token"
_REFUND = re.compile(r"/api/v2/pix/([a-zA-Z0-9]{32})/devolucao/([a-zA-Z0-9]{1,35})")
_SCOPE_FOR = {"PUT": "pix.write", "GET": "pix.read"}


def _problem(status, name):
    body = {"type": f"https://pix.bcb.gov.br/api/v2/error/{name}", "title": name, "status": status}
    return answer(status, body, {"Content-Type": "application/problem+json"})


class PixBank(MutualTls):
    def reset(self):
        super().reset()
        self.payments, self.refunds, self.scopes = {}, {}, []
        self.default = lambda handler, received: self.reply_to(received)(handler, received)

    def settle(self, status):
        for refund in self.refunds.values():
            if refund["status"] == "EM_PROCESSAMENTO":
                refund["status"] = status

    def reply_to(self, received):
        if received.path == "/oauth/token":
            return self._token(received)
        if received.headers["Authorization"] != f"Bearer {TOKEN}" or _SCOPE_FOR[received.method] not in self.scopes:
            return _problem(403, "AcessoNegado")
        match = _REFUND.fullmatch(received.path)
        if not match or match[1] not in self.payments:
            return _problem(404, "PixNaoEncontrado")
        if received.method == "PUT":
            return self._refund(*match.groups(), received.json)
        found = self.refunds.get(match.groups())
        return answer(200, found) if found else _problem(404, "PixDevolucaoNaoEncontrada")

    def _token(self, received):
        form, client = parse_qs(received.body.decode()), base64.b64encode(f"secondkey:{CLIENT_SECRET}".encode())
        if (received.headers["Authorization"], form["grant_type"]) != (
            f"Basic {client.decode()}",
            ["client_credentials"],
        ):
            return answer(401, {"error": "invalid_client"})
        self.scopes = form["scope"][0].split()
        return answer(200, {"access_token": TOKEN, "token_type": "Bearer", "expires_in": 0})

    def _refund(self, e2eid, refund_id, body):
        is_valid = body.keys() <= {"valor", "natureza", "descricao"} and re.fullmatch(r"\d{1,10}\.\d{2}", body["valor"])
        earlier = [it for (of, _), it in self.refunds.items() if of == e2eid and it["status"] != "NAO_REALIZADO"]
        is_covered = is_valid and sum(Decimal(it["valor"]) for it in (*earlier, body)) <= Decimal(self.payments[e2eid])
        if not is_covered or (e2eid, refund_id) in self.refunds:
            return _problem(400, "PixDevolucaoInvalida")
        own = {"id": refund_id, "rtrId": f"D{len(self.refunds):031}", "status": "EM_PROCESSAMENTO"}
        self.refunds[e2eid, refund_id] = body | own | {"horario": {"solicitacao": "2030-01-07T12:00:00Z"}}
        return answer(201, self.refunds[e2eid, refund_id])
