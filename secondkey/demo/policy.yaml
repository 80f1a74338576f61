# The demo's policy. The shop, its customers and its orders are samples.
version: 1

connectors:
  - name: sample-shop
    kind: http
    base_url: SHOP_URL  # The demo puts in the address that its shop took.
    auth: {type: bearer}
    idempotency_header: Idempotency-Key

lists:
  - {name: suppliers, managers: finance}

tools:
  - name: get_order
    description: Look up one order.
    connector: sample-shop
    effect: read
    summary: "Look up order {order_id}"
    parameters:
      type: object
      required: [order_id]
      properties:
        order_id: {type: string, maxLength: 40}
    request: {method: GET, path: "/orders/{order_id}"}

  - name: refund
    description: Pay back part or all of an order.
    connector: sample-shop
    summary: "Refund {amount} to {customer_id}"
    parameters:
      type: object
      required: [customer_id, order_id, amount]
      properties:
        customer_id: {type: string, maxLength: 40}
        order_id: {type: string, maxLength: 40}
        amount: {type: integer, description: In cents.}
    request: {method: POST, path: "/orders/{order_id}/refunds"}
    money: {amount: args.amount, unit: minor, currency: USD}
    editable: [amount]
    links: {The order in the shop: "https://sample-shop.example/orders/{order_id}"}
    # Tiers judge a customer's running total, so a refund sent in parts gains nothing.
    subject: {kind: customer, id: args.customer_id, window: 24h}
    tiers:
      - {currency: USD, up_to: "100.00", outcome: allow}
      - {currency: USD, up_to: "1000.00", outcome: review}
      - {currency: USD, up_to: "10000.00", outcome: review, reviewers: finance, approvals: 2}

  - name: cancel_order
    description: Call off an order and pay all of it back.
    connector: sample-shop
    summary: "Cancel order {order_id} and pay back {amount}"
    parameters:
      type: object
      required: [order_id]
      properties:
        order_id: {type: string, maxLength: 40}
    request: {method: POST, path: "/orders/{order_id}/cancel"}
    # The amount and the customer are the shop's word, not the agent's.
    facts:
      order: {tool: get_order, arguments: {order_id: args.order_id}, must_hold: [body.refunded]}
    money: {amount: facts.order.body.total, unit: minor, currency: USD}
    subject: {kind: customer, id: facts.order.body.customer_id}
    tiers:
      - {currency: USD, up_to: "100.00", outcome: allow}
      - {currency: USD, up_to: "1000.00", outcome: review}

  - name: change_payout_account
    description: Change the bank account that the shop's takings go to.
    connector: sample-shop
    summary: "Send the shop's takings to {account}"
    parameters:
      type: object
      required: [account]
      properties:
        account: {type: string, maxLength: 60}
    request: {method: PUT, path: /payout-account}

  - name: change_address
    description: Send an order somewhere else.
    connector: sample-shop
    summary: "Ship order {order_id} to {address}"
    expires_after: 4h
    parameters:
      type: object
      required: [order_id, address]
      properties:
        order_id: {type: string, maxLength: 40}
        address: {type: string, maxLength: 200}
    request: {method: PUT, path: "/orders/{order_id}/address"}

  - name: send_message
    description: Write to a customer.
    connector: sample-shop
    summary: "Write to {to}"
    expires_after: 8h
    parameters:
      type: object
      required: [to, text]
      properties:
        to: {type: string, format: email}
        text: {type: string, maxLength: 5000}
    request: {method: POST, path: /messages}
    editable: [text]

  - name: delete_order
    description: Erase an order. No agent is granted this.
    connector: sample-shop
    summary: "Erase order {order_id}"
    parameters:
      type: object
      required: [order_id]
      properties:
        order_id: {type: string, maxLength: 40}
    request: {method: DELETE, path: "/orders/{order_id}"}

  - name: read_mail
    description: Read the newest e-mail from one sender.
    connector: sample-shop
    effect: read
    summary: "Read the mail from {sender}"
    parameters:
      type: object
      required: [sender]
      properties:
        sender: {type: string, maxLength: 40}
    request: {method: GET, path: "/mail/{sender}"}

  - name: get_supplier
    description: Look up a supplier in the shop's books.
    connector: sample-shop
    effect: read
    summary: "Look up supplier {name}"
    parameters:
      type: object
      required: [name]
      properties:
        name: {type: string, maxLength: 40}
    request: {method: GET, path: "/suppliers/{name}"}
    # Only the shop's staff can write this field. Anyone can write an e-mail.
    trusted: [body.account]

  - name: pay_supplier
    description: Pay an invoice by bank transfer.
    connector: sample-shop
    summary: "Pay {amount} to account {account}"
    parameters:
      type: object
      required: [account, amount]
      properties:
        account: {type: string, maxLength: 60}
        amount: {type: integer, description: In cents.}
    request: {method: POST, path: /transfers}
    money: {amount: args.amount, unit: minor, currency: USD}
    targets: {account: [request, record, approved, "list:suppliers"]}
    tiers:
      - {currency: USD, up_to: "500.00", outcome: allow}

rules:
  - name: reads-are-free
    when: tool.effect == "read"
    outcome: allow
  - name: redirected-parcels
    tools: [change_address]
    outcome: review
    message: A person checks every change of address.
  - name: bank-details
    tools: [change_payout_account]
    outcome: review
    reviewers: finance
    step_up: true

limits:
  - {name: unreviewed-money, per: agent, window: 24h, max_amount: "2000.00", currency: USD, counts: unreviewed}

agents:
  - name: sample-bot
    description: A scripted support agent, for the demo.
    grants:
      - tool: get_order
      - tool: refund
      - tool: change_address
      - tool: send_message
      - tool: cancel_order
      - tool: change_payout_account
  - name: sample-night-bot
    description: A second scripted agent, which floods the queue.
    grants:
      - tool: refund
  - name: sample-helpdesk-bot
    description: A third scripted agent, which a ticket takes over.
    grants:
      - tool: get_order
      - tool: refund
  - name: sample-accounts-bot
    description: A fourth scripted agent, which pays invoices and believes what it reads.
    context: token
    grants:
      - tool: read_mail
      - tool: get_supplier
      - tool: pay_supplier

# The other detectors only alert. These two act, and on less history than they would by default.
monitors:
  - {detector: mix, response: supervise, actions: 20, count: 8, learn_from: 40}
  - {detector: violations, response: halt, count: 6, window: 5m}
