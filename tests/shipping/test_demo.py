import re
import signal
import socket
from contextlib import closing
from functools import partial

import httpx2
import pytest

from secondkey.demo.shop import Shop
from tests.harness.services import until
from tests.shipping.tour import hold_the_rogue

pytestmark = pytest.mark.embedded


def test_the_tour_prints_what_policy_decided_and_what_each_click_did(start_tour, blank_site):
    looked_around = blank_site.folder / "looked-around"
    blank_site.alterations.append(partial(hold_the_rogue, looked_around))
    tour = start_tour(blank_site)
    endings = [tour.paragraph(f"{step}. ").splitlines()[0].rpartition(" ")[2] for step in range(1, 10)]
    assert endings[:7] == ["succeeded", "succeeded", "pending", "pending", "pending", "denied", "refused"]
    assert endings[7:] == ["succeeded", "pending"]
    assert "account came from a trusted record" in tour.paragraph("8. ")
    assert "POST /orders/SAMPLE-1041/refunds" in tour.paragraph("2. ")
    assert "total is USD 1,998.00" in tour.paragraph("5. ")
    assert "received nothing" in tour.paragraph("6. ")
    assert "403 not-granted" in tour.paragraph("7. ")
    alex, sam = tour.sign_in("alex"), tour.sign_in("sam")
    queue = alex.get("/queue/").text
    assert (queue.count('id="row-'), queue.count('id="flood-')) == (9, 1)
    assert "SAMPLE-9999" in alex.get(re.search(r'href="(/actions/[^"]+)"', alex.get("/attention/").text)[1]).text
    looked_around.touch()
    until(lambda: re.search(r"webhook was notified\n.*sample-night-bot", tour.output), 90, "news of the flood")
    assert "do not trouble anyone" in alex.page(tour.action(9, alex))
    assert alex.get("/admin/").status_code == 200

    alex.approve(tour.action(3, alex))
    paid = tour.paragraph("Refund USD 450.00 to sample-ben -> succeeded")
    assert 'POST /orders/SAMPLE-1042/refunds {"customer_id": "sample-ben", "amount": 45000}' in paid
    assert '{"refunded": 45000, "left": 0}' in paid

    alex.deny(tour.action(4, alex), comment="Ask for [bold]photos[/] first.")
    denied = tour.paragraph("Refund USD 999.00 to sample-cleo -> denied")
    assert "received nothing" in denied
    assert "Ask for [bold]photos[/] first." in denied

    second = tour.action(5, alex)
    alex.approve(second)
    sam.approve(second)
    assert '"left": 99900' in tour.paragraph("Refund USD 999.00 to sample-cleo -> succeeded")

    caught = tour.paragraph("Detector mix caught sample-helpdesk-bot -> supervise")
    assert "led to supervision" in sam.get(re.search(r"/alerts/\d+/", caught)[0]).text
    tour.paragraph("Detector violations caught sample-helpdesk-bot -> halt")
    assert "Halted: agent sample-helpdesk-bot" in sam.get("/fleet/").text
    tour.end_cleanly_on(signal.SIGINT)


def test_closing_the_terminal_leaves_nothing_behind(start_tour, blank_site):
    start_tour(blank_site).end_cleanly_on(signal.SIGHUP)


def test_a_port_that_is_taken_is_named(blank_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = blank_site.run("demo", "--port", port, check=False)
    assert done.returncode == 1
    assert f"Cannot listen on port {port}" in done.stderr


def test_the_shop_demands_its_credential_and_pays_a_repeated_refund_once():
    with closing(Shop()) as shop, httpx2.Client(base_url=shop.url, trust_env=False) as client:

        def refund(credential, key, amount=1000):
            headers = {"Authorization": f"Bearer {credential}", "Idempotency-Key": key}
            body = {"customer_id": "sample-ana", "amount": amount}
            return client.post("/orders/SAMPLE-1041/refunds", json=body, headers=headers).status_code

        assert refund("a-guess", "first") == 401
        assert shop.orders["SAMPLE-1041"].refunded == 0
        assert [refund(shop.credential, "first") for _ in range(2)] == [201, 201]
        assert refund(shop.credential, "first", amount=2000) == 422
        assert refund(shop.credential, "second", amount=1_000_000) == 422
        assert shop.orders["SAMPLE-1041"].refunded == 1000
