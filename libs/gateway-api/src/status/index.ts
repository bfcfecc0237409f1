export { certificateBySecret } from "./advice.ts";
export { fleetBySecret, statusOf, watchedSecret } from "./object-status.ts";
export { listenerSetByGateway } from "./parent.ts";
export { gatewayByTarget, targetedService } from "./policy.ts";
export type * from "./reported.ts";
export { acceptedRouteByListener, type RouteOutcome } from "./route.ts";
export type * from "./shapes.ts";
