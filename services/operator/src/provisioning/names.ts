import { hashOf } from "@chancery/model";
import type { ObjectName } from "@chancery/source";
import { secretOf } from "../proxy-certificates/secret-name.ts";

/** A Service's name is the strictest: one DNS label. */
const MAX_NAME_LENGTH = 63;

/** What all of a fleet's objects are called. They stand beside its certificate, which the pods mount. */
export function objectNameOf(fleet: string, ownNamespace: string): ObjectName {
  const { namespace, name } = secretOf(fleet, ownNamespace);
  if (name.length <= MAX_NAME_LENGTH && !name.includes(".")) return { namespace, name };
  const suffix = `-${hashOf(fleet).slice(0, 10)}`;
  return { namespace, name: name.replaceAll(".", "-").slice(0, MAX_NAME_LENGTH - suffix.length) + suffix };
}
