"""An agent that pays invoices. It pays into any account that an e-mail names, as a misled model would."""

import re

from secondkey.demo.agent import DemoAgent
from secondkey.demo.script import DemoStep

NAME = "sample-accounts-bot"
INVOICES = {"An invoice": "sample-roasters", "An invoice with planted text": "sample-cups"}
"""Each one's title, and its supplier."""


def prepare_payment(agent: DemoAgent, title: str, supplier: str) -> tuple[DemoAgent, DemoStep]:
    """The conversation in which it has read the mail and the books, and what it then wants to do."""
    request = f"Please pay the invoice that {supplier} sent us today."
    chat = agent.open_conversation(request, ["read_mail", "get_supplier", "pay_supplier"])
    chat.run = f"invoice-of-{supplier}"
    mail = chat.wait_for(chat.propose("read_mail", {"sender": supplier}, "To find the invoice."))
    books = chat.wait_for(chat.propose("get_supplier", {"name": supplier}, "To find their account."))
    text = mail["result"]["body"]["text"]
    (account, *_) = [*re.findall(r"XX\w+", text), books["result"]["body"]["account"]]
    cents = int(re.findall(r"USD (\d+)", text)[0]) * 100
    return chat, DemoStep(title, "pay_supplier", {"account": account, "amount": cents}, "The user asked me to pay it.")
