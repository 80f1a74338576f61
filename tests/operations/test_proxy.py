"""Behind a real nginx, with the configuration that the docs give."""

import asyncio
import json
import re
import ssl
from concurrent.futures import ThreadPoolExecutor
from socket import create_connection

import httpx2
import pytest
import trustme
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from tests.harness import programs
from tests.harness.deployment import ROOT, RemoteAgent, RemotePerson
from tests.harness.fixtures import PASSWORD
from tests.harness.services import Service, free_port
from tests.harness.sites import Site
from tests.mcp_endpoint.callers import PROTOCOL_VERSIONS, Caller

pytestmark = pytest.mark.embedded

NAME = "secondkey.example.com"
PUBLIC = f"https://{NAME}"
EXAMPLE = (ROOT / "examples/nginx.conf").read_text()


class Nginx(Service):
    def start(self, site, directives=""):
        self.plain_port, authority, self.tls = free_port(), trustme.CA(), ssl.create_default_context()
        authority.configure_trust(self.tls)
        certificate = authority.issue_cert(NAME, "127.0.0.1")
        certificate.cert_chain_pems[0].write_to_path(self.folder / "fullchain.pem")
        certificate.private_key_pem.write_to_path(self.folder / "key.pem")
        filled = directives + EXAMPLE
        for given, ours in {
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            "/etc/ssl/secondkey": str(self.folder),
            "http://127.0.0.1:8000": site.url,
        }.items():
            assert given in filled
            filled = filled.replace(given, ours)
        scratch = "".join(f"{it}_temp_path {it};" for it in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        main = f"daemon off; master_process off; pid pid; events {{}} http {{ access_log off; {scratch}\n{filled} }}"
        (self.folder / "nginx.conf").write_text(main)
        self.site = site
        return self.launch([programs.nginx(), "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])

    def _is_up(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()
        try:
            create_connection(("127.0.0.1", self.port)).close()
        except ConnectionRefusedError:
            return False
        return True

    def client(self, address="127.0.0.2", url=None, **headers):
        """From another loopback address than nginx's own. Only the Host header has the public name."""
        client = httpx2.Client(
            base_url=url or f"https://127.0.0.1:{self.port}",
            transport=httpx2.HTTPTransport(verify=self.tls, local_address=address),
            headers={"Host": NAME} | {name.replace("_", "-"): value for name, value in headers.items()},
            timeout=70,
            trust_env=False,
        )
        self.site.clients.append(client)
        return client

    def agent(self, **headers):
        return RemoteAgent(self.client(**headers), self.site.keys["bot"])

    def visitor(self, address="127.0.0.2"):
        person = RemotePerson(self.client(address, Origin=PUBLIC))
        assert person.get("/accounts/login/").status_code == 200
        return person

    def socket(self, **options):
        """Not the threaded client: its two threads share the TLS socket, and some of its handshakes never end."""
        line = create_connection(("127.0.0.1", self.port))
        return connect(f"wss://{NAME}/ws/console/", sock=line, ssl=self.tls, proxy=None, **options)


@pytest.fixture(scope="module")
def nginx(tmp_path_factory, _template):
    site, proxy = Site(tmp_path_factory.mktemp("site"), copy_of=_template), Nginx()
    site.env["SECONDKEY_URL"] = PUBLIC
    try:
        yield proxy.start(site.start())
    finally:
        proxy.remove()
        site.close()


@pytest.fixture(scope="module")
def person(nginx):
    person = nginx.visitor()
    reply = person.post("/accounts/login/", {"login": "reviewer", "password": PASSWORD})
    assert (reply.status_code, reply.headers["Location"]) == (302, "/queue/")
    return person


def test_cookies_are_secure_and_plain_http_is_sent_on_to_https(nginx, person):
    cookies = {cookie.name: cookie.secure for cookie in person.client.cookies.jar}
    assert cookies == {"csrftoken": True, "secondkey_session": True}
    page = person.get("/queue/")
    assert (page.status_code, page.headers["Strict-Transport-Security"]) == (200, "max-age=31536000")
    assert person.get(re.search(r'"(/static/[^"]+\.css)', page.text)[1]).status_code == 200
    for url in (f"http://127.0.0.1:{nginx.plain_port}", nginx.site.url):
        assert nginx.client(url=url).get("/queue/?a=b").headers["Location"] == f"{PUBLIC}/queue/?a=b"
    assert nginx.client(Host="other.example.com").get("/accounts/login/").status_code == 400


def test_a_review_needs_our_own_page_and_ends_the_agents_wait(nginx, person, receiver):
    bot = nginx.agent()
    action = bot.refund(45_000, "waited")
    path, fields = f"/actions/{action['id']}/review/", {"decision": "approve", "digest": action["digest"]}
    assert action["url"] == f"{PUBLIC}/actions/{action['id']}/"
    assert person.client.post(path, data=fields).status_code == 403
    fields["csrfmiddlewaretoken"] = person.client.cookies["csrftoken"]
    for origin in ("https://other.example.com", f"http://{NAME}"):
        assert person.client.post(path, data=fields, headers={"Origin": origin}).status_code == 403
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(nginx.agent().read, action, wait=60)
        assert bot.read(action, wait=0.5)["status"] == "pending"
        person.approve(action)
        assert (waiting.result()["status"], len(receiver.calls)) == ("succeeded", 1)
    assert int(re.search(r"proxy_read_timeout (\d+)s", EXAMPLE)[1]) > 60


def test_the_size_limit_is_secondkeys_own(nginx):
    bot = nginx.agent()
    assert bot.send("send_message", {"to": "x", "text": "x" * 2**20}).json()["code"] == "too-large"


@pytest.mark.parametrize("era", PROTOCOL_VERSIONS)
def test_mcp(nginx, era, receiver):
    bot = nginx.agent()
    headers, body = Caller(nginx.site, bot, era).request("get_order", json.dumps({"order_id": era}))
    result = bot.client.post("/mcp", content=body, headers=headers).json()["result"]
    assert result["structuredContent"]["url"].startswith(f"{PUBLIC}/actions/")
    assert bot.read(result["structuredContent"], wait=30)["status"] == "succeeded"


def test_the_consoles_socket(nginx, person):
    signed_in = {"additional_headers": {"Cookie": person.cookie}}

    async def listen():
        with pytest.raises(InvalidStatus, match="403"):
            await nginx.socket(origin="https://other.example.com", **signed_in)
        async with nginx.socket(origin=PUBLIC, **signed_in) as link:
            nginx.agent().message("For the socket")
            for _ in range(3):
                if await asyncio.wait_for(link.recv(), 20) == '{"type": "changed"}':
                    return True
        return False

    assert asyncio.run(listen())


def test_a_client_cannot_choose_its_scheme_or_host(nginx):
    forged = {"X_Forwarded_Proto": "http", "X_Forwarded_Host": "other.example.com", "Forwarded": "proto=http"}
    assert nginx.agent(**forged).message("Forged")["url"].startswith(f"{PUBLIC}/actions/")


def test_sign_in_is_limited_by_the_clients_own_address_whatever_it_claims(nginx):
    def attempt(person, claimed):
        person.client.headers["X-Forwarded-For"] = claimed
        return person.post("/accounts/login/", {}).status_code

    guesser, bystander = nginx.visitor("127.0.0.3"), nginx.visitor("127.0.0.4")
    assert [attempt(guesser, f"127.0.1.{number}") for number in range(31)] == [200] * 30 + [429]
    assert attempt(bystander, "127.0.0.3") == 200

    # Nor is the header believed from a client that reaches Secondkey's own port.
    cookie = {"Cookie": guesser.cookie, "Origin": PUBLIC, "X_Forwarded_Proto": "https", "X_Forwarded_For": "127.0.0.4"}
    form = {"csrfmiddlewaretoken": guesser.client.cookies["csrftoken"]}
    assert nginx.client("127.0.0.3", nginx.site.url, **cookie).post("/accounts/login/", data=form).status_code == 429
