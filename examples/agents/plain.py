"""An agent with no framework. Set SECONDKEY_URL and SECONDKEY_KEY, and run it with a customer's id and cents."""

import sys

from secondkey_client import Secondkey, SecondkeyError

with Secondkey() as gateway:
    try:
        refund = {"customer_id": sys.argv[1], "amount": int(sys.argv[2])}
        print(gateway.call("refund", refund, reason="The parcel arrived broken.", timeout=600).words)
    except SecondkeyError as error:
        sys.exit(error.words)
