import type { Listener } from "@chancery/model";
import { type Problem, problem, unsupported } from "../problem.ts";
import { isProtocol, PROTOCOLS, takesWholePort } from "./protocols.ts";

export const endsTls = ({ protocol, tls }: Listener): boolean =>
  protocol === "HTTPS" || (protocol === "TLS" && tls?.mode === "Terminate");

/** What in a listener's own fields cannot be served. An API server refuses most of it, and a directory none. */
export function faultOfSettings(spec: Listener, field: string): Problem | undefined {
  const { protocol, hostname, tls } = spec;
  if (!isProtocol(protocol)) {
    const text = `is not supported; use one of ${Object.keys(PROTOCOLS).join(", ")}`;
    return problem("UnsupportedProtocol", `${field}.protocol`, text);
  }
  if (hostname && takesWholePort(spec)) {
    return unsupported(`${field}.hostname`, `a ${protocol} listener cannot tell host names apart; remove it`);
  }
  if (tls && PROTOCOLS[protocol].carrier !== "TLS") {
    return unsupported(
      `${field}.tls`,
      `protocol ${protocol} has no TLS; remove it, or use protocol HTTPS or TLS`,
    );
  }
  if (protocol === "TLS" && !tls) {
    return unsupported(`${field}.tls`, "a TLS listener needs a mode; write Passthrough or Terminate");
  }
  if (protocol === "HTTPS" && tls?.mode === "Passthrough") {
    return unsupported(
      `${field}.tls.mode`,
      "an HTTPS listener ends TLS itself; use Terminate, or protocol TLS",
    );
  }
  if (endsTls(spec) && !tls?.certificateRefs.length) {
    return unsupported(
      `${field}.tls.certificateRefs`,
      "a listener that ends TLS needs a certificate; name a Secret",
    );
  }
  return undefined;
}
