// Every decision on which cluster may have which certificate.
import type { CertificateRefusal } from "@chancery/bus";
import { isFleetName } from "@chancery/model";
import type { Rulings } from "@chancery/store";
import { mayServe, operatorsProxyName, type ProxyIdentity, proxyId } from "@chancery/xds";

export function refusalOfCluster(rulings: Rulings, cluster: string): CertificateRefusal | undefined {
  if (rulings.isRevoked({ cluster }))
    return { reason: "Revoked", message: `cluster ${cluster} is revoked; ask those who run the hub` };
  if (rulings.hubFile && !rulings.listingOf(cluster))
    return {
      reason: "Unlisted",
      message: `cluster ${cluster} is not in the hub file; add it under clusters`,
    };
  return undefined;
}

export function refusalOfRequest(
  rulings: Rulings,
  cluster: string,
  { uid, fleet }: { uid: string; fleet: string },
): CertificateRefusal | undefined {
  const refusal = refusalOfCluster(rulings, cluster);
  if (refusal) return refusal;
  const boundTo = rulings.listingOf(cluster)?.uid ?? rulings.bindingOf(cluster);
  if (!boundTo)
    return { reason: "Unbound", message: `cluster ${cluster} has not joined the hub; start its watcher` };
  if (uid !== boundTo) {
    const cure = "give the operator the --cluster and the source of its watcher";
    return { reason: "NameTaken", message: `the name ${cluster} belongs to another cluster; ${cure}` };
  }
  if (!isFleetName(fleet)) return { reason: "BadRequest", message: "the request names no fleet" };
  if (mayServe(cluster, fleet, rulings.hubFile)) return undefined;
  return {
    reason: "ForeignFleet",
    message: `fleet ${fleet} is neither cluster ${cluster}'s own, nor a global fleet of which the hub file makes it a member`,
  };
}

/**
 * The first name that is not revoked. Renewals keep it, so one revocation ends every certificate that a leaked Secret
 * ever held, and the next request gets the next name. All builders agree on it with nothing stored.
 */
export function identityFor(rulings: Rulings, cluster: string, fleet: string): ProxyIdentity {
  for (let generation = 1; ; generation++) {
    const identity = { fleet, cluster, name: operatorsProxyName(cluster, generation) };
    if (!rulings.isRevoked({ proxy: proxyId(identity) })) return identity;
  }
}
