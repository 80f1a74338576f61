# Secondkey in server mode. It has no default secret, so make two first:
#
#   (umask 077; printf 'POSTGRES_PASSWORD=%s\nREDIS_PASSWORD=%s\n' $(openssl rand -hex 24) $(openssl rand -hex 24) > .env)
#   docker compose up --build --detach
#   docker compose exec web secondkey user add NAME --admin
#
# docs/deployment.md covers TLS and upgrades, and docs/backups.md covers backups.

x-environment: &environment
  SECONDKEY_DATABASE_URL: postgresql://secondkey:${POSTGRES_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}@postgres:5432/secondkey
  SECONDKEY_REDIS_URL: redis://:${REDIS_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}@redis:6379/0
  SECONDKEY_URL: ${SECONDKEY_URL:-http://localhost:8000}
  SECONDKEY_LOG_FORMAT: ${SECONDKEY_LOG_FORMAT:-json}
  SECONDKEY_LOG_LEVEL: ${SECONDKEY_LOG_LEVEL:-info}
  SECONDKEY_RATE_LIMIT: ${SECONDKEY_RATE_LIMIT:-}
  SECONDKEY_BYTE_LIMIT: ${SECONDKEY_BYTE_LIMIT:-}
  SECONDKEY_MAX_PENDING: ${SECONDKEY_MAX_PENDING:-}
  SECONDKEY_MAX_WAITS: ${SECONDKEY_MAX_WAITS:-}
  SECONDKEY_DATABASE_SIZE: ${SECONDKEY_DATABASE_SIZE:-}
  SECONDKEY_RETENTION: ${SECONDKEY_RETENTION:-}
  SECONDKEY_PROGRAMS: ${SECONDKEY_PROGRAMS:-}
  SECONDKEY_OIDC_ISSUER: ${SECONDKEY_OIDC_ISSUER:-}
  SECONDKEY_OIDC_CLIENT_ID: ${SECONDKEY_OIDC_CLIENT_ID:-}
  SECONDKEY_OIDC_CLIENT_SECRET: ${SECONDKEY_OIDC_CLIENT_SECRET:-}
  SECONDKEY_OIDC_GROUPS: ${SECONDKEY_OIDC_GROUPS:-}
  SECONDKEY_OIDC_GROUPS_CLAIM: ${SECONDKEY_OIDC_GROUPS_CLAIM:-}
  SECONDKEY_OIDC_NAME_CLAIM: ${SECONDKEY_OIDC_NAME_CLAIM:-}
  SECONDKEY_OIDC_SCOPES: ${SECONDKEY_OIDC_SCOPES:-}
  SECONDKEY_OIDC_LABEL: ${SECONDKEY_OIDC_LABEL:-}
  SECONDKEY_SECRET_KEY_FILE: /keys/common/secret.key
  SECONDKEY_AUDIT_KEY_FILE: /keys/common/audit.key

# Docker keeps a container's output without limit unless told otherwise.
x-logging: &logging
  driver: json-file
  options: {max-size: 20m, max-file: "5"}

x-secondkey: &secondkey
  build: .
  logging: *logging
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_healthy}

services:
  postgres:
    image: postgres:15-bookworm
    logging: *logging
    restart: unless-stopped
    environment:
      POSTGRES_USER: secondkey
      POSTGRES_DB: secondkey
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}
    volumes:
      - {type: volume, source: database, target: /var/lib/postgresql/data}
    healthcheck:
      # Over TCP, since the image's first start runs a temporary server on the Unix socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, secondkey]
      interval: 3s
      timeout: 3s
      retries: 20

  redis:
    image: redis:7-bookworm
    logging: *logging
    restart: unless-stopped
    # It holds only hints, so it saves nothing.
    command:
      - redis-server
      - --save
      - ""
      - --requirepass
      - ${REDIS_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?set it in .env, as the top of docker-compose.yml shows}
    healthcheck:
      test: [CMD, redis-cli, -e, ping]
      interval: 3s
      timeout: 3s
      retries: 20

  # Runs to its end before the others start. It alone can write keys, which it does for a new database only.
  migrate:
    <<: *secondkey
    command: [secondkey, migrate]
    restart: "no"
    environment:
      <<: *environment
      SECONDKEY_VAULT_KEY_FILE: /keys/vault/vault.key
    volumes:
      - {type: volume, source: common-keys, target: /keys/common}
      - {type: volume, source: vault-key, target: /keys/vault}
    depends_on:
      postgres: {condition: service_healthy}

  # Never give this the vault's key: without it, a break-in here yields no connector's credential.
  web:
    <<: *secondkey
    command: [secondkey, serve, --host, 0.0.0.0, --port, "8000", --workers, "${WEB_WORKERS:-2}"]
    environment:
      <<: *environment
      SECONDKEY_METRICS_TOKEN: ${SECONDKEY_METRICS_TOKEN:-}
      FORWARDED_ALLOW_IPS: ${FORWARDED_ALLOW_IPS:-127.0.0.1}
    volumes:
      - {type: volume, source: common-keys, target: /keys/common, read_only: true}
    ports: ["127.0.0.1:8000:8000"]
    stop_grace_period: 15s
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - |
          import http.client, sys
          web = http.client.HTTPConnection("127.0.0.1", 8000, timeout=4)
          web.request("GET", "/readyz")
          sys.exit(web.getresponse().status != 200)
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *secondkey
    command: [secondkey, worker]
    environment:
      <<: *environment
      SECONDKEY_VAULT_KEY_FILE: /keys/vault/vault.key
      SECONDKEY_HEARTBEAT_FILE: /tmp/heartbeat
    volumes:
      - {type: volume, source: common-keys, target: /keys/common, read_only: true}
      - {type: volume, source: vault-key, target: /keys/vault, read_only: true}
    # Keep it 10 s above your longest connector `timeout`, so that calls in flight end with a known outcome.
    stop_grace_period: 60s
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - |
          import os, sys, time
          sys.exit(time.time() - os.path.getmtime(os.environ["SECONDKEY_HEARTBEAT_FILE"]) > 30)
      interval: 10s
      timeout: 5s
      start_period: 30s

volumes:
  database:
  common-keys:
  vault-key:
