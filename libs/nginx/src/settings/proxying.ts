// Limits, timeouts and retries. nginx's defaults are written out, since Envoy's differ.
import type { Context } from "./context.ts";
import { duration, type Policy, size } from "./policy.ts";
import { anyText, boolean, bytes, integer } from "./values.ts";

const MOST_RETRIES = 10;

function readRetry({ options, config }: Context): Policy {
  const conditions = (options.inherited("proxy-next-upstream", anyText) ?? "error timeout").split(/\s+/);
  const tries = options.inherited("proxy-next-upstream-tries", integer) ?? 3;
  const nonIdempotent = config.get("retry-non-idempotent", boolean) || conditions.includes("non_idempotent");
  if (conditions.includes("off") || tries === 1) return {};

  // To nginx, 0 is as many as there are endpoints.
  const attempts = Math.min((tries || Number.POSITIVE_INFINITY) - 1, MOST_RETRIES);
  if (attempts !== tries - 1)
    options
      .sourceOf("proxy-next-upstream-tries")
      .approximate("proxy-next-upstream-tries", `At most ${MOST_RETRIES} retries`);
  if (conditions.includes("timeout"))
    options
      .sourceOf("proxy-next-upstream")
      .approximate("proxy-next-upstream", "A backend that stays silent is not retried");

  const statusCodes = [...new Set(conditions)].flatMap(
    (one) => /^http_([45]\d\d)$/.exec(one)?.slice(1).map(Number) ?? [],
  );
  const unconnected = conditions.includes("timeout") ? (["ConnectFailure"] as const) : [];
  return {
    retry: {
      attempts,
      ...(!conditions.includes("error") && { failures: [...unconnected] }),
      ...(statusCodes.length > 0 && { statusCodes }),
      ...(nonIdempotent && { nonIdempotent }),
    },
  };
}

function readTimeouts({ options, config }: Context): Policy {
  const seconds = (key: string, byDefault: number) => options.inherited(key, integer) || byDefault;
  const [read, send] = [seconds("proxy-read-timeout", 60), seconds("proxy-send-timeout", 60)];
  if (read !== send) {
    const shorter = read < send ? "proxy-read-timeout" : "proxy-send-timeout";
    options
      .sourceOf(shorter)
      .approximate(shorter, "One timeout covers reading and sending, and the longer is kept");
  }
  const connect = seconds("proxy-connect-timeout", 5);
  return {
    requestIdleTimeout: duration(Math.max(read, send)),
    ...(connect !== 5 && { connectTimeout: duration(connect) }),
    backendIdleTimeout: duration(config.get("upstream-keepalive-timeout", integer) || 60),
  };
}

export function readProxying(context: Context): Policy {
  const limit = context.options.inherited("proxy-body-size", bytes) ?? 2 ** 20;
  return {
    ...(limit > 0 && { maxBodySize: size(Math.min(limit, 2 ** 49)) }),
    ...readTimeouts(context),
    ...readRetry(context),
  };
}
