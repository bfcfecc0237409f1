import {
  describeKey,
  type FleetPatch,
  type PatchOutcome,
  type Problem,
  problem,
} from "@chancery/gateway-api";
import { clusterKeyOf, keyOf } from "@chancery/model";
import { type RenderedResource, resourceKey } from "@chancery/xds";
import { isReservedName } from "../names.ts";
import type { Dependency, Failure } from "./editor.ts";
import { Patcher, type Product } from "./patcher.ts";
import { portOf } from "./pitfalls.ts";

/** By `resourceKey`. */
type Resources = ReadonlyMap<string, RenderedResource>;

export interface PatchedFleet {
  readonly added: readonly RenderedResource[];
  /** To take the place of generated resources. */
  readonly changed: readonly RenderedResource[];
  readonly outcomes: readonly { readonly patch: FleetPatch; readonly outcome: PatchOutcome }[];
}

const patchers = new WeakMap<FleetPatch, Patcher>();

function patcherOf(patch: FleetPatch): Patcher {
  const patcher = patchers.get(patch) ?? new Patcher(patch);
  patchers.set(patch, patcher);
  return patcher;
}

const WORDS = { cluster: "cluster", routes: "route table", endpoints: "generated cluster" };

/** A secret has been vouched for already. Endpoints are told by their cluster, so that their churn never comes here. */
function lackOf({ type, name, field }: Dependency, resources: Resources, fleet: string): Problem | undefined {
  if (type === "secret" || type === "listener" || type === "scopes") return undefined;
  const isThere =
    type === "endpoints"
      ? isReservedName(name) && resources.get(`cluster/${name}`)?.dependsOn.includes(`endpoints/${name}`)
      : resources.has(resourceKey({ type, name }));
  if (isThere) return undefined;
  const cure =
    type === "endpoints"
      ? "write a load_assignment and another type, or name one as service_name"
      : "add it in spec.resources of this patch or an earlier one, or correct the name";
  return problem("Invalid", field, `fleet ${fleet} has no ${WORDS[type]} ${JSON.stringify(name)}; ${cure}`);
}

function clashOf({ resource, field, newPort }: Product, resources: Resources): Problem | undefined {
  if (!newPort) return undefined;
  const holder = [...resources.values()].find(
    (other) => other.type === "listener" && other.name !== resource.name && portOf(other) === newPort,
  );
  return (
    holder &&
    problem("Conflicted", field, `listener ${holder.name} has ${newPort}; patch that, or choose another`)
  );
}

/** The fleet's resources with all of the patch, or why it can have none. */
function attempt(patch: FleetPatch, before: Resources): Failure | ({ resources: Resources } & PatchOutcome) {
  const patcher = patcherOf(patch);
  if ("problem" in patcher.added) return patcher.added;
  const products = [...patcher.added];
  const resources = new Map(before);
  for (const { resource, field } of products) {
    const [holder] = before.get(resourceKey(resource))?.origins ?? [];
    if (holder)
      return {
        problem: problem("Conflicted", `${field}.name`, `is taken by ${describeKey(holder)}; choose another`),
      };
    resources.set(resourceKey(resource), resource);
  }
  let counts: readonly number[] = [];
  for (const [key, resource] of before) {
    const product = patcher.edit(resource);
    if (!product) continue;
    if ("problem" in product) return product;
    resources.set(key, product.resource);
    products.push(product);
    counts = product.counts.map((count, index) => count + (counts[index] ?? 0));
    const excess = patcher.excess(counts);
    if (excess) return excess;
  }
  for (const product of products) {
    const lacks = product.needs.map((need) => lackOf(need, resources, patch.fleet));
    const problem = lacks.find(Boolean) ?? clashOf(product, resources);
    if (problem) return { problem };
  }
  return { resources, unmatched: patcher.unmatched(counts) };
}

/** Members of a global fleet may hold copies of a patch, which must not apply twice. */
function copyAmong(applied: readonly FleetPatch[], { ref }: FleetPatch): Failure | undefined {
  const first = applied.find((one) => keyOf(one.ref) === keyOf(ref));
  const text =
    first && `${describeKey(clusterKeyOf(first.ref))} applies in its place; keep one, or rename this`;
  return text ? { problem: problem("Conflicted", "metadata.name", text) } : undefined;
}

/** Each patch sees what those before it left, and applies whole or not at all. */
export function applyPatches(
  patches: readonly FleetPatch[],
  generated: readonly RenderedResource[],
): PatchedFleet {
  const originals: Resources = new Map(generated.map((resource) => [resourceKey(resource), resource]));
  let resources = originals;
  const applied: FleetPatch[] = [];
  const outcomes = patches.map((patch) => {
    const result = copyAmong(applied, patch) ?? attempt(patch, resources);
    if (!("resources" in result)) return { patch, outcome: { ...result, unmatched: [] } };
    resources = result.resources;
    applied.push(patch);
    return { patch, outcome: { unmatched: result.unmatched } };
  });
  const [added, changed]: [RenderedResource[], RenderedResource[]] = [[], []];
  for (const [key, resource] of resources)
    if (originals.get(key) !== resource) (originals.has(key) ? changed : added).push(resource);
  return { added, changed, outcomes };
}
