"""The time and peak memory of what a person does after the noise. Memory is read from Linux's /proc."""

import re
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.calls.upstreams import Shop
from benchmarks.figures import against, require
from benchmarks.noisy import noise

TARGET_MEGABYTES = 400
_SETTLING_SECONDS = 3


def peak_megabytes(process):
    """Since it started, or 0 once it has ended."""
    with suppress(OSError):
        if found := re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
            return int(found[1]) * 1024 / 1e6
    return 0


def peaks(copy):
    found = {name: peak_megabytes(process) for name, process in copy.processes.items()}
    require(all(found.values()), f"a process has died: {copy.log()[-2000:]}")
    listed = ", ".join(f"{name} {megabytes:.0f} MB" for name, megabytes in found.items())
    return f"{listed}; {against(max(found.values()), TARGET_MEGABYTES, 'MB')}"


def time_command(copy, title, *words):
    started, process, peak = time.perf_counter(), copy.spawn("command", *words), 0
    while process.poll() is None:
        peak = max(peak, peak_megabytes(process))
        time.sleep(0.01)
    seconds = time.perf_counter() - started
    require(copy.stop("command") == 0, copy.log("command"))
    print(f"{title}: {seconds:.1f} s, {peak:.0f} MB; {against(peak, TARGET_MEGABYTES, 'MB')}", flush=True)


def pending(copy, tool="%"):
    return copy.rows(f"""
        SELECT count(*) FROM approvals_action JOIN agents_agent AS agent ON agent.id = agent_id
        WHERE agent.name = '{noise.AGENT}' AND status = 'pending' AND tool LIKE '{tool}'
    """)[0][0]


def time_restart(gateway):
    copy = gateway.copy
    for name in list(copy.processes):
        copy.stop(name)
    started = time.perf_counter()
    copy.start()
    gateway.run_round(Shop, "write", 1, 1)
    seconds = time.perf_counter() - started
    time.sleep(_SETTLING_SECONDS)
    print(f"A restart with {pending(copy):,} pending, until a call has run: {seconds:.1f} s, {peaks(copy)}", flush=True)


def time_denying(copy, person):
    count, started = pending(copy, "upload"), time.perf_counter()
    person.client.timeout = 600
    person.post(f"/floods/{noise.AGENT}/upload/decide/", {"decision": "deny"})
    seconds = time.perf_counter() - started
    require(not pending(copy, "upload"), "deny-all left actions pending")
    print(f"Deny all {count:,}: {seconds:.1f} s, {peaks(copy)}", flush=True)
    return count


def time_revoking(copy, at_least):
    """Deny-all took the large actions away, so the agent first makes up their number."""
    agent = copy.agent(noise.AGENT)
    if missing := max(0, at_least - pending(copy)):
        copy.run("resume", "--agent", noise.AGENT, "--reason", "To refill", check=False)
    for _ in range(missing):
        require(
            agent.post("/api/v1/actions", noise.large_proposal("upload")).status_code == 201, "a refill was refused"
        )
    time_command(copy, f"`key revoke` with {pending(copy):,} pending", "key", "revoke", agent.secret.rpartition("_")[0])
    require(agent.get("/api/v1/tools").status_code == 401 and not pending(copy), "the key or its actions live on")


def run(gateway, person):
    time_command(gateway.copy, "`audit verify`", "audit", "verify")
    time_restart(gateway)
    time_revoking(gateway.copy, at_least=time_denying(gateway.copy, person))
