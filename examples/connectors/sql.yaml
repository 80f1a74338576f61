# An agent that may look orders up, and cancel one. The order's worth is read from the database, not from the agent.
version: 1

connectors:
  - name: orders-db
    kind: sql
    host: db.example.com
    database: shop
    user: support
    timeout: 10s

tools:
  - name: find_order
    description: Look up one order.
    connector: orders-db
    effect: read
    parameters: &order
      required: [order_id]
      properties:
        order_id: {type: integer, minimum: 1}
    request:
      statement: SELECT id, customer_id, status, total, placed_at FROM orders WHERE id = {order_id}

  - name: cancel_order
    description: Cancel an order that has not shipped. It fails if the order is no longer open.
    connector: orders-db
    summary: "Cancel order {order_id}, worth {amount}"
    parameters: *order
    request:
      statement: |
        UPDATE orders SET status = 'cancelled'
        WHERE id = {order_id} AND status = 'open'
        RETURNING id, status
    facts:
      order: {tool: find_order, arguments: {order_id: args.order_id}}
    money: {amount: facts.order.rows.0.total, unit: major, currency: USD}
    subject: {kind: customer, id: facts.order.rows.0.customer_id}
    tiers:
      - {currency: USD, up_to: 50.00, outcome: allow}
      - {currency: USD, up_to: 2000.00, outcome: review}

rules:
  - {name: look-ups-are-free, tools: [find_order], outcome: allow}

agents:
  - name: orders-bot
    grants:
      - tool: find_order
      - tool: cancel_order
