// A client may send one listener's requests over a connection that it opened to another. That gets 421, so an overlap
// is only reported: no resource depends on it, and a certificate that gains a name changes no listener.
import type { Collection, Filing, Group } from "@chancery/incremental";
import { clusterKeyOf } from "@chancery/model";
import { ANY_HOST, coveringNames, isWildcard } from "../hostnames.ts";
import type { Problem } from "../problem.ts";
import type { SecretHealth } from "./certificates.ts";
import type { SettledListener, SettledParent } from "./conflicts.ts";
import { listenerIdentity } from "./parents.ts";
import { carrierOf, portKey } from "./protocols.ts";

interface Named {
  readonly reason: "OverlappingCertificates" | "OverlappingHostnames";
  readonly name: string;
  /** The wildcards that cover it. */
  readonly wider: readonly string[];
}

export interface OverlapSources {
  readonly secretHealth: Collection<SecretHealth>;
  /** By `holderByName`'s keys, the `soleHolder`. */
  readonly nameHolders: Collection<string>;
}

/** No listener has this identity. */
const SEVERAL = "several";

/** Certificates first, since the Gateway API prefers that reason. A wildcard in one stands for a single label. */
function namesOf(listener: SettledListener, secretHealth: Collection<SecretHealth>): Named[] {
  if (carrierOf(listener) !== "TLS" || listener.owned.length === 0) return [];
  const certified = listener.certificates.flatMap(({ secret, usable }) =>
    usable && secret ? (secretHealth.get(clusterKeyOf(secret))?.names ?? []) : [],
  );
  return [
    ...certified.map((name): Named => {
      const wider = isWildcard(name) ? [] : coveringNames(name).slice(1, 2);
      return { reason: "OverlappingCertificates", name, wider };
    }),
    ...listener.owned.map(
      (name): Named => ({ reason: "OverlappingHostnames", name, wider: coveringNames(name).slice(1) }),
    ),
  ];
}

const keysWithin = (port: string, { reason }: Named) => ({
  at: (name: string) => `${port}/${reason}/at/${name}`,
  under: (wildcard: string) => `${port}/${reason}/under/${wildcard}`,
});

export function holderByName(
  { ref, fleet, listeners }: SettledParent,
  secretHealth: Collection<SecretHealth>,
): Filing<string>[] {
  return listeners.flatMap((listener) => {
    const identity = listenerIdentity(ref, listener);
    const keys = namesOf(listener, secretHealth).flatMap((named) => {
      const { at, under } = keysWithin(portKey(fleet, listener), named);
      return [at(named.name), ...named.wider.map(under)];
    });
    return Array.from(new Set(keys), (key): Filing<string> => [key, identity]);
  });
}

/** Says no more than this, so that a third listener changes the status of neither of the first two. */
export const soleHolder = ([first, ...others]: Group<string>): string =>
  others.every((other) => other === first) ? first : SEVERAL;

export function overlapOf(
  listener: SettledListener,
  { ref, fleet }: SettledParent,
  { secretHealth, nameHolders }: OverlapSources,
): Problem | undefined {
  const identity = listenerIdentity(ref, listener);
  const shared = namesOf(listener, secretHealth).find((named) => {
    const { at, under } = keysWithin(portKey(fleet, listener), named);
    const keys = [at(named.name), under(named.name), ...named.wider.map(at)];
    return keys.some((key) => (nameHolders.get(key) ?? identity) !== identity);
  });
  if (!shared) return undefined;
  const { reason, name } = shared;
  const what =
    reason === "OverlappingCertificates"
      ? `its certificate for ${name} overlaps with another listener's`
      : `${name === ANY_HOST ? "having no host name, it" : name} overlaps with another listener's host name`;
  return {
    reason,
    message: `${what} on port ${listener.port}, so clients may reuse a connection across the two`,
  };
}
