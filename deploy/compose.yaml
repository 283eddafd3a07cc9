# Run `node deploy/secrets.mjs` once, then `docker compose -f deploy/compose.yaml up -d --build`.
name: sietch

x-contained: &contained
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  logging: { driver: local }

x-settings: &settings
  SIETCH_LOG_LEVEL: ${SIETCH_LOG_LEVEL:-info}

x-service: &service
  <<: *contained
  build: { context: .., dockerfile: deploy/Dockerfile }
  init: true
  read_only: true
  cap_drop: [ALL]
  mem_limit: 512m
  stop_grace_period: 20s
  depends_on:
    nats: { condition: service_healthy }

x-stored: &stored
  <<: *service
  networks: [bus, store]
  depends_on:
    nats: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  gateway:
    <<: *service
    command: [serve, --only, gateway]
    networks: [edge, bus]
    ports: ['${SIETCH_BIND:-127.0.0.1:3000}:3000']
    environment:
      <<: *settings
      SIETCH_NATS: nats://gateway:${NATS_GATEWAY_PASSWORD:?run deploy/secrets.mjs}@nats:4222
      SIETCH_OPS_TOKEN: ${SIETCH_OPS_TOKEN:?run deploy/secrets.mjs}
      SIETCH_TRUST_PROXY: ${SIETCH_TRUST_PROXY:-}
      SIETCH_ORIGINS: ${SIETCH_ORIGINS:-}

  rooms:
    <<: *stored
    command: [serve, --only, rooms]
    environment:
      <<: *settings
      SIETCH_NATS: nats://rooms:${NATS_ROOMS_PASSWORD:?run deploy/secrets.mjs}@nats:4222
      SIETCH_REDIS: redis://:${REDIS_PASSWORD:?run deploy/secrets.mjs}@redis:6379
      SIETCH_SECRET: ${SIETCH_SECRET:?run deploy/secrets.mjs}

  engine:
    <<: *stored
    command: [serve, --only, engine]
    scale: ${ENGINES:-2}
    environment:
      <<: *settings
      SIETCH_NATS: nats://engine:${NATS_ENGINE_PASSWORD:?run deploy/secrets.mjs}@nats:4222
      SIETCH_REDIS: redis://:${REDIS_PASSWORD:?run deploy/secrets.mjs}@redis:6379

  ai:
    <<: *service
    # A second thread might not fit in the container's memory.
    command: [serve, --only, ai, --search-threads, '1']
    scale: ${AI_WORKERS:-2}
    networks: [bus]
    environment:
      <<: *settings
      SIETCH_NATS: nats://ai:${NATS_AI_PASSWORD:?run deploy/secrets.mjs}@nats:4222

  nats:
    <<: *contained
    image: nats:2.10-alpine
    command: [--config, /etc/sietch/nats.conf, --http_port, '8222']
    user: nobody
    networks: [bus]
    volumes: [./nats.conf:/etc/sietch/nats.conf:ro]
    environment:
      NATS_GATEWAY_PASSWORD: ${NATS_GATEWAY_PASSWORD:?run deploy/secrets.mjs}
      NATS_ROOMS_PASSWORD: ${NATS_ROOMS_PASSWORD:?run deploy/secrets.mjs}
      NATS_ENGINE_PASSWORD: ${NATS_ENGINE_PASSWORD:?run deploy/secrets.mjs}
      NATS_AI_PASSWORD: ${NATS_AI_PASSWORD:?run deploy/secrets.mjs}
      NATS_OPERATOR_PASSWORD: ${NATS_OPERATOR_PASSWORD:?run deploy/secrets.mjs}
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:8222/healthz']
      interval: 5s

  redis:
    <<: *contained
    image: redis:7.2-alpine
    command: [redis-server, /etc/sietch/redis.conf, --requirepass, '${REDIS_PASSWORD:?run deploy/secrets.mjs}']
    networks: [store]
    volumes: [./redis.conf:/etc/sietch/redis.conf:ro, games:/data]
    environment:
      REDISCLI_AUTH: ${REDIS_PASSWORD:?run deploy/secrets.mjs}
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 2m

  prometheus:
    <<: *contained
    profiles: [monitoring]
    image: prom/prometheus:v2.55.1
    networks: [bus, charts]
    volumes: [./prometheus.yml:/etc/prometheus/prometheus.yml:ro, metrics:/prometheus]
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:9090/-/ready']

  grafana:
    <<: *contained
    profiles: [monitoring]
    image: grafana/grafana:11.3.1
    networks: [edge, charts]
    ports: ['127.0.0.1:3001:3000']
    volumes:
      - ./grafana/source.yaml:/etc/grafana/provisioning/datasources/sietch.yaml:ro
      - ./grafana/dashboards.yaml:/etc/grafana/provisioning/dashboards/sietch.yaml:ro
      - ./grafana/sietch.json:/etc/sietch/dashboards/sietch.json:ro
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run deploy/secrets.mjs}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/sietch/dashboards/sietch.json
    healthcheck:
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:3000/api/health']

networks:
  edge:
  bus: { internal: true }
  store: { internal: true }
  charts: { internal: true }

volumes:
  games:
  metrics:
