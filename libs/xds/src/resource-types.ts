import { type MessageName, typeUrlOf } from "@chancery/proto";

/** In the order in which a stream is sent them. */
export const RESOURCE_TYPES = ["secret", "cluster", "endpoints", "listener", "scopes", "routes"] as const;

export type ResourceType = (typeof RESOURCE_TYPES)[number];

export const MESSAGE_OF = {
  secret: "envoy.extensions.transport_sockets.tls.v3.Secret",
  cluster: "envoy.config.cluster.v3.Cluster",
  endpoints: "envoy.config.endpoint.v3.ClusterLoadAssignment",
  listener: "envoy.config.listener.v3.Listener",
  scopes: "envoy.config.route.v3.ScopedRouteConfiguration",
  routes: "envoy.config.route.v3.RouteConfiguration",
} as const satisfies Record<ResourceType, MessageName>;

export const typeUrlFor = (type: ResourceType): string => typeUrlOf(MESSAGE_OF[type]);

const TYPE_AT = new Map(RESOURCE_TYPES.map((type) => [typeUrlFor(type), type]));

export const resourceTypeAt = (typeUrl: string): ResourceType | undefined => TYPE_AT.get(typeUrl);

export const byType = <T>(make: (type: ResourceType) => T): Record<ResourceType, T> =>
  Object.fromEntries(RESOURCE_TYPES.map((type) => [type, make(type)])) as Record<ResourceType, T>;
