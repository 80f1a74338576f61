# Sample alert rules for /metrics; see docs/operations.md. They assume a scrape job named "secondkey".
# Every web process gives the same figures, so the rules take the maximum, and never the sum.
groups:
  - name: secondkey
    rules:
      - alert: SecondkeyDown
        expr: max(up{job="secondkey"}) == 0 or absent(up{job="secondkey"})
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No web process answers, or none can read the database. Nobody can decide or halt.
      - alert: SecondkeyBreach
        expr: max(secondkey_open_breaches) > 0
        labels: {severity: page}
        annotations:
          summary: An action was claimed that should not have been. Halt, then open the alert under Fleet.
      - alert: SecondkeyNoWorker
        expr: max(secondkey_workers_alive) == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No worker is alive, or none can write to the database, so nothing is carried out. Run `secondkey doctor`.
      - alert: SecondkeyWorkOverdue
        expr: max(secondkey_oldest_due_seconds) > 60
        for: 2m
        labels: {severity: page}
        annotations:
          summary: Approved actions are waiting for a worker. Read the workers' logs, or add one.
      - alert: SecondkeyWorkerStalled
        expr: max(secondkey_workers_stalled) > 0
        for: 2m
        labels: {severity: ticket}
        annotations:
          summary: Redis delivers nothing to a worker. Work still runs, a little later. Check Redis, then restart the worker.
      - alert: SecondkeyBrokerUnreachable
        expr: secondkey_broker_up == 0
        for: 2m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $labels.instance }} cannot reach Redis, so its consoles and waiting agents rely on timers."
      - alert: SecondkeyUnknownOutcome
        expr: max(secondkey_unknown_actions) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: A write may or may not have taken effect. Look at the receiver, and settle it under Attention.
      - alert: SecondkeyCallsFailing
        expr: >-
          max(rate(secondkey_endings_total{status="failed"}[15m]))
          > 0.25 * max(rate(secondkey_endings_total{status="succeeded"}[15m]))
        for: 20m
        labels: {severity: ticket}
        annotations:
          summary: More than a fifth of calls are failing. See Attention.
      - alert: SecondkeyBreakerOpen
        expr: max by (connector) (secondkey_breaker_open) == 1
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: Connector {{ $labels.connector }} keeps failing, and its approved work is held.
      - alert: SecondkeyReviewsWaiting
        expr: max(secondkey_oldest_pending_seconds) > 4 * 3600
        labels: {severity: ticket}
        annotations:
          summary: An action has waited more than four hours for a reviewer.
      - alert: SecondkeyHalted
        expr: max by (scope) (secondkey_halts) > 0
        labels: {severity: ticket}
        annotations:
          summary: A halt of scope {{ $labels.scope }} is in force.
      - alert: SecondkeyDetectorAlert
        expr: max by (detector) (secondkey_open_alerts) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: Nobody has closed an alert of detector {{ $labels.detector }}. See Fleet.
      - alert: SecondkeyNotificationsFailing
        expr: max(secondkey_failing_channels) > 0
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: A notification channel keeps failing, so reviewers may not hear of work. The admin shows the cause.
      - alert: SecondkeyFollowerBehind
        expr: max by (follower) (secondkey_follower_lag_seconds) > 300
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: The {{ $labels.follower }} job is more than five minutes behind the audit log.
      - alert: SecondkeyClockWrong
        expr: max(secondkey_clock_offset_seconds) > 5
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: A worker's clock differs from the database's. Actions are not affected, but its logs and webhooks are. Fix its time service.
