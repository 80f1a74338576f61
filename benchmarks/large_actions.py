"""What the card of a very large action costs: the server's time, the page's bytes, and Chromium's time to draw it."""

import json
import sys
from statistics import median

import psutil
from playwright.sync_api import TimeoutError as BrowserTimeout
from playwright.sync_api import sync_playwright

from benchmarks.screen import OFFLINE
from benchmarks.stage import REVIEWER, parser, roomy_policy, stage, up_to
from tests.harness import programs
from tests.harness.fixtures import PASSWORD
from tests.harness.large import large_arguments

LONGEST_WAIT_SECONDS = 120
DRAWN = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def policy(receiver):
    summary = 'summary: "Write to {to}"'
    return roomy_policy(receiver).replace(summary, f"{summary}\n    editable: [text, extra]")


def on_server(site, reviewer, path):
    """Processor seconds, and the page's bytes."""
    web = psutil.Process(site.processes["web"].pid)
    before = sum(web.cpu_times()[:2])
    reply = reviewer.client.get(path, timeout=LONGEST_WAIT_SECONDS).raise_for_status()
    return sum(web.cpu_times()[:2]) - before, len(reply.content)


def in_browser(context, path):
    """Processor seconds of the page's main thread, until its first frame after loading."""
    page = context.new_page()
    session = context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})
    try:
        page.goto(path, timeout=LONGEST_WAIT_SECONDS * 1000)
        page.evaluate(DRAWN)
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(it["value"] for it in metrics if it["name"] == "TaskDuration")
    except BrowserTimeout:
        return float("inf")
    finally:
        page.close()


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--count", type=up_to(20), default=3, help="readings of each card; default: 3")
    options = arguments.parse_args()
    if not programs.chromium():
        sys.exit("This needs Chromium to be installed.")

    with stage(server=options.server, policy=policy) as (site, _), sync_playwright() as playwright:
        site.env["SECONDKEY_BYTE_LIMIT"] = "0"
        site.start()
        agent, reviewer = site.agent(), site.sign_in(REVIEWER, PASSWORD)
        browser = playwright.chromium.launch(executable_path=programs.chromium(), args=OFFLINE)
        context = browser.new_context(base_url=site.url, viewport={"width": 1280, "height": 800})
        context.add_cookies([{"name": k, "value": v, "url": site.url} for k, v in reviewer.client.cookies.items()])
        print(f"{'':24}{'sent':>10}{'page':>11}{'server':>10}{'Chromium':>10}")
        for name, values in {"one word": {"text": "Hello"}, **large_arguments(1_000_000)}.items():
            body = {"tool": "send_message", "arguments": {"to": "a@example.com", **values}}
            sent = json.dumps(body, ensure_ascii=False, separators=(",", ":")).encode()
            action = agent.post("/api/v1/actions", sent).json()
            path = f"/actions/{action['id']}/"
            seconds, sizes = zip(*(on_server(site, reviewer, path) for _ in range(options.count)), strict=True)
            drawing = median(in_browser(context, path) for _ in range(options.count))
            sizes_shown = f"{len(sent) / 1e6:7.2f} MB{sizes[0] / 1e6:8.2f} MB"
            print(f"{name:24}{sizes_shown}{median(seconds):8.2f} s{drawing:8.2f} s", flush=True)
            agent.cancel(action)


if __name__ == "__main__":
    main()
