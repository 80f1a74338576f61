# Uses every key that a policy file has, none at its default. It is applied on top of the test policy.
version: 1
zones:
  - {name: default, accepts_from: [support]}
  - {name: support}
  - {name: finance, accepts_from: [support, default, finance]}
connectors:
  - name: ledger
    kind: http
    zone: finance
    timeout: 5s
    base_url: https://ledger.example/v1
    auth: {type: header, name: X-Api-Key}
    headers: {X-Team: support}
    idempotency_header: Idempotency-Key
    idempotency_window: 2h
    max_concurrent: 3
    break_after: 0
    break_for: 5m
    max_reply_bytes: 2048
    test_path: /me
  - name: partner
    kind: http
    base_url: https://partner.example
    auth: {type: oauth2, token_url: "https://id.example/token", client_id: me, scope: a b, audience: x, client_auth: body}
lists:
  - {name: invoices, entries: ["*@corp.example", "007", "a, b", "[x]"], managers: finance}
tools:
  - name: get_invoice
    connector: ledger
    effect: read
    labels: [untrusted, private]
    links: {Home: "https://shop.example/"}
    editable: [id]
    returns: [status, body.lines.total]
    trusted: [body.payer, body.lines.id]
    addresses_in: {id: []}
    parameters: {type: object, required: [id], properties: {id: {type: string}}}
    request: {method: GET, path: "/invoices/{id}"}
  - name: void_invoice
    description: "Two\nlines"
    connector: ledger
    summary: "Void {id}"
    parameters: {type: object, required: [id], properties: {id: {type: string}}}
    request: {method: POST, path: "/invoices/{id}/void"}
    facts:
      invoice: {tool: get_invoice, arguments: {id: args.id}, must_hold: [body.status, "body.closed_at?"], optional: true}
    money: {amount: facts.invoice.body.total, unit: major, currency: facts.invoice.body.currency}
    subject: {kind: payer, id: facts.invoice.body.payer, window: 7d, match: exact}
    expires_after: 2h
    repeat_window: 0s
    confirm:
      succeeded: result.body.status == "void"
      failed: result.body.status == "open"
      check: {tool: get_invoice, arguments: {id: result.body.id}, every: 1m, for: 2d}
    receipt: result.body.id
    targets: {id: ["list:invoices", record, request]}
    visible_to: [it, legal]
    sensitive: [args.id, facts.invoice.body.payer, result.body.payer]
    tiers:
      - {currency: JPY, up_to: 500, outcome: allow, delay: 5m, daily_cap: 9000}
      - {currency: KWD, up_to: "1.250", outcome: review, reviewers: finance, approvals: 2, step_up: true, delay: 1h, escalate_after: 30m, escalate_to: it}
      - {currency: JPY, outcome: deny}
rules:
  - {name: slow, outcome: allow, delay: 90s, tools: [void_invoice]}
  - {name: tripwire, outcome: deny, halt: true, shadow: true, agents: [clerk], message: "No.", when: "reason == 'a'\n|| reason == 'b'"}
  - {name: second-look, outcome: review, reviewers: finance, approvals: 2, delay: 1m, escalate_after: 1h, escalate_to: it, tools: [void_invoice]}
limits:
  - {name: none, tools: [void_invoice], per: subject, window: 1h, max_count: 0, outcome: deny}
  - {name: daily, per: zone, window: 30d, max_amount: 10.5, currency: KWD, counts: unreviewed, reviewers: finance, approvals: 2, delay: 1m, escalate_after: 1h, escalate_to: it}
  - {name: once, tools: [void_invoice], per: args.id, max_count: 1}
agents:
  - name: clerk
    description: Keeps the books.
    zone: support
    owner: owner
    context: token
    grants:
      - {tool: void_invoice, when: "args.id != ''\n&& agent.zone == 'support'", expires_at: "2090-01-31T18:00:05.25+02:00"}
      - {tool: get_invoice, expires_at: "2090-01-01"}
monitors:
  - {detector: violations, response: halt, count: 3, window: 1h}
  - {detector: novelty, response: none}
