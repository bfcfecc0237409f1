// Messages as users write them: JSON, of any type that Envoy has.
export { type Fault, faultAt, faultIn } from "./faults.ts";
export { type Node, nodesIn, type Path } from "./nodes.ts";
export { redact } from "./redact.ts";
export { isObject, type JsonObject, readRaw, writeRaw } from "./schema.ts";
