import { now } from "@chancery/telemetry";
import { type Board, FEED_LIMIT, type Feed, type Shelves, type Table } from "../reports/shelves.ts";

function table(): Table<Uint8Array> {
  const stored = new Map<string, Uint8Array>();
  let version = 0;
  return {
    async write(rows, mode) {
      const before = version;
      if (mode === "replace") stored.clear();
      for (const [key, row] of rows) {
        if (row) stored.set(key, row);
        else stored.delete(key);
      }
      if (mode === "replace" || rows.size > 0) version++;
      return { before, after: version };
    },
    get: async (key) => stored.get(key),
    all: async () => new Map(stored),
    version: async () => version,
  };
}

function board(): Board<Uint8Array> {
  const posted = new Map<string, { notice: Uint8Array; at: number; lifetimeMs: number }>();
  return {
    post: async (author, notice, lifetimeMs) => void posted.set(author, { notice, at: now(), lifetimeMs }),
    withdraw: async (author) => void posted.delete(author),
    read: async () =>
      [...posted.values()].flatMap(({ notice, at, lifetimeMs }) =>
        now() - at < lifetimeMs ? { notice, ageMs: now() - at } : [],
      ),
  };
}

function feed(): Feed<Uint8Array> {
  let kept: Parameters<Feed<Uint8Array>["put"]>[0] = [];
  return {
    async put(rows) {
      const byId = new Map([...kept, ...rows].map((one) => [one.id, one]));
      kept = [...byId.values()].sort((a, b) => b.at - a.at).slice(0, FEED_LIMIT);
    },
    latest: async () => kept.map(({ row }) => row),
  };
}

function onePerName<Shelf>(make: () => Shelf): (scope: string, name: string) => Shelf {
  const made = new Map<string, Shelf>();
  return (scope, name) => {
    const shelf = made.get(`${scope} ${name}`) ?? make();
    made.set(`${scope} ${name}`, shelf);
    return shelf;
  };
}

export const memoryShelves = (): Shelves => ({
  table: onePerName(table),
  board: onePerName(board),
  feed: onePerName(feed),
  time: async () => now(),
});
