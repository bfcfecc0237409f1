import { expect, test } from "vitest";
import { eventually } from "../../../../test/kit/index.ts";
import type { Reports } from "../index.ts";
import { FEED_LIMIT } from "../reports/shelves.ts";

const mapOf = (object) => new Map(Object.entries(object));
const reach = (hash) => ({ hash, revision: 1_800_000_000_000, resources: ["secret/a"] });

export function reportsContract(open: () => Reports): void {
  test("a notice replaces its author's last, ages, and expires or is withdrawn alone", async () => {
    const board = open().proxies("eu.default.web");
    const read = async () => (await board.read()).map(({ notice }) => notice.edge).sort();
    await board.post("a", { edge: "first", rows: [] }, 60_000);
    await board.post("a", { edge: "second", rows: [] }, 60_000);
    await board.post("b", { edge: "leaving", rows: [] }, 60_000);
    await board.post("c", { edge: "silent", rows: [] }, 20);
    await eventually(async () => expect(await read()).toEqual(["leaving", "second"]));
    await board.withdraw("b");
    expect(await board.read()).toEqual([
      { notice: { edge: "second", rows: [] }, ageMs: expect.toSatisfy((age) => age >= 19) },
    ]);
    expect(await open().proxies("eu.default").read()).toEqual([]);
  });

  test("a table merges or replaces, and its version rises only with a write", async () => {
    const table = open().reach("eu.default.web");
    expect(await table.version()).toBe(0);
    const first = await table.write(mapOf({ a: reach("1"), b: reach("1") }), "merge");
    const second = await table.write(mapOf({ a: undefined, c: reach("2") }), "merge");
    expect([first.before, second.before]).toEqual([0, first.after]);
    expect(second.after).toBeGreaterThan(first.after);
    expect(await table.write(new Map(), "merge")).toEqual({ before: second.after, after: second.after });
    expect(await table.all()).toEqual(mapOf({ b: reach("1"), c: reach("2") }));

    await table.write(mapOf({ d: reach("3") }), "replace");
    expect([await table.get("b"), await table.get("d")]).toEqual([undefined, reach("3")]);
  });

  test("a feed keeps the latest rows, newest first, and one per id", async () => {
    const feed = open().changes("configuration");
    const row = (at, fleet = "f") => ({ id: `${at}`, at, row: { object: `${at}`, fleet } });
    await feed.put(Array.from({ length: FEED_LIMIT + 5 }, (_, at) => row(at)));
    await feed.put([row(FEED_LIMIT + 4, "again")]);
    const latest = await feed.latest();
    expect(latest).toHaveLength(FEED_LIMIT);
    expect([latest[0], latest.at(-1)]).toMatchObject([{ fleet: "again" }, { object: "5" }]);
    expect(await open().changes("endpoints").latest()).toEqual([]);
  });
}
