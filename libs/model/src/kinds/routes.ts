import type { GRPCRoute } from "./grpc-route.ts";
import type { HTTPRoute } from "./http-route.ts";
import type { TCPRoute, TLSRoute, UDPRoute } from "./transport-routes.ts";

export const ROUTE_KINDS = ["HTTPRoute", "GRPCRoute", "TLSRoute", "TCPRoute", "UDPRoute"] as const;

export type RouteKind = (typeof ROUTE_KINDS)[number];
export type AnyRoute = HTTPRoute | GRPCRoute | TLSRoute | TCPRoute | UDPRoute;

export const isRouteKind = (kind: string): kind is RouteKind =>
  (ROUTE_KINDS as readonly string[]).includes(kind);

export const isRoute = (object: { readonly kind: string } | undefined): object is AnyRoute =>
  object !== undefined && isRouteKind(object.kind);
