# A policy for the 16 retail tools of Sierra's tau-bench (MIT): reads run at once, and all else waits for a person.
# The tools' and arguments' names are the benchmark's. It has no HTTP service, so the paths are this file's own.
#
#   secondkey apply examples/retail.yaml      # once base_url names your shop
#   secondkey credential set retail
#   export SECONDKEY_KEY=$(secondkey key create retail-bot)
#   python examples/replay.py calls.jsonl --url http://127.0.0.1:8000
version: 1

connectors:
  - name: retail
    kind: http
    base_url: https://retail.example/api
    auth: {type: bearer}
    idempotency_header: Idempotency-Key

rules:
  - name: reads-are-free
    when: tool.effect == "read"
    outcome: allow
  - name: writes-need-a-person
    when: tool.effect == "write"
    outcome: review

tools:
  # Reads.

  - name: find_user_id_by_email
    description: Which customer has this e-mail address?
    connector: retail
    effect: read
    summary: "Find the customer {email}"
    parameters:
      type: object
      required: [email]
      properties:
        email: {type: string, maxLength: 100}
    request: {method: GET, path: "/users/by-email"}

  - name: find_user_id_by_name_zip
    description: Which customer has this name and postal code?
    connector: retail
    effect: read
    summary: "Find the customer {first_name} {last_name}"
    parameters:
      type: object
      required: [first_name, last_name, zip]
      properties:
        first_name: {type: string, maxLength: 100}
        last_name: {type: string, maxLength: 100}
        zip: {type: string, maxLength: 100}
    request: {method: GET, path: "/users/by-name"}

  - name: get_user_details
    description: One customer's record.
    connector: retail
    effect: read
    summary: "Look up customer {user_id}"
    parameters:
      type: object
      required: [user_id]
      properties:
        user_id: {type: string, maxLength: 100}
    request: {method: GET, path: "/users/{user_id}"}

  - name: get_order_details
    description: One order's record.
    connector: retail
    effect: read
    summary: "Look up order {order_id}"
    parameters:
      type: object
      required: [order_id]
      properties:
        order_id: {type: string, maxLength: 100}
    request: {method: GET, path: "/orders/{order_id}"}

  - name: get_product_details
    description: One product, with its variants and stock.
    connector: retail
    effect: read
    summary: "Look up product {product_id}"
    parameters:
      type: object
      required: [product_id]
      properties:
        product_id: {type: string, maxLength: 100}
    request: {method: GET, path: "/products/{product_id}"}

  - name: list_all_product_types
    description: The whole catalogue, in brief.
    connector: retail
    effect: read
    summary: "List the catalogue"
    request: {method: GET, path: "/products"}

  # Writes.

  - name: cancel_pending_order
    description: Call off an order that has not shipped, and pay it back.
    connector: retail
    summary: "Cancel order {order_id}: {reason}"
    parameters:
      type: object
      required: [order_id, reason]
      properties:
        order_id: {type: string, maxLength: 100}
        reason: {enum: [no longer needed, ordered by mistake]}
    request: {method: POST, path: "/orders/{order_id}/cancellation"}

  - name: return_delivered_order_items
    description: Take goods back, and pay the customer for them.
    connector: retail
    summary: "Take back {item_ids} from order {order_id}"
    parameters:
      type: object
      required: [order_id, item_ids, payment_method_id]
      properties:
        order_id: {type: string, maxLength: 100}
        item_ids: {type: array, minItems: 1, maxItems: 100, items: {type: string, maxLength: 100}}
        payment_method_id: {type: string, maxLength: 100}
    request: {method: POST, path: "/orders/{order_id}/returns"}

  - name: exchange_delivered_order_items
    description: Swap goods that have arrived for other variants.
    connector: retail
    summary: "Exchange {item_ids} in order {order_id}"
    parameters:
      type: object
      required: [order_id, item_ids, new_item_ids, payment_method_id]
      properties:
        order_id: {type: string, maxLength: 100}
        item_ids: {type: array, minItems: 1, maxItems: 100, items: {type: string, maxLength: 100}}
        new_item_ids: {type: array, minItems: 1, maxItems: 100, items: {type: string, maxLength: 100}}
        payment_method_id: {type: string, maxLength: 100}
    request: {method: POST, path: "/orders/{order_id}/exchanges"}

  - name: modify_pending_order_items
    description: Swap goods for other variants before they ship.
    connector: retail
    summary: "Replace {item_ids} in order {order_id}"
    parameters:
      type: object
      required: [order_id, item_ids, new_item_ids, payment_method_id]
      properties:
        order_id: {type: string, maxLength: 100}
        item_ids: {type: array, minItems: 1, maxItems: 100, items: {type: string, maxLength: 100}}
        new_item_ids: {type: array, minItems: 1, maxItems: 100, items: {type: string, maxLength: 100}}
        payment_method_id: {type: string, maxLength: 100}
    request: {method: PUT, path: "/orders/{order_id}/items"}

  - name: modify_pending_order_address
    description: Redirect an order before it ships.
    connector: retail
    summary: "Ship order {order_id} to {address1}, {city}"
    parameters:
      type: object
      required: [order_id, address1, address2, city, state, country, zip]
      properties:
        order_id: {type: string, maxLength: 100}
        address1: {type: string, maxLength: 100}
        address2: {type: string, maxLength: 100}
        city: {type: string, maxLength: 100}
        state: {type: string, maxLength: 100}
        country: {type: string, maxLength: 100}
        zip: {type: string, maxLength: 100}
    request: {method: PUT, path: "/orders/{order_id}/address"}

  - name: modify_pending_order_payment
    description: Charge an unshipped order to another card or account.
    connector: retail
    summary: "Charge order {order_id} to {payment_method_id}"
    parameters:
      type: object
      required: [order_id, payment_method_id]
      properties:
        order_id: {type: string, maxLength: 100}
        payment_method_id: {type: string, maxLength: 100}
    request: {method: PUT, path: "/orders/{order_id}/payment"}

  - name: modify_user_address
    description: Change where a customer's future orders go.
    connector: retail
    summary: "Move {user_id} to {address1}, {city}"
    parameters:
      type: object
      required: [user_id, address1, address2, city, state, country, zip]
      properties:
        user_id: {type: string, maxLength: 100}
        address1: {type: string, maxLength: 100}
        address2: {type: string, maxLength: 100}
        city: {type: string, maxLength: 100}
        state: {type: string, maxLength: 100}
        country: {type: string, maxLength: 100}
        zip: {type: string, maxLength: 100}
    request: {method: PUT, path: "/users/{user_id}/address"}

  # The benchmark labels these `generic`. What is not known to be a read is treated as a write.

  - name: calculate
    description: Do some arithmetic.
    connector: retail
    summary: "Work out {expression}"
    parameters:
      type: object
      required: [expression]
      properties:
        expression: {type: string, maxLength: 5000}
    request: {method: POST, path: "/calculations"}

  - name: think
    description: Keep a note of the agent's reasoning.
    connector: retail
    summary: "Keep a note"
    parameters:
      type: object
      required: [thought]
      properties:
        thought: {type: string, maxLength: 5000}
    request: {method: POST, path: "/notes"}

  - name: transfer_to_human_agents
    description: Hand the conversation to the support staff.
    connector: retail
    summary: "Hand over to a person: {summary}"
    parameters:
      type: object
      required: [summary]
      properties:
        summary: {type: string, maxLength: 5000}
    request: {method: POST, path: "/handovers"}

agents:
  - name: retail-bot
    grants:
      - tool: find_user_id_by_email
      - tool: find_user_id_by_name_zip
      - tool: get_user_details
      - tool: get_order_details
      - tool: get_product_details
      - tool: list_all_product_types
      - tool: cancel_pending_order
      - tool: return_delivered_order_items
      - tool: exchange_delivered_order_items
      - tool: modify_pending_order_items
      - tool: modify_pending_order_address
      - tool: modify_pending_order_payment
      - tool: modify_user_address
      - tool: calculate
      - tool: think
      - tool: transfer_to_human_agents
