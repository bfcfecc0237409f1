import type { ObjectRef } from "@chancery/model";

/** The Gateway that has this fleet to itself. Only such a fleet has two dots, after its cluster and namespace. */
export function soleGatewayOf(fleet: string): ObjectRef | undefined {
  const [, namespace, name] = /^[^.]+\.([^.]+)\.(.+)$/.exec(fleet) ?? [];
  return namespace && name ? { kind: "Gateway", namespace, name } : undefined;
}
