"""A TCP relay on loopback that can lose its connections without closing them, as a firewall does."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, port):
        self._target, self._listener = ("127.0.0.1", port), socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._open, self._forgotten = [], set()
        self.is_deaf = False
        threading.Thread(target=self._accept, daemon=True).start()

    def forget_connections(self):
        self._forgotten = set(self._open)

    def _accept(self):
        with suppress(OSError):
            while near := self._listener.accept()[0]:
                try:
                    far = socket.create_connection(self._target)
                except OSError:
                    near.close()
                    continue
                self._open += [near, far]
                for ends in ((near, far), (far, near)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                if source not in self._forgotten and not self.is_deaf:
                    sink.sendall(data)
        if source not in self._forgotten:
            _end(sink)

    def close(self):
        for each in [self._listener, *self._open]:
            _end(each)
            each.close()


def _end(each):
    with suppress(OSError):
        each.shutdown(socket.SHUT_RDWR)
