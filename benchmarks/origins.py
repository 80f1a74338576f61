"""What origins cost: a proposal in a small context and a large one, and recording a result's trusted values."""

import json
import secrets
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta
from functools import partial
from statistics import median

from benchmarks.figures import require
from benchmarks.scale.rounds import Round, interleave, slower
from benchmarks.stage import grounds, parser, seed, up_to
from tests.harness.deployment import Deployment
from tests.harness.receiver import Receiver, answer

TARGET = 1.2
FEW, MANY = 10, 10_000
RESULT_SIZES = (100, 2000)
PROPOSALS, RESULTS = 40, 3
UNLIMITED = {"SECONDKEY_RATE_LIMIT": "0", "SECONDKEY_BYTE_LIMIT": "0"}


def policy(receiver, *, traced):
    def tool(name, arguments, **keys):
        parameters = {"properties": {argument: {} for argument in arguments}}
        request = {"method": "POST", "path": f"/{name}"}
        return {"name": name, "connector": "bank", "parameters": parameters, "request": request, **keys}

    statement, pay = tool("statement", ["count"], effect="read"), tool("pay", ["to", "amount", "note"])
    if traced:
        accepted = ["request", "record", "approved", "list:payees"]
        statement["trusted"] = ["body.payee"]
        pay |= {"targets": {"to": accepted}, "addresses_in": {"note": accepted}}
    document = {
        "version": 1,
        "connectors": [{"name": "bank", "kind": "http", "base_url": receiver.url}],
        "lists": [{"name": "payees", "entries": ["*@corp.example"]}] if traced else [],
        "tools": [statement, pay],
        "rules": [{"name": "free", "outcome": "allow"}],
        "agents": [{"name": "bot", "context": "token", "grants": [{"tool": "statement"}, {"tool": "pay"}]}],
    }
    return json.dumps(document)


def new_payees(received):
    return [{"payee": f"XX{secrets.randbelow(10**20):020}"} for _ in range(received.json["count"])]


class Conversation:
    """One token's calls, inside `secondkey shell`. Each step returns its processor time and its time by the clock."""

    def __init__(self):
        from agents.callers import Caller, authenticate
        from agents.models import Key
        from approvals.lifecycle.tokens import TokenTerms, mint

        terms = TokenTerms(["statement", "pay"], timedelta(hours=1), request="Please pay this month's invoices.")
        _, secret = mint(caller=Caller(Key.objects.get(), "bot"), terms=terms)
        self.caller, self.payees = authenticate(secret, now=datetime.now(UTC)), []

    def propose(self, tool, **arguments):
        from approvals.lifecycle.proposing import Request, propose

        action = propose(caller=self.caller, request=Request(tool, arguments)).action
        require(action.status == "approved", f"a call to {tool} was held")
        return action

    def read(self, count):
        from approvals.lifecycle.executing import execute

        action = self.propose("statement", count=count)
        times = timed(partial(execute, action.pk))
        action.refresh_from_db()
        self.payees += [it["payee"] for it in action.full_result["body"]]
        return times

    def pay(self):
        payee, amount, note = secrets.choice(self.payees), secrets.randbelow(10**9), f"Invoice {secrets.token_hex(4)}"
        return timed(partial(self.propose, "pay", to=payee, amount=amount, note=note))


def timed(step):
    processor, clock = time.process_time(), time.perf_counter()
    step()
    return time.process_time() - processor, time.perf_counter() - clock


def take_turns(values):
    """Runs inside `secondkey shell`. Each line of input asks for a round: of proposals, or of results of that size."""
    chat = Conversation()
    while missing := values - len(chat.payees):
        chat.read(min(missing, max(RESULT_SIZES)))
    for line in sys.stdin:
        size = int(line)
        times = [Conversation().read(size) for _ in range(RESULTS)] if size else [chat.pay() for _ in range(PROPOSALS)]
        print(json.dumps(times), flush=True)


def compare(title, shells, size, rounds):
    by_the_clock = {name: [] for name in shells}

    def turn(name):
        print(size, file=shells[name].stdin, flush=True)
        line = shells[name].stdout.readline()
        require(line, f"{name}: its process ended")
        processor, clock = zip(*json.loads(line), strict=True)
        by_the_clock[name].append(median(clock))
        return Round(list(processor))

    found = interleave({name: partial(turn, name) for name in shells}, rounds)
    print(title)
    for name, series in found.items():
        print(f"  {name}: {series}; by the clock {median(by_the_clock[name][1:]) * 1000:.1f} ms", flush=True)
    return found.values()


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--rounds", type=up_to(100), default=10, help="turns for each; default: 10")
    options = arguments.parse_args()
    with grounds(server=options.server) as (folder, running), closing(Receiver()) as receiver, ExitStack() as stack:
        receiver.default = answer(body=new_payees)

        def shell(name, values, *, traced):
            site = stack.enter_context(closing(Deployment(f"{folder}/{name}", *running)))
            seed(site, policy(receiver, traced=traced), connector=None)
            site.run("key", "create", "bot")
            script = f"from benchmarks.origins import take_turns; take_turns({values})"
            command = [*site.command, "shell", "--no-imports", "-c", script]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            return stack.enter_context(subprocess.Popen(command, env=site.env | UNLIMITED, cwd=site.folder, **pipes))

        plain = shell("plain", FEW, traced=False)
        small, large = shell("small", FEW, traced=True), shell("large", MANY, traced=True)
        shells = {"No origins in the policy": plain, f"{FEW} values": small, f"{MANY:,} values": large}
        without, few, many = compare("A proposal, in processor time", shells, 0, options.rounds)
        slower(f"{MANY:,} values, to {FEW}", many, few, at_most=TARGET)
        slower(f"{FEW} values, to no origins", few, without)
        for size in RESULT_SIZES:
            shells = {"No origins in the policy": plain, "All of them trusted": large}
            without, traced = compare(f"Making a call that returns {size:,} values", shells, size, options.rounds)
            slower("Trusted, to no origins", traced, without)


if __name__ == "__main__":
    main()
