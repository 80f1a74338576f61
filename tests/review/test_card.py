import html
import json
import re
from copy import deepcopy

import pytest

from tests.harness.large import large_arguments
from tests.harness.orders import CANCEL_ORDER, order, serve
from tests.harness.receiver import answer

pytestmark = pytest.mark.embedded


def text_of(page):
    return html.unescape(re.sub(r"<[^>]*>", "", page))


def records_of(action):
    pk = action["id"]
    return [f"/actions/{pk}/", f"/actions/{pk}/story/", f"/admin/approvals/action/{pk}/change/"]


def test_ordinary_text_is_unmarked_and_smuggled_text_is_marked_wherever_it_is_shown(bot, admin):
    ordinary = "❤\ufe0f 👨\u200d👩\u200d👧 R$\u00a0450,00"
    action = bot.propose("send_message", {"to": f"{ordinary} 12\u200d34"})
    pages = [admin.get(path).text for path in (*records_of(action), "/queue/")]
    pages.append(b"".join(admin.get("/history/export/?agent=bot").streaming_content).decode())
    assert [f"{ordinary} 12⟨U+200D⟩34" in text_of(page) for page in pages] == [True] * 5


@pytest.fixture
def pay(world, bot):
    """Proposes a refund whose amount is text, in a currency that can be edited too."""
    refund = world.item("tools", "refund")
    refund["parameters"]["properties"] |= {"amount": {"type": "string"}, "currency": {"type": "string"}}
    refund["money"] = {"amount": "args.amount", "unit": "major", "currency": "args.currency"}
    refund["tiers"] = [{"currency": code, "outcome": "review"} for code in ("BRL", "JPY", "KWD")]
    world.change("tools", "refund", editable=["amount", "currency"])
    return lambda amount, code: bot.propose("refund", {"customer_id": amount, "amount": amount, "currency": code})


def test_an_amount_is_edited_in_the_cards_format_and_the_same_amount_is_no_edit(bot, reviewer, pay):
    def approved(amount, currency, shown, typed, **more):
        action = pay(amount, currency)
        reviewer.approve(action, **{"shown.amount": shown, "edit.amount": typed}, **more)
        return bot.read(action)["arguments"]["amount"], bot.read(action)["revision"]

    assert approved("1349.9", "BRL", "1.349,90", "R$ 1.200,50") == ("1200.50", 2)
    assert approved("1349.8", "BRL", "1.349,80", "1349,8") == ("1349.8", 1)
    assert approved("1.2", "KWD", "1,200", "1,200") == ("1.2", 1)
    assert approved("1200", "JPY", "1.200", "1.200", **{"edit.currency": "KWD"}) == ("1200.000", 2)


def test_an_ambiguous_amount_changes_nothing_and_comes_back_as_typed(bot, reviewer, pay):
    action = pay("1.2", "KWD")
    reply = reviewer.review(action, "approve", **{"shown.amount": "1,200", "edit.amount": "1.200"})
    assert (reply.status_code, "could mean KWD 1200 or KWD 1.20" in reply.text) == (400, True)
    assert re.search(r'value="1.200"[^>]* data-typed', reply.text)
    reply = reviewer.review(action, "approve", **{"edit.amount": "1.200", "edit.currency": "JPY"})
    assert (reply.status_code, "more decimals than JPY" in reply.text, bot.read(action)) == (400, True, action)


def test_the_facts_that_judged_an_action_are_shown_with_what_used_them(world, bot, reviewer, receiver):
    serve(receiver, {"1": order(450, risk=90, country="BR", tags=["vip"], colour="red", name="Ana")})
    world.add("tools", **deepcopy(CANCEL_ORDER) | {"summary": "Cancel for {facts.order.body.name}"})
    world.grant("bot", "cancel_order")
    for name, when, more in [
        ("abroad", 'facts.order.body["country"] != "BR" || has(facts.order.body.fraud)', {}),
        ("risky", 'facts.order.body.risk > 50 && facts.order.body.tags.exists(it, it == "vip")', {}),
        ("of-another", 'facts.order.body.colour == "red"', {"agents": ["other-bot"]}),
    ]:
        world.add("rules", name=name, tools=["cancel_order"], when=when, outcome="review", **more)
    action = bot.propose("cancel_order", {"order_id": "1"})
    world.work()
    reviewer.deny(bot.read(action))
    world.change("rules", "risky", when='facts.order.body.colour == "red"')

    unfolded, folded = reviewer.page(action).split('id="facts"')[1].split('<details id="fetched">')
    rows = re.findall(r"<dt>(.*?)</dt>\s*<dd>(.*?)<small>(.*?)</small>", unfolded)
    assert [tuple(map(text_of, row)) for row in rows] == [
        ("order.body.total", "450", "the amount"),
        ("order.body.currency", "usd", "the currency"),
        ("order.body.customer", "cus-secret", "the subject"),
        ("order.body.risk", "90", "rule risky, which matched"),
        ("order.body.tags", "vip", "rule risky, which matched"),
        ("order.body.country", "BR", "rule abroad"),
        ("order.body.fraud", "absent", "rule abroad"),
        ("order.body.status", "open", "must not change"),
        ("order.body.name", "Ana", "the headline"),
    ]
    assert "colour" in folded


