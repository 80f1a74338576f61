# Refunds through Stripe. The currency and the customer come from the charge, not from the agent.
# After `secondkey apply`, enter the key: secondkey credential set stripe
version: 1

connectors:
  - name: stripe
    kind: stripe

tools:
  - name: read_charge
    description: Look up a Stripe charge. Amounts are in minor units, such as cents.
    connector: stripe
    effect: read
    parameters:
      required: [charge]
      properties:
        charge: &charge {type: string, maxLength: 100, description: "The charge's id, such as ch_123"}
    request: {operation: read_charge, charge: "{charge}"}

  - name: refund_charge
    description: Pay back part or all of a Stripe charge.
    connector: stripe
    summary: "Refund {amount} to {subject}"
    parameters:
      required: [charge, amount]
      properties:
        charge: *charge
        amount: {type: integer, minimum: 1, description: "In minor units of the charge's currency, such as cents"}
        reason: {enum: [requested_by_customer, duplicate], default: requested_by_customer}
        ticket: {type: string, minLength: 1, maxLength: 100, description: The support ticket that asks for it}
    request:
      operation: refund
      charge: "{charge}"
      reason: "{reason}"
      metadata: {ticket: "{ticket}"}
    facts:
      charge: {tool: read_charge, arguments: {charge: args.charge}, must_hold: [disputed]}
    money: {amount: args.amount, unit: minor, currency: facts.charge.currency}
    subject: {kind: customer, id: facts.charge.customer}
    editable: [amount]
    tiers:
      - {currency: USD, up_to: 50.00, outcome: allow}
      - {currency: USD, up_to: 1000.00, outcome: review}
      - {currency: USD, up_to: 10000.00, outcome: review, reviewers: finance, approvals: 2}

rules:
  - name: no-refund-in-dispute
    tools: [refund_charge]
    when: facts.charge.disputed
    outcome: deny
    message: This charge cannot be refunded here. Hand the case to a person.

  - name: charges-may-be-read
    tools: [read_charge]
    outcome: allow

limits:
  - name: unreviewed-refunds-a-day
    tools: [refund_charge]
    per: agent
    window: 24h
    max_amount: 500.00
    currency: USD
    counts: unreviewed

agents:
  - name: billing-bot
    grants:
      - tool: read_charge
      - tool: refund_charge
