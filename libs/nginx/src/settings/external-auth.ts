import type { Context } from "./context.ts";
import type { Options } from "./options.ts";
import { type Policy, policyFault } from "./policy.ts";
import { boolean, list, oneOf, serviceNamed } from "./values.ts";

type ExternalAuth = NonNullable<Policy["externalAuth"]>;

const HOST_VARIABLE = /\$(host|http_host|best_http_host)\b/g;
const ON_OWN_HOST = /^(https?|\$scheme):\/\/\$(host|http_host|best_http_host)\//;

/** Stands in a URL for the request's own host, until that is known. */
export const OWN_HOST = "own-host.invalid";

/** The usual ways to spell out what nginx would have added itself. */
const RETURN_ADDRESS = /[?&]([\w-]+)=(?:(?:\$\w+|https?):\/\/\{host\})?\$(?:escaped_)?request_uri$/;

function signInOf(written: string, returnParameter: string | undefined): ExternalAuth["signIn"] {
  const text = written.replace(HOST_VARIABLE, "{host}").replace(/^\$scheme:/, "https:");
  const parameter = RETURN_ADDRESS.exec(text)?.[1] ?? returnParameter;
  const url = text.replace(RETURN_ADDRESS, "");
  return url.includes("$") ? undefined : { url, ...(parameter && { returnParameter: parameter }) };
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

  const responseHeaders = source.get(key("response-headers"), list);
  const externalAuth: ExternalAuth = {
    url,
    ...(service && { backendRef: { ...service, port: Number(port) || 80 } }),
    ...(writtenMethod && { method }),
    ...(responseHeaders && { responseHeaders }),
    ...(signIn && { signIn }),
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