def assert_follows_size(pages, small_pages, value):
    """A card holds each argument in the list, in the exact body, and twice in the edit form."""
    size = len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())
    for page, small in zip(pages, small_pages, strict=True):
        assert len(page.encode()) - len(small.encode()) < 8 * size + 10_000
        assert page.count("</") - small.count("</") < size / 200 + 100


@pytest.mark.slow
def test_a_page_grows_with_what_was_sent_and_leaves_nothing_out(world, bot, admin, reviewer, subtests):
    world.change("tools", "send_message", editable=["text", "extra"])

    def pages_of(arguments):
        action = bot.propose("send_message", {"to": "a", **arguments})
        pages = [reviewer.page(action), *(admin.get(path).text for path in records_of(action)[1:])]
        bot.cancel(action)
        return pages

    small = pages_of({"text": "Hello"})
    for name, arguments in large_arguments(100_000).items():
        with subtests.test(name):
            pages = pages_of(arguments)
            assert_follows_size(pages, small, arguments)
            if name == "control characters":
                assert all("⟨U+007F x 100,000⟩" in page for page in pages)
            else:
                assert all(content_of(arguments) in read_back(page) for page in pages)


def content_of(arguments):
    """The longest text or list in them, as `read_back` should find it."""
    while isinstance(arguments, dict) and len(arguments) == 1:
        [(name, arguments)] = arguments.items()
        arguments = max(name, arguments, key=lambda it: len(str(it)))
    if isinstance(arguments, list) and len(arguments) < 100 and isinstance(arguments[0], str):
        arguments = "".join(arguments)
    return re.sub(r"\s", "", arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False))


def read_back(page):
    """What a reader can recover, without blanks and without the exact body, which is folded away."""
    text = re.sub(r"⟨.*?⟩|\s", "", text_of(page.partition('<details id="editing"')[0]))
    return re.sub(r"\\x(..)|\\u(....)", lambda found: chr(int(found[1] or found[2], 16)), text)


def test_a_small_value_is_not_lost_beside_a_large_one(bot, reviewer):
    action = bot.propose("send_message", {"to": "a", "extra": {"rows": [0] * 5000, "payee": "mallory"}})
    assert '<dt><bdi>payee</bdi></dt><dd><bdi class="passage">mallory</bdi></dd>' in reviewer.page(action)


def test_right_to_left_text_does_not_reverse_the_values_after_it(bot, reviewer):
    for padding, quote in [(6000, '"'), (3200, "&quot;")]:
        action = bot.propose("send_message", {"to": "a", "extra": {"rows": ["\u05d0", 10, 20, *[0] * padding]}})
        assert f"\u05d0{quote}\u200e, 10, 20" in reviewer.page(action).split('<code class="json">')[1]


def test_facts_results_and_unlisted_arguments_grow_with_their_size_too(world, bot, admin, receiver):
    tool = deepcopy(CANCEL_ORDER)
    tool["parameters"]["additionalProperties"] = True
    tool["facts"]["order"]["must_hold"] = ["body.bulk"]
    world.add("tools", **tool)
    world.grant("bot", "cancel_order")

    def pages_of(customer, bulk):
        receiver.default = answer(200, order(5, customer, status="succeeded", bulk=bulk))
        action = bot.propose("cancel_order", {"order_id": customer, **bulk})
        world.work()
        assert bot.status(action) == "succeeded"
        return [admin.get(path).text for path in records_of(action)]

    bulk = {f"k{number}": "a\x7f" for number in range(3000)}
    small, pages = pages_of("a", {}), pages_of("b", bulk)
    assert_follows_size(pages, small, [bulk] * 4)
    assert all(text_of(page).count(r'"k2999": "a\x7f"') >= 3 for page in pages)


def test_a_row_does_not_grow_with_the_values_in_its_headline(bot, reviewer):
    empty = len(reviewer.get("/queue/").text)
    bot.propose("send_message", {"to": "a\x7f" * 30_000})
    assert len(reviewer.get("/queue/").text) - empty < 5000


def test_a_value_too_long_to_edit_is_sent_unchanged_when_another_is_edited(world, bot, reviewer):
    world.change("tools", "send_message", editable=["to", "text"])
    action = bot.message("a\t" * 30_000)
    page = reviewer.page(action)
    assert ("text is too long to edit here" in text_of(page), 'name="edit.text"' in page) == (True, False)
    reviewer.approve(action, **{"edit.to": "ben"})
    assert bot.read(action)["arguments"] == action["arguments"] | {"to": "ben"}


def test_the_side_columns_counts_and_links_lead_to_their_rows(bot, other_bot, reviewer):
    approved, denied, smaller = bot.refund(40_000, "x"), bot.refund(80_000, "y"), bot.refund(11_000, "z")
    reviewer.approve(approved)
    reviewer.approve(smaller)
    reviewer.deny(denied)
    earlier, action = other_bot.refund(100, "a&b"), bot.refund(45_000, "a&b")
    links = re.findall(r'href="(/history/\?[^"]+)">([^<]+)', reviewer.page(action))
    found = {words: {str(row.action.pk) for row in reviewer.get(url).context["rows"]} for url, words in links}
    assert found == {
        "approved 1": {approved["id"]},
        "denied 1": {denied["id"]},
        "Every action on this subject": {earlier["id"], action["id"]},
        "Every action of this agent": {it["id"] for it in (approved, denied, smaller, action)},
    }
