import { once } from "node:events";
import { createServer, type Server } from "node:https";
import { listen } from "../network/ports.ts";
import { hostAddress } from "../network/private-network.ts";
import { pki } from "../pki.ts";
import { type Api, pathOf } from "./api.ts";
import type { Sources } from "./environment.ts";
import { Pod, type Surroundings } from "./pod.ts";

export interface Kubelet {
  /** Every Pod that it has run, also the deleted ones. */
  pods(): Pod[];
  /** Call it once the Api's signal has ended. */
  stop(): Promise<void>;
}

const NODE = "pod-runner";

/** Stands in for the scheduler and for kubelet, on a cluster of one Node. */
export async function startKubelet(api: Api, shared: Omit<Surroundings, keyof Sources>): Promise<Kubelet> {
  const byUid = new Map<string, Pod>();
  const pods = () => [...byUid.values()];
  const logServer = await serveLogs(pods);
  await registerNode(api, await listen(logServer, hostAddress));

  const sources = { secrets: api.mirror("/api/v1/secrets"), configMaps: api.mirror("/api/v1/configmaps") };
  for (const source of Object.values(sources)) {
    source.onChange(() => {
      for (const pod of pods()) pod.refreshVolumes();
    });
  }

  const wanted = api.mirror("/api/v1/pods");
  const bound = new Set<string>();
  wanted.onChange(() => {
    if (api.signal.aborted) return;
    for (const object of wanted.all()) {
      const { uid, name } = object.metadata;
      if (object.spec.nodeName === NODE) {
        if (!byUid.has(uid)) byUid.set(uid, new Pod(object, api, { ...sources, ...shared }));
        byUid.get(uid)?.update(object);
      } else if (!object.spec.nodeName && !bound.has(uid)) {
        bound.add(uid);
        const binding = { metadata: { name, uid }, target: { kind: "Node", name: NODE } };
        void api.write("POST", `${pathOf("pods", object.metadata)}/binding`, binding);
      }
    }
    const present = new Set(wanted.all().map(({ metadata }) => metadata.uid));
    for (const [uid, pod] of byUid) if (!present.has(uid)) pod.kill();
  });

  return {
    pods,
    async stop() {
      for (const pod of pods()) pod.kill();
      logServer.close().closeAllConnections();
      await Promise.all([once(logServer, "close"), ...pods().map(({ finished }) => finished)]);
    },
  };
}

function registerNode(api: Api, port: number): Promise<void> {
  return api.write("POST", "/api/v1/nodes", {
    metadata: { name: NODE, labels: { "kubernetes.io/hostname": NODE } },
    status: {
      addresses: [{ type: "InternalIP", address: hostAddress }],
      daemonEndpoints: { kubeletEndpoint: { Port: port } },
      conditions: [{ type: "Ready", status: "True" }],
    },
  });
}

/** What the API server asks when a client wants a Pod's log. */
async function serveLogs(pods: () => Pod[]): Promise<Server> {
  const { cert, key } = await pki.issue({ names: [hostAddress] });
  return createServer({ cert, key }, (request, response) => {
    const { pathname, searchParams } = new URL(request.url ?? "", "https://node");
    const [, pod, container] = pathname.match(/^\/containerLogs\/(.+)\/([^/]+)$/) ?? [];
    const slot = pods()
      .findLast(({ name }) => name === pod)
      ?.slots.find(({ spec }) => spec.name === container);
    if (!slot) return void response.writeHead(404).end("no such container");
    const since = Date.parse(searchParams.get("sinceTime") ?? "") || 0;
    response.end(slot.log.flatMap(({ time, text }) => (time >= since ? `${text}\n` : [])).join(""));
  });
}
