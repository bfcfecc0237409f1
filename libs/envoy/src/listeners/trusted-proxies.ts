import type { Resolved } from "@chancery/gateway-api";
import { type Message, pack } from "@chancery/proto";
import { admissionBy } from "../policies/admitted-ranges.ts";
import type { Manager } from "./connection-manager.ts";

/** Some of a site's peers, and how their requests tell who the client is. */
export interface Peers {
  /** Undefined for all. */
  readonly ranges?: readonly Message<"envoy.config.core.v3.CidrRange">[];
  readonly detection: Manager;
}

const BY_ADDRESS: Manager = { use_remote_address: { value: true } };

/** Envoy drops or replaces these by itself only under `use_remote_address`. */
const EDGE_HEADERS = [
  "x-envoy-decorator-operation",
  "x-envoy-downstream-service-cluster",
  "x-envoy-downstream-service-node",
  "x-envoy-external-address",
  "x-envoy-original-host",
  "x-envoy-original-path",
];

function behind(cidrs: NonNullable<Peers["ranges"]>, keepsRequestId: boolean): Manager {
  const dropped = keepsRequestId ? EDGE_HEADERS : [...EDGE_HEADERS, "x-request-id"];
  return {
    original_ip_detection_extensions: [
      {
        name: "forwarded-for",
        typed_config: pack("envoy.extensions.http.original_ip_detection.xff.v3.XffConfig", {
          xff_trusted_cidrs: { cidrs },
          skip_xff_append: { value: false },
        }),
      },
    ],
    early_header_mutation_extensions: [
      {
        name: "edge-headers",
        typed_config: pack("envoy.extensions.http.early_header_mutation.header_mutation.v3.HeaderMutation", {
          mutations: dropped.map((remove) => ({ remove })),
        }),
      },
    ],
  };
}

/** Given ranges, Envoy believes anyone's `X-Forwarded-Proto`. So the peers outside them get a chain of their own. */
export function peersUnder(
  trusted: Resolved["trustedProxies"] | undefined,
  keepsRequestId: boolean,
): Peers[] {
  if (!trusted?.ranges) return [{ detection: { ...BY_ADDRESS, xff_num_trusted_hops: trusted?.hops } }];
  const { admitted, refused } = admissionBy([{ allow: trusted.ranges }]);
  return [
    { ranges: refused, detection: BY_ADDRESS },
    { ranges: admitted, detection: behind(admitted, keepsRequestId) },
  ].filter(({ ranges }) => ranges.length > 0);
}
