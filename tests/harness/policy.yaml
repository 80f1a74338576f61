# The policy that most tests start from. RECEIVER stands for the fake receiver's address.
connectors:
  - name: shop
    kind: http
    base_url: RECEIVER/api
    auth: {type: bearer}
    idempotency_header: Idempotency-Key
    timeout: 10s
  - name: mailer
    kind: http
    base_url: RECEIVER/mail
    timeout: 10s

tools:
  - name: get_order
    description: Look up one order.
    connector: shop
    effect: read
    parameters:
      type: object
      required: [order_id]
      properties:
        order_id: {type: string}
        expand: {type: array, items: {type: string}}
    request: {method: GET, path: "/orders/{order_id}"}

  - name: refund
    description: Refund part or all of an order.
    connector: shop
    summary: "Refund {amount} to {customer_id}"
    parameters:
      type: object
      required: [customer_id, amount]
      properties:
        customer_id: {type: string}
        amount: {type: integer, description: In cents.}
        notify: {type: boolean, default: true}
        note: {type: string}
    request: {method: POST, path: "/customers/{customer_id}/refunds"}
    money: {amount: args.amount, unit: minor, currency: USD}
    subject: {kind: customer, id: args.customer_id}
    tiers:
      - {currency: USD, up_to: "100.00", outcome: allow}
      - {currency: USD, up_to: "1000.00", outcome: review}
      - {currency: USD, up_to: "10000.00", outcome: review, reviewers: finance, approvals: 2}

  - name: send_message
    connector: mailer
    summary: "Write to {to}"
    parameters:
      type: object
      required: [to]
      properties:
        to: {type: string}
        text: {type: string}
        extra: {type: object}
    request: {method: POST, path: /messages}

rules:
  - {name: reads-are-free, when: tool.effect == "read", outcome: allow}

agents:
  - name: bot
    owner: owner
    grants: [{tool: get_order}, {tool: refund}, {tool: send_message}]
  - name: other-bot
    grants: [{tool: refund}]
  - name: new-bot
