import type { Context } from "./context.ts";
import type { Options } from "./options.ts";
import { type Policy, policyFault } from "./policy.ts";
import { boolean, list, oneOf, serviceNamed } from "./values.ts";

type ExternalAuth = NonNullable<Policy["externalAuth"]>;

const HOST_VARIABLE = /\$(host|http_host|best_http_host)\b/g;
const ON_OWN_HOST = /^(https?|\$scheme):\/\/\$(host|http_host|best_http_host)\//;

/** Stands in a URL for the request's own host, until that is known. */
export const OWN_HOST = "own-host.invalid";

const REQUEST_URI = /\$(escaped_)?request_uri\b/g;

/** A policy escapes the path, so it can stand only in the query. */
function signInOf(written: string, returnParameter: string | undefined): ExternalAuth["signIn"] {
  const url = written
    .replace(HOST_VARIABLE, "{host}")
    .replace(/\$(pass_access_)?scheme\b/g, "{scheme}")
    .replace(/\?.*/, (query) => query.replace(REQUEST_URI, "{path}"));
  return url.includes("$") ? undefined : { url, ...(returnParameter && { returnParameter }) };
}

/** The ConfigMap has the same keys as the annotations, after "global-". */
function read(source: Options, prefix: string): Policy | undefined {
  const key = (name: string) => `${prefix}auth-${name}`;
  const url = source.text(key("url"))?.replace(ON_OWN_HOST, `http://${OWN_HOST}/`);
  if (url === undefined) return undefined;
  if (url.includes("$")) {
    const cure = "name the service itself, as in http://oauth2-proxy.auth.svc:4180/oauth2/auth";
    return source.close(key("url"), `It holds an nginx variable; ${cure}`);
  }
  if (!URL.canParse(url)) return source.close(key("url"), "Write a whole URL");
  const { hostname, port, protocol, username, password } = new URL(url);
  if (username || password)
    return source.close(key("url"), "It holds a credential, which a policy may not; remove that");

  const service = serviceNamed(hostname);
  const isInside = service !== undefined || hostname === OWN_HOST;
  if (isInside !== (protocol === "http:"))
    return source.close(
      key("url"),
      "Write http://NAME.NAMESPACE.svc for a Service, or https:// for a public host",
    );
  if (!isInside)
    source.approximate(
      key("url"),
      "The host's certificate must now be publicly trusted, which nginx did not check",
    );

  const writtenMethod = source.text(key("method"));
  const method = oneOf("GET", "HEAD", "POST")(writtenMethod ?? "GET");
  if (!method) return source.close(key("method"), "Ask with GET, HEAD or POST");

  const written = source.text(key("signin"));
  const signIn = written ? signInOf(written, source.text(key("signin-redirect-param"))) : undefined;
  if (written && !signIn)
    source.block(
      key("signin"),
      "It holds an nginx variable, so clients get 401 and no redirect; write a fixed URL",
    );

  // The service's cookies are always passed on.
  source.text(key("always-set-cookie"));
  const responseHeaders = source.get(key("response-headers"), list);
  const externalAuth: ExternalAuth = {
    // nginx leaves the port out of Host.
    url: service ? url.replace(`${hostname}:${port}`, hostname) : url,
    ...(service && { backendRef: { ...service, port: Number(port) || 80 } }),
    ...(writtenMethod && { method }),
    ...(responseHeaders && { responseHeaders }),
    ...(signIn && { signIn }),
    // nginx's own, which no annotation changes.
    timeout: "60s",
  };
  // The Service that answers for the request's own host is found later.
  const fault = policyFault({
    externalAuth: { ...(isInside && { backendRef: { name: "any", port: 80 } }), ...externalAuth },
  });
  return fault ? source.close(key("url"), fault) : { externalAuth };
}

export function readExternalAuth({ options, config }: Context): Policy | undefined {
  const global = read(config, "global-");
  const takesGlobal = options.get("enable-global-auth", boolean) ?? true;
  return read(options, "") ?? (takesGlobal ? global : undefined);
}
