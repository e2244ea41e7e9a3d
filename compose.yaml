# The API, one worker and PostgreSQL. See docs/reference/hosting.md.
name: arena

x-arena: &arena
  build:
    context: .
    args:
      ARENA_SDKS: ${ARENA_SDKS:-}
  init: true
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy

x-settings: &settings
  DATABASE_URL: postgres://arena:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env, to letters and digits}@postgres/arena
  ARENA_LIVE: ${ARENA_LIVE:-0}
  ARENA_DAILY_BUDGET_USD: ${ARENA_DAILY_BUDGET_USD:-}
  ARENA_MAX_MATCHES: ${ARENA_MAX_MATCHES:-}
  ARENA_MATCH_PROVIDERS: ${ARENA_MATCH_PROVIDERS:-}
  ARENA_LEASE_SECONDS: ${ARENA_LEASE_SECONDS:-}
  ARENA_LOG_LEVEL: ${ARENA_LOG_LEVEL:-}

services:
  api:
    <<: *arena
    command: [serve]
    environment:
      <<: *settings
      ARENA_PUBLIC_URL: ${ARENA_PUBLIC_URL:-}
      ARENA_TRUST_PROXY: ${ARENA_TRUST_PROXY:-}
      ARENA_COOKIE_SECRET: ${ARENA_COOKIE_SECRET:-}
      ARENA_OPERATOR_TOKEN: ${ARENA_OPERATOR_TOKEN:-}
      ARENA_OPERATOR_NAME: ${ARENA_OPERATOR_NAME:-}
      ARENA_OPERATOR_CONTACT: ${ARENA_OPERATOR_CONTACT:-}
      ARENA_REPOSITORY: ${ARENA_REPOSITORY:-}
      ARENA_EXAMPLES: ${ARENA_EXAMPLES:-}
      ARENA_DAILY_VOTES: ${ARENA_DAILY_VOTES:-}
      ARENA_MATCH_EXPIRY_HOURS: ${ARENA_MATCH_EXPIRY_HOURS:-}
    ports:
      - 127.0.0.1:${ARENA_PORT:-3000}:3000
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:' + process.env.PORT + '/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"
      interval: 10s
      timeout: 5s
      start_period: 30s
    stop_grace_period: 20s

  worker:
    <<: *arena
    command: [worker]
    environment: *settings
    # Providers' keys reach the worker alone.
    env_file:
      - path: providers.env
        required: false
    # A stopped worker destroys its sandboxes first.
    stop_grace_period: 2m

  postgres:
    image: postgres:15-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: arena
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, which the server that sets up a new database does not offer.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=arena]
      interval: 5s

volumes:
  database:
