import type { AdviceOnObject, List } from "../api/index.ts";
import { CURES } from "./cures.ts";
import type { Facts } from "./facts.ts";

const MAX_LISTED = 100;

/** The builder's reasons that concern certificates, and what to do about each. */
const CERTIFICATE_CURES: Readonly<Record<string, string>> = {
  CertificateWarning: CURES.certificateWarning,
  CertificateShadowed: CURES.shadowedCertificate,
  HostNotCovered: CURES.uncoveredHost,
  LateRenewal: CURES.lateRenewal,
  IgnoredByCertManager: CURES.ignoredListener,
};

export const adviceIn = ({ troubled }: Pick<Facts, "troubled">): AdviceOnObject[] =>
  troubled.flatMap(({ object, state }) =>
    state.advice.map(({ reason, message }) => ({ object, reason, message })),
  );

export const isAboutCertificates = ({ reason }: AdviceOnObject): boolean =>
  Object.hasOwn(CERTIFICATE_CURES, reason);

export const cureOfAdvice = ({ reason }: AdviceOnObject): string => CERTIFICATE_CURES[reason] ?? CURES.object;

export function certificateAdviceIn(
  troubled: Facts["troubled"],
  cluster: string | undefined,
): List<AdviceOnObject> {
  const all = adviceIn({ troubled }).filter(
    (one) => isAboutCertificates(one) && (!cluster || one.object.cluster === cluster),
  );
  return { total: all.length, items: all.slice(0, MAX_LISTED) };
}
