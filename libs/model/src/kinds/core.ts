// Only the fields that Chancery reads. The rest are dropped, so changing them publishes nothing.
import { z } from "zod";
import { port } from "../names.ts";
import { PROXIES_OF } from "../provisioned.ts";
import { identity, labels } from "./metadata.ts";

const protocol = z.enum(["TCP", "UDP", "SCTP"]).default("TCP");

export const namespace = z.object({
  kind: z.literal("Namespace"),
  // The uid of kube-system tells a cluster from its clone.
  metadata: identity.extend({ labels: labels.default({}), uid: z.string().optional() }),
});

export const service = z.object({
  kind: z.literal("Service"),
  metadata: identity.extend({
    // Of all annotations only this one is kept, and without it not even the mapping.
    annotations: z
      .object({ [PROXIES_OF]: z.string() })
      .optional()
      .catch(undefined),
  }),
  spec: z.object({
    type: z.enum(["ClusterIP", "NodePort", "LoadBalancer", "ExternalName"]).default("ClusterIP"),
    ports: z
      .array(z.object({ name: z.string().default(""), port, protocol, appProtocol: z.string().optional() }))
      .default([]),
  }),
});

export const SERVICE_NAME_LABEL = "kubernetes.io/service-name";

function sliceOf<AddressType extends string>(addressType: AddressType, address: z.ZodType<string>) {
  const condition = z.boolean().optional();
  return z.object({
    kind: z.literal("EndpointSlice"),
    metadata: identity.extend({
      labels: z.object({ [SERVICE_NAME_LABEL]: z.string().optional() }).default({}),
    }),
    addressType: z.literal(addressType),
    ports: z.array(z.object({ name: z.string().default(""), port: port.optional(), protocol })).default([]),
    endpoints: z
      .array(
        z.object({
          addresses: z.array(address).min(1),
          conditions: z.object({ ready: condition, serving: condition, terminating: condition }).default({}),
          zone: z.string().optional(),
        }),
      )
      .default([]),
  });
}

const ADDRESSES = {
  IPv4: z.ipv4("write an IPv4 address with no leading zeros, such as 10.0.0.1"),
  IPv6: z.ipv6("write an IPv6 address, such as fd00::1"),
};

export const endpointSlice = z.discriminatedUnion(
  "addressType",
  [sliceOf("IPv4", ADDRESSES.IPv4), sliceOf("IPv6", ADDRESSES.IPv6), sliceOf("FQDN", z.string())],
  "use IPv4, IPv6 or FQDN",
);

/** An API server takes addresses such as 010.0.0.1, which Envoy would refuse. Only their endpoints are lost. */
export const storedEndpointSlice = z
  .looseObject({
    addressType: z.string(),
    endpoints: z.array(z.looseObject({ addresses: z.array(z.string()) })).default([]),
  })
  .transform((slice): unknown => {
    const { addressType, endpoints } = slice;
    if (addressType !== "IPv4" && addressType !== "IPv6") return slice;
    const isUsable = (address: string) => ADDRESSES[addressType].safeParse(address).success;
    return { ...slice, endpoints: endpoints.filter(({ addresses }) => addresses.every(isUsable)) };
  })
  .pipe(endpointSlice);

export type Namespace = z.output<typeof namespace>;
export type Service = z.output<typeof service>;
export type EndpointSlice = z.output<typeof endpointSlice>;
