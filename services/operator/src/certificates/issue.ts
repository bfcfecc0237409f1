import { hashOfValue, namesOf } from "@chancery/model";
import { Conflict } from "@chancery/source";
import { describeError } from "@chancery/telemetry";
import { CertificateSecret } from "./certificate-secret.ts";
import type { Finding } from "./finding.ts";
import { Blocked, type Mode, type Turn } from "./mode.ts";
import { State } from "./state.ts";

export type Surroundings = Pick<
  Turn,
  "certificate" | "objects" | "log" | "signal" | "neighbours" | "reportOn"
>;

/** Gives a mode one turn. Only a `Conflict` is thrown; an `error` that is returned is worth another try. */
export async function issue(mode: Mode, surroundings: Surroundings): Promise<Finding> {
  const { certificate, objects, log } = surroundings;
  const names = namesOf(certificate);
  const terms = hashOfValue([names.toSorted(), certificate.spec.keyType, mode.termsOf(certificate)]);
  const secret = new CertificateSecret(objects, certificate, terms);
  const found = () => ({ held: secret.held, isOutdated: secret.reissueBecause === "Changed" });
  let isClaimed = false;
  try {
    await secret.claim();
    isClaimed = true;
    const { held, reissueBecause, request } = secret;
    const outcome = await mode.advance({
      ...surroundings,
      names,
      terms,
      held,
      reissueBecause,
      request,
      state: new State(objects, certificate.metadata),
      trust: (ca) => secret.trust(ca),
      async install(issued, ca) {
        const installed = await secret.install(issued, ca);
        const { serial, notAfter } = installed;
        log.info({ serial, notAfter, because: reissueBecause ?? "Due" }, "stored a new certificate");
        return installed;
      },
    });
    return { ...outcome, ...found() };
  } catch (error) {
    if (error instanceof Conflict) throw error;
    if (error instanceof Blocked) return { ...found(), failure: error };
    const failure = { reason: "IssuanceFailed", message: describeError(error) };
    return { ...(isClaimed ? found() : { held: "unknown" }), failure, error };
  }
}
