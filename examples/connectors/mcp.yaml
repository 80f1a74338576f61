# A ticket system's MCP server. `secondkey mcp import tickets` writes tools like this one; the grant is added by hand.
# Then: secondkey credential set tickets --test
version: 1

connectors:
  - name: tickets
    kind: mcp
    url: https://tickets.example.com/mcp
    auth: {type: bearer}

tools:
  - name: close_ticket
    description: Close a ticket.
    connector: tickets
    summary: "Close ticket {ticket_id}"
    parameters:
      type: object
      required: [ticket_id]
      properties:
        ticket_id: {type: string, pattern: "^T-[0-9]+$"}
    request:
      tool: close_ticket
      pinned:
        description: Close a ticket.
        inputSchema:
          type: object
          required: [ticket_id]
          properties:
            ticket_id: {type: string}
        annotations: {idempotentHint: true}
    subject: {kind: ticket, id: args.ticket_id}

agents:
  - name: support-assistant
    grants: [{tool: close_ticket}]
