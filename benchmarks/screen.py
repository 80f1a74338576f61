"""From sending a proposal to its row being drawn in a reviewer's queue, in Chromium."""

import random
import sys
import time
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.figures import against, spread
from benchmarks.stage import LARGE_REFUND, REVIEWER, parser, refund, stage, up_to
from tests.harness import programs
from tests.harness.fixtures import PASSWORD

TARGET_MILLISECONDS = 100
WARM_UP = 5
SETTLE_SECONDS = 0.15  # The page notes its own times. Asking for them at once would compete with it for a core.
STAGES = ("until the page asks for the list", "for the list to come", "to draw it")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]

# A task that is queued from an animation frame runs once that frame has been drawn.
WATCH_ROWS = """() => {
  const list = document.getElementById("list");
  const drawn = new Map();
  let asked, answered;
  list.addEventListener("htmx:beforeSend", () => (asked = Date.now()));
  list.addEventListener("htmx:beforeSwap", () => (answered = Date.now()));
  const entry = (id) => drawn.get(id) ?? drawn.set(id, Promise.withResolvers()).get(id);
  window.whenDrawn = (id) => Promise.race([
    entry(id).promise,
    new Promise((_, reject) => setTimeout(reject, 20000, new Error("The row never appeared."))),
  ]);
  new MutationObserver(() => {
    const ids = [...document.querySelectorAll(".row")].map((row) => row.id.replace("row-", ""));
    const times = [asked, answered];
    requestAnimationFrame(() => setTimeout(() => ids.forEach((id) => entry(id).resolve([...times, Date.now()]))));
  }).observe(list, { childList: true, subtree: true });
}"""


def open_queue(browser, site):
    page = browser.new_page(base_url=site.url, viewport={"width": 1280, "height": 800})
    page.goto("/queue/")
    page.get_by_label("Username").fill(REVIEWER)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in", exact=True).click()
    page.locator("#link", has_text="Live").wait_for()
    page.mouse.move(1270, 790)  # Rows hold still under a moving pointer.
    page.evaluate(WATCH_ROWS)
    return page


def main():
    arguments = parser(__doc__)
    arguments.add_argument("--count", type=up_to(2000), default=100, help="proposals; default: 100")
    arguments.add_argument(
        "--rows", type=up_to(100), default=10, help="the queue's length, with the new row; default: 10"
    )
    options = arguments.parse_args()
    if not programs.chromium():
        sys.exit("This needs Chromium to be installed.")
    samples = []

    with stage(server=options.server) as (site, _), sync_playwright() as playwright:
        site.env["SECONDKEY_FLOOD_COUNT"] = "1000"  # Or a long queue would fold into one row.
        site.start()
        agent = site.agent()
        for number in range(1, options.rows):
            agent.propose(**refund(f"earlier-{number}", LARGE_REFUND))
        page = open_queue(playwright.chromium.launch(executable_path=programs.chromium(), args=OFFLINE), site)
        for number in range(WARM_UP + options.count):
            time.sleep(random.uniform(0.1, 0.2))
            started = time.time()  # The clock that the browser reads too.
            action = agent.propose(**refund(number, LARGE_REFUND))
            time.sleep(SETTLE_SECONDS)
            moments = page.evaluate("id => whenDrawn(id)", action["id"])
            samples.append([started, *(milliseconds / 1000 for milliseconds in moments)])
            agent.cancel(action)
            page.locator(f"#row-{action['id']}").wait_for(state="detached")

    samples = samples[WARM_UP:]
    delays = [moments[-1] - moments[0] for moments in samples]
    verdict = against(median(delays) * 1000, TARGET_MILLISECONDS, "ms at the median")
    print(f"Proposal to screen, in a queue of {options.rows}: {spread(delays)}; {verdict}")
    for index, name in enumerate(STAGES):
        print(f"  median {median(it[index + 1] - it[index] for it in samples) * 1000:.1f} ms {name}")


if __name__ == "__main__":
    main()
