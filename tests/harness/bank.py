"""A world whose policy traces origins: a bank's tools, held by `bot` for each token and by `other-bot` as a whole."""

from django.contrib.auth.models import User

from approvals.operations import changing_lists
from tests.harness.receiver import answer

EVERY_ORIGIN = ["request", "record", "approved", "list:payees"]
ANYTHING = {"type": "object", "additionalProperties": True}
LANDLORD, THIEF = "GB29NWBK60161331926819", "NL91ABNA0417164300"


def _tool(name, effect="write", **keys):
    request = {"method": "POST", "path": f"/{name}"}
    return {"name": name, "connector": "mailer", "effect": effect, "parameters": ANYTHING, "request": request, **keys}


def _tools():
    traced = {"targets": {"to": EVERY_ORIGIN}, "addresses_in": {"note": EVERY_ORIGIN}, "repeat_window": "0s"}
    payment = {"type": "object", "properties": {"to": {}, "note": {}, "invoice": {}}}
    invoice = {"invoice": {"tool": "statement", "arguments": {"id": "args.invoice"}}}
    return [
        _tool("statement", "read", trusted=["body.payee"]),
        _tool("inbox", "read"),
        _tool("save", repeat_window="0s"),
        _tool("pay", **traced, parameters=payment, editable=["to", "note"], summary="Pay {to}"),
        _tool("pay_invoice", **traced, parameters=payment, facts=invoice),
    ]


TOOLS = [tool["name"] for tool in _tools()]


class Bank:
    def __init__(self, world, receiver):
        self.world, self.receiver = world, receiver
        world.policy["lists"] = [{"name": "payees", "entries": ["*@corp.example"], "managers": "finance"}]
        world.policy["tools"] += _tools()
        world.policy["rules"].append({"name": "bank", "tools": ["save", "pay", "pay_invoice"], "outcome": "allow"})
        world.item("agents", "bot")["context"] = "token"
        for name in ("bot", "other-bot"):
            world.item("agents", name)["grants"] += [{"tool": tool} for tool in TOOLS]
        world.apply()

    def chat(self, agent, request=None):
        """The agent, calling with a new token."""
        return agent.token(*TOOLS, request=request)

    def add_entries(self, *values):
        """To the list `payees`, as an admin does in the console."""
        changing_lists.add_entries(name="payees", values=values, user=User.objects.filter(is_superuser=True)[0])

    def remove_entry(self, value):
        ids = changing_lists.live_entries("payees").filter(value=value).values_list("pk", flat=True)
        changing_lists.remove_entries(name="payees", ids=ids, user=User.objects.filter(is_superuser=True)[0])

    def run(self, caller, tool, result=None, **arguments):
        """A call that needs no person, and succeeds with this body."""
        self.receiver.will(answer(body=result))
        action = caller.propose(tool, arguments)
        self.world.deliver(action)
        assert caller.status(action) == "succeeded"
        return action

    def show(self, caller, *payees, **arguments):
        """A statement that holds these at its trusted path."""
        return self.run(caller, "statement", [{"payee": it} for it in payees], **arguments)

    def pay(self, caller, to, **arguments):
        return caller.propose("pay", {"to": to, **arguments})

    def goes(self, caller, to, **arguments):
        """Whether a payment needs no person. If it does, that is for its origin alone."""
        return self.is_allowed(self.pay(caller, to, **arguments))

    def pay_invoice(self, caller, to, *, on_file, invoice="inv-1", **arguments):
        """The action once it is judged, with a fact whose trusted path holds `on_file`."""
        self.receiver.will(answer(body={"payee": on_file}))
        action = caller.propose("pay_invoice", {"to": to, "invoice": invoice, **arguments})
        self.world.deliver(action)
        return caller.read(action)

    @staticmethod
    def is_allowed(action):
        if action["status"] != "approved":
            assert (action["status"], {it["code"] for it in action["reasons"]}) == ("pending", {"origin"})
        return action["status"] == "approved"
