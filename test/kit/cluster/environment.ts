import type { Json } from "../json.ts";
import type { Mirror } from "./api.ts";

/** Where a Pod's variables and volumes come from. */
export interface Sources {
  secrets: Mirror;
  configMaps: Mirror;
}

/** A container's variables. Throws while something that they need is missing. */
export function environmentOf(container: Json, pod: Json, sources: Sources): Record<string, string> {
  if (container.envFrom) throw new Error("the pod runner has no envFrom");
  const variables: Record<string, string> = {};
  for (const { name, value = "", valueFrom } of container.env ?? []) {
    const resolved = valueFrom ? lookUp(valueFrom, pod, sources) : expand(value, variables);
    if (resolved !== undefined) variables[name] = resolved;
  }
  return variables;
}

/** Kubernetes' `$(NAME)`: `$$` is a dollar sign, and an unknown name is left as it is. */
export function expand(text: string, variables: Record<string, string>): string {
  return text.replace(/\$\$|\$\(([^)]*)\)/g, (whole, name) => (name ? (variables[name] ?? whole) : "$"));
}

/** The downward API's value for a path such as `metadata.labels['app']`. */
export function fieldOf(pod: Json, fieldPath: string): string {
  const [, path = "", key] = fieldPath.match(/^([^[]*)(?:\['(.*)'\])?$/) ?? [];
  const value = path.split(".").reduce((parent, field) => parent?.[field], pod);
  return (key ? value?.[key] : value) ?? "";
}

/** A Secret's or ConfigMap's entries. */
export function entriesOf(
  kind: keyof Sources,
  { name, optional }: Json,
  pod: Json,
  sources: Sources,
): Map<string, Buffer> {
  const object = sources[kind].get(pod.metadata.namespace, name);
  if (!object && !optional) throw new Error(`${name} is not among the namespace's ${kind}`);
  const decode = (data: Record<string, string> = {}, encoding: BufferEncoding) =>
    Object.entries(data).map(([key, value]) => [key, Buffer.from(value, encoding)] as const);
  return new Map([
    ...decode(object?.data, kind === "secrets" ? "base64" : "utf8"),
    ...decode(object?.binaryData, "base64"),
  ]);
}

function lookUp(from: Json, pod: Json, sources: Sources): string | undefined {
  if (from.fieldRef) return fieldOf(pod, from.fieldRef.fieldPath);
  const reference = from.secretKeyRef ?? from.configMapKeyRef;
  if (!reference) throw new Error(`the pod runner has no ${Object.keys(from)}`);
  const value = entriesOf(from.secretKeyRef ? "secrets" : "configMaps", reference, pod, sources).get(
    reference.key,
  );
  if (!value && !reference.optional) throw new Error(`${reference.name} has no key ${reference.key}`);
  return value?.toString();
}
