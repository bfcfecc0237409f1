import { beforeEach, expect, test, vi } from "vitest";
import { eventually } from "../../../../test/kit/index.ts";
import { LOG_LIMIT, type Snapshots } from "../store.ts";
import { commitOf, entryOf, revisionOf } from "./proposals.ts";

const LONG = 60_000;
const [one, two, three] = ["one", "two", "three"].map((id) => entryOf(id));
const mapOf = (object) => new Map(Object.entries(object));

export const FLEET = "eu.default.web";

export const commitTo = (snapshots, step, changes, { owner = "me", after = step - 1, fleet = FLEET } = {}) =>
  snapshots.commit(fleet, {
    owner,
    previous: revisionOf(after),
    commit: commitOf(step),
    changes: mapOf(changes),
  });

export function snapshotsContract(open: () => Snapshots): void {
  let snapshots;
  const commit = (step, changes, options?) => commitTo(snapshots, step, changes, options);
  const read = (step) => snapshots.read(FLEET, revisionOf(step));

  beforeEach(async () => {
    snapshots = open();
    await snapshots.claim(FLEET, "me", LONG);
  });

  test("a fleet is unknown until its first commit, which may be empty", async () => {
    expect([await read(0), await snapshots.head(FLEET), await snapshots.index(FLEET)]).toEqual(Array(3));
    await commit(1, {});
    expect(await read(0)).toEqual({ form: "whole", head: commitOf(1), changes: new Map(), removed: [] });
    expect(await snapshots.index(FLEET)).toEqual({ head: commitOf(1), entries: new Map() });
  });

  test("only the owner writes, releases or retires", async () => {
    await commit(1, { a: one });
    await snapshots.release(FLEET, "rival");
    await snapshots.retire(FLEET, "rival");
    expect(await snapshots.claim(FLEET, "rival", LONG)).toEqual({ owned: false, revision: revisionOf(1) });
    expect(await commit(2, { a: two }, { owner: "rival" })).toBe("deposed");

    await snapshots.release(FLEET, "me");
    expect(await snapshots.claim(FLEET, "rival", LONG)).toEqual({ owned: true, revision: revisionOf(1) });
  });

  test("a builder whose lease has passed to another cannot write", async () => {
    await snapshots.claim(FLEET, "me", 20);
    await eventually(async () => expect((await snapshots.claim(FLEET, "rival", LONG)).owned).toBe(true));
    expect(await commit(1, { a: one })).toBe("deposed");
    expect(await read(0)).toBeUndefined();
  });

  test("a fleet passes to the highest bidder when its owner next claims it, and not to a lower one", async () => {
    const [hinted, owns] = [
      vi.fn(),
      async (who, rank) => (await snapshots.claim(FLEET, who, LONG, rank)).owned,
    ];
    expect([await owns("low", 4), await owns("me", 5)]).toEqual([false, true]);
    snapshots.onHandover(FLEET, hinted);
    await eventually(async () => {
      expect([await owns("high", 9), await owns("middle", 7)]).toEqual([false, false]);
      expect(await owns("me", 5)).toBe(false);
    });
    expect(await commit(1, { a: one })).toBe("deposed");
    expect([await owns("middle", 7), await owns("high", 9)]).toEqual([false, true]);
    await eventually(() => expect(hinted).toHaveBeenCalled());
  });

  test("a released fleet goes to its bidder, and is free again if that one has died", async () => {
    await snapshots.claim(FLEET, "heir", LONG, 1);
    await snapshots.release(FLEET, "me");
    expect((await snapshots.claim(FLEET, "rival", LONG)).owned).toBe(false);
    await eventually(async () => expect((await snapshots.claim(FLEET, "rival", LONG)).owned).toBe(true));
  });

  test("a commit applies only on top of its previous revision, and only forwards", async () => {
    expect(await commit(2, { a: one }, { after: 0 })).toBe("committed");
    for (const [step, after] of [
      [3, 0],
      [3, 1],
      [4, 3],
      [2, 2],
      [1, 2],
    ]) {
      expect(await commit(step, { a: two }, { after })).toBe("conflict");
    }
    const entries = mapOf({ a: { version: one.version, id: one.id } });
    expect(await snapshots.index(FLEET)).toEqual({ head: commitOf(2), entries });
  });

  test("the history says what each commit replaced, and that content can still be read", async () => {
    await commit(1, { a: one });
    await commit(2, { a: two });
    const [before, after] = [one, two].map(({ version, id }) => ({ version, id }));
    expect(await snapshots.history(FLEET)).toEqual([
      { previous: 0, commit: commitOf(1), changes: [{ key: "a", after: before }] },
      { previous: revisionOf(1), commit: commitOf(2), changes: [{ key: "a", before, after }] },
    ]);
    expect(await snapshots.resource(FLEET, one.id)).toEqual(one.resource);
    expect(await snapshots.resource(FLEET, three.id)).toBeUndefined();
  });

  test("a read gives the head, the changes or the whole, by where the reader stands", async () => {
    await commit(1, { a: one, b: two });
    await commit(2, { a: three });
    await commit(4, { b: undefined }, { after: 2 });
    const head = commitOf(4);

    for (const step of [4, 5]) expect(await read(step)).toEqual({ form: "head", head });
    expect(await read(1)).toEqual({
      form: "changes",
      removed: [{ ...two, key: "b", revision: head.revision }],
      head,
      changes: mapOf({ a: three, b: undefined }),
      commits: [commitOf(2), head],
    });
    // Revision 3 is of a history that the store has lost.
    const removed = [{ ...two, key: "b", revision: head.revision }];
    for (const step of [0, 3]) {
      expect(await read(step)).toEqual({ form: "whole", head, changes: mapOf({ a: three }), removed });
    }
  });

  test("the log is bounded in commits, and trimming it spares what is live again or shared", async () => {
    await commit(1, { a: one, b: two, shared: two });
    await commit(2, { a: three, b: undefined });
    await commit(3, { a: one });
    const last = LOG_LIMIT.commits + 3;
    for (let step = 4; step <= last; step++) await commit(step, {});

    expect((await read(3)).form).toBe("changes");
    const changes = mapOf({ a: one, shared: two });
    expect(await read(2)).toEqual({ form: "whole", head: commitOf(last), changes, removed: [] });
  });

  test("the log is bounded in bytes, but keeps its last commit", async () => {
    await commit(1, { a: entryOf("huge", LOG_LIMIT.bytes + 1) });
    await commit(2, { a: one });
    expect((await read(1)).form).toBe("changes");
    await commit(3, { a: two });
    expect([(await read(1)).form, (await read(2)).form]).toEqual(["whole", "changes"]);
  });

  test("a retired fleet is unlisted and free, but still readable", async () => {
    await commit(1, {});
    expect(await snapshots.fleets()).toEqual([FLEET]);
    await snapshots.retire(FLEET, "me");
    expect(await snapshots.fleets()).toEqual([]);
    expect(await snapshots.head(FLEET)).toEqual(commitOf(1));
    expect((await snapshots.claim(FLEET, "rival", LONG)).owned).toBe(true);
    expect(await snapshots.fleets()).toEqual([FLEET]);
  });

  test("fleets whose names differ only by dots share nothing", async () => {
    await commit(1, { a: one });
    for (const fleet of ["eu.default", "eu.default-web", "eu.default.web.x"]) {
      expect(await snapshots.claim(fleet, "rival", LONG)).toEqual({ owned: true, revision: 0 });
    }
  });

  test("each commit is hinted at", async () => {
    const hinted = vi.fn();
    snapshots.onCommit(FLEET, hinted);
    for (const step of [1, 2, 3]) {
      hinted.mockClear();
      await commit(step, {});
      await eventually(() => expect(hinted).toHaveBeenCalled());
    }
  });
}
