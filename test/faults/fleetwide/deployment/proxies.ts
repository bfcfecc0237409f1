import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { proxyUri } from "@chancery/xds";
import { type Envoy, pki, runChancery, startEnvoy, tempDir } from "../../../kit/index.ts";
import { GLOBAL_FLEET } from "./hosts.ts";

export interface ProxyPlan {
  name: string;
  fleet: string;
  /** Where it runs. */
  cluster: string;
  sotw: boolean;
}

export interface FleetProxy extends ProxyPlan {
  envoy: Envoy;
  /** Starts another from the same bootstrap, which has never been sent anything. */
  startTwin(): Promise<FleetProxy>;
}

export const PROXIES: ProxyPlan[] = [
  { name: "world-delta", fleet: GLOBAL_FLEET, cluster: "eu", sotw: false },
  { name: "world-sotw", fleet: GLOBAL_FLEET, cluster: "us", sotw: true },
  { name: "eu-sotw", fleet: "eu.default.web", cluster: "eu", sotw: true },
  { name: "us-delta", fleet: "us.default.web", cluster: "us", sotw: false },
];

/** A folder that holds a certificate for one end of xDS. */
export async function credentialsOf(uri: string): Promise<string> {
  const [dir, { cert, key, ca }] = [tempDir("xds-tls"), await pki.issue({ names: [uri] })];
  for (const [file, text] of Object.entries({ "tls.crt": cert, "tls.key": key, "ca.crt": ca }))
    writeFileSync(join(dir, file), text);
  return dir;
}

export async function startProxy(
  plan: ProxyPlan,
  xds: { address: string; port: number },
): Promise<FleetProxy> {
  const { status, stdout, stderr } = await runChancery(
    [
      ...["bootstrap", "--fleet", plan.fleet, "--node-id", plan.name, "--xds", `${xds.address}:${xds.port}`],
      ...["--tls-dir", await credentialsOf(proxyUri(plan)), ...(plan.sotw ? ["--sotw"] : [])],
    ],
    { timeout: 120_000 },
  );
  if (status !== 0) throw new Error(stderr);

  const start = async (name: string): Promise<FleetProxy> => ({
    ...plan,
    name,
    envoy: await startEnvoy({ bootstrap: stdout.replace(`"${plan.name}"`, `"${name}"`), isolated: true }),
    startTwin: () => start(`fresh-${name}`),
  });
  return start(plan.name);
}
