import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BuildGraph } from "@chancery/builder";
import { readManifests } from "@chancery/source";
import { publishOffline } from "@chancery/watcher";
import type { RenderedResource } from "@chancery/xds";
import { MULTICLUSTER_API } from "../../../kit/fleet-manifests.ts";
import { eventually, type Json, tempDir } from "../../../kit/index.ts";
import type { Cluster } from "../deployment/deployment.ts";
import { GLOBAL_FLEET } from "../deployment/hosts.ts";

const COLLECTIONS = [
  ...["namespaces", "services", "secrets"].map((plural) => `/api/v1/${plural}`),
  ...["gatewayclasses", "gateways", "listenersets", "httproutes"].map(
    (plural) => `/apis/gateway.networking.k8s.io/v1/${plural}`,
  ),
  "/apis/discovery.k8s.io/v1/endpointslices",
  "/apis/chancery.dev/v1alpha1/fleets",
  `/apis/${MULTICLUSTER_API}/serviceexports`,
];

/** Gives one fleet's resources. */
export type Build = (fleet: string) => RenderedResource[];

let scratch: string | undefined;

export async function objectsIn({ api }: Cluster, collections = COLLECTIONS): Promise<Json[]> {
  const lists = collections.map(async (path) => {
    // A server that has just started says that it is ready before it can list every kind.
    const { apiVersion, kind, items } = await eventually(
      async () => {
        const { status, body } = await api.request("GET", path);
        if (status !== 200) throw new Error(`GET ${path} answered ${status}: ${body}`);
        return JSON.parse(body);
      },
      { timeout: 120_000, interval: 200 },
    );
    return items.map(({ metadata: { managedFields: _, ...metadata }, ...item }: Json) => ({
      ...{ apiVersion, kind: kind.replace(/List$/, ""), metadata },
      ...item,
    }));
  });
  return (await Promise.all(lists)).flat();
}

/** A new graph over what the API servers hold now. It shares no state with the services, NATS or Redis. */
export async function buildFromScratch(clusters: readonly Cluster[]): Promise<Build> {
  const graph = new BuildGraph();
  const members = clusters.map(({ name }) => ({ cluster: name, hostnames: ["*"] }));
  graph.setGlobalFleets([{ name: GLOBAL_FLEET, members }]);
  const listings = await Promise.all(clusters.map(recordsOf));
  graph.apply(listings.flat());
  const built = [...graph.resources()];
  return (name) => built.flatMap(({ fleet, resource }) => (fleet === name ? resource : []));
}

/** A bad Secret counts as its last good form, which is the one thing that the source no longer knows. */
async function recordsOf(cluster: Cluster) {
  const objects = (await objectsIn(cluster)).map(
    (object) => (object.kind === "Secret" && cluster.site.lastGood.get(object.metadata.name)) || object,
  );
  scratch ??= tempDir("listing");
  const file = join(scratch, `${cluster.name}.json`);
  writeFileSync(file, JSON.stringify({ apiVersion: "v1", kind: "List", items: objects }));
  const { records, problems } = await readManifests([file]);
  const refused = problems.find(({ severity }) => severity === "error");
  if (refused) throw new Error(`The suite's own objects are refused: ${refused.message}`);
  const published = await publishOffline(cluster.name, records);
  return published.map((record) => ({ cluster: cluster.name, ref: record.ref, record }));
}
