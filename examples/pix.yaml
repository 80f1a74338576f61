# Refunds of orders that were paid by Pix, through any bank that follows the Central Bank of Brazil's Pix API.
# The agent names an order and an amount. Secondkey looks the payment up in your shop, and never refunds more than the order.
#
# Put in your own addresses and client id, and the names that your shop gives to `total`, `e2eid` and `customer_id`. Then:
#   secondkey apply pix.yaml
#   secondkey credential set shop
#   secondkey credential set bank --certificate client.crt --key client.key
version: 1

connectors:
  - name: shop
    kind: http
    base_url: https://shop.example.com/api
    auth: {type: bearer}

  # No idempotency_header: a bank answers 400 to a refund id that it has seen. So a lost reply is never retried, and the
  # action is unknown until a person looks its id up.
  - name: bank
    kind: http
    base_url: https://pix.example.com/api/v2
    auth:
      type: oauth2
      token_url: https://pix.example.com/oauth/token
      client_id: secondkey
      scope: pix.read pix.write
    client_certificate: true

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
    returns: [status, body.status, body.total]

  - name: get_pix_refund # No agent is granted this. Workers use it to follow a refund.
    description: Look up one refund of a Pix payment.
    connector: bank
    effect: read
    parameters:
      type: object
      required: [e2eid, id]
      properties:
        e2eid: {type: string}
        id: {type: string}
    request: {method: GET, path: "/pix/{e2eid}/devolucao/{id}"}

  - name: refund_order
    description: Refund part or all of an order that was paid by Pix. The money goes back to whoever paid.
    connector: bank
    summary: "Refund {amount} of order {order_id}"
    parameters:
      type: object
      required: [order_id, valor]
      properties:
        order_id: {type: string}
        valor: {type: string, pattern: '^[0-9]{1,10}\.[0-9]{2}$', description: "In reais, with two decimals: 50.00"}
        descricao: {type: string, maxLength: 140, description: A note that the customer sees.}
    facts:
      order: {tool: get_order, arguments: {order_id: args.order_id}}
    request:
      method: PUT
      path: "/pix/{facts.order.body.e2eid}/devolucao/{action.id}"
      omit: [order_id] # The bank does not know it.
    money: {amount: args.valor, unit: major, currency: BRL}
    subject: {kind: customer, id: facts.order.body.customer_id}
    editable: [valor, descricao]
    confirm: # The bank answers 201 at once, usually with EM_PROCESSAMENTO.
      succeeded: result.body.status == "DEVOLVIDO"
      failed: result.body.status == "NAO_REALIZADO"
      check: {tool: get_pix_refund, arguments: {e2eid: facts.order.body.e2eid, id: action.id}, every: 10s, for: 2d}
    receipt: result.body.rtrId
    returns: [status, body.status, body.valor, body.motivo]
    tiers:
      - {currency: BRL, up_to: "100.00", outcome: allow}
      - {currency: BRL, up_to: "5000.00", outcome: review}

rules:
  - {name: orders-are-free-to-read, tools: [get_order], outcome: allow}

limits:
  - name: order-total
    tools: [refund_order]
    per: args.order_id
    max_amount: facts.order.body.total
    outcome: deny

agents:
  - name: support-bot
    grants: [{tool: get_order}, {tool: refund_order}]
