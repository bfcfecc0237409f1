import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { generateSealKeys } from "@chancery/seal";
import { EDGE_URI } from "@chancery/xds";
import { stringify } from "yaml";
import { MULTICLUSTER_API } from "../../../kit/fleet-manifests.ts";
import {
  backendAddresses,
  freePort,
  hostAddress,
  type Kubernetes,
  manifests,
  type Relay,
  startBackend,
  startKubernetes,
  startRelay,
  tempDir,
} from "../../../kit/index.ts";
import { type Haproxy, startHaproxy } from "../../../kit/servers/haproxy.ts";
import { type NatsCluster, startNatsCluster } from "../../../kit/servers/nats-cluster.ts";
import { type SentinelledRedis, startSentinelledRedis } from "../../../kit/servers/redis-sentinel.ts";
import { GLOBAL_FLEET } from "./hosts.ts";
import { credentialsOf, type FleetProxy, PROXIES, startProxy } from "./proxies.ts";
import { Service } from "./service.ts";
import { Site } from "./site.ts";

const CLUSTERS = ["eu", "us"];

export interface Cluster {
  name: string;
  api: Kubernetes;
  site: Site;
  watchers: Service[];
  operator: Service;
}

/** `inbound` is the load balancer's way to it. */
export type Edge = Service & { inbound: Relay };

export interface Deployment {
  clusters: Cluster[];
  nats: NatsCluster;
  redis: SentinelledRedis;
  builders: Service[];
  edges: Edge[];
  balancer: Haproxy;
  /** The proxies' way to the load balancer. */
  front: Relay;
  proxies: FleetProxy[];
  services: Service[];
  saveLogs(dir: string): void;
  stop(): Promise<void>;
}

/** Two clusters, a hub with no single point of failure, and proxies that reach it over mTLS. */
export async function startDeployment(): Promise<Deployment> {
  const parts: { stop(): unknown }[] = [];
  const own = <T extends { stop(): unknown }>(part: T): T => {
    parts.push(part);
    return part;
  };
  const [files, nats, redis, apis] = await Promise.all([
    writeFiles(),
    startNatsCluster().then(own),
    startSentinelledRedis().then(own),
    Promise.all(CLUSTERS.map(() => startKubernetes().then(own))),
  ]);
  const toNats = { nats: nats.nodes.map(({ port }) => port) };
  const toRedis = { redis: [...redis.servers.map(({ port }) => port), ...redis.sentinelPorts] };
  const prepare = (...args: Parameters<typeof Service.prepare>) => Service.prepare(...args).then(own);

  async function prepareCluster(name: string, api: Kubernetes): Promise<Cluster> {
    const port = await freePort();
    for (const address of backendAddresses) own(await startBackend(name, { address, port }));
    await api.installCrds([manifests.schemalessCrd(MULTICLUSTER_API, "ServiceExport")]);
    const site = new Site(name, api, port);
    await site.open();

    const flags = ["--cluster", name, "--nats", nats.url, "--kubeconfig", api.kubeconfig];
    const peers = { api: [api.port], ...toNats };
    const watcher = ["watcher", ...flags, "--seal-key", files.sealKey];
    const watchers = await Promise.all([1, 2].map((n) => prepare(`watcher-${name}-${n}`, watcher, peers)));
    const operator = await prepare(`operator-${name}`, ["operator", ...flags], peers);
    return { name, api, site, watchers, operator };
  }

  async function prepareEdge(n: number): Promise<Edge> {
    const at = { address: "127.0.0.1", port: await freePort() };
    const args = [
      ...["edge", "--redis", redis.url, "--listen", `${at.address}:${at.port}`],
      ...["--unseal-key", files.unsealKey, "--tls-dir", files.edgeTls],
      // So that proxies change edges in the middle of every fault.
      ...["--max-connection-age", "20s"],
    ];
    return Object.assign(await prepare(`edge-${n}`, args, toRedis), { inbound: own(await startRelay(at)) });
  }

  const builder = ["builder", "--nats", nats.url, "--redis", redis.url, "--hub", files.hub];
  const [clusters, builders, edges] = await Promise.all([
    Promise.all(CLUSTERS.map((name, index) => prepareCluster(name, apis[index]))),
    Promise.all([1, 2].map((n) => prepare(`builder-${n}`, builder, { ...toNats, ...toRedis }))),
    Promise.all([1, 2, 3].map(prepareEdge)),
  ]);
  const services = [
    ...clusters.flatMap(({ watchers, operator }) => [...watchers, operator]),
    ...builders,
    ...edges,
  ];
  const upstreams = edges.map(({ inbound: { address, port }, opsPort }) => ({ address, port, opsPort }));
  const balancer = own(await startHaproxy(upstreams));
  const front = own(await startRelay(balancer, { address: hostAddress }));
  const [proxies] = await Promise.all([
    Promise.all(PROXIES.map((plan) => startProxy(plan, front))),
    ...services.map((service) => service.start()),
  ]);
  for (const { envoy } of proxies) own(envoy);

  return {
    ...{ clusters, nats, redis, builders, edges, balancer, front, proxies, services },
    saveLogs(dir) {
      mkdirSync(dir, { recursive: true });
      const save = (name: string, text: string) => writeFileSync(join(dir, `${name}.log`), text);
      for (const service of services) save(service.name, service.output());
      for (const { name, envoy } of proxies) save(`envoy-${name}`, envoy.output());
      for (const [index, node] of nats.nodes.entries()) save(`nats-${index}`, node.output());
      for (const [index, { output }] of redis.sentinels.entries()) save(`sentinel-${index}`, output);
      save("haproxy", balancer.output());
    },
    async stop() {
      await Promise.allSettled(clusters.map(({ site }) => site.rest()));
      await Promise.all(parts.map((part) => part.stop()));
    },
  };
}

async function writeFiles() {
  const dir = tempDir("hub");
  const write = (name: string, text: string) => {
    writeFileSync(join(dir, name), text, { mode: 0o600 });
    return join(dir, name);
  };
  const { publicKey, privateKey } = await generateSealKeys();
  const members = CLUSTERS.map((cluster) => ({ cluster, hostnames: ["*"] }));
  const hub = { clusters: CLUSTERS.map((name) => ({ name })), fleets: [{ name: GLOBAL_FLEET, members }] };
  return {
    sealKey: write("seal.pub", publicKey),
    unsealKey: write("seal.key", privateKey),
    hub: write("hub.yaml", stringify(hub)),
    edgeTls: await credentialsOf(EDGE_URI),
  };
}
