# Facedown behind Caddy, which gets its https certificate. See docs/hosting.md.
#
# Both use the host's own network. Docker's port forwarding can hide visitors' addresses, which budgets need,
# and Facedown then listens on 127.0.0.1 alone, where only Caddy can tell it who is asking.
name: facedown

services:
  facedown:
    build: .
    command: serve --public-url https://${DOMAIN:?Set DOMAIN to this server's name, such as cards.example.org} ${FLAGS:-}
    network_mode: host
    init: true
    restart: unless-stopped
    volumes:
      - data:/data

  caddy:
    image: docker.io/library/caddy:2
    environment:
      DOMAIN: ${DOMAIN}
    network_mode: host
    restart: unless-stopped
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  data:
  certificates:
