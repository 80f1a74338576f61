# Refunds whose calls carry no amount. Secondkey asks the shop what each one is worth, and for whom.
# The two writes are those of Sierra's tau-bench (MIT); the quotes and all the paths are this file's own.
version: 1

connectors:
  - name: retail
    kind: http
    base_url: https://retail.example/api
    auth: {type: bearer}
    idempotency_header: Idempotency-Key

tools:
  # No agent is granted these two. They are only the source of facts.
  - name: quote_cancellation
    connector: retail
    effect: read
    parameters:
      required: [order_id]
      properties:
        order_id: &id {type: string, maxLength: 100}
    request: {method: GET, path: "/quotes/cancel_pending_order/{order_id}"}

  - name: quote_return
    connector: retail
    effect: read
    parameters:
      required: [order_id, item_ids]
      properties:
        order_id: *id
        item_ids: &ids {type: array, minItems: 1, maxItems: 100, items: *id}
    request: {method: GET, path: "/quotes/return_delivered_order_items/{order_id}"}

  - &refund
    name: cancel_pending_order
    description: Call off an order that has not shipped, and pay it back.
    connector: retail
    summary: "Cancel order {order_id} and pay {amount} to {subject}"
    parameters:
      required: [order_id, reason]
      properties:
        order_id: *id
        reason: {enum: [no longer needed, ordered by mistake]}
    request: {method: POST, path: "/orders/{order_id}/cancellation"}
    facts:
      quote: {tool: quote_cancellation, arguments: {order_id: args.order_id}}
    money: {amount: facts.quote.body.amount_cents, unit: minor, currency: facts.quote.body.currency}
    subject: {kind: customer, id: facts.quote.body.user_id}
    # This shop refuses with a 4xx, and otherwise answers with the order. Its `status`, such as "cancelled", is no word
    # of success, so with no `confirm` each refund would be unknown.
    confirm: {succeeded: "result.status in [200, 201]"}
    repeat_window: 0s  # The recorded tasks repeat each other. Leave this out in real use.
    # With no person, an agent may pay 50 times the allowed band through each tool in a day. `daily_cap` changes that.
    tiers:
      - {currency: USD, up_to: 100.00, outcome: allow}
      - {currency: USD, up_to: 1000.00, outcome: review}
      - {currency: USD, up_to: 10000.00, outcome: review, reviewers: finance}

  - <<: *refund
    name: return_delivered_order_items
    description: Take goods back, and pay the customer for them.
    summary: "Take back {item_ids} and pay {amount} to {subject}"
    parameters:
      required: [order_id, item_ids, payment_method_id]
      properties:
        order_id: *id
        item_ids: *ids
        payment_method_id: *id
    request: {method: POST, path: "/orders/{order_id}/returns"}
    facts:
      quote: {tool: quote_return, arguments: {order_id: args.order_id, item_ids: args.item_ids}}

agents:
  - name: retail-bot
    grants:
      - tool: cancel_pending_order
      - tool: return_delivered_order_items
