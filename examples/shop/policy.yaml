# The policy of docs/first-hour.md, for the sample shop in shop.py.
version: 1

connectors:
  - name: shop
    kind: http
    base_url: http://127.0.0.1:8100
    auth: {type: bearer}
    idempotency_header: Idempotency-Key # The shop drops repeats by this header, so a retry is safe.
    test_path: /refunds

tools:
  - name: refund
    description: Refund money to a customer.
    connector: shop
    summary: "Refund {amount} to customer {customer_id}"
    parameters:
      required: [customer_id, amount]
      properties:
        customer_id: {type: string, maxLength: 40}
        amount: {type: integer, minimum: 1, description: In cents.}
    request: {method: POST, path: /refunds}
    receipt: result.body.id
    money: {amount: args.amount, unit: minor, currency: USD}
    subject: {kind: customer, id: args.customer_id}
    tiers:
      - {currency: USD, up_to: 100.00, outcome: allow}
      - {currency: USD, up_to: 1000.00, outcome: review}

agents:
  - name: support-bot
    grants:
      - tool: refund
