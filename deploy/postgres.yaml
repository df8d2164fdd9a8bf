# Keeps the game in PostgreSQL. POSTGRES_PASSWORD goes into a URL, so make it of letters and digits.
services:
  hollow:
    environment:
      HOLLOW_DATABASE_URL: postgresql://hollow:${POSTGRES_PASSWORD:?set it in .env}@postgres/hollow
    depends_on:
      postgres: {condition: service_healthy}

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: hollow
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, because the server that runs during the first set-up listens on its socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hollow]
      interval: 5s
    logging: {driver: local}

volumes:
  postgres:
