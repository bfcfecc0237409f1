import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Redis as Client } from "ioredis";
import { Child } from "../child.ts";
import { eventually } from "../eventually.ts";
import { freePort } from "../network/ports.ts";
import { tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";
import { listening, type Redis, startRedis } from "./redis.ts";

export interface SentinelledRedis {
  /** As `--redis` takes it, with no credentials. */
  url: string;
  /** Kill or freeze the master, and the Sentinels promote the other. Start or thaw it, and it is the replica. */
  servers: Redis[];
  sentinels: Child[];
  sentinelPorts: number[];
  /** Starts whichever servers and Sentinels were killed. Each remembers who the master was. */
  start(): Promise<void>;
  /** Whom the Sentinels name now. */
  master(): Promise<Redis>;
  /** Waits until the Sentinels know a replica that is in step, so that a failover can succeed. */
  settled(): Promise<void>;
  /** An orderly one, in which the old master stays up. */
  failover(): Promise<void>;
  stop(): Promise<void>;
}

export interface SentinelOptions {
  /** As for `startRedis`, and for the Sentinels too. */
  tlsDir?: string;
  /** Of each kind of server's default user. */
  passwords?: { redis: string; sentinel: string };
  /** More lines for each Sentinel's configuration. */
  sentinelConfig?: string[];
}

const NAME = "chancery";
const PATIENCE = { timeout: 60_000, interval: 100 };

/** A master, a replica and three Sentinels, which give a master up after a second's silence. */
export async function startSentinelledRedis(options: SentinelOptions = {}): Promise<SentinelledRedis> {
  const { tlsDir, passwords } = options;
  const args = ["--repl-diskless-sync-delay", "0"];
  if (passwords) args.push("--requirepass", passwords.redis, "--masterauth", passwords.redis);
  const first = await startRedis({ tlsDir, args });
  const second = await startRedis({ tlsDir, args, replicaOf: first });
  const servers = [first, second];
  const ports = await Promise.all([0, 1, 2].map(freePort));
  const launchers = ports.map((port) => prepareSentinel(port, first, second, options));
  const sentinels = await Promise.all(launchers.map((launch) => launch()));

  async function ask(port: number, ...command: string[]): Promise<string[]> {
    const [cert, key, ca] = ["tls.crt", "tls.key", "ca.crt"].map(
      (f) => tlsDir && readFileSync(join(tlsDir, f)),
    );
    const tls = tlsDir ? { cert, key, ca } : undefined;
    const settings = { password: passwords?.sentinel, commandTimeout: 5_000, retryStrategy: null };
    const client = new Client({ host: "127.0.0.1", port, tls, protocol: 2, ...settings }).on(
      "error",
      () => {},
    );
    const reply = await client.call("SENTINEL", ...command).finally(() => client.disconnect());
    return [reply].flat(2).map(String);
  }
  const living = () => ports.filter((_, index) => sentinels[index]?.running);
  const askAll = (...command: string[]) => Promise.all(living().map((port) => ask(port, ...command)));

  const master = () =>
    eventually(async () => {
      const named = await askAll("GET-MASTER-ADDR-BY-NAME", NAME);
      const agreed = servers.find((server) => named.every(([, port]) => port === `${server.port}`));
      if (!agreed) throw new Error(`The Sentinels disagree: ${named.join(" and ")}`);
      return agreed;
    }, PATIENCE);

  const settled = () =>
    eventually(async () => {
      const [replicas, quorums] = [await askAll("REPLICAS", NAME), await askAll("CKQUORUM", NAME)];
      const isFit = (fields: string[]) => /,flags,slave,.*,master-link-status,ok,/.test(fields.join());
      if (!replicas.every(isFit)) throw new Error(`No replica is fit: ${replicas} ${quorums}`);
    }, PATIENCE);

  await settled();
  return {
    url: `${tlsDir ? "rediss" : "redis"}+sentinel://${ports.map((port) => `127.0.0.1:${port}`)}/${NAME}`,
    servers,
    sentinels,
    sentinelPorts: ports,
    async start() {
      await Promise.all(servers.map((server) => server.start()));
      for (const [index, launch] of launchers.entries())
        if (!sentinels[index]?.running) sentinels[index] = await launch();
    },
    master,
    settled,
    async failover() {
      await settled();
      const old = await master();
      await eventually(() => ask(living()[0] ?? 0, "FAILOVER", NAME), PATIENCE);
      await eventually(async () => {
        if ((await master()) === old) throw new Error("The master is still the same");
      }, PATIENCE);
    },
    stop: async () => void (await Promise.all([...sentinels, ...servers].map((part) => part.kill()))),
  };
}

function prepareSentinel(port: number, master: Redis, replica: Redis, options: SentinelOptions) {
  const { tlsDir, passwords, sentinelConfig = [] } = options;
  const file = join(tempDir("sentinel"), "sentinel.conf");
  const lines = [
    `sentinel monitor ${NAME} ${master.address} ${master.port} 2`,
    // Or it may take ten seconds to find the replica.
    `sentinel known-replica ${NAME} ${replica.address} ${replica.port}`,
    `sentinel down-after-milliseconds ${NAME} 1000`,
    `sentinel failover-timeout ${NAME} 3000`,
    ...(passwords
      ? [`sentinel auth-pass ${NAME} ${passwords.redis}`, `requirepass ${passwords.sentinel}`]
      : []),
    ...sentinelConfig,
  ];
  writeFileSync(file, `${lines.join("\n")}\n`);
  const args = [file, "--sentinel", "--bind", "127.0.0.1", ...listening(port, tlsDir)];
  return () => {
    const sentinel = new Child(tools.path("redis-server"), args, { name: "redis-sentinel" });
    return sentinel.ready(() => {
      if (!sentinel.output.includes("+monitor")) throw new Error("not ready yet");
    });
  };
}
