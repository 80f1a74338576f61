"""`secondkey-mcp`: Secondkey's MCP endpoint on standard input and output, for hosts that only start programs."""

import argparse
import os
import sys
from contextlib import suppress

import anyio

from secondkey_client.clients import AsyncSecondkey


def main() -> None:
    about = "Serve an agent's Secondkey tools over MCP on stdio. Set SECONDKEY_URL and SECONDKEY_KEY."
    argparse.ArgumentParser(prog="secondkey-mcp", description=about).parse_args()
    if unset := [name for name in ("SECONDKEY_URL", "SECONDKEY_KEY") if not os.environ.get(name, "").strip()]:
        sys.exit(f"secondkey-mcp: Set {' and '.join(unset)} in the `env` of this server's entry in the host.")
    try:
        url = AsyncSecondkey().url
    except ValueError as error:
        sys.exit(f"secondkey-mcp: {error}")
    try:
        from secondkey_client import stdio
    except ImportError as error:
        sys.exit(f"secondkey-mcp: {error}. Install the client with its `mcp` extra: secondkey-client[mcp].")
    try:
        with suppress(KeyboardInterrupt):
            anyio.run(stdio.serve, url, os.environ["SECONDKEY_KEY"].strip())
    except stdio.Rejected as error:
        sys.exit(f"secondkey-mcp: {error}")
