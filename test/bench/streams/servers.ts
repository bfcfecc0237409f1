import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  Child,
  freePort,
  hostAddress,
  type Leaf,
  manifests,
  type Pipeline,
  tempDir,
  tools,
} from "../../kit/index.ts";
import { accepts } from "../../kit/network/ports.ts";
import type { Host } from "../hosts.ts";
import { cachedLeaves } from "../leaves.ts";
import { CLUSTER, type Stage } from "../stage.ts";

export const secretNameOf = ({ name }: Host) => `${CLUSTER}/default/${name}`;

/** A server of the stage's secrets: our edge, or a peer. The pipeline stops it. */
export interface SecretServer {
  name: string;
  /** The one that holds the streams. */
  process: string;
  start(
    stage: Stage,
    pipeline: Pipeline,
  ): Promise<{ address: string; port: number; rotate(host: Host, leaf: Leaf): Promise<unknown> }>;
}

export const edge: SecretServer = {
  name: "chancery",
  process: "edge",
  async start({ kubernetes }, pipeline) {
    const [{ address, port }] = await Promise.all([
      pipeline.startEdge(),
      pipeline.startWatcher(CLUSTER, ["--kubeconfig", kubernetes.kubeconfig]),
      pipeline.startBuilder(),
    ]);
    return { address, port, rotate: ({ name }, leaf) => kubernetes.apply(manifests.tlsSecret(name, leaf)) };
  },
};

export const peers: SecretServer[] = ["SnapshotCache", "LinearCache"].map((cache) => ({
  name: cache,
  process: "go-control-plane",
  async start({ hosts }, pipeline) {
    const secretOf = (host: Host, { cert, key }: Leaf) => ({ name: secretNameOf(host), cert, key });
    const secrets = join(tempDir("peer"), "secrets.json");
    writeFileSync(
      secrets,
      JSON.stringify((await cachedLeaves(hosts)).map(({ host, leaf }) => secretOf(host, leaf))),
    );
    const [port, controlPort] = [await freePort(), await freePort()];
    const control = `127.0.0.1:${controlPort}`;
    const flags = [
      "-cache",
      cache,
      "-secrets",
      secrets,
      "-xds",
      `${hostAddress}:${port}`,
      "-control",
      control,
    ];
    await pipeline.own(new Child(tools.path("go-control-plane"), flags)).ready(() => accepts(controlPort));
    return {
      address: hostAddress,
      port,
      rotate: (host, leaf) =>
        fetch(`http://${control}`, { method: "POST", body: JSON.stringify(secretOf(host, leaf)) }),
    };
  },
}));
