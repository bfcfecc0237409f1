import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Child } from "../child.ts";
import { exchange, type Reply } from "../clients/exchange.ts";
import type { Json } from "../json.ts";
import { addNeighbour } from "../network/neighbour.ts";
import { removeDir, tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";

export interface EnvoyOptions {
  /** YAML or JSON. Its admin address is replaced by a Unix socket, so admin ports never collide. */
  bootstrap: string | object;
  /**
   * Gives it a host of its own, so that several Envoys can bind one port. Needs "network".
   * It then reaches the test's servers at `hostAddress`, not on loopback.
   */
  isolated?: boolean;
  drainSeconds?: number;
  logLevel?: string;
  args?: string[];
}

export interface Envoy {
  /** Where to dial its listeners. */
  address: string;
  admin(path: string, method?: string): Promise<Reply>;
  /** Waits until it has its first configuration and takes traffic. */
  ready(timeout?: number): Promise<void>;
  isReady(): Promise<boolean>;
  /** Counters and gauges whose names match a regular expression. */
  stats(filter?: string | RegExp): Promise<Record<string, number>>;
  /** The parsed `/config_dump`, with endpoints. `query` is such as `resource=dynamic_listeners`. */
  configDump(query?: string): Promise<Json>;
  output(): string;
  stop(): Promise<void>;
}

/** Resolves once the admin interface answers, which is before Envoy is ready. */
export async function startEnvoy(options: EnvoyOptions): Promise<Envoy> {
  const { bootstrap, isolated, drainSeconds = 1, logLevel = "warn", args = [] } = options;
  const dir = tempDir("envoy");
  const socketPath = join(dir, "admin.sock");
  const file = join(dir, typeof bootstrap === "string" ? "bootstrap.yaml" : "bootstrap.json");
  writeFileSync(file, typeof bootstrap === "string" ? bootstrap : JSON.stringify(bootstrap));

  const command: [string, string[]] = [
    tools.path("envoy"),
    [
      ["--config-path", file],
      ["--config-yaml", JSON.stringify({ admin: { address: { pipe: { path: socketPath } } } })],
      ["--disable-hot-restart", "--reject-unknown-dynamic-fields"],
      ["--concurrency", "1"],
      ["--file-flush-interval-msec", "100"],
      ["--drain-time-s", `${drainSeconds}`],
      ["--log-level", logLevel],
      args,
    ].flat(),
  ];
  const host = isolated ? await addNeighbour() : undefined;
  const envoy = new Child(...(host?.wrap(...command) ?? command), { name: "envoy" });

  const admin = (path: string, method = "GET") => exchange({ socketPath, path, method });
  const adminJson = async (path: string) => JSON.parse((await admin(path)).body);
  async function stop() {
    await envoy.stop();
    await host?.remove();
    removeDir(dir);
  }
  async function checkReady() {
    const { status, body } = await admin("/ready");
    if (status !== 200) throw new Error(`Envoy is ${body.trim()}`);
  }

  await envoy
    .ready(() => admin("/ready"))
    .catch(async (error: unknown) => {
      await stop();
      throw error;
    });
  return {
    address: host?.address ?? "127.0.0.1",
    admin,
    ready: (timeout) => envoy.waitFor("get ready", checkReady, timeout),
    isReady: async () => (await admin("/ready")).status === 200,
    async stats(filter = ".") {
      const pattern = encodeURIComponent(typeof filter === "string" ? filter : filter.source);
      const stats: { name?: string; value?: unknown }[] = (
        await adminJson(`/stats?format=json&filter=${pattern}`)
      ).stats;
      return Object.fromEntries(
        stats.flatMap(({ name, value }) => (typeof value === "number" ? [[name, value]] : [])),
      );
    },
    configDump: (query) => adminJson(`/config_dump?include_eds${query ? `&${query}` : ""}`),
    output: () => envoy.output,
    stop,
  };
}
