"""A refund through Secondkey's MCP endpoint, with the official MCP client alone.

With SECONDKEY_URL and SECONDKEY_KEY set: python mcp_refund.py CUSTOMER CENTS
"""

import asyncio
import os
import sys

from mcp import Client
from mcp.client.oauth import BearerAuth


async def refund(customer: str, cents: int) -> bool:
    url = os.environ["SECONDKEY_URL"].rstrip("/") + "/mcp"
    async with Client(url, auth=BearerAuth(os.environ["SECONDKEY_KEY"])) as client:
        arguments = {"customer_id": customer, "amount": cents, "secondkey_reason": "The parcel never arrived."}
        result = await client.call_tool("refund", arguments)
        while (answer := result.structured_content).get("done") is False:
            print(answer["words"], flush=True)
            result = await client.call_tool("secondkey_wait", {"id": answer["id"], "seconds": 50})
        print(answer["words"])
        return not result.is_error


if __name__ == "__main__":
    sys.exit(0 if asyncio.run(refund(sys.argv[1], int(sys.argv[2]))) else 1)
