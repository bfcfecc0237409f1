import { Child } from "../child.ts";
import { exchange } from "../clients/exchange.ts";
import { freePort } from "../network/ports.ts";
import { tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";

export interface Etcd {
  url: string;
  stop(): Promise<void>;
  start(): Promise<void>;
}

export async function startEtcd(): Promise<Etcd> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const peerUrl = `http://127.0.0.1:${await freePort()}`;
  const flags = [
    `--data-dir=${tempDir("etcd")}`,
    `--listen-client-urls=${url}`,
    `--advertise-client-urls=${url}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    "--unsafe-no-fsync",
    "--log-level=warn",
  ];
  let server: Child;

  async function start() {
    if (server?.running) return;
    server = new Child(tools.path("etcd"), flags);
    await server.ready(async () => {
      const { status, body } = await exchange({ host: "127.0.0.1", port, path: "/health" });
      if (status !== 200) throw new Error(body);
    });
  }

  await start();
  return {
    url,
    start,
    async stop() {
      await server.stop();
    },
  };
}
