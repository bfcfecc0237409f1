import { isPatchKey } from "@chancery/model";
import { raw } from "@chancery/proto";
import type { RenderedResource } from "./resource.ts";
import { MESSAGE_OF } from "./resource-types.ts";

type Stored = Pick<RenderedResource, "type" | "body" | "origins">;

/** A resource that an EnvoyPatch has touched, less its sensitive fields. No other holds one in the clear. */
export const redactedIfPatched = ({ type, body, origins }: Stored): raw.JsonObject | undefined =>
  origins.some(isPatchKey) ? raw.redact(MESSAGE_OF[type], raw.readRaw(MESSAGE_OF[type], body)) : undefined;

/** A stored body as people may see it. */
export function shownBodyOf(stored: Stored): Uint8Array {
  const redacted = redactedIfPatched(stored);
  return redacted ? raw.writeRaw(MESSAGE_OF[stored.type], redacted) : stored.body;
}
