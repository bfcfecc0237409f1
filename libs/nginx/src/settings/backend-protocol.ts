import { dnsName } from "@chancery/model";
import { pathOf } from "../input/parse.ts";
import { authorityNamedBy } from "./authority.ts";
import type { Context } from "./context.ts";
import { oneOf } from "./values.ts";

export interface BackendProtocol {
  readonly isGrpc: boolean;
  readonly tls?: { readonly hostname: string; readonly authority: string } | undefined;
}

const TLS_KEYS = ["proxy-ssl-secret", "proxy-ssl-verify", "proxy-ssl-name", "proxy-ssl-server-name"];

/** A BackendTLSPolicy always verifies, and nginx by default does not. Neither a CA nor plain text may be guessed. */
function readTls(context: Context): BackendProtocol["tls"] {
  const { ingress, options, inventory } = context;
  const [written, verify, hostname, sendsName] = TLS_KEYS.map((key) => options.text(key));
  if (!written || verify !== "on" || !hostname) {
    const cure = 'give proxy-ssl-secret with its ca.crt, proxy-ssl-name, and proxy-ssl-verify: "on"';
    return options.close(
      "backend-protocol",
      `nginx does not verify this backend's certificate, and Envoy must; ${cure}`,
    );
  }
  const authority = authorityNamedBy("proxy-ssl-secret", context);
  if (!authority) return undefined;
  if (authority.namespace !== ingress.namespace)
    return options.close("proxy-ssl-secret", `Name a Secret in ${ingress.namespace}`);
  if (!dnsName.safeParse(hostname).success)
    return options.close("proxy-ssl-name", "Write a fixed, lower-case host name");
  if (sendsName !== "on") options.approximate("proxy-ssl-name", "It is also sent as SNI");
  if (inventory.secrets.get(pathOf(authority))?.keys.includes("tls.key") ?? true) {
    const cure = "If the backend asks for one, set spec.tls.backend.clientCertificateRef on the Gateway";
    options.approximate("proxy-ssl-secret", `Its CA is used, and no client certificate is sent. ${cure}`);
  }
  return { hostname, authority: authority.name };
}

export function readBackendProtocol(context: Context): BackendProtocol {
  const { options } = context;
  const protocol = options.get(
    "backend-protocol",
    oneOf("HTTP", "HTTPS", "GRPC", "GRPCS", "AUTO_HTTP", "FCGI", "AJP"),
  );
  const isGrpc = protocol === "GRPC" || protocol === "GRPCS";
  if (protocol === "HTTPS" || protocol === "GRPCS") return { isGrpc, tls: readTls(context) };
  if (protocol === "AUTO_HTTP")
    options.close("backend-protocol", "A backend has one protocol; choose HTTP or HTTPS");
  if (protocol === "FCGI" || protocol === "AJP")
    options.close(
      "backend-protocol",
      `Envoy does not speak ${protocol}; put an HTTP server in front of the backend`,
    );
  for (const key of TLS_KEYS) options.convert(key, "It has no effect on a plain backend");
  return { isGrpc };
}
