"""`secondkey_client.testing`: the throw-away server and its reviewers."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import pytest

from secondkey_client.testing import Server, ServerError

POLICY = Path(__file__).with_name("policy.yaml")


def refund(server, customer, amount=45000):
    return server.client("bot").propose("refund", {"customer_id": customer, "amount": amount})


def test_a_test_plays_the_reviewer_while_its_agent_waits(server, shop, customer):
    bot = server.client("bot")
    with ThreadPoolExecutor() as pool:
        call = pool.submit(bot.call, "refund", {"customer_id": customer, "amount": 45000}, timeout=60)
        pending = server.reviewer.next_pending()
        assert customer in server.reviewer.page(pending.url)
        server.reviewer.approve(pending.id, comment="Fine.")
    assert call.result().comment == "Fine."
    assert shop.refunds(customer) == [45000]
    assert shop.calls[-1].authorization == f"Bearer {shop.credential}"


def test_each_pending_action_is_returned_once_and_oldest_first(server, customer):
    made = [refund(server, f"{customer}-{number}").id for number in range(2)]
    assert [server.reviewer.next_pending().id for _ in made] == made
    with pytest.raises(TimeoutError):
        server.reviewer.next_pending(0)


def test_editing_and_denying(server, shop, customer):
    edited = server.reviewer.edit(refund(server, customer), {"amount": 20000}, comment="Less.")
    assert server.client("bot").wait(edited, 30).succeeded
    assert shop.refunds(customer) == [20000]
    denied = server.reviewer.deny(refund(server, customer), comment="No.")
    assert (denied.status, denied.comment) == ("denied", "No.")


def test_what_the_console_refuses_is_raised_in_its_words(server, customer):
    action = refund(server, customer)
    with pytest.raises(ServerError, match="'customer_id' cannot be edited"):
        server.reviewer.edit(action, {"customer_id": "another"})
    server.reviewer.deny(action)
    with pytest.raises(ServerError, match="already settled"):
        server.reviewer.approve(action)
    with pytest.raises(ServerError, match="404"):
        server.reviewer.page("/nowhere/")


@pytest.mark.slow
def test_owners_groups_second_factors_and_cleaning_up(shop, customer, monkeypatch, tmp_path):
    monkeypatch.setenv("SECONDKEY_HOME", str(tmp_path / "mine"))
    monkeypatch.setenv("SECONDKEY_URL", "https://secondkey.example")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    changes = {
        "https://shop.example": shop.url,
        "outcome: review}": "outcome: review, reviewers: finance, approvals: 2, step_up: true}",
        "- name: bot\n": "- name: bot\n    owner: sample-owner\n",
    }
    with Server(POLICY.read_text(), {"shop": shop.credential}, replace=changes) as server:
        approved = server.reviewer.approve(refund(server, customer))
        edited = server.reviewer.edit(refund(server, customer, 30000), {"amount": 20000}, comment="Less.")
        assert all(server.client("bot").wait(action, 30) for action in (approved, edited))
        assert edited.comment == "Less."
    assert sorted(shop.refunds(customer)) == [20000, 45000]
    assert list(tmp_path.iterdir()) == []
    with pytest.raises(httpx2.ConnectError):
        httpx2.get(server.url, trust_env=False)


@pytest.mark.slow
def test_mistakes_in_setting_up_are_named(monkeypatch, tmp_path):
    with pytest.raises(ValueError, match="no 'https://elsewhere' to replace"):
        Server(POLICY, replace={"https://elsewhere": "http://127.0.0.1"})
    with pytest.raises(FileNotFoundError):
        Server("no-such-policy.yaml")
    with pytest.raises(ServerError, match="not open"):
        Server(POLICY).key("bot")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with pytest.raises(ServerError, match="did not start:\nBroken"):
        Server(POLICY, command=[sys.executable, "-c", "raise SystemExit('Broken')"]).__enter__()
    assert list(tmp_path.iterdir()) == []
    monkeypatch.delenv("SECONDKEY_COMMAND")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ServerError, match="SECONDKEY_COMMAND"):
        Server(POLICY)


@pytest.mark.slow
def test_the_plugin_loads_nothing_heavy():
    script = "import sys, secondkey_client.pytest_plugin; print({'httpx2', 'anyio'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=POLICY.parents[1], text=True) == "set()\n"
