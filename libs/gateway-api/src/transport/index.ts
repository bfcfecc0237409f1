export * from "./forwarding.ts";
export { type Offer, resolveTransportRoute, type TransportRoute } from "./route.ts";
