import { BACKDATE_MS, certificatesIn, isChainComplete, issueLeaf, issueSelfSigned } from "@chancery/certs";
import { type ManagedTerms, managedTermsOf, modeOf, type TLSCertificate } from "@chancery/model";
import { SECRET } from "../../object-types.ts";
import { OWNER, secretOf } from "../certificate-secret.ts";
import { type Held, heldIn } from "../held.ts";
import { Blocked, type Mode, type Outcome, type Turn } from "../mode.ts";
import { Authority } from "./authority.ts";
import { renewalTimeOf } from "./renewal.ts";
import { nextChangeAt, signerAmong } from "./rotation.ts";

const USAGES = { Server: "server", Client: "client" } as const;

/** The operator is the CA. */
export class ManagedMode implements Mode {
  termsOf(certificate: TLSCertificate): object {
    const { authority, usages, duration } = managedTermsOf(certificate);
    return { authority, usages: usages.toSorted(), duration };
  }

  advance(turn: Turn): Promise<Outcome> {
    const terms = managedTermsOf(turn.certificate);
    return terms.authority === undefined ? signItself(turn, terms) : signBy(terms.authority, turn, terms);
  }
}

async function signItself(turn: Turn, terms: ManagedTerms): Promise<Outcome> {
  let held = stillGood(turn, terms);
  if (held) await turn.trust(held.chain);
  else {
    const issued = await issueSelfSigned(leafOf(turn, terms));
    held = await turn.install(issued, issued.certificate);
  }
  return { renewAt: renewalTimeOf(held, terms) };
}

async function signBy(name: string, turn: Turn, terms: ManagedTerms): Promise<Outcome> {
  const { metadata, spec } = turn.certificate;
  const now = Date.now();
  const authority = new Authority(turn.objects, { namespace: metadata.namespace, name }, turn.log);
  await authority.bringUpToDate({ lifetimeSeconds: terms.authorityDuration, keyType: spec.keyType }, now);
  const { bundle, roots } = authority;

  let held = stillGood(turn, terms);
  if (held && isChainComplete(certificatesIn(held.chain), certificatesIn(bundle))) await turn.trust(bundle);
  else {
    const signer = signerAmong(roots, now);
    if (!signer || signer.createdAt - BACKDATE_MS > now) {
      const cure =
        "correct the operator's clock or, if it was wrong then, name another spec.managed.authority";
      throw new Blocked("NotYetValid", `the root of ${name} was made at a time that is yet to come; ${cure}`);
    }
    held = await turn.install(await issueLeaf(signer, leafOf(turn, terms)), bundle);
  }

  const isNews = roots.some(({ publishedAt }) => publishedAt === undefined);
  if (isNews && (await allMembersHave(bundle, name, turn))) await authority.markPublished(Date.now());
  return {
    renewAt: renewalTimeOf(held, terms),
    callAt: nextChangeAt(roots, terms.authorityDuration * 1000),
    trustBundle: name,
  };
}

/** One that was issued while the clock ran ahead is of no use until its time comes. */
function stillGood({ held, reissueBecause }: Turn, terms: ManagedTerms): Held | undefined {
  if (!held || reissueBecause) return undefined;
  const now = Date.now();
  return Date.parse(held.notBefore) <= now && now < renewalTimeOf(held, terms) ? held : undefined;
}

const leafOf = ({ names, certificate }: Turn, { duration, usages }: ManagedTerms) => ({
  names,
  keyType: certificate.spec.keyType,
  lifetimeSeconds: duration,
  usages: [...new Set(usages)].map((usage) => USAGES[usage]),
});

/** Members take their turns in order, so looking from the last finds one that lags with a single read. */
async function allMembersHave(bundle: string, authority: string, turn: Turn): Promise<boolean> {
  for (const member of turn.neighbours().toReversed()) {
    if (modeOf(member) !== "Managed" || managedTermsOf(member).authority !== authority) continue;
    const secret = await turn.objects.get(SECRET, secretOf(member));
    const isItsOwn = secret?.metadata.annotations?.[OWNER] === member.metadata.name;
    if (secret && isItsOwn && heldIn(secret).held?.ca !== bundle) return false;
  }
  return true;
}
