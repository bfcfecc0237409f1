// The hash of a host name, as we compute it and as a proxy does for each request. Changing it drains every shared chain.
import { isWildcard } from "@chancery/gateway-api";

/** Each gives a bit: whether the name has an odd number of its characters. Envoy refuses a longer pattern as too large. */
const CHARACTER_CLASSES = [
  "0369abcdmnop",
  "1378cdefghtu",
  "2468aeijwxyz",
  "01459bcfgopq",
  "2357defmnvwx",
  "1269ghipqrae",
];

/** Every hash, in binary. */
export const HOST_HASHES: readonly string[] = Array.from(
  { length: 2 ** CHARACTER_CLASSES.length },
  (_, index) => index.toString(2).padStart(CHARACTER_CLASSES.length, "0"),
);

const hashOfHost = (hostname: string): string =>
  CHARACTER_CLASSES.map((members) => [...hostname].filter((one) => members.includes(one)).length % 2).join(
    "",
  );

/** A wildcard has names of every hash. */
export const hashesWithin = (hostname: string): readonly string[] =>
  isWildcard(hostname) ? HOST_HASHES : [hashOfHost(hostname)];

/** A format string for Envoy, which has no hash function there but has patterns. It ignores case and port. */
export const HASH_OF_REQUEST: string = CHARACTER_CLASSES.map(
  (set) => `%CEL(request.host.matches('(?i)^(?:[^${set}:]|[${set}][^${set}:]*[${set}])*(?::.*)?$') ? 0 : 1)%`,
).join("");
