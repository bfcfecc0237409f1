import type { Table } from "@chancery/store";
import { LRUCache } from "lru-cache";

const RECENT_MS = 1_000;

/** However many people are watching, each key is read about once a second. A failure is not kept. */
export function recently<Key extends string, Value>(
  maxKeys: number,
  read: (key: Key) => Promise<Value>,
): (key: Key) => Promise<Value> {
  const cache = new LRUCache<Key, Promise<Value>>({ max: maxKeys, ttl: RECENT_MS });
  return (key) => {
    const held = cache.get(key);
    if (held) return held;
    const reading = read(key);
    cache.set(key, reading);
    reading.catch(() => cache.delete(key));
    return reading;
  };
}

/** Decodes a table again only when it was written to. */
export function untilWritten<Row>(
  maxKeys: number,
  tableAt: (key: string) => Table<Row>,
): (key: string) => Promise<ReadonlyMap<string, Row>> {
  const cache = new LRUCache<string, { version: number; rows: Map<string, Row> }>({ max: maxKeys });
  return async (key) => {
    const table = tableAt(key);
    const version = await table.version();
    const held = cache.get(key);
    if (held?.version === version) return held.rows;
    const rows = await table.all();
    cache.set(key, { version, rows });
    return rows;
  };
}
