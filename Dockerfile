# All of the work is in scripts/release/install-to, which the integration tests run. See docs/reference/hosting.md.
FROM node:24-bookworm-slim AS build
WORKDIR /source
COPY . .
# The provider SDKs that live workers need, with spaces between.
ARG ARENA_SDKS=""
RUN scripts/release/install-to /app $ARENA_SDKS

FROM node:24-bookworm-slim
# `arena sync` needs git.
RUN apt-get update && apt-get install --yes --no-install-recommends git ca-certificates && rm -r /var/lib/apt/lists
COPY --from=build /app /app
RUN install -d -o node -g node /data
ENV PATH=/app/bin:$PATH NODE_ENV=production HOST=0.0.0.0 PORT=3000 ARENA_DATA_DIR=/data
USER node
WORKDIR /data
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["arena"]
CMD ["serve"]
