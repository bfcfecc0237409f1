import { hashOf } from "@chancery/model";
import type { ObjectName } from "@chancery/source";

const MAX_NAME_LENGTH = 253;

/** Where a fleet's certificate is kept. Only a Gateway's own fleet has two dots, after its cluster and namespace. */
export function secretOf(fleet: string, ownNamespace: string): ObjectName {
  const [, namespace, gateway] = /^[^.]+\.([^.]+)\.(.+)$/.exec(fleet) ?? [];
  return namespace
    ? { namespace, name: shortened(`chancery-proxy-${gateway}`) }
    : { namespace: ownNamespace, name: `chancery-fleet-${fleet}` };
}

export const shortened = (name: string): string =>
  name.length <= MAX_NAME_LENGTH ? name : `${name.slice(0, 200).replace(/\.$/, "")}-${hashOf(name)}`;
