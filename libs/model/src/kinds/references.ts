import { z } from "zod";
import { dnsLabel } from "../names.ts";
import { GATEWAY_GROUP } from "../ref.ts";

/** Where ListenerSet lived, as XListenerSet, before it joined the standard channel. */
export const EXPERIMENTAL_GROUP = "gateway.networking.x-k8s.io";

export const referenceTo = (group: string, kind: string) =>
  z.strictObject({
    group: z.string().default(group),
    kind: z.string().default(kind),
    namespace: dnsLabel.optional(),
    name: z.string().min(1).max(253),
  });

export function withStandardKind<Ref extends { group: string; kind: string }>(ref: Ref): Ref {
  const isListenerSet = ref.group === EXPERIMENTAL_GROUP && ref.kind === "XListenerSet";
  return isListenerSet ? { ...ref, group: GATEWAY_GROUP, kind: "ListenerSet" } : ref;
}

/** A field that the Gateway API defines and Chancery does not act on. Kept, so that its use can be refused. */
export const notHonoured = z.json().optional();

/** Not a field of the API: why a part of the manifest could not be read, and was left out. */
export const malformed = z.strictObject({ field: z.string(), message: z.string() }).optional();
