# Copy example.env to .env, fill it in, and run `docker compose up --detach`.
name: iiq-ground

x-service: &service
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # The journal outlives the containers, so the logs survive a redeploy.
  logging:
    driver: journald

services:
  server:
    <<: *service
    container_name: iiq-ground
    image: ${IIQ_GROUND_IMAGE:-iiq-ground}
    build:
      context: ..
      args: [HTTPS_PROXY, HTTP_PROXY, NO_PROXY, https_proxy, http_proxy, no_proxy]
    depends_on: [redis]
    # Longer than the longest call, which a stopping server lets finish.
    stop_grace_period: 70s
    ports: ["127.0.0.1:8080:8080"]
    volumes:
      - type: bind
        source: ${GROUNDING_FOLDER:?name the folder that holds iiq-ground.toml}
        target: /grounding
        read_only: true
    # A name with no value is passed on from .env when it is set there.
    environment:
      IID_MCP_REDIS_URL: redis://redis:6379
      IID_MCP_GITLAB_URL:
      IID_MCP_GITLAB_TOKEN:
      IID_MCP_IIQ_SCOPE:
      IID_MCP_MEMORY_MB:
      IID_MCP_REFRESH_SECONDS:
      IID_MCP_GITLAB_TIMEOUT_SECONDS:
      IID_MCP_CACHE_TTL_SECONDS:
      IID_MCP_SEARCH_DEADLINE_SECONDS:
      IID_MCP_SCOPE_MAX_CONCURRENT_SEARCHES:
      IID_MCP_MAX_CONCURRENT_SEARCH_CALLS:
      IIQ_DISABLE_CATALOG_SUGGESTIONS:
      IIQ_GROUND_PUBLIC_URL:
      IIQ_GROUND_ALLOW_HOST:
      IIQ_GROUND_ALLOW_ORIGIN:
      IIQ_GROUND_TOKENS:
      IIQ_GROUND_CLOUDFLARE_TEAM:
      IIQ_GROUND_CLOUDFLARE_AUDIENCE:
      IIQ_GROUND_OIDC_ISSUER:
      IIQ_GROUND_OIDC_AUDIENCE:
      IIQ_GROUND_OIDC_SCOPE:
      IIQ_GROUND_OIDC_ROLE:
      IIQ_GROUND_TOOLSETS:
      IIQ_GROUND_MAX_BODY_MIB:
      IIQ_GROUND_MAX_CALL_SECONDS:
      IIQ_GROUND_MAX_CALLS:
      # SSL_CERT_FILE alone would replace the public CAs, which a login's keys are fetched under.
      SSL_CERT_DIR: /etc/ssl/certs
      SSL_CERT_FILE: ${PRIVATE_CA:+/grounding/}${PRIVATE_CA:-/etc/ssl/certs/ca-certificates.crt}
      HTTPS_PROXY:
      HTTP_PROXY:
      NO_PROXY:
      https_proxy:
      http_proxy:
      no_proxy:

  # Only a cache: it saves nothing, and the server answers without it.
  redis:
    <<: *service
    image: redis:7-alpine
    user: redis
    command: [redis-server, --save, "", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]

  # Started with `--profile tunnel`. Route the tunnel's hostname to http://server:8080.
  tunnel:
    <<: *service
    profiles: [tunnel]
    image: cloudflare/cloudflared:latest
    command: [tunnel, run]
    depends_on: [server]
    environment:
      TUNNEL_TOKEN:
