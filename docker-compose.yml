# `docker compose up` starts one server. `docker compose --profile cluster up proxy` starts a cluster: see docs/cluster.md.

# Each is passed on from the shell or from .env, if it is set there.
# A container cannot see its host's LAN address, so invite links need the public URL.
x-settings: &settings
  CAVEMATES_PUBLIC_URL:
  CAVEMATES_DATABASE_URL:
  CAVEMATES_MAX_STORAGE:
  CAVEMATES_PASSWORD:
  CAVEMATES_ADMIN_TOKEN:
  CAVEMATES_PUBLISHING:
  CAVEMATES_TRUST_PROXY:
  CAVEMATES_GRACE:
  CAVEMATES_LOG_LEVEL:
  CAVEMATES_LOG_FORMAT:
  CAVEMATES_MAX_MESSAGE_BYTES:
  CAVEMATES_MAX_MESSAGE_RATE:
  CAVEMATES_MAX_BODY_BYTES:
  CAVEMATES_MAX_UPLOAD_BYTES:
  CAVEMATES_MAX_SPECTATORS:
  CAVEMATES_MAX_ROOMS:
  CAVEMATES_MAX_EMPTY_SECONDS:
  CAVEMATES_MAX_SOCKETS:
  CAVEMATES_MAX_CONNECTIONS:
  CAVEMATES_MAX_LOAD:
  CAVEMATES_MAX_TAKEOVER_SHARE:
  CAVEMATES_MAX_ROOMS_PER_ADDRESS:
  CAVEMATES_MAX_NEW_ROOMS:
  CAVEMATES_MAX_SOCKETS_PER_ADDRESS:
  CAVEMATES_MAX_MESSAGES_PER_ADDRESS:
  CAVEMATES_MAX_BOTS_PER_ADDRESS:
  CAVEMATES_MAX_CONNECTIONS_PER_ADDRESS:
  CAVEMATES_MAX_REQUESTS:
  CAVEMATES_MAX_COSTLY_REQUESTS:
  CAVEMATES_MAX_PUBLISHES:
  CAVEMATES_MAX_QUICK_PLAYS:
  CAVEMATES_MAX_GUESSES:

x-server: &server
  build: .
  restart: unless-stopped
  # Longer than --grace, for which rounds may go on after SIGTERM.
  stop_grace_period: ${CAVEMATES_STOP_GRACE_PERIOD:-75s}

x-cluster-server: &cluster-server
  <<: *server
  profiles: [cluster]
  depends_on:
    redis:
      condition: service_healthy
    postgres:
      condition: service_healthy
  networks:
    front:
      aliases: [servers]
    back:

x-cluster-settings: &cluster-settings
  <<: *settings
  CAVEMATES_REDIS_URL: redis://redis
  CAVEMATES_DATABASE_URL: postgres://cavemates:${POSTGRES_PASSWORD:-cavemates}@postgres/cavemates
  # They publish no port, so only the proxy calls them.
  CAVEMATES_TRUST_PROXY: uniquelocal

services:
  cavemates:
    <<: *server
    ports:
      - "${PORT:-2567}:2567"
    environment: *settings
    volumes:
      - data:/data

  proxy:
    profiles: [cluster]
    image: nginx:stable-alpine
    restart: unless-stopped
    depends_on: [server-a, server-b]
    ports:
      - "${CAVEMATES_PROXY_PORT:-8080}:80"
    environment:
      CAVEMATES_PATH: ${CAVEMATES_PATH:-}
    volumes:
      - ./deploy/nginx/nginx.conf:/etc/nginx/nginx.conf:ro
      - ./deploy/nginx/cavemates-forwarding.inc:/etc/nginx/cavemates-forwarding.inc:ro
      - ./deploy/nginx/common.conf:/etc/nginx/conf.d/00-cavemates.conf:ro
      - ./deploy/nginx/servers-compose.conf:/etc/nginx/conf.d/servers.conf:ro
      - ./deploy/nginx/cluster.conf.template:/etc/nginx/templates/default.conf.template:ro
    networks: [front]

  server-a:
    <<: *cluster-server
    environment:
      <<: *cluster-settings
      CAVEMATES_SERVER_NAME: a

  server-b:
    <<: *cluster-server
    environment:
      <<: *cluster-settings
      CAVEMATES_SERVER_NAME: b

  redis:
    profiles: [cluster]
    image: redis:7-alpine
    restart: unless-stopped
    # It holds nothing that the servers cannot enter again.
    command: [redis-server, --save, "", --appendonly, "no"]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
    networks: [back]

  postgres:
    profiles: [cluster]
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: cavemates
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-cavemates}
    healthcheck:
      # By TCP, which it does not take while it sets itself up.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, cavemates]
      interval: 2s
      start_period: 60s
    volumes:
      - records:/var/lib/postgresql/data
    networks: [back]

networks:
  front:
  # Redis and PostgreSQL have no way in or out.
  back:
    internal: true

volumes:
  data:
  records:
