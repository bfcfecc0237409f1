import type { Credential } from "@chancery/gateway-api";
import { hashOfValue } from "@chancery/model";
import type { Message } from "@chancery/proto";
import { blankSlot, type Slot, secretName } from "@chancery/xds";

/** The id changes with the content, and so does the route table's version. */
export function slotFor({ secret: ref, entry, fingerprint, size, keyId, jwe }: Credential): Slot {
  const secret = secretName(ref);
  return { id: hashOfValue([secret, entry, fingerprint, size]), secret, entry, size, keyId, jwe };
}

export const blankFor = (credential: Credential): Message<"envoy.config.core.v3.DataSource"> =>
  blankSlot(slotFor(credential));
