export { type BootstrapOptions, renderBootstrap } from "./bootstrap.ts";
export { renderSdsFiles } from "./bootstrap-tls.ts";
export { renderCluster } from "./clusters/cluster.ts";
export { renderEndpoints } from "./clusters/endpoints.ts";
export { renderPublicCluster } from "./clusters/public-host.ts";
export { describeResource } from "./describe.ts";
export { explainRequest } from "./explain/explain.ts";
export type { Journey, Resources } from "./explain/journey.ts";
export type { Request } from "./explain/request.ts";
export { renderChain, renderSharedChain } from "./listeners/chain.ts";
export { renderListener } from "./listeners/listener.ts";
export { renderStreamChain } from "./listeners/stream-chain.ts";
export { renderUdpCluster, renderUdpEndpoints, renderUdpListener } from "./listeners/udp.ts";
export { UNRESOLVED_CLUSTER } from "./names.ts";
export { applyPatches } from "./patches/apply.ts";
export { checkPatch } from "./patches/check.ts";
export { hashedTablesOf, renderHashedTable, renderScope, tablesHolding } from "./routes/hashed-tables.ts";
export {
  renderFallbackSection,
  renderOwnHost,
  renderRouteTable,
  renderSection,
  renderVirtualHost,
} from "./routes/route-table.ts";
export { renderSecret } from "./secret.ts";
export { renderTrust } from "./trust.ts";
