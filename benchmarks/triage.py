"""From the key that sends a decision to the next card being drawn, in Chromium; and one decision on a flood."""

import sys
import time
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.figures import against, require, spread
from benchmarks.screen import OFFLINE, WARM_UP, open_queue
from benchmarks.stage import LARGE_REFUND, REVIEWER, parser, refund, stage, up_to
from tests.harness import programs
from tests.harness.fixtures import PASSWORD

FLOOD, WAITING, READING_SECONDS = 1000, 20, 0.4

# A task that is queued from an animation frame runs once that frame has been drawn.
WATCH_CARDS = """() => {
  let pressed, shown = document.getElementById("card").dataset.action;
  window.delays = [];
  document.addEventListener("keydown", (event) => event.key === "Enter" && (pressed = event.timeStamp), true);
  new MutationObserver(() => {
    const { action } = document.getElementById("card").dataset;
    if (action === shown) return;
    shown = action;
    requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - pressed)));
  }).observe(document.getElementById("detail"), { childList: true });
}"""


def time_keys(site, count):
    agent = site.agent()
    actions = [agent.propose(**refund(number, LARGE_REFUND)) for number in range(WAITING)]
    with sync_playwright() as playwright:
        page = open_queue(playwright.chromium.launch(executable_path=programs.chromium(), args=OFFLINE), site)
        page.locator("#approve").wait_for()
        page.evaluate(WATCH_CARDS)
        for number in range(WARM_UP + count):
            actions.append(agent.propose(**refund(WAITING + number, LARGE_REFUND)))
            time.sleep(READING_SECONDS)
            page.keyboard.type("a\n")
            time.sleep(READING_SECONDS)
        delays = [milliseconds / 1000 for milliseconds in page.evaluate("delays")]
    decided = actions[: WARM_UP + count]
    require(len(delays) == len(decided), "a key did not bring up the next card")
    require(all(agent.read(it, wait=30)["status"] == "succeeded" for it in decided), "an approval did not run")
    return delays[WARM_UP:]


def time_flood(site, receiver):
    agent, reviewer = site.agent("other-bot"), site.sign_in(REVIEWER, PASSWORD)
    for start in range(0, FLOOD, 100):
        agent.batch(*(refund(f"flood-{number}", 50_000) for number in range(start, start + 100)))
    calls, started = len(receiver.calls), time.perf_counter()
    reviewer.post("/floods/other-bot/refund/decide/", {"decision": "deny-and-halt"})
    seconds = time.perf_counter() - started
    require(not agent.get("/api/v1/actions?status=pending").json()["results"], "some of the flood still waits")
    require(agent.send("refund", {}).json()["code"] == "halted", "the agent was not halted")
    require(len(receiver.calls) == calls, "part of the flood reached the receiver")
    return seconds


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--count", type=up_to(1000), default=50, help="approvals; default: 50")
    options = arguments.parse_args()
    if not programs.chromium():
        sys.exit("This needs Chromium to be installed.")
    with stage(server=options.server) as (site, receiver):
        delays = time_keys(site.start(), options.count)
        print(f"Key to next card: {spread(delays)}; {against(median(delays) * 1000, 100, 'ms at the median')}")
        seconds = time_flood(site, receiver)
        print(f"Deny {FLOOD:,} and halt the agent: {seconds:.2f} s; {against(seconds, 5, 's')}")


if __name__ == "__main__":
    main()
