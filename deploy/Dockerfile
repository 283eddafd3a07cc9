# Built from the project's root: docker build -f deploy/Dockerfile .

FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm pack --pack-destination /tmp
RUN npm install --prefix /opt/sietch --ignore-scripts /tmp/sietch-*.tgz

FROM node:20-bookworm-slim
COPY --from=build /opt/sietch /opt/sietch
RUN install -d -o node -g node /data
ENV NODE_ENV=production \
    PATH=/opt/sietch/node_modules/.bin:$PATH \
    SIETCH_HOST=0.0.0.0 \
    SIETCH_DATA=/data \
    SIETCH_METRICS_HOST=0.0.0.0 \
    SIETCH_METRICS_PORT=9100
USER node
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=20s \
    CMD ["node", "-e", "fetch('http://127.0.0.1:9100/readyz').then((answer) => process.exit(answer.ok ? 0 : 1))"]
ENTRYPOINT ["sietch"]
CMD ["serve"]
