export { type BootstrapOptions, renderBootstrap } from "./bootstrap.ts";
export { renderCluster } from "./clusters/cluster.ts";
export { renderEndpoints } from "./clusters/endpoints.ts";
export { describeResource } from "./describe.ts";
export { renderChain } from "./listeners/chain.ts";
export { renderListener } from "./listeners/listener.ts";
export { UNRESOLVED_CLUSTER } from "./names.ts";
export { renderRouteTable, renderSection, renderVirtualHost } from "./routes/route-table.ts";
export { renderSecret } from "./secret.ts";
