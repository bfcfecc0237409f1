import { dnsName } from "@chancery/model";
import type { Context } from "./context.ts";
import type { Options } from "./options.ts";
import { boolean, integer } from "./values.ts";

const STATUSES = [301, 302, 303, 307, 308];

export interface Redirect {
  readonly status: number;
  readonly scheme?: string | undefined;
  readonly hostname?: string | undefined;
  readonly port?: number | undefined;
  /** Without one, the request's own path and query are kept. */
  readonly path?: string | undefined;
  /** All of `Location`, where the request's query must not be added to it. */
  readonly location?: string | undefined;
}

export interface Redirects {
  /** Takes the place of the backend. */
  readonly instead: Redirect | undefined;
  readonly toHttps: "never" | "with TLS" | "always";
  readonly appRoot: Redirect | undefined;
  readonly fromWww: boolean;
}

const URL_PARTS = /^(?:(https?|\$scheme):\/\/(\$host|\$http_host|[^/:?#$]+)(?::(\d{1,5}))?)?([/?#$][!-~]*)?$/;

/** Of nginx's variables it knows `$scheme`, `$host`, and `$request_uri` as the whole path. */
export function redirectTo(url: string, status: number): Redirect | undefined {
  const match = URL_PARTS.exec(url);
  if (!match || url.length > 1024) return undefined;
  const [, scheme, host, port, rest = ""] = match;
  const hostname = host?.startsWith("$") ? undefined : host?.toLowerCase();
  if (hostname && !dnsName.safeParse(hostname).success) return undefined;
  if (port && (Number(port) < 1 || Number(port) > 65_535)) return undefined;
  const origin = {
    status,
    scheme: scheme === "$scheme" ? undefined : scheme,
    hostname,
    port: Number(port) || undefined,
  };
  if (rest === "$request_uri") return origin;
  if (rest.includes("$")) return undefined;
  const path = rest.startsWith("/") ? rest : `/${rest}`;
  return scheme && !url.includes("$")
    ? { ...origin, path: path.replace(/[?#].*/, ""), location: url }
    : { ...origin, path };
}

export function statusFrom(options: Options, key: string, byDefault: number, highest = 308): number {
  const status = options.get(key, integer) ?? byDefault;
  if (STATUSES.includes(status) && status <= highest) return status;
  options.approximate(key, `The status is ${byDefault}`);
  return byDefault;
}

function read(options: Options, key: string, status: number): Redirect | undefined {
  const url = options.text(key);
  if (url === undefined) return undefined;
  const redirect = redirectTo(url, status);
  if (redirect?.path && !redirect.location)
    options.approximate(key, "The request's query is kept, which nginx dropped");
  return redirect ?? options.close(key, "Write a fixed URL, or a scheme and host followed by $request_uri");
}

export function readRedirects({ options }: Context): Redirects {
  const temporal = read(
    options,
    "temporal-redirect",
    statusFrom(options, "temporal-redirect-code", 302, 307),
  );
  const permanent = read(options, "permanent-redirect", statusFrom(options, "permanent-redirect-code", 301));
  const isForced = options.inherited("force-ssl-redirect", boolean);
  const withTls = options.inherited("ssl-redirect", boolean) ?? true;
  if (options.inherited("preserve-trailing-slash", boolean) === false)
    options
      .sourceOf("preserve-trailing-slash")
      .approximate("preserve-trailing-slash", "The slash is always kept");

  const appRoot = options.get("app-root", (path) =>
    path.startsWith("/") ? redirectTo(path, 302) : undefined,
  );
  if (appRoot) options.approximate("app-root", "The request's query is kept, which nginx dropped");
  return {
    instead: temporal ?? permanent,
    toHttps: isForced ? "always" : withTls ? "with TLS" : "never",
    appRoot,
    fromWww: options.get("from-to-www-redirect", boolean) ?? false,
  };
}
