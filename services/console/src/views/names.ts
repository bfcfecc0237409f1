import type { ObjectName } from "../api/index.ts";

/** Reads `<cluster>/<kind>/<namespace>/<name>`, also of a kind that only a newer builder knows. */
export function objectNamed(key: string): ObjectName {
  const [cluster = "", kind = "", namespace = "", name = ""] = key.split("/");
  return { cluster, kind, namespace, name };
}

export const keyOfObject = ({ cluster, kind, namespace, name }: ObjectName): string =>
  `${cluster}/${kind}/${namespace}/${name}`;

export const describeObject = ({ cluster, kind, namespace, name }: ObjectName): string =>
  `${kind} ${namespace ? `${namespace}/` : ""}${name} in ${cluster}`;

/** Puts `proxy-9` before `proxy-10`. */
export const alphabetically = new Intl.Collator("en", { numeric: true }).compare;
