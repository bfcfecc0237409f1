// A route carries a note of what policies did to it, for whoever reads the stored route table or a proxy's dump.
import type { PolicyEffect } from "@chancery/gateway-api";
import type { Message } from "@chancery/proto";

type Metadata = Message<"envoy.config.core.v3.Metadata">;

const NAMESPACE = "chancery.policies";

export interface AppliedPolicy {
  /** The policy's key. */
  readonly origin: string;
  /** The features that it decides, or `closed`. */
  readonly effects: readonly string[];
}

export function noteOf(effects: readonly PolicyEffect[]): Metadata {
  const fields = [...new Set(effects.map(({ origin }) => origin))].sort().map((origin) => {
    const own = effects.flatMap((one) => (one.origin === origin ? one.effect : []));
    return [origin, { stringValue: [...new Set(own)].join(" ") }];
  });
  return { filter_metadata: { [NAMESPACE]: { fields: Object.fromEntries(fields) } } };
}

export const policiesNotedIn = (metadata: Metadata | undefined): AppliedPolicy[] =>
  Object.entries(metadata?.filter_metadata?.[NAMESPACE]?.fields ?? {}).map(
    ([origin, { stringValue = "" }]) => ({
      origin,
      effects: stringValue.split(" "),
    }),
  );
