import type { Collection, Filing, Group } from "@chancery/incremental";
import {
  type ClusterObjectRef,
  clusterKeyOf,
  describeRef,
  type EnvoyPatch,
  type PatchAccess,
} from "@chancery/model";
import type { FleetSources } from "../fleets.ts";
import type { ManagedGateway } from "../gateways.ts";
import { type CertificateSources, resolveCertificate } from "../listeners/certificates.ts";
import type { SecretUse } from "../listeners/sites.ts";
import { type Problem, problem } from "../problem.ts";
import type { ClusterRecord } from "../records.ts";
import { bySeniority, type Seniority, seniorityOf } from "../seniority.ts";
import { leaveToPatch } from "./access.ts";

/** An EnvoyPatch that may change one fleet. What it holds means nothing to this package. */
export interface FleetPatch extends Pick<EnvoyPatch["spec"], "resources" | "patches"> {
  readonly ref: ClusterObjectRef;
  readonly fleet: string;
  readonly access: PatchAccess;
  readonly priority: number;
  readonly seniority: Seniority;
  /** All usable. */
  readonly secrets: readonly ClusterObjectRef[];
}

export interface Patch {
  readonly targets: readonly PatchTarget[];
  /** What is amiss with its Secrets. */
  readonly unresolved: readonly Problem[];
}

export type PatchTarget = { readonly gateway: string } & (
  | { readonly patch: FleetPatch }
  | { readonly problem: Problem }
);

/** What came of a patch in one fleet. */
export interface PatchOutcome {
  /** Why all of it is left out. */
  readonly problem?: Problem;
  /** Its selectors that found nothing. */
  readonly unmatched: readonly Problem[];
}

interface PatchSources extends FleetSources, CertificateSources {
  readonly gateways: Collection<ManagedGateway>;
}

export function resolvePatch({ ref, object }: ClusterRecord, sources: PatchSources): Patch | undefined {
  if (object?.kind !== "EnvoyPatch") return undefined;
  const { targetRefs, priority = 0, certificateRefs = [], resources, patches } = object.spec;
  const certificates = certificateRefs.map(({ name }, index) =>
    resolveCertificate({ group: "", kind: "Secret", name }, `spec.certificateRefs[${index}]`, ref, sources),
  );
  const lacking = certificates.find(({ usable }) => !usable)?.problem;
  const secrets = certificates.flatMap(({ secret }) => secret ?? []);
  const content = { ref, priority, seniority: seniorityOf(object.metadata), secrets, resources, patches };

  const targets = targetRefs.map(({ name }, index): PatchTarget => {
    const target = { ...ref, kind: "Gateway", name } as const;
    const refusing = (reason: string, text: string) => ({
      gateway: name,
      problem: problem(reason, `spec.targetRefs[${index}]`, text),
    });
    const gateway = sources.gateways.get(clusterKeyOf(target));
    if (!gateway || gateway.rejection) {
      const text = `${describeRef(target)} does not exist, or is not served by Chancery; see to it, or correct the name`;
      return refusing("TargetNotFound", text);
    }
    const leave = leaveToPatch(gateway, sources);
    if ("denial" in leave) return refusing("NotAllowed", leave.denial);
    if (lacking) return { gateway: name, problem: lacking };
    return { gateway: name, patch: { ...content, fleet: gateway.fleet, access: leave.access } };
  });
  return {
    targets: [...new Map(targets.map((target) => [target.gateway, target])).values()],
    unresolved: certificates.flatMap(({ problem }) => problem ?? []),
  };
}

/** Once for a fleet, however many of its Gateways are named. */
export const patchByFleet = ({ targets }: Patch): Iterable<Filing<FleetPatch>> =>
  new Map(targets.flatMap((target) => ("patch" in target ? [[target.patch.fleet, target.patch]] : [])));

/** Copies of one age keep the group's order, which is that of their clusters. */
export const inOrderOfApplication = (patches: Group<FleetPatch>): FleetPatch[] =>
  patches.toSorted((a, b) => a.priority - b.priority || bySeniority(a.seniority, b.seniority));

export const outcomeKey = ({ fleet, ref }: FleetPatch): string => `${fleet}/${clusterKeyOf(ref)}`;

export const patchSecretsByFleet = ({ fleet, secrets }: FleetPatch): Filing<SecretUse>[] =>
  secrets.map((secret) => [`${fleet}/${clusterKeyOf(secret)}`, { fleet, secret }]);

export const fleetByPatchSecret = (patch: Patch): Filing<string>[] =>
  [...patchByFleet(patch)].flatMap(([fleet, { secrets }]) =>
    secrets.map((secret): Filing<string> => [clusterKeyOf(secret), fleet]),
  );
