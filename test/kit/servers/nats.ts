import { cpSync, mkdirSync } from "node:fs";
import { Child } from "../child.ts";
import { freePort } from "../network/ports.ts";
import { removeDir, tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";

export interface Nats {
  url: string;
  address: string;
  port: number;
  output(): string;
  /** Keeps the store, so that `start` brings the same data back on the same port. */
  stop(): Promise<void>;
  start(): Promise<void>;
  /** As `stop`, but with SIGKILL. */
  kill(): Promise<void>;
  /** Has it read its configuration again. */
  reload(): Promise<void>;
  /** SIGSTOP freezes it, and SIGCONT thaws it. */
  signal(signal: NodeJS.Signals): void;
  /** Restarts with an empty store. */
  wipe(): Promise<void>;
  /** Gives a copy of the store for `restore`. The server restarts, so that the copy is consistent. */
  save(): Promise<string>;
  /** Restarts from an older copy. */
  restore(saved: string): Promise<void>;
}

/** A NATS server with JetStream. */
export async function startNats({ args = [] }: { args?: string[] } = {}): Promise<Nats> {
  const address = "127.0.0.1";
  const port = await freePort();
  const store = tempDir("nats");
  const flags = ["--addr", address, "--port", `${port}`, "--jetstream", "--store_dir", store, ...args];
  let server: Child;

  async function start() {
    if (server?.running) return;
    mkdirSync(store, { recursive: true });
    server = new Child(tools.path("nats-server"), flags);
    await server.ready(() => {
      if (!server.output.includes("Server is ready")) throw new Error("not ready yet");
    });
  }
  async function stop() {
    await server.stop();
  }
  async function whileStopped(change: () => void) {
    await stop();
    change();
    await start();
  }

  await start();
  return {
    url: `nats://${address}:${port}`,
    address,
    port,
    output: () => server.output,
    stop,
    start,
    kill: () => server.kill(),
    async reload() {
      const from = server.stderr.length;
      server.signal("SIGHUP");
      await server.waitFor("reload", () => {
        if (!server.stderr.includes("Reloaded server configuration", from)) throw new Error("not yet");
      });
    },
    signal: (signal) => server.signal(signal),
    wipe: () => whileStopped(() => removeDir(store)),
    async save() {
      const saved = tempDir("nats-copy");
      await whileStopped(() => cpSync(store, saved, { recursive: true }));
      return saved;
    },
    restore: (saved) =>
      whileStopped(() => {
        removeDir(store);
        cpSync(saved, store, { recursive: true });
      }),
  };
}
