import { randomBytes } from "node:crypto";
import { Resolver } from "node:dns/promises";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Child } from "../child.ts";
import { freePort } from "../network/ports.ts";
import { tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";

export interface BindOptions {
  /** Each zone's lines, beyond its SOA and its name server `ns`, which is at 127.0.0.1. */
  zones: Record<string, string[]>;
  port?: number;
}

export interface Bind {
  /** On loopback, with its port. */
  server: string;
  /** It may change TXT, A, AAAA and CNAME records, in every zone, but not below `locked`. `secret` is base64. */
  key: { name: string; algorithm: "hmac-sha256"; secret: string };
  /** Sorted, and empty if there are none. */
  txt(name: string): Promise<string[]>;
  stop(): Promise<void>;
}

/** Authoritative only: it asks no other server anything. */
export async function startBind({ zones, port: wanted }: BindOptions): Promise<Bind> {
  const port = wanted ?? (await freePort());
  const server = `127.0.0.1:${port}`;
  const dir = tempDir("bind");
  const key = {
    name: "chancery",
    algorithm: "hmac-sha256",
    secret: randomBytes(32).toString("base64"),
  } as const;
  const preamble = ["$TTL 60", "@ SOA ns hostmaster 1 60 60 600 60", "@ NS ns", "ns A 127.0.0.1"];
  const configuration = [
    `options { directory "${dir}"; pid-file none; session-keyfile none;`,
    `  listen-on port ${port} { 127.0.0.1; }; listen-on-v6 { none; };`,
    "  recursion no; notify no; dnssec-validation no; };",
    "controls { };",
    `key "${key.name}" { algorithm ${key.algorithm}; secret "${key.secret}"; };`,
  ];
  for (const [zone, lines] of Object.entries(zones)) {
    writeFileSync(join(dir, zone), `${[...preamble, ...lines].join("\n")}\n`);
    const policy = `deny ${key.name} subdomain locked.${zone} ANY; grant ${key.name} zonesub TXT A AAAA CNAME;`;
    configuration.push(`zone "${zone}" { type primary; file "${zone}"; update-policy { ${policy} }; };`);
  }
  writeFileSync(join(dir, "named.conf"), configuration.join("\n"));

  function resolver() {
    const fresh = new Resolver({ timeout: 1_000 });
    fresh.setServers([server]);
    return fresh;
  }
  const named = new Child(tools.path("named"), ["-g", "-4", "-n", "1", "-c", join(dir, "named.conf")]);
  await named.ready(() => Promise.all(Object.keys(zones).map((zone) => resolver().resolveSoa(zone))));
  return {
    server,
    key,
    async txt(name) {
      const records = await resolver()
        .resolveTxt(name)
        .catch((error: NodeJS.ErrnoException) => {
          if (error.code === "ENOTFOUND" || error.code === "ENODATA") return [];
          throw error;
        });
      return records.map((strings) => strings.join("")).sort();
    },
    stop: () => named.kill(),
  };
}
