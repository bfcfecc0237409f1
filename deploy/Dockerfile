# From the repository's root: docker build --file deploy/Dockerfile --tag chancery .
FROM node:26-slim AS base

FROM base AS build
WORKDIR /source
COPY . .
# This also makes the bundle.
RUN npm ci --include=dev --no-audit --no-fund
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund
# The workspaces are in the bundle. Types and source maps are half of what is left.
RUN rm -r node_modules/@chancery node_modules/.bin
RUN find node_modules -type f \( -name '*.map' -o -name '*.d.ts' \) -delete
RUN mkdir release && mv package.json LICENSE dist node_modules release
RUN mkdir release/bin && ln -s ../dist/chancery.js release/bin/chancery

FROM base
ENV NODE_ENV=production PATH=/app/bin:$PATH
COPY --from=build /source/release /app
# The image's `node` user, by number so that Kubernetes can check runAsNonRoot.
USER 1000:1000
ENTRYPOINT ["chancery"]
CMD ["--help"]
