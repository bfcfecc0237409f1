import { once } from "node:events";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { Child } from "../child.ts";
import { freePort } from "../network/ports.ts";
import { tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";

export interface Redis {
  url: string;
  address: string;
  port: number;
  output(): string;
  /** Dumps the data, so that `start` brings it back on the same port. */
  stop(): Promise<void>;
  start(): Promise<void>;
  /** With no dump. */
  kill(): Promise<void>;
  /** SIGSTOP freezes it, and SIGCONT thaws it. */
  signal(signal: NodeJS.Signals): void;
  /** Restarts with no data. */
  wipe(): Promise<void>;
  /** Empties the running server; its clients stay connected and are told nothing. */
  flush(): Promise<void>;
  /** Gives the path of an uncompressed dump for `restore`. The server keeps running. */
  save(): Promise<string>;
  /** Restarts from an older dump, as after a failover to a replica that lagged. */
  restore(saved: string): Promise<void>;
}

export interface RedisOptions {
  args?: string[];
  /** Its first master. The role is kept in a file, where a Sentinel's later choice outlasts a restart. */
  replicaOf?: { address: string; port: number };
  /** Holds tls.crt, tls.key and ca.crt. The server then speaks only TLS, and wants a client certificate. */
  tlsDir?: string | undefined;
}

/** As arguments, for Redis and Sentinel alike. */
export function listening(port: number, tlsDir: string | undefined): string[] {
  if (!tlsDir) return ["--port", `${port}`];
  return [
    ["--port", "0", "--tls-port", `${port}`, "--tls-replication", "yes"],
    ["--tls-cert-file", join(tlsDir, "tls.crt"), "--tls-key-file", join(tlsDir, "tls.key")],
    ["--tls-ca-cert-file", join(tlsDir, "ca.crt")],
  ].flat();
}

/** `flush` and `save` need a server with no TLS and no password. */
export async function startRedis({ args = [], replicaOf, tlsDir }: RedisOptions = {}): Promise<Redis> {
  const address = "127.0.0.1";
  const port = await freePort();
  const dir = tempDir("redis");
  const dump = join(dir, "dump.rdb");
  const persistence = ["--dir", dir, "--save", "", "--shutdown-on-sigterm", "save", "--rdbcompression", "no"];
  const configuration = join(dir, "redis.conf");
  writeFileSync(configuration, replicaOf ? `replicaof ${replicaOf.address} ${replicaOf.port}\n` : "");
  let server: Child;

  async function send(command: string) {
    const socket = connect(port, address);
    socket.write(`${command}\r\n`);
    const answered = once(socket, "data", { signal: AbortSignal.timeout(30_000) });
    const reply = String(await answered.finally(() => socket.destroy()));
    if (!reply.startsWith("+")) throw new Error(`Redis answered ${command} with ${reply}`);
  }
  async function start() {
    if (server?.running) return;
    server = new Child(tools.path("redis-server"), [
      configuration,
      "--bind",
      address,
      ...listening(port, tlsDir),
      ...persistence,
      ...args,
    ]);
    await server.ready(() => {
      if (!server.output.includes("Ready to accept connections")) throw new Error("not ready yet");
    });
  }
  async function crashAnd(change: () => void) {
    await server.kill();
    change();
    await start();
  }

  await start();
  return {
    url: `${tlsDir ? "rediss" : "redis"}://${address}:${port}`,
    address,
    port,
    output: () => server.output,
    async stop() {
      await server.stop();
    },
    start,
    kill: () => server.kill(),
    signal: (signal) => server.signal(signal),
    wipe: () => crashAnd(() => rmSync(dump, { force: true })),
    flush: () => send("FLUSHALL"),
    async save() {
      const saved = join(tempDir("redis-copy"), "dump.rdb");
      await send("SAVE");
      copyFileSync(dump, saved);
      return saved;
    },
    restore: (saved) => crashAnd(() => copyFileSync(saved, dump)),
  };
}
