// cert-manager's Certificate is changed in place. To delete it, or its owner, could take the Secret with it.
import { isDeepStrictEqual } from "node:util";
import type { Handover } from "@chancery/model";
import type { Estate } from "../facts/facts.ts";
import { type Certificate, conditionOf, type Found, type Ingress, titleOf } from "../facts/shapes.ts";
import { ISSUER_ANNOTATIONS, named } from "../plan/certificates.ts";
import { type IssuerName, issuerNameOf } from "../plan/issuers.ts";
import { annotating, type Change, firstOf } from "./change.ts";

const heirOf = ({ heir }: Handover, { parents }: Estate, namespace: string) =>
  parents.find(
    ({ type, metadata }) =>
      type.kind === heir?.kind && metadata.name === heir.name && metadata.namespace === namespace,
  );

/** The Ingress's own, such as `duration`, which cert-manager would otherwise reset; and the next issuer. */
function annotationsFor({ successor }: Handover, ingress: Ingress | undefined): Record<string, string> {
  const inherited = Object.entries(ingress?.metadata.annotations ?? {}).filter(
    ([name]) => name.startsWith("cert-manager.io/") && !Object.values(ISSUER_ANNOTATIONS).includes(name),
  );
  return Object.fromEntries([...inherited, [ISSUER_ANNOTATIONS[successor.kind], successor.name]]);
}

/** `owner` is null to have none, and undefined to leave that as it is. */
function repointing(
  certificate: Certificate | undefined,
  issuer: IssuerName,
  owner: Found | null | undefined,
): Change[] {
  if (!certificate) return [];
  const owners = (certificate.metadata.ownerReferences ?? []).map(({ uid }) => uid);
  const isOwned = owner === undefined || isDeepStrictEqual(owners, owner ? [owner.metadata.uid] : []);
  const isIssued = isDeepStrictEqual(issuerNameOf(certificate), issuer);
  if (isOwned && isIssued) return [];
  const ownerReferences = owner && [
    {
      apiVersion: owner.type.apiVersion,
      kind: owner.type.kind,
      name: owner.metadata.name,
      uid: owner.metadata.uid,
      controller: true,
    },
  ];
  const patch = {
    ...(!isOwned && { metadata: { ownerReferences } }),
    ...(!isIssued && { spec: { issuerRef: issuer } }),
  };
  const purpose = `${issuer.kind} ${issuer.name} renews it${owner ? ` for ${titleOf(owner)}` : ""}`;
  return [{ verb: "Patch", object: certificate, patch, purpose }];
}

export interface Parties {
  readonly handovers: readonly Handover[];
  readonly estate: Estate;
  readonly ingresses: readonly Ingress[];
  readonly namespace: string;
}

/** Where Certificates share an heir, the first speaks for them. */
function annotatingHeirs({ handovers, estate, ingresses, namespace }: Parties, isWanted: boolean): Change[] {
  return handovers.flatMap((handover) => {
    const heir = handover.annotatesHeir && heirOf(handover, estate, namespace);
    const first = handovers.find((other) => isDeepStrictEqual(other.heir, handover.heir));
    if (!heir || handover !== first) return [];
    const annotations = Object.entries(annotationsFor(handover, named(ingresses, handover.owner)));
    const wanted = Object.fromEntries(annotations.map(([name, value]) => [name, isWanted ? value : null]));
    return annotating(
      heir,
      wanted,
      `cert-manager ${isWanted ? "looks after" : "lets go of"} its certificates`,
    );
  });
}

export function handingOver(parties: Parties): readonly Change[] {
  const { handovers, estate, namespace } = parties;
  return firstOf(
    annotatingHeirs(parties, true),
    handovers.flatMap((handover) => {
      const owner = handover.owner ? (heirOf(handover, estate, namespace) ?? null) : undefined;
      return repointing(named(estate.certificates, handover.name), handover.successor, owner);
    }),
  );
}

export function handingBack(parties: Parties): readonly Change[] {
  const { handovers, estate } = parties;
  return firstOf(
    handovers.flatMap(({ name, issuer, owner }) =>
      repointing(named(estate.certificates, name), issuer, named(estate.ingresses, owner)),
    ),
    annotatingHeirs(parties, false),
  );
}

/** A new issuer means a new certificate, and that is the proof that renewal works without nginx. */
export function unreadyCertificate({ handovers, estate }: Parties) {
  return handovers.flatMap(
    ({ name, owner }): { name: string; isGone?: true; since?: string | undefined }[] => {
      const certificate = named(estate.certificates, name);
      // One that no Ingress owned cannot have gone with one, so it was deleted on purpose.
      if (!certificate) return owner ? [{ name, isGone: true }] : [];
      const ready = conditionOf(certificate.status, "Ready");
      if (ready?.status !== "True") return [{ name, since: ready?.lastTransitionTime }];
      return ready.observedGeneration === certificate.metadata.generation ? [] : [{ name }];
    },
  )[0];
}
