// What can be told of a patch without a fleet. A watcher refuses it for these, so its last accepted form stays.
import type { EnvoyPatch, PatchEdit, PatchOperation, Refusal } from "@chancery/model";
import { type Json, raw } from "@chancery/proto";
import { MESSAGE_OF, type ResourceType, resourceKey, typeUrlFor } from "@chancery/xds";
import { isReservedName } from "../names.ts";
import { stepsOf } from "./operations.ts";
import { PART_TYPES } from "./parts.ts";
import { fieldAt } from "./words.ts";

type Content = Pick<EnvoyPatch["spec"], "resources" | "patches">;

const ADDABLE: readonly ResourceType[] = ["listener", "routes", "cluster"];

export const typeOfAdded = (resource: Record<string, unknown>): ResourceType | undefined =>
  ADDABLE.find((type) => resource["@type"] === typeUrlFor(type));

const within = (path: raw.Path, fault: raw.Fault | undefined): raw.Fault | undefined =>
  fault && { ...fault, path: [...path, ...fault.path] };

function inResource(json: raw.JsonObject, taken: Set<string>): raw.Fault | undefined {
  const type = typeOfAdded(json);
  if (!type) {
    const names = ADDABLE.map((one) => MESSAGE_OF[one]).join(", ");
    return { path: ["@type"], message: `must be type.googleapis.com/ and one of ${names}` };
  }
  const { name } = json;
  const badName = (message: string) => ({ path: ["name"], message });
  if (typeof name !== "string" || !/^[a-zA-Z][\w.-]{0,252}$/.test(name))
    return badName('must be a letter, and then letters, digits, ".", "_" or "-"');
  if (isReservedName(name)) return badName("is of a form that Chancery keeps for itself; choose another");
  if (taken.size === taken.add(resourceKey({ type, name })).size) return badName("is used twice; rename one");
  return raw.faultIn(MESSAGE_OF[type], json);
}

function inOperation({ type }: PatchEdit, { op, path, from, value }: PatchOperation): raw.Fault | undefined {
  const { message, field } = PART_TYPES[type];
  if (field === undefined && op !== "test" && [path, from].includes("/name"))
    return { path: ["path"], message: "would rename what other resources name; add a resource instead" };
  const ofSource = from === undefined ? undefined : raw.faultAt(message, stepsOf(from), undefined);
  if (ofSource) return { ...ofSource, path: ["from"] };
  return raw.faultAt(message, stepsOf(path), op === "test" ? undefined : (value as Json | undefined));
}

const KEY_FIELD = /(^|\/)(private_key|pkcs12)\/inline_(string|bytes)$/;

/** A patch is stored and shown in the clear, which no private key may be. */
function keyIn(value: unknown, pointer: string): raw.Path | undefined {
  if (typeof value === "string")
    return KEY_FIELD.test(pointer) || /-----BEGIN [A-Z ]*PRIVATE KEY/.test(value) ? [] : undefined;
  if (typeof value !== "object" || value === null) return undefined;
  for (const [key, inner] of Object.entries(value)) {
    const found = keyIn(
      inner,
      key === "value" && "op" in value && "path" in value && typeof value.path === "string"
        ? value.path
        : `${pointer}/${key}`,
    );
    if (found) return [Array.isArray(value) ? Number(key) : key, ...found];
  }
  return undefined;
}

function* faultsIn({ resources = [], patches = [] }: Content): Iterable<raw.Fault | undefined> {
  const path = keyIn({ resources, patches }, "");
  yield path && {
    path,
    message: "is a private key; put it in a Secret, and list that in spec.certificateRefs",
  };
  const taken = new Set<string>();
  for (const [index, resource] of resources.entries())
    yield within(["resources", index], inResource(resource as raw.JsonObject, taken));
  for (const [index, edit] of patches.entries()) {
    for (const [step, operation] of edit.operations.entries())
      yield within(["patches", index, "operations", step], inOperation(edit, operation));
  }
}

export function checkPatch(content: Content): Refusal | undefined {
  for (const fault of faultsIn(content))
    if (fault) return { field: fieldAt(["spec", ...fault.path]), message: fault.message };
  return undefined;
}
