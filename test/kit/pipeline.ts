import { join } from "node:path";
import { type Chancery, runChancery, startChancery } from "./chancery.ts";
import { freePort } from "./network/ports.ts";
import { hostAddress } from "./network/private-network.ts";
import { tempDir } from "./paths.ts";
import { type Envoy, type EnvoyOptions, startEnvoy } from "./servers/envoy.ts";
import { type Nats, startNats } from "./servers/nats.ts";
import { type Redis, startRedis } from "./servers/redis.ts";

export interface PipelineOptions {
  /** Given to every service. */
  env?: NodeJS.ProcessEnv;
  args?: string[];
  /** Builders sign certificates, edges require them, and each proxy is given one. */
  mtls?: boolean;
}

export interface Edge extends Chancery {
  address: string;
  port: number;
}

export interface ProxyOptions extends Omit<EnvoyOptions, "bootstrap"> {
  fleet: string;
  /** An edge, or a relay in front of one. */
  xds: { address: string; port: number };
  sotw?: boolean;
  /** With `mtls`, the cluster that its certificate names. A global fleet needs one. */
  cluster?: string;
  /** A folder that holds its certificate. With `mtls`, the default is a new one, as for a VM called as its node is. */
  tlsDir?: string;
  /** More flags for `chancery bootstrap`. */
  args?: string[];
}

/** Real NATS and Redis, and Chancery's services as separate processes. It stops all that it started. */
export interface Pipeline {
  nats: Nats;
  redis: Redis;
  /** The folder that `chancery init` wrote. */
  keys: string;
  /** With `mtls`, the folder that `chancery issue-edge` wrote for all edges. */
  edgeTls: string;
  /** `source` is such as `["--dir", folder]`. A later flag overrides an earlier one, so `--nats` may be given too. */
  startWatcher(cluster: string, source: string[]): Promise<Chancery>;
  startOperator(cluster: string, source: string[]): Promise<Chancery>;
  startBuilder(args?: string[]): Promise<Chancery>;
  startEdge(args?: string[]): Promise<Edge>;
  /** `source` is as for a watcher, and `hub` is an edge or a relay in front of one. */
  startStandby(cluster: string, source: string[], hub: ProxyOptions["xds"]): Promise<Edge>;
  /** On a free loopback port. `url` has no final slash. */
  startConsole(args?: string[]): Promise<Chancery & { url: string }>;
  /** Gives a folder with a new proxy certificate, from `chancery issue-proxy`. */
  issueProxy(fleet: string, name: string, cluster?: string): Promise<string>;
  /** An Envoy on a host of its own, from `chancery bootstrap`. It is not yet ready. */
  startProxy(options: ProxyOptions): Promise<Envoy>;
  /** Every service that was started. */
  services: Chancery[];
  /** Has something else stopped with the pipeline. */
  own<T extends { stop(): unknown }>(part: T): T;
  stop(): Promise<void>;
}

export async function startPipeline({ env, args = [], mtls }: PipelineOptions = {}): Promise<Pipeline> {
  const [keys, edgeTls] = [tempDir("keys"), tempDir("edge-tls")];
  const [nats, redis] = await Promise.all([startNats(), startRedis(), succeed(["init", "--out", keys])]);
  if (mtls) await succeed(["issue-edge", "--ca-dir", keys, "--out", edgeTls]);
  const parts: { stop(): unknown }[] = [];
  const services: Chancery[] = [];
  let proxies = 0;

  function own<T extends { stop(): unknown }>(part: T): T {
    parts.push(part);
    return part;
  }
  async function startService(name: string, flags: string[]) {
    const service = own(startChancery([name, ...args, ...flags], { env }));
    services.push(service);
    await service.waitForLog(`${name} started`);
    return service;
  }

  async function issueProxy(fleet: string, name: string, cluster?: string): Promise<string> {
    const out = tempDir("proxy-tls");
    const identity = ["--fleet", fleet, "--name", name, ...(cluster ? ["--cluster", cluster] : [])];
    await succeed(["issue-proxy", "--ca-dir", keys, ...identity, "--out", out]);
    return out;
  }

  return {
    nats,
    redis,
    keys,
    edgeTls,
    services,
    own,
    issueProxy,
    startWatcher: (cluster, source) =>
      startService("watcher", [
        "--cluster",
        cluster,
        "--nats",
        nats.url,
        "--seal-key",
        join(keys, "seal.pub"),
        ...source,
      ]),
    startOperator: (cluster, source) =>
      startService("operator", ["--cluster", cluster, "--nats", nats.url, ...source]),
    startBuilder: (extra = []) =>
      startService("builder", [
        "--nats",
        nats.url,
        "--redis",
        redis.url,
        ...(mtls ? ["--ca-dir", keys] : []),
        ...extra,
      ]),
    async startEdge(extra = []) {
      const at = { address: hostAddress, port: await freePort() };
      const flags = [
        "--redis",
        redis.url,
        "--unseal-key",
        join(keys, "seal.key"),
        ...(mtls ? ["--tls-dir", edgeTls] : ["--insecure"]),
      ];
      return Object.assign(
        await startService("edge", [...flags, "--listen", `${at.address}:${at.port}`, ...extra]),
        at,
      );
    },
    async startStandby(cluster, source, hub) {
      const [at, out] = [{ address: hostAddress, port: await freePort() }, tempDir("standby-tls")];
      if (mtls) await succeed(["issue-standby", "--ca-dir", keys, "--cluster", cluster, "--out", out]);
      const flags = [
        ...["--cluster", cluster, "--nats", nats.url, "--hub-xds", `${hub.address}:${hub.port}`],
        ...["--listen", `${at.address}:${at.port}`, ...(mtls ? ["--tls-dir", out] : ["--insecure"])],
      ];
      return Object.assign(await startService("standby", [...flags, ...source]), at);
    },
    async startConsole(extra = []) {
      const flags = ["--redis", redis.url, "--listen", `127.0.0.1:${await freePort()}`];
      const service = await startService("console", [...flags, ...extra]);
      return Object.assign(service, { url: String((await service.waitForLog("serving the console")).url) });
    },
    async startProxy({ fleet, xds, sotw, args = [], cluster, tlsDir, ...options }) {
      const node = `proxy-${++proxies}`;
      const folder = tlsDir ?? (mtls ? await issueProxy(fleet, node, cluster) : undefined);
      const flags = [
        "--fleet",
        fleet,
        "--xds",
        `${xds.address}:${xds.port}`,
        "--node-id",
        node,
        ...(folder ? ["--tls-dir", folder, "--sds-dir", tempDir("sds")] : []),
      ];
      const bootstrap = await succeed(["bootstrap", ...flags, ...args, ...(sotw ? ["--sotw"] : [])]);
      return own(await startEnvoy({ bootstrap, isolated: true, ...options }));
    },
    async stop() {
      await Promise.all(parts.map((part) => part.stop()));
      await Promise.all([nats.stop(), redis.stop()]);
    },
  };
}

async function succeed(args: string[]): Promise<string> {
  const { status, stdout, stderr } = await runChancery(args);
  if (status !== 0) throw new Error(`chancery ${args.join(" ")} gave status ${status}: ${stderr}`);
  return stdout;
}
