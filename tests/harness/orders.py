"""A tool whose money and subject come from a fact, and a receiver that serves that fact."""

from tests.harness.receiver import answer

CANCEL_ORDER = {
    "name": "cancel_order",
    "connector": "shop",
    "summary": "Cancel {order_id} of {subject}, worth {amount}",
    "parameters": {"required": ["order_id"], "properties": {"order_id": {"type": "string"}, "amount": {}}},
    "request": {"method": "POST", "path": "/orders/{order_id}/cancel"},
    "facts": {"order": {"tool": "get_order", "arguments": {"order_id": "args.order_id"}, "must_hold": ["body.status"]}},
    "money": {"amount": "facts.order.body.total", "unit": "major", "currency": "facts.order.body.currency"},
    "subject": {"kind": "customer", "id": "facts.order.body.customer"},
    "tiers": [
        {"currency": "USD", "up_to": "100.00", "outcome": "allow"},
        {"currency": "USD", "up_to": "1000.00", "outcome": "review"},
    ],
}


def order(total, customer="cus-secret", **more):
    return {"total": total, "currency": "usd", "customer": customer, "status": "open", **more}


def serve(receiver, orders):
    """Reads of /orders/ID answer from `orders`, which a test may go on changing."""

    def respond(handler, received):
        found = orders.get(received.path.rpartition("/")[2]) if received.method == "GET" else {"ok": True}
        answer(404 if found is None else 200, found or {"error": "no such order"})(handler, received)

    receiver.default = respond
    return orders


def writes(receiver):
    return [call for call in receiver.calls if call.method != "GET"]
