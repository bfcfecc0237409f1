import type { Offer } from "@chancery/certs";
import type { Collection } from "@chancery/incremental";
import {
  type ClusterObjectRef,
  clusterKeyOf,
  describeRef,
  type Listener,
  resolveReference,
} from "@chancery/model";
import { type Problem, problem, refusalText } from "../problem.ts";
import { type ClusterRecord, type Grants, missingGrant } from "../records.ts";

/** What a listener needs to know of a Secret. A renewal changes none of it, and so stops here. */
export interface SecretHealth extends Offer {
  readonly usable: boolean;
  readonly fault: string | undefined;
}

export function secretHealthOf({ ref, object, refusal }: ClusterRecord): SecretHealth | undefined {
  if (ref.kind !== "Secret") return undefined;
  const certificate = object?.kind === "Secret" ? object.certificate : undefined;
  const { names = [], keyType = "", outOfDate } = certificate ?? {};
  return {
    usable: certificate !== undefined,
    names,
    keyType,
    outOfDate,
    fault: refusal && refusalText(refusal),
  };
}

export interface CertificateSources {
  readonly secretHealth: Collection<SecretHealth>;
  readonly grants: Grants;
}

/** One of a listener's `certificateRefs`. A refused Secret with a last good form is both usable and a problem. */
export interface Certificate {
  readonly secret: ClusterObjectRef | undefined;
  readonly usable: boolean;
  readonly outOfDate?: boolean | undefined;
  readonly problem: Problem | undefined;
}

export function resolveCertificate(
  reference: NonNullable<Listener["tls"]>["certificateRefs"][number],
  field: string,
  owner: ClusterObjectRef,
  { secretHealth, grants }: CertificateSources,
): Certificate {
  const invalid = (text: string) => problem("InvalidCertificateRef", field, text);
  const target = resolveReference(reference, "Secret", owner.namespace);
  if (!target) {
    const wrongKind = invalid('only Secrets hold certificates; write kind Secret and group ""');
    return { secret: undefined, usable: false, problem: wrongKind };
  }
  const forbidden = missingGrant(owner, target, field, grants);
  if (forbidden) return { secret: undefined, usable: false, problem: forbidden };

  const secret = { cluster: owner.cluster, ...target };
  const health = secretHealth.get(clusterKeyOf(secret));
  if (!health) {
    const missing = invalid(`${describeRef(secret)} does not exist; create it, or correct the name`);
    return { secret, usable: false, problem: missing };
  }
  const { usable, outOfDate, fault } = health;
  if (fault === undefined) return { secret, usable, outOfDate, problem: undefined };
  const outcome = usable ? "is served from its last good certificate" : "was refused";
  return { secret, usable, outOfDate, problem: invalid(`${describeRef(secret)} ${outcome}: ${fault}`) };
}
