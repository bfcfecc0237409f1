import type { CutoverCheck, Side } from "@chancery/model";
import { certManager, issuers } from "./cert-manager.ts";
import { type Check, type Plan, rowsOf } from "./check.ts";
import { records } from "./dns.ts";
import { externalDns } from "./external-dns.ts";
import { addresses, gatewayClass, listeners, routes } from "./gateway.ts";
import { ingresses, sharedHosts } from "./ingresses.ts";
import { proxyProtocol } from "./proxy-protocol.ts";

const RENEWAL = [issuers, certManager];

/** The way back must be open however broken the Gateway is. */
const PREREQUISITES: Readonly<Record<Side, readonly Check[]>> = {
  Gateway: [
    ingresses,
    sharedHosts,
    gatewayClass,
    routes,
    listeners,
    addresses,
    proxyProtocol,
    ...RENEWAL,
    records,
    externalDns,
  ],
  Ingress: [ingresses, records, externalDns],
};

const run = (checks: readonly Check[], plan: Plan): CutoverCheck[] =>
  checks.flatMap((check) => rowsOf(check, check.find(plan)));

export const checkPrerequisites = (plan: Plan) => run(PREREQUISITES[plan.to], plan);
export const checkRenewal = (plan: Plan) => run(RENEWAL, plan);
