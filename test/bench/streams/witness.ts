import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { type Pipeline, runChancery, startEnvoy, tempDir } from "../../kit/index.ts";
import { tlsSocket, typed } from "../../kit/raw-envoy.ts";
import { type Host, HTTPS_PORT } from "../hosts.ts";
import { CLUSTER, fleetOf } from "../stage.ts";
import { secretNameOf } from "./servers.ts";

/** A proxy's certificate, as a folder and as PEM. */
export async function issueIdentity(pipeline: Pipeline) {
  const folder = await pipeline.issueProxy(fleetOf(CLUSTER), "bench");
  const [ca, cert, key] = ["ca.crt", "tls.crt", "tls.key"].map((file) =>
    readFileSync(join(folder, file), "utf8"),
  );
  return { folder, tls: { ca, cert, key } };
}

/** A real Envoy that takes one host's secret over ADS, and nothing else. It shows that what is sent can be served. */
export async function startWitness(xds: { address: string; port: number }, host: Host, tlsDir?: string) {
  const tls = tlsDir ? ["--tls-dir", tlsDir, "--sds-dir", tempDir("sds")] : [];
  const { stdout } = await runChancery([
    "bootstrap",
    "--fleet",
    fleetOf(CLUSTER),
    "--xds",
    `${xds.address}:${xds.port}`,
    ...tls,
  ]);
  const bootstrap = parse(stdout);
  const { ads_config, lds_config: sds_config } = bootstrap.dynamic_resources;
  const chain = {
    ...tlsSocket("Downstream", {
      tls_certificate_sds_secret_configs: [{ name: secretNameOf(host), sds_config }],
    }),
    filters: [{ name: "echo", typed_config: typed("envoy.extensions.filters.network.echo.v3.Echo", {}) }],
  };
  bootstrap.dynamic_resources = { ads_config };
  bootstrap.static_resources.listeners = [
    { address: { socket_address: { address: "0.0.0.0", port_value: HTTPS_PORT } }, filter_chains: [chain] },
  ];
  return startEnvoy({ bootstrap, isolated: true });
}
