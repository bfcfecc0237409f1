import { decode, encode, type Json, toJson } from "@chancery/proto";
import { isBlankSlot, MESSAGE_OF, type RenderedResource, redactedIfPatched } from "@chancery/xds";

/** A resource as Envoy's documentation would show it. */
export function describeResource({
  type,
  body,
  origins = [],
}: Pick<RenderedResource, "type" | "body"> & Partial<RenderedResource>): Json {
  const json =
    redactedIfPatched({ type, body, origins }) ??
    toJson(MESSAGE_OF[type], type === "secret" ? withRedactedKey(body) : body);
  return type === "routes" ? JSON.parse(JSON.stringify(json), redactingSlots) : json;
}

const redactingSlots = (field: string, value: unknown): unknown =>
  field === "inline_string" && isBlankSlot(String(value)) ? "[redacted]" : value;

function withRedactedKey(body: Uint8Array): Uint8Array {
  const secret = decode(MESSAGE_OF.secret, body);
  if (secret.validation_context) return body;
  const tls_certificate = { ...secret.tls_certificate, private_key: { inline_string: "[redacted]" } };
  return encode(MESSAGE_OF.secret, { ...secret, tls_certificate });
}
