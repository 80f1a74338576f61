# A sample policy. The tests put their fake shop in place of https://shop.example.
connectors:
  - {name: shop, kind: http, base_url: "https://shop.example", auth: {type: bearer}, timeout: 10s, break_after: 0}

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
    request: {method: GET, path: "/orders/{order_id}"}

  - name: refund
    description: Refund a customer.
    connector: shop
    summary: "Refund {amount} to {customer_id}"
    parameters:
      type: object
      required: [customer_id, amount]
      properties:
        customer_id: {type: string}
        amount: {type: integer, description: In cents.}
    request: {method: POST, path: "/customers/{customer_id}/refunds"}
    money: {amount: args.amount, unit: minor, currency: USD}
    subject: {kind: customer, id: args.customer_id}
    editable: [amount]
    tiers:
      - {currency: USD, up_to: "100.00", outcome: allow}
      - {currency: USD, up_to: "1000.00", outcome: review}

  - name: hold_order
    description: Hold an order back. Nobody has time to approve it.
    connector: shop
    request: {method: POST, path: /holds}
    expires_after: 1s

  - name: pay
    description: Pay an account.
    connector: shop
    parameters: {type: object, properties: {to: {type: string}}}
    request: {method: POST, path: /payments}
    targets: {to: [request]}
    repeat_window: 0s

rules:
  - {name: pay-whom-the-user-names, tools: [pay], outcome: allow}
  - {name: reads-are-free, when: tool.effect == "read", outcome: allow}

agents:
  - name: assistant
    context: token
    grants: [{tool: get_order}, {tool: pay}]
  - name: bot
    grants: [{tool: get_order}, {tool: refund}]
  - name: other-bot
    grants: [{tool: refund}, {tool: hold_order}]
