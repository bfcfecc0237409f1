# From the repository's root: docker build -f deploy/Dockerfile -t chancery .
FROM node:26-slim AS base

FROM base AS build
WORKDIR /source
COPY . .
RUN npm ci --include=dev --no-audit --no-fund
RUN npm run build

# Each package's manifest and compiled code, and what those need to run.
WORKDIR /release
RUN cd /source && cp --recursive --parents --target-directory=/release \
    package.json package-lock.json proto/package.json libs/*/package.json services/*/package.json \
    proto/dist libs/*/dist services/*/dist services/cli/bin
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund

FROM base
ENV NODE_ENV=production PATH=/app/node_modules/.bin:$PATH
WORKDIR /app
COPY --from=build /release .
# The image's `node` user, by number so that Kubernetes can check runAsNonRoot.
USER 1000:1000
ENTRYPOINT ["chancery"]
CMD ["--help"]
