import pytest
from django.test import Client

from approvals.models import Action
from audit.models import Event


def record_page(person, action):
    reply = person.get(f"/actions/{action['id']}/story/")
    assert reply.status_code == 200
    return reply.text


def test_the_record_page_is_complete(reviewer, paid, chain):
    reviewer.follow_up(paid, "notes", note="<b>Rang them.</b>")
    assert f"/actions/{paid['id']}/story/" in reviewer.page(paid)
    page = record_page(reviewer, paid)
    expected = [
        "This record verifies",
        "It arrived broken.",
        "USD 450.00",
        "version 1",
        "in the band",
        "Seen the photo.",
    ]
    expected += ["Attempt 1 started", "The answer", "&lt;b&gt;Rang them.", paid["digest"]]
    expected += [text for event in Event.objects.filter(chain=chain) for text in (str(event), event.mac)]
    assert [text for text in expected if text not in page] == []
    assert Client().get(f"/actions/{paid['id']}/story/").status_code == 302


@pytest.mark.parametrize(
    ("tamper", "bad_events"),
    [
        (lambda: Event.objects.filter(kind="action.approved").update(actor="user:x"), 1),
        (lambda: Event.objects.filter(kind="action.approved").update(data="corrupt"), 1),
        (lambda: Action.objects.update(arguments="corrupt"), 0),
    ],
)
def test_the_record_page_says_when_it_does_not_verify(reviewer, paid, tampering, tamper, bad_events):
    tamper()
    page = record_page(reviewer, paid)
    assert ("This record does not verify" in page, page.count(">no</strong>")) == (True, bad_events)
