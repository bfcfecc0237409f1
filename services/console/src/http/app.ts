import { createWebServer, type TlsFollower } from "@chancery/lifecycle";
import { NewerFormat, type Store } from "@chancery/store";
import type { Telemetry } from "@chancery/telemetry";
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from "fastify";
import type { Access } from "./access.ts";
import { HttpError } from "./http-error.ts";
import { PAGE_ROUTE, servePage } from "./page.ts";
import { type Answers, serveApi } from "./serve-api.ts";

interface AppOptions {
  readonly access: Access;
  readonly answers: Answers;
  readonly pageDirectory: string;
  readonly store: Pick<Store, "unreachableBecause">;
  readonly telemetry: Telemetry;
  readonly tls?: TlsFollower | undefined;
}

/** An idle connection outlasts the minute after which load balancers drop theirs. */
const TIMEOUTS = { requestTimeout: 30_000, headersTimeout: 30_000, keepAliveTimeout: 72_000 };

const SECURITY_HEADERS = {
  "content-security-policy":
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; object-src 'none'",
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-resource-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-frame-options": "DENY",
};

export function createApp(options: AppOptions): FastifyInstance {
  const { access, answers, pageDirectory, store, telemetry, tls } = options;
  const { log, metrics } = telemetry;
  const countRequest = metrics.counter("console_requests_total", "Requests answered", ["route", "status"]);

  function explained(err: FastifyError): HttpError {
    if (err instanceof HttpError) return err;
    if (err.statusCode && err.statusCode < 500) return new HttpError(err.statusCode, `${err.message}.`);
    if (err instanceof NewerFormat)
      return new HttpError(503, `The console cannot read the hub: ${err.message}.`);
    const outage = store.unreachableBecause();
    if (outage) return new HttpError(503, `The console cannot read the hub: ${outage}.`);
    log.error({ err }, "cannot answer a request");
    return new HttpError(500, "The console failed to answer; its log says why.");
  }

  function fail(error: FastifyError, _: unknown, reply: FastifyReply): void {
    const { status, body } = explained(error);
    if (status === 401) reply.header("www-authenticate", "Bearer");
    reply.code(status).headers(SECURITY_HEADERS).header("cache-control", "no-store").send(body);
  }

  const app = Fastify({
    forceCloseConnections: true,
    serverFactory: (handler) => Object.assign(createWebServer(tls, handler), TIMEOUTS),
    routerOptions: { maxParamLength: 1_000 },
    frameworkErrors: fail,
  });
  app.setErrorHandler(fail);

  // The guard goes by the route that matched, not by the path's spelling, and a new route is guarded by default.
  app.addHook("onRequest", async ({ method, headers, routeOptions }, reply) => {
    reply.headers(SECURITY_HEADERS);
    access.checkHost(headers);
    if (routeOptions.url === PAGE_ROUTE) return;
    access.checkOrigin(headers);
    access.checkToken(method, headers);
  });
  app.addHook("onResponse", async ({ routeOptions }, { statusCode }) =>
    countRequest({ route: routeOptions.url ?? "none", status: String(statusCode) }),
  );

  serveApi(app, answers, log);
  servePage(app, pageDirectory);
  return app;
}
