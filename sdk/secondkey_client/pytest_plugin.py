"""The fixture for agents' authors. pytest loads this in every project that has the client, so it only defines that."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from secondkey_client.testing import Server


@pytest.fixture
def secondkey_server() -> Iterator[Callable[..., "Server"]]:
    """Starts a throw-away Secondkey server, given the arguments of `Server`. Each is removed when the test ends."""
    from secondkey_client.testing import Server

    with ExitStack() as servers:

        def start(*arguments: Any, **options: Any) -> Server:
            return servers.enter_context(Server(*arguments, **options))

        yield start
