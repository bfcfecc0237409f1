import type { PatchOperation } from "@chancery/model";
import { type Json, raw } from "@chancery/proto";
import { applyPatch, type Operation, Pointer } from "rfc6902";

export const stepsOf = (pointer: string): string[] => Pointer.fromJSON(pointer).tokens.slice(1);

/** Protobuf's JSON leaves out an empty list or message, so a user cannot know whether a parent is there. */
function makeParents(part: raw.JsonObject, path: string): void {
  const steps = stepsOf(path);
  let parent: Json | undefined = part;
  for (const [index, step] of steps.slice(0, -1).entries()) {
    if (raw.isObject(parent) && !Object.hasOwn(parent, step))
      parent[step] = ["-", "0"].includes(steps[index + 1] ?? "") ? [] : {};
    parent = Array.isArray(parent) ? parent[Number(step)] : raw.isObject(parent) ? parent[step] : undefined;
  }
}

function attempt(part: raw.JsonObject, operation: PatchOperation): boolean {
  if (operation.op === "add" || operation.op === "move") makeParents(part, operation.path);
  try {
    return applyPatch(part, [operation as Operation]).every((error) => error === null);
  } catch {
    // The path leads through a plain value.
    return false;
  }
}

const WHY = {
  add: "has no place for it; check the path's indexes against `chancery render`",
  replace: "has nothing there; use add, since a field with its default value is absent",
  remove: "has nothing there; select fewer, or drop the operation",
  move: "has nothing at from, or no place at path; check both against `chancery render`",
  test: "holds another value there; bring the patch up to date with `chancery render`",
};

/** Changes the part in place. The library's own words are left out, since they quote values. */
export function operate(
  part: raw.JsonObject,
  operations: readonly PatchOperation[],
): { readonly index: number; readonly why: string } | undefined {
  for (const [index, operation] of operations.entries())
    if (!attempt(part, operation)) return { index, why: WHY[operation.op] };
  return undefined;
}
