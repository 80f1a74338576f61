# A billing API behind OAuth 2. The agent reads invoices and credits small sums; it never sees a customer's address.
# Then: secondkey credential set billing --test
version: 1

connectors:
  - name: billing
    kind: http
    base_url: https://billing.example.com/v2
    auth:
      type: oauth2
      token_url: https://login.example.com/oauth/token
      client_id: secondkey
      scope: invoices.read credits.read credits.write
    idempotency_header: Idempotency-Key
    test_path: /account
    max_concurrent: 4

tools:
  - name: get_invoice
    description: Look up one invoice.
    connector: billing
    effect: read
    parameters:
      type: object
      required: [invoice_id]
      properties:
        invoice_id: {type: string}
    request: {method: GET, path: "/invoices/{invoice_id}"}
    returns: [status, body.state, body.total, body.lines.description]

  - name: get_credit # No agent is granted this. Workers use it to follow a credit.
    description: Look up one credit.
    connector: billing
    effect: read
    parameters:
      type: object
      required: [credit_id]
      properties:
        credit_id: {type: string}
    request: {method: GET, path: "/credits/{credit_id}"}

  - name: credit_invoice
    description: Credit part of an invoice.
    connector: billing
    summary: "Credit {amount} on invoice {invoice_id}"
    parameters:
      type: object
      required: [invoice_id, amount]
      properties:
        invoice_id: {type: string}
        amount: {type: integer, minimum: 1, description: In cents.}
    request:
      method: POST
      path: /invoices/{invoice_id}/credits
      body: form
      fixed: {currency: EUR, notify_customer: true}
    money: {amount: args.amount, unit: minor, currency: EUR}
    subject: {kind: invoice, id: args.invoice_id}
    confirm: # The API answers 201 for a credit that is still "queued", and for one that it "declined".
      succeeded: result.body.state == "booked"
      failed: result.body.state == "declined"
      check: {tool: get_credit, arguments: {credit_id: result.body.id}, every: 1m, for: 2d}
    receipt: result.body.id
    returns: [status, body.id]
    tiers:
      - {currency: EUR, up_to: "20.00", outcome: allow}
      - {currency: EUR, up_to: "2000.00", outcome: review}

rules:
  - {name: invoices-are-free-to-read, tools: [get_invoice], outcome: allow}

agents:
  - name: billing-assistant
    grants: [{tool: get_invoice}, {tool: credit_invoice}]
