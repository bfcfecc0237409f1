export { renewNow } from "./certificates/renew-now.ts";
export * as cutovers from "./cutover/commands.ts";
export { ElectedOperator, LEASE_SECONDS } from "./elected-operator.ts";
export { Operator, type OperatorOptions } from "./operator.ts";
export { objectNameOf as proxiesNameOf } from "./provisioning/names.ts";
export type { ProxyOptions } from "./provisioning/options.ts";
