import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";
import { keyIn } from "./values.ts";

const FLAG = "--unseal-key";
const POLL_MS = 1_000;
/** They may share a folder with seal.key, and are not for unsealing. */
const OTHER_KEYS = ["ca.key", "tls.key"];

interface Keys {
  readonly keyIds: readonly string[];
}

/** Each call gives all the keys in these files and folders. One bad file fails them all, and is named. */
export function unsealKeysReader<K extends Keys>(
  paths: readonly string[],
  parse: (pem: string) => Promise<K>,
): () => Promise<K> {
  /** Parsing would hold up every stream for milliseconds at each poll. */
  let last: { files: readonly string[]; keys: K } | undefined;
  async function checked(pem: string): Promise<string> {
    if (!last?.files.includes(pem)) await parse(pem);
    return pem;
  }
  return async () => {
    const files: string[] = [];
    for (const path of paths)
      for (const file of await filesAt(path)) files.push(await keyIn(FLAG, file, checked));
    const text = files.join("\n");
    if (text !== last?.files.join("\n")) last = { files, keys: await parse(text) };
    return last.keys;
  };
}

/** Calls `onChange` whenever `read` gives other keys. While it fails, the last good ones stay in use. */
export function followUnsealKeys<K extends Keys>(
  first: K,
  { read, onChange, log }: { read: () => Promise<K>; onChange: (keys: K) => void; log: Logger },
): Stoppable {
  let current = first;
  async function look(): Promise<void> {
    const keys = await read();
    if (keys.keyIds.join() === current.keyIds.join()) return;
    current = keys;
    onChange(keys);
    log.info({ keys: keys.keyIds }, "reloaded the unseal keys");
  }
  const worker = new Worker(look, { task: "reload the unseal keys", log, everyMs: POLL_MS });
  log.info({ keys: first.keyIds }, "loaded the unseal keys");
  void worker.kick();
  return worker;
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const isKey = (name: string) => /^[^.].*\.key$/.test(name) && !OTHER_KEYS.includes(name);
  const names = (await readdir(path)).filter(isKey).sort();
  if (names.length === 0)
    throw new Error(`${FLAG} ${JSON.stringify(path)}: holds no *.key file; put seal.key there`);
  return names.map((name) => join(path, name));
}
