"""The same proposals in batches of 100, against one by one. Times are of whole requests."""

from benchmarks.scale import load
from benchmarks.scale.rounds import faster, interleave, show
from benchmarks.scale.throughput import MANY, require_stored, settled

TARGET = 3
WAYS = {"one by one": load.singly, "in batches": load.in_batch}


def compare(title, contenders, rounds):
    found = interleave({f"{title}, {way}": measure for way, measure in contenders.items()}, rounds)
    single, batched = found.values()
    show(found)
    faster(f"{title}, batches to singles", batched, single, at_least=TARGET)
    return single, batched


def embedded(bench, send):
    """Its worker cannot be left out. So each way has a process of its own, and shares it with only its own calls."""
    site = bench.site(server=False).start_web()
    return bench.only_in_turn(site.processes["web"], load.proposing(site, bench.seconds, send))


def run(bench):
    site, series, rounds = bench.site().start_web(), [], bench.options.rounds
    for title, agents in (("One agent", 1), (f"{MANY} agents", MANY)):
        ways = {way: settled(site, load.proposing(site, bench.seconds, WAYS[way], agents=agents)) for way in WAYS}
        series += compare(title, ways, rounds)
    require_stored(bench, site, *series)
    compare("Embedded, one agent", {way: embedded(bench, send) for way, send in WAYS.items()}, rounds)
