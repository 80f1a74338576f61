# E-mail from one address. A person reads each message to a customer; notes to the team go straight out.
# After `secondkey apply`, enter the password: secondkey credential set mail
version: 1

connectors:
  - name: mail
    kind: smtp
    host: smtp.example.com
    username: support@example.com
    sender: support@example.com
    sender_name: Example Support
    max_recipients: 5

tools:
  - name: email_customer
    description: Send a plain-text e-mail to a customer.
    connector: mail
    summary: "E-mail {to}: {subject}"
    parameters:
      required: [to, subject, text]
      properties:
        to: &address {type: string, maxLength: 254, description: One address with no name}
        cc: {type: array, maxItems: 3, items: *address}
        subject: {type: string, minLength: 1, maxLength: 150}
        text: &text {type: string, minLength: 1, maxLength: 10000}
    request:
      to: "{to}"
      cc: "{cc}"
      bcc: archive@example.com
      subject: "{subject}"
      text: "{text}"
    editable: [subject, text]

  - name: email_team
    description: Leave a note for the support team.
    connector: mail
    parameters:
      required: [text]
      properties:
        text: *text
    request: {to: team@example.com, subject: A note from the support agent, text: "{text}"}

rules:
  - name: customer-mail-is-read-first
    tools: [email_customer]
    outcome: review

  - name: team-notes-are-free
    tools: [email_team]
    outcome: allow

limits:
  - name: team-notes-an-hour
    tools: [email_team]
    per: agent
    window: 1h
    max_count: 20

agents:
  - name: mail-bot
    grants:
      - tool: email_customer
      - tool: email_team
