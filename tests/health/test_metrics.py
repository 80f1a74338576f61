import json
import re
import subprocess

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from approvals.lifecycle import halting
from audit.models import Event
from monitoring import alerts, counting, jobs, verifying
from monitoring.detectors.base import DetectorFinding
from monitoring.models import Progress
from notifications.models import Channel
from tests.harness.deployment import ROOT
from tests.harness.receiver import answer, drop
from tests.health.reading import BEARER, TOKEN, scrape

RULES = ROOT / "examples" / "prometheus-rules.yaml"


@pytest.fixture
def figures(world, settings):
    """These of the metrics, once the counters have caught up."""
    settings.METRICS_TOKEN = TOKEN
    counting.step()

    def figures(*names):
        while counting.step():
            pass
        found = scrape(Client())
        return [found[name] for name in names]

    return figures


@pytest.fixture
def promtool():
    def run(*words, stdin=""):
        done = subprocess.run(["promtool", *words], input=stdin, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr

    return run


@pytest.mark.embedded
def test_only_the_token_opens_it(settings, bot, admin):
    for headers in ({}, {"Authorization": "Bearer "}, BEARER):
        reply = Client().get("/metrics", headers=headers)
        assert (reply.status_code, "SECONDKEY_METRICS_TOKEN" in reply.text) == (404, True)
    settings.METRICS_TOKEN = TOKEN
    wrong = ["", "Bearer", TOKEN, f"Basic {TOKEN}", f"Bearer {TOKEN[:-1]}", f"Bearer {TOKEN}x", "Bearer é"]
    for value in [*wrong, f"Bearer {bot.secret}"]:
        reply = admin.get(f"/metrics?token={TOKEN}", headers={"Authorization": value})
        assert (reply.status_code, reply["WWW-Authenticate"], "secondkey_" in reply.text) == (401, "Bearer", False)
    assert Client().get("/metrics", headers={"Authorization": f"bearer {TOKEN}"}).status_code == 200


def test_each_action_is_counted_once_with_its_times(world, figures, bot, reviewer, receiver, later, monkeypatch):
    monkeypatch.setattr(counting.FOLLOWER, "page_size", 3)
    approved, denied, lost = bot.refund(45_000, "a"), bot.refund(45_000, "b"), bot.message()
    allowed = bot.refund(1, "c")
    bot.refund(5_000_000, "d")
    assert bot.send("no-such-tool", {}).status_code == 403
    assert figures("open_actions:pending", "open_actions:approved", "due_actions") == [3, 1, 1]
    assert figures("proposals_total:allow", "proposals_total:review", "proposals_total:deny") == [1, 3, 1]
    receiver.will(answer(400), answer(), drop)
    world.deliver(allowed)
    later(seconds=100)
    reviewer.deny(denied)
    for action in (approved, lost):
        reviewer.approve(action)
    later(seconds=31)
    for action in (approved, lost):
        world.deliver(action)
    endings = [f"endings_total:{it}" for it in ("succeeded", "failed", "unknown", "denied", "expired")]
    assert figures(*endings) == figures(*endings) == [1, 1, 1, 2, 0]
    assert figures("attempts_total", "unknown_actions", "attention_actions", "open_actions:pending") == [3, 1, 2, 0]
    assert figures(*(f"decision_seconds_bucket:{it}" for it in ("60.0", "300.0", "+Inf"))) == [0, 3, 3]
    assert figures(*(f"result_seconds_bucket:{it}" for it in ("30.0", "60.0", "+Inf"))) == [1, 3, 3]
    assert figures("decision_seconds_sum") == [pytest.approx(300, abs=60)]
    assert [value for name, value in scrape(Client()).items() if name.startswith("refusals_total")] == [1]


def test_a_worker_with_stale_progress_counts_nothing_twice(figures, bot, monkeypatch):
    bot.refund(1)
    stale = Progress.objects.get(job=counting.JOB)
    counting.step()
    bot.refund(2)
    counting.step()
    with monkeypatch.context() as patch:
        patch.setattr(counting.FOLLOWER, "page_size", 1)
        patch.setattr(jobs, "take", lambda *given: stale)
        counting.step()
    assert counting.counts().proposals == {"allow": 2}


def test_a_corrupt_event_stops_neither_the_counts_nor_a_scrape(figures, bot, tampering):
    corrupt = bot.refund(1)
    bot.refund(2)
    Event.objects.filter(action_id=corrupt["id"]).update(data={"status": []})
    assert figures("proposals_total:allow", "follower_lag_events:counters") == [1, 0]


def test_problems_show_and_no_label_holds_an_agents_words(world, figures, bot, receiver, settings):
    names = ["halts:tool", "breaker_open:shop", "held_actions:shop", "open_breaches", "open_alerts:rate"]
    names += ["failing_channels"]
    assert figures(*names) == [0] * 6
    settings.RETRY_PAUSES, receiver.default = (), answer(500)
    world.change("connectors", "shop", break_after=1)
    bot.propose("get_order", {"order_id": "canary"}, run="canary")
    bot.refund(1, "canary")
    bot.send("canary", {})
    world.work()
    halting.halt(scope="tool", name="send_message", reason="canary", actor="cli")
    for detector in ("rate", verifying.DETECTOR):
        alerts.report(DetectorFinding(detector, f"{detector}:1", ("bot",), "canary"))
    Channel.objects.create(name="canary", failures=3)
    assert figures(*names) == [1] * 6
    assert "canary" not in str(scrape(Client()))


def test_a_followers_lag_grows_until_it_reads(world, figures, bot):
    world.watch()
    verifying.step()
    lags = [f"follower_lag_events:{it}" for it in ("detectors", "verification", "counters")]
    assert figures(*lags) == [0, 0, 0]
    bot.refund(1)
    bot.refund(2)
    assert figures(*lags) == [2, 2, 0]
    assert figures("follower_lag_seconds:detectors") > figures("follower_lag_seconds:counters") == [0]


def test_a_scrape_takes_as_many_statements_with_more_history(world, figures, bot):
    def statements():
        with CaptureQueriesContext(connection) as captured:
            scrape(Client())
        return len(captured)

    bot.refund(1)
    few = statements()
    bot.batch(*({"tool": "refund", "arguments": {"customer_id": str(it), "amount": 1}} for it in range(30)))
    assert statements() == few


@pytest.mark.embedded
def test_the_rules_and_the_manual_name_what_is_exported(figures):
    exported = set(re.findall(r"# TYPE (\w+)", Client().get("/metrics", headers=BEARER).text))
    assert set(re.findall(r"secondkey_\w+", RULES.read_text())) <= exported
    assert set(re.findall(r"secondkey_\w+", (ROOT / "docs" / "operations.md").read_text())) == exported


@pytest.mark.embedded
def test_prometheus_accepts_the_figures_and_the_rules_fire_on_them(figures, promtool, tmp_path):
    promtool("check", "metrics", stdin=Client().get("/metrics", headers=BEARER).text)
    promtool("check", "rules", RULES)

    def case(firing, **series):
        """Two web processes give these series for half an hour."""
        labelled = [(name.replace("{", f'{{instance="{web}",'), it) for web in "ab" for name, it in series.items()]
        expected = [{"labels": f'{{alertname="Secondkey{name}"}}', "value": 1} for name in firing]
        query = 'group by (alertname) (ALERTS{alertstate="firing"})'
        return {
            "interval": "1m",
            "input_series": [{"series": name, "values": f"{values}x30"} for name, values in labelled],
            "promql_expr_test": [{"expr": query, "eval_time": "30m", "exp_samples": expected}],
        }

    ending = 'secondkey_endings_total{{status="{}"}}'.format
    well = {'up{job="secondkey"}': "1+0", "secondkey_workers_alive{}": "2+0", "secondkey_broker_up{}": "1+0"}
    well |= {ending("succeeded"): "0+100", ending("failed"): "0+10", "secondkey_oldest_due_seconds{}": "40+0"}
    cases = [
        case([], **well),
        case(["Down"]),
        case(["NoWorker"], **well | {"secondkey_workers_alive{}": "0+0"}),
        case(["WorkOverdue"], **well | {"secondkey_oldest_due_seconds{}": "0+60"}),
        case(["CallsFailing"], **well | {ending("failed"): "0+50"}),
        case(
            ["WorkerStalled", "Breach"],
            **well,
            **{"secondkey_workers_stalled{}": "1+0", "secondkey_open_breaches{}": "1+0"},
        ),
    ]
    (tmp_path / "cases.yaml").write_text(json.dumps({"rule_files": [str(RULES)], "tests": cases}))
    promtool("test", "rules", tmp_path / "cases.yaml")
