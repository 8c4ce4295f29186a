# The bot on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD (letters and digits) in .env, then:
#   docker compose up --detach --build
services:
  bot:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN in .env}
      DATABASE_URL: postgresql://snowflick:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@database/snowflick
      LOG_LEVEL: ${LOG_LEVEL:-INFO}
      METRICS_PORT: "9100"
      WEB_URL: ${WEB_URL:-}
    ports:
      - 127.0.0.1:${WEB_PORT:-8080}:8080 # the touch page, for a proxy on this machine
    depends_on:
      database:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/health')"]
      start_period: 30s
    restart: unless-stopped

  database:
    image: postgres:17
    environment:
      POSTGRES_USER: snowflick
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, snowflick]
      interval: 5s
    restart: unless-stopped

volumes:
  database:
