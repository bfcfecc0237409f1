import { currentSigner, type HubAuthority, issueLeaf, type Usage } from "@chancery/certs";

/** As a client, an edge may read CSDS. */
export const EDGE_USAGES: readonly Usage[] = ["server", "client"];
export const STANDBY_USAGES: readonly Usage[] = ["server"];

/** A new key and its certificate, as a Kubernetes TLS Secret lays them out. */
export async function issueTlsFiles(
  authority: HubAuthority,
  uri: string,
  usages: readonly Usage[],
  lifetimeSeconds: number,
) {
  const { certificate, key } = await issueLeaf(currentSigner(authority), {
    names: [uri],
    usages,
    lifetimeSeconds,
  });
  return {
    "tls.crt": certificate,
    "tls.key": Buffer.from(key.reveal()).toString(),
    "ca.crt": authority.trust,
  };
}
