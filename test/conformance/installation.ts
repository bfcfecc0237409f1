import { type Cluster, eventually, startCluster, startPipeline } from "../kit/index.ts";

export const GATEWAY_CLASS = "chancery";

/** Chancery, with mutual TLS between its edge and the proxies, serving a closed cluster. */
export interface Installation {
  cluster: Cluster;
  /** Every service's and every container's output, by name. */
  logs(): Record<string, string>;
  stop(): Promise<void>;
}

/** Small proxies, since a dozen fleets share one machine. */
const fleet = {
  apiVersion: "chancery.dev/v1alpha1",
  kind: "Fleet",
  metadata: { name: "small" },
  spec: { replicas: 1, concurrency: 1, drainTimeout: "1s" },
};

const gatewayClass = {
  apiVersion: "gateway.networking.k8s.io/v1",
  kind: "GatewayClass",
  metadata: { name: GATEWAY_CLASS },
  spec: {
    controllerName: "chancery.dev/gateway-controller",
    parametersRef: { group: "chancery.dev", kind: fleet.kind, name: fleet.metadata.name },
  },
};

export async function install(): Promise<Installation> {
  const [cluster, pipeline] = await Promise.all([
    startCluster({ channel: "experimental" }),
    startPipeline({ mtls: true }),
  ]);
  await cluster.apply(fleet, gatewayClass);
  const source = ["--kubeconfig", cluster.kubeconfig];
  const [builder, edge, watcher] = await Promise.all([
    pipeline.startBuilder(),
    pipeline.startEdge(),
    pipeline.startWatcher("conformance", source),
  ]);
  const xds = `${edge.address}:${edge.port}`;
  const operator = await pipeline.startOperator("conformance", [...source, "--proxy-xds", xds]);

  // The suite reads these once, as it starts, to choose its tests.
  await eventually(async () => {
    const { status } = await cluster.get(gatewayClass);
    if (!status.supportedFeatures)
      throw new Error(`The GatewayClass lists no features: ${JSON.stringify(status)}`);
  });

  const services = Object.entries({ watcher, builder, edge, operator });
  return {
    cluster,
    logs: () => ({
      ...cluster.logs(),
      ...Object.fromEntries(services.map(([name, service]) => [name, service.output()])),
    }),
    async stop() {
      await pipeline.stop();
      await cluster.stop();
    },
  };
}
