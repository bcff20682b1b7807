# Eight shards in two processes, on PostgreSQL. From the top of the repository:
#   docker compose --env-file .env -f deploy/compose.yaml up -d --build
# Run that again after a reboot.
# .env needs DISCORD_TOKEN, and a POSTGRES_PASSWORD of letters and digits.
# For the web felt, point a domain at this machine, open ports 80 and 443, and add these to .env:
#   COMPOSE_PROFILES=felt
#   CROUPIER_WEB_URL=https://casino.example.com
# Write that address with no path, and no slash at its end.
name: croupier

x-bot: &bot
  build: ..
  # Docker cannot tell one exit status from another, and a bot that Discord has refused must not try for ever.
  restart: on-failure:10
  env_file: ../.env
  environment:
    CROUPIER_DATABASE: postgresql://croupier:${POSTGRES_PASSWORD:?Set it in .env}@database/croupier
    CROUPIER_HEALTH_HOST: 0.0.0.0 # Open to this file's network, for Prometheus. No port is published.
    CROUPIER_LOG_FORMAT: json
    CROUPIER_WEB_PORT: ${CROUPIER_WEB_URL:+8000} # Without an address, the felt is off.
    CROUPIER_WEB_HOST: 0.0.0.0 # Only the proxy publishes a port.

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: croupier
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, croupier]
      interval: 5s
      start_period: 1m

  shards-0-3:
    <<: *bot
    command: [run, --shards, 0-3, --shard-count, "8"]
    depends_on:
      database: { condition: service_healthy }

  shards-4-7:
    <<: *bot
    command: [run, --shards, 4-7, --shard-count, "8"]
    depends_on:
      # One after the other, as Discord limits how fast a bot's shards connect.
      shards-0-3: { condition: service_healthy }

  proxy:
    image: caddy:2
    profiles: [felt]
    restart: unless-stopped
    environment:
      CROUPIER_WEB_URL: ${CROUPIER_WEB_URL:-}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  database:
