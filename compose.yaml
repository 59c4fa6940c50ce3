# Golf Solitaire on SQLite: `docker compose up -d`, then open http://localhost:8000.
services:
  golf:
    build: .
    image: golf-solitaire
    pull_policy: build # the name is ours alone, so a registry's image of that name is a stranger's
    restart: unless-stopped
    ports:
      - "8000:8000"
    volumes:
      - data:/data
    # All optional, and taken from a .env file beside this one, with each value in single quotes.
    # See docs/settings.md.
    environment:
      # A site that has set up compose.postgres.yaml stays on it when a command leaves that file out.
      DATABASE_URL: ${DATABASE_URL:-${POSTGRES_PASSWORD:+postgresql://golf@db/golf}}
      PGPASSWORD: ${POSTGRES_PASSWORD:-}
      GOLF_PASSWORD:
      GOLF_PASSWORD_FILE:
      GOLF_FRAME_ANCESTORS:
      GOLF_PUBLIC_URL:
      GOLF_TRUSTED_PROXIES:
      GOLF_SECRET_KEY:
      GOLF_SECRET_KEY_FILE:
      GOLF_OLD_SECRET_KEYS:
      GOLF_WORKERS:
      GOLF_RATE_LIMITS:
      GOLF_ACCESS_LOG:
    read_only: true
    tmpfs: [/tmp] # so that a backup can be taken even when the data disk is full
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
