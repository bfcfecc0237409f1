import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repositoryRoot, spareAddress, UNUSABLE_ADDRESS } from "../kit/index.ts";
import { GATEWAY_CLASS } from "./installation.ts";
import type { Options } from "./options.ts";

const PROFILES = ["GATEWAY-HTTP", "GATEWAY-GRPC", "GATEWAY-TLS", "GATEWAY-TCP", "GATEWAY-UDP"];

/** Core conformance requires that a listener which uses one of these is refused, unless the feature is claimed. */
const REFUSED_UNLESS_CLAIMED = ["TLSRouteModeTerminate", "TLSRouteModeMixed"];

/** No test is skipped and no time-out is changed. The features come from the GatewayClass's status. */
export async function suiteFlags({ tests, core, keep }: Options, report: string): Promise<string[]> {
  const { version } = JSON.parse(readFileSync(join(repositoryRoot, "package.json"), "utf8"));
  return [
    "-test.v",
    "-test.timeout=60m",
    ...(tests.length > 0 ? [`-test.run=/^(${tests.join("|")})$`] : []),
    // Naming features turns inference off, and each profile then adds its core features.
    ...(core ? [`--supported-features=${REFUSED_UNLESS_CLAIMED}`] : []),
    `--gateway-class=${GATEWAY_CLASS}`,
    `--conformance-profiles=${PROFILES}`,
    `--usable-address=${await spareAddress()}`,
    `--unusable-address=${UNUSABLE_ADDRESS}`,
    `--cleanup-test-resources=${!keep}`,
    // The whole cluster is thrown away.
    "--cleanup-base-resources=false",
    `--report-output=${report}`,
    "--organization=chancery",
    "--project=chancery",
    `--version=v${version}`,
    // The report must have these, and the project has no public home.
    "--url=none",
    "--contact=none",
  ];
}
