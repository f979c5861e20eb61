# The scaled form: two servers on PostgreSQL and Redis, behind Caddy.
#   echo "POSTGRES_PASSWORD=$(openssl rand -hex 16)" > .env && docker compose up --build
# One small site needs none of this: see docs/operating.md.
services:
  web:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    mem_limit: 512m
    # Put any other setting, such as HUNCHWORD_URL, in this file too.
    env_file: .env
    environment:
      DATABASE_URL: postgres://hunchword:${POSTGRES_PASSWORD:?set it in .env}@postgres/hunchword
      REDIS_URL: redis://redis:6379/0
      HUNCHWORD_DATA_DIR: /data
      HUNCHWORD_TRUSTED_PROXIES: ${HUNCHWORD_TRUSTED_PROXIES:-1}
    volumes:
      # Shared, so that the servers have one secret key.
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started

  balancer:
    image: docker.io/library/caddy:2
    restart: unless-stopped
    ports:
      - "8000:8000"
    volumes:
      - ./deploy/compose.Caddyfile:/etc/caddy/Caddyfile:ro
    depends_on:
      - web

  postgres:
    image: docker.io/library/postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: hunchword
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=hunchword"]
      interval: 5s
      retries: 20

  redis:
    image: docker.io/library/redis:7
    restart: unless-stopped
    # It holds only rate-limit counts, which are not worth keeping.
    command: ["redis-server", "--save", ""]

volumes:
  data:
  postgres:
