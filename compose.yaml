# Put DISCORD_TOKEN, and any other setting, in .env. Then:
#   docker compose up --detach --build
# Games are kept in SQLite. For PostgreSQL, also put in .env:
#   COMPOSE_PROFILES=postgres
#   POSTGRES_PASSWORD=<letters and digits>
services:
  bot:
    build: .
    env_file: .env
    environment:
      - DISCORD_TOKEN=${DISCORD_TOKEN:?set DISCORD_TOKEN in .env}
      # The password alone decides, so that a host whose games are in PostgreSQL never starts on an empty SQLite file.
      - DATABASE_URL${POSTGRES_PASSWORD:+=postgresql://snowflick:${POSTGRES_PASSWORD}@database/snowflick}
      - METRICS_PORT=${METRICS_PORT:-9100}
      # These two describe the container, whatever .env says of this machine.
      - DATA_DIR=/data
      - WEB_HOST=0.0.0.0
    volumes:
      - data:/data
    ports:
      # The touch page, for a proxy on this machine. While it is off, Docker picks a port that is free.
      - 127.0.0.1:${WEB_URL:+${WEB_PORT:-8080}}:${WEB_PORT:-8080}
    depends_on:
      database:
        condition: service_healthy
        required: false
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:${METRICS_PORT:-9100}/health')"]
      start_period: 30s
    restart: unless-stopped

  database:
    profiles: [postgres]
    image: postgres:17
    environment:
      POSTGRES_USER: snowflick
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, snowflick]
      interval: 5s
    restart: unless-stopped

volumes:
  data:
  database:
