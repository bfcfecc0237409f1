import type { ClusterObjectRef, Features } from "@chancery/model";
import { resolveCertificate } from "../../listeners/certificates.ts";
import type { FeatureContext } from "./context.ts";

/** Without it, the clients that it is for fail their handshake, so nothing needs closing. */
export function resolveDefaultCertificate(
  { secretRef }: Features["defaultCertificate"],
  { policy, field, sources, warn }: FeatureContext,
): ClusterObjectRef | undefined {
  const reference = { group: "", kind: "Secret", ...secretRef };
  const { secret, usable, problem } = resolveCertificate(reference, `${field}.secretRef`, policy, sources);
  if (problem) warn(problem);
  return usable ? secret : undefined;
}
