import type { Name } from "../input/parse.ts";
import { authorityNamedBy } from "./authority.ts";
import type { Context } from "./context.ts";

/** Gives the ConfigMap whose `ca.crt` they are checked against. */
export function readClientAuthority(context: Context): Name | undefined {
  const { options } = context;
  const written = options.text("auth-tls-secret");
  const mode = options.text("auth-tls-verify-client") ?? "on";
  if (written === undefined || mode === "off") {
    if (mode !== "off")
      options.approximate(
        "auth-tls-verify-client",
        "Without auth-tls-secret nginx asks for no certificate, and neither does the output",
      );
    return undefined;
  }
  if (mode.startsWith("optional")) {
    const why = "The backend decides by nginx's ssl-client-verify header, which a client could now forge";
    return options.close("auth-tls-verify-client", `${why}; require certificates, or remove the check`);
  }
  if (options.text("auth-tls-match-cn"))
    return options.close(
      "auth-tls-match-cn",
      "Subjects cannot be checked; use a CA that signs only the allowed clients",
    );

  const authority = authorityNamedBy("auth-tls-secret", context);
  options.approximate(
    "auth-tls-secret",
    "A client without a good certificate fails the handshake, where nginx answered 400. Backends get no ssl-client-* headers",
  );
  options.approximate("auth-tls-verify-depth", "A chain of any length is accepted, if it leads to the CA");
  return authority;
}
