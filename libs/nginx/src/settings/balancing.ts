import type { Context } from "./context.ts";
import { duration, type Policy, policyFault } from "./policy.ts";
import { boolean, integer, oneOf } from "./values.ts";

type HashInput = NonNullable<NonNullable<Policy["loadBalancing"]>["hashBy"]>[number];

const SESSIONS_MOVE = "Envoy cannot read nginx's cookie, so each session may move once";

function hashInputOf(variable: string): HashInput | undefined {
  const [, family, name = ""] = /^(http|cookie|arg)_(.+)$/.exec(variable) ?? [];
  if (family === "http") return { type: "Header", name: name.replaceAll("_", "-") };
  if (family) return { type: family === "cookie" ? "Cookie" : "QueryParameter", name };
  if (/^(binary_)?remote_addr$/.test(variable)) return { type: "ClientAddress" };
  if (variable === "request_uri") return { type: "PathAndQuery" };
  return variable === "uri" ? { type: "Path" } : undefined;
}

function readHash({ options }: Context): Policy | undefined {
  const key = options.text("upstream-hash-by");
  if (key === undefined) return undefined;
  const inputs = Array.from(key.matchAll(/\$\{?(\w+)/g), ([, variable = ""]) => hashInputOf(variable));
  const policy: Policy = {
    loadBalancing: { algorithm: "Hash", hashBy: inputs.flatMap((input) => input ?? []) },
  };
  if (inputs.includes(undefined) || policyFault(policy)) {
    const known = "$http_*, $cookie_*, $arg_*, $remote_addr, $uri or $request_uri";
    options.block("upstream-hash-by", `Requests are spread evenly; hash by up to eight of ${known}`);
    return undefined;
  }
  options.approximate("upstream-hash-by", "Envoy hashes differently, so each key may move once");
  return policy;
}

function readStickySessions({ options }: Context): Policy | undefined {
  if (!options.get("affinity", oneOf("cookie"))) return undefined;
  const [path, domain] = [options.text("session-cookie-path"), options.text("session-cookie-domain")];
  const sameSite = options.get("session-cookie-samesite", oneOf("Strict", "Lax", "None"));
  const expires = options.get("session-cookie-expires", integer);
  const lifetime = options.get("session-cookie-max-age", integer) ?? expires;
  const stickySessions = {
    cookie: options.text("session-cookie-name") ?? "INGRESSCOOKIE",
    ...(path && { path }),
    ...(domain && { domain: domain.replace(/^\./, "") }),
    ...(lifetime && { maxAge: duration(lifetime) }),
    ...((options.get("session-cookie-secure", boolean) || sameSite === "None") && { secure: true }),
    ...(sameSite && { sameSite }),
  };
  const fault = policyFault({ stickySessions });
  if (fault) options.block("affinity", fault);
  else options.approximate("affinity", SESSIONS_MOVE);
  if (options.text("affinity-mode") === "balanced")
    options.approximate("affinity-mode", "No session moves when endpoints are added");
  return fault ? undefined : { stickySessions };
}

export function readBalancing(context: Context): Policy {
  const { options } = context;
  const isEwma = options.inherited("load-balance", oneOf("round_robin", "ewma")) === "ewma";
  if (isEwma)
    options
      .sourceOf("load-balance")
      .approximate("load-balance", "The endpoint with the fewest requests is chosen");
  return {
    loadBalancing: { algorithm: isEwma ? "LeastRequest" : "RoundRobin" },
    ...readHash(context),
    ...readStickySessions(context),
  };
}
