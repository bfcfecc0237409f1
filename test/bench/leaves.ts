import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Leaf, pki, repositoryRoot } from "../kit/index.ts";
import type { Host } from "./hosts.ts";

const CACHE = join(repositoryRoot, ".cache/bench/leaves.json");
const TEN_YEARS = 3650 * 86_400_000;

/** A certificate for each host, kept between runs. Their CA is not kept, so clients cannot verify them. */
export async function cachedLeaves(hosts: Host[]): Promise<{ host: Host; leaf: Leaf }[]> {
  const cache: Record<string, Leaf> = existsSync(CACHE) ? JSON.parse(readFileSync(CACHE, "utf8")) : {};
  const notAfter = new Date(Date.now() + TEN_YEARS);
  const issued = [];
  for (const host of hosts) {
    const leaf = cache[host.hostname] ?? (await pki.issue({ names: [host.hostname], notAfter }));
    cache[host.hostname] = leaf;
    issued.push({ host, leaf });
  }
  mkdirSync(dirname(CACHE), { recursive: true });
  writeFileSync(`${CACHE}.draft`, JSON.stringify(cache), { mode: 0o600 });
  renameSync(`${CACHE}.draft`, CACHE);
  return issued;
}
