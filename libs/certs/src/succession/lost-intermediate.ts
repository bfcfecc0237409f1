import type { Refusal } from "@chancery/model";
import { certificatesIn } from "../chain.ts";
import { quotedName } from "../leaf.ts";
import { isRoot, pathOf, signed } from "../trust.ts";
import { type Certificate, fault } from "./fault.ts";

/**
 * An intermediate that the last good chain held, that issued the top of the new chain, and that is now missing.
 * No client misses one that has expired, so the loss counts only `until` then.
 */
export function lostIntermediate(
  lastGood: Certificate,
  candidate: Certificate,
  now: number,
): { refusal: Refusal; until: number } | undefined {
  if (candidate.reachesRoot || candidate.chain === lastGood.chain) return undefined;
  const held = certificatesIn(lastGood.chain)
    .slice(1)
    .filter((issuer) => !isRoot(issuer) && now < Date.parse(issuer.validTo));
  if (held.length === 0) return undefined;

  const path = pathOf(certificatesIn(candidate.chain));
  const tops = path.filter((subject) => !path.some((issuer) => signed(issuer, subject)));
  const lost = held.find((issuer) => tops.some((top) => signed(issuer, top)));
  if (!lost) return undefined;
  const message =
    `the chain lacks the intermediate ${quotedName(lost.subject)}, which the last good chain held;` +
    " append it, or, if clients no longer need it, put the root that ends the shorter chain in ca.crt";
  return { refusal: fault("tls.crt", message), until: Date.parse(lost.validTo) };
}
