import { hashOf } from "@chancery/model";
import type { ObjectName } from "@chancery/source";
import { soleGatewayOf } from "../sole-gateway.ts";

const MAX_NAME_LENGTH = 253;

/** Where a fleet's certificate is kept. */
export function secretOf(fleet: string, ownNamespace: string): ObjectName {
  const gateway = soleGatewayOf(fleet);
  return gateway
    ? { namespace: gateway.namespace, name: shortened(`chancery-proxy-${gateway.name}`) }
    : { namespace: ownNamespace, name: `chancery-fleet-${fleet}` };
}

export const shortened = (name: string): string =>
  name.length <= MAX_NAME_LENGTH ? name : `${name.slice(0, 200).replace(/\.$/, "")}-${hashOf(name)}`;
