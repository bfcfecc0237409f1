import type { Collection } from "@chancery/incremental";
import { CONTROLLER_NAME, type EnvoyPatch, GATEWAY_GROUP, type Refusal } from "@chancery/model";
import { outcomeKey, type Patch, type PatchOutcome } from "../patches/patch.ts";
import { refusalText, summarise } from "../problem.ts";
import { unless } from "./conditions.ts";
import type { Status } from "./shapes.ts";

export interface PatchStatusSources {
  readonly patches: Collection<Patch>;
  /** By `outcomeKey`. */
  readonly patchOutcomes: Collection<PatchOutcome>;
}

export function envoyPatchStatus(
  { metadata, spec }: EnvoyPatch,
  refusal: Refusal | undefined,
  { targets, unresolved }: Patch,
  { patchOutcomes }: PatchStatusSources,
): { fleets: string[]; status: Status } {
  const generation = refusal ? refusal.generation : metadata.generation;
  const ancestors = targets.map((target) => {
    const { problem, unmatched = [] } =
      "patch" in target ? (patchOutcomes.get(outcomeKey(target.patch)) ?? {}) : { ...target, unmatched: [] };
    const standsIn = !problem && (spec.resources ?? spec.patches);
    const invalid = refusal && {
      reason: "Invalid",
      message: `${refusalText(refusal)}${standsIn ? ". Its last accepted form applies" : ""}`,
    };
    return {
      ancestorRef: {
        group: GATEWAY_GROUP,
        kind: "Gateway",
        namespace: metadata.namespace,
        name: target.gateway,
      },
      controllerName: CONTROLLER_NAME,
      conditions: [
        unless("Accepted", invalid ?? problem, generation),
        unless("ResolvedRefs", summarise([...unresolved, ...unmatched]), generation),
      ],
    };
  });
  return { fleets: targets.flatMap((one) => ("patch" in one ? one.patch.fleet : [])), status: { ancestors } };
}
