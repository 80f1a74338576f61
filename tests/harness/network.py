"""A receiver that requires a client certificate, and an HTTP proxy. Both are on loopback."""

import select
import socket
import socketserver
import ssl
import threading
from contextlib import suppress
from functools import cache
from urllib.parse import urlsplit

import trustme

from tests.harness.receiver import Receiver


@cache
def authority():
    return trustme.CA()


def authority_pem():
    return authority().cert_pem.bytes().decode()


def server_context(*, verify=ssl.CERT_REQUIRED):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority().issue_cert("127.0.0.1").configure_cert(context)
    authority().configure_trust(context)
    context.verify_mode = verify
    return context


class MutualTls(Receiver):
    """Accepts the clients of `authority()`. `clients` has the common name of each connection's certificate."""

    def __init__(self, **options):
        self.context, self.clients = server_context(**options), []
        super().__init__(keep_alive=True)
        self.url = self.url.replace("http", "https")

    def finish_request(self, request, address):
        with suppress(OSError), self.context.wrap_socket(request, server_side=True) as line:
            subject = dict(part[0] for part in (line.getpeercert() or {}).get("subject", ()))
            self.clients.append(subject.get("commonName"))
            super().finish_request(line, address)


class Proxy(socketserver.ThreadingTCPServer):
    """Records the head of each connection's first request. With `reply` set, it sends that and connects nowhere."""

    daemon_threads = True

    def __init__(self):
        super().__init__(("127.0.0.1", 0), None)
        self.url, self.heads, self.reply = f"http://127.0.0.1:{self.server_address[1]}", [], None
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    @property
    def requests(self):
        return [head.partition(" HTTP/")[0] for head in self.heads]

    def finish_request(self, client, address):
        received = client.recv(65536)
        self.heads.append(received.partition(b"\r\n\r\n")[0].decode())
        if self.reply is not None:
            client.sendall(self.reply)
            client.recv(1)
            return
        method, target = self.requests[-1].split()
        port = urlsplit(f"//{target}" if method == "CONNECT" else target).port
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as far:
            if method == "CONNECT":
                client.sendall(b"HTTP/1.0 200 Connection established\r\n\r\n")
            else:
                far.sendall(received.replace(f"http://{urlsplit(target).netloc}".encode(), b"", 1))
            while data := (ready := select.select([client, far], [], [])[0][0]).recv(65536):
                (far if ready is client else client).sendall(data)

    def close(self):
        self.shutdown()
        self.server_close()
