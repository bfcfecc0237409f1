import { mkdirSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { callOnce, dial } from "../kit/clients/grpc.ts";
import { eventually, freePort, hostAddress, startChancery, tempDir } from "../kit/index.ts";

const HEALTH = [
  "/grpc.health.v1.Health/Check",
  "grpc.health.v1.HealthCheckRequest",
  "grpc.health.v1.HealthCheckResponse",
];
const CSDS = [
  "/envoy.service.status.v3.ClientStatusDiscoveryService/FetchClientStatus",
  "envoy.service.status.v3.ClientStatusRequest",
  "envoy.service.status.v3.ClientStatusResponse",
];

/** An edge with these flags and no others, beyond where it listens and where Redis is. */
export async function startEdgeWith(pipeline, flags, options) {
  const at = { address: hostAddress, port: await freePort() };
  const ops = `127.0.0.1:${await freePort()}`;
  const places = ["--redis", pipeline.redis.url, "--listen", `${at.address}:${at.port}`, "--ops-listen", ops];
  const edge = pipeline.own(startChancery(["edge", ...places, ...flags], options));
  await edge.waitForLog("edge started");

  /** By name and labels, without the prefix. */
  async function metrics() {
    const text = await (await fetch(`http://${ops}/metrics`)).text();
    return Object.fromEntries(
      Array.from(text.matchAll(/^chancery_(\S+) (\S+)$/gm), ([, name, value]) => [name, Number(value)]),
    );
  }
  return Object.assign(edge, at, {
    metrics,
    expectMetrics: (expected) =>
      eventually(async () => expect(await metrics()).toMatchObject(expected), { interval: 50 }),
    readiness: async () => (await fetch(`http://${ops}/readyz`)).status,
    health: async (request = {}, tls) => (await callOnce(dial(at, tls), HEALTH, request)).status,
    clientStatus: (request = {}, tls) => clientStatusAt(at, request, tls),
  });
}

export const startPlainEdge = (pipeline, flags = [], options) =>
  startEdgeWith(pipeline, ["--insecure", "--unseal-key", join(pipeline.keys, "seal.key"), ...flags], options);

/** A folder that changes as kubelet changes a mounted Secret: by swapping one link. */
export function mountedSecret(first) {
  const dir = tempDir("mounted");
  let versions = 0;
  function swap({ cert, key, ca }) {
    const version = `..${++versions}`;
    mkdirSync(join(dir, version));
    for (const [name, text] of Object.entries({ "tls.crt": cert, "tls.key": key, "ca.crt": ca }))
      writeFileSync(join(dir, version, name), text);
    symlinkSync(version, join(dir, "..data_tmp"));
    renameSync(join(dir, "..data_tmp"), join(dir, "..data"));
  }
  swap(first);
  for (const name of ["tls.crt", "tls.key", "ca.crt"]) symlinkSync(`..data/${name}`, join(dir, name));
  return { dir, swap };
}

export const clientStatusAt = async (at, request = {}, tls) =>
  (await callOnce(dial(at, tls), CSDS, request)).config ?? [];
