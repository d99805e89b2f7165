# Lian behind Caddy, with a daily backup. Its variables come from the command line, or from .env in this folder.
name: lian

x-service: &service
  restart: unless-stopped
  # Unlike Docker's default, this driver limits the size of a log.
  logging:
    driver: local
  # Each connection takes a file descriptor.
  ulimits:
    nofile: 65536

x-lian: &lian
  <<: *service
  build:
    context: ../..
    dockerfile: docs/deploy/Dockerfile
  volumes:
    - data:/data
  environment:
    LIAN_KV: ${LIAN_KV:-/data/lian.sqlite3}
    LIAN_ADMIN_TOKEN: ${LIAN_ADMIN_TOKEN:-}
    LIAN_CONTACT: ${LIAN_CONTACT:-}
    # This is safe because Lian publishes no port: only Caddy can reach it.
    LIAN_TRUSTED_PROXIES: 1

services:
  lian:
    <<: *lian

  backup:
    <<: *lian
    # The first wait lets the server create the database. The script does nothing if today has its copy.
    command: ["sh", "-c", "sleep 1m; while true; do sh docs/deploy/backup.sh /data/backups; sleep 1h; done"]

  caddy:
    <<: *service
    image: caddy:2
    ports:
      - "80:80"
      - "443:443"
      - "443:443/udp"
    environment:
      LIAN_DOMAIN: ${LIAN_DOMAIN:?set it to the domain name of your site}
      LIAN_UPSTREAM: lian:8000
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
