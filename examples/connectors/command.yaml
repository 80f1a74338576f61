# An on-call agent that may look at services freely, and restart one once a person agrees.
# servicectl stands for a script of your own. Start each worker with SECONDKEY_PROGRAMS=/usr/local/bin/servicectl
version: 1

connectors:
  - name: services
    kind: command
    program: /usr/local/bin/servicectl
    credential_variable: SERVICECTL_TOKEN
    timeout: 2m

tools:
  - name: service_log
    description: Read the last lines of a service's log.
    connector: services
    effect: read
    parameters:
      required: [service]
      properties:
        service: &service {enum: [web, search, mailer]}
        lines: {type: integer, minimum: 1, maximum: 500, default: 50}
    request:
      argv: [log, --lines, "{lines}", "--", "{service}"]

  - name: restart_service
    description: Restart a service.
    connector: services
    summary: "Restart {service}"
    parameters:
      required: [service]
      properties:
        service: *service
    request:
      argv: [restart, "--", "{service}"]
      refusal_codes: [3] # The script exits so when it declines, before it has touched the service.

rules:
  - {name: logs-are-free, tools: [service_log], outcome: allow}

agents:
  - name: on-call-bot
    grants:
      - tool: service_log
      - tool: restart_service
