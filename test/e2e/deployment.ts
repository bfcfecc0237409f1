import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connectRedisStore } from "@chancery/store";
import { createLogger } from "@chancery/telemetry";
import { expect } from "vitest";
import {
  eventually,
  hostAddress,
  manifests,
  openXds,
  startBackend,
  startKubernetes,
  startRelay,
  tempDir,
} from "../kit/index.ts";
import { expectServed, gatewayOf, issueFor, serviceOf } from "./hosts.ts";

export const FLEET = "eu.default.web";

export const FORMS = [
  { form: "delta", sotw: false },
  { form: "state-of-the-world", sotw: true },
];

export const clusterOf = (service) => `eu/default/${service}/80/http1`;

export async function inKubernetes(pipeline) {
  const kubernetes = pipeline.own(await startKubernetes());
  return { ...kubernetes, flags: ["--kubeconfig", kubernetes.kubeconfig] };
}

/** For suites about what comes after the source, which need not wait for an API server. */
export function inDirectory() {
  const directory = tempDir("source");
  const objects = new Map();
  async function apply(...applied) {
    for (const one of applied) objects.set(`${one.kind} ${one.metadata.namespace} ${one.metadata.name}`, one);
    writeFileSync(join(directory, ".draft"), manifests.toYaml(...objects.values()));
    renameSync(join(directory, ".draft"), join(directory, "all.yaml"));
  }
  return { apply, flags: ["--dir", directory] };
}

/** Cluster `eu` with these hosts routed to the backend `blue`, a spare backend `green`, and one of each service. */
export async function deploy(pipeline, startSource, hosts) {
  const { own } = pipeline;
  const [source, builder, edge, blue, green, store] = await Promise.all([
    startSource(pipeline),
    pipeline.startBuilder(),
    pipeline.startEdge(),
    startBackend("blue").then(own),
    startBackend("green").then(own),
    connectRedisStore(pipeline.redis.url, createLogger("silent")).then(own),
  ]);
  const { leaves, objects } = await gatewayOf(hosts, blue);
  await source.apply(...objects, ...serviceOf(green));
  const watcher = await pipeline.startWatcher("eu", source.flags);
  await builder.waitForLog("committed a revision");

  return {
    source,
    watcher,
    builder,
    edge,
    blue,
    green,
    store,
    leaves,
    startProxy: (options = {}) => pipeline.startProxy({ fleet: FLEET, xds: edge, ...options }),
    openXds: (options = {}) => own(openXds({ fleet: FLEET, xds: edge, ...options })),
    startRelay: (to = edge) => startRelay(to, { address: hostAddress }).then(own),
    /** Also a barrier: these Envoys have then had the chance to see every earlier change of a Secret. */
    async rotate(host, envoys = []) {
      leaves[host] = await issueFor(host);
      await source.apply(leaves[host].secret);
      await expectServed(envoys, host, leaves[host]);
    },
    /** Makes a change, and waits for a commit. */
    async committed(change) {
      const { revision } = await store.snapshots.head(FLEET);
      await change();
      await eventually(async () => expect((await store.snapshots.head(FLEET)).revision).not.toBe(revision));
    },
  };
}

export const statOf = async (envoy, name) => (await envoy.stats(`^${name}$`))[name] ?? 0;

export async function expectNothingRejected(envoy) {
  expect(Object.entries(await envoy.stats(/update_rejected$/)).filter(([, count]) => count > 0)).toEqual([]);
}

/** The clusters that came over xDS, and are warm. */
export async function clustersOf(envoy) {
  const { configs = [] } = await envoy.configDump("resource=dynamic_active_clusters");
  return configs.map(({ cluster }) => cluster.name).sort();
}
