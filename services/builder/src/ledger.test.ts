import { RESOURCE_TYPES } from "@chancery/xds";
import { beforeEach, expect, test } from "vitest";
import { Ledger } from "./ledger.ts";

const [TYPE, OTHER_TYPE] = RESOURCE_TYPES;
const [A, B] = [`${TYPE}/a`, `${TYPE}/b`];
let ledger: Ledger;

function want(name: string, content: string | undefined, fields = {}) {
  const ref = { type: TYPE, name };
  ledger.set(ref, content && { ...ref, body: Buffer.from(content), dependsOn: [], origins: [], ...fields });
}

function commit(clock: number) {
  const draft = ledger.draft(clock);
  if (draft) ledger.confirm(draft);
  return draft;
}

/** What a store would hold after these drafts. */
const storeOf = (...drafts) => ({
  revision: drafts.at(-1).revision,
  typeVersions: drafts.at(-1).typeVersions,
  entries: new Map(drafts.flatMap(({ changes }) => [...changes])),
});

beforeEach(() => {
  ledger = new Ledger();
});

test("an empty fleet gets a head, once", () => {
  expect(commit(100)).toMatchObject({ previous: 0, revision: 100, changes: new Map() });
  expect(commit(200)).toBeUndefined();
});

test("only what changed gets a new version, above the last even if the clock is behind", () => {
  want("a", "one");
  want("b", "one");
  const first = commit(100);
  want("a", "two");
  want("b", "one");
  const second = commit(50);
  expect([...second.changes.keys()]).toEqual([A]);
  expect(second.changes.get(A).version).toMatch(/^101-/);
  expect(second.typeVersions[TYPE]).toMatch(/^101-/);
  expect(second.typeVersions[OTHER_TYPE]).toBe(first.typeVersions[OTHER_TYPE]);
});

test("a change that is undone before its commit is none", () => {
  want("a", "one");
  commit(100);
  want("a", undefined);
  want("a", "one");
  want("b", "one");
  want("b", undefined);
  expect(commit(200)).toBeUndefined();
});

test("a new seal key is stored under the same version, and new ciphertext alone is not stored", () => {
  want("a", "one", { sealedKey: { keyId: "old", jwe: "x" } });
  const before = commit(100).changes.get(A);
  want("a", "one", { sealedKey: { keyId: "old", jwe: "y" } });
  expect(commit(200)).toBeUndefined();
  want("a", "one", { sealedKey: { keyId: "new", jwe: "z" } });
  const after = commit(300).changes.get(A);
  expect(after.version).toBe(before.version);
  expect(after.id).not.toBe(before.id);
});

test("a new builder keeps the store's versions, and removes what is no longer wanted", () => {
  want("a", "one");
  want("b", "one");
  const stored = storeOf(commit(100));
  ledger = new Ledger();
  want("a", "one");
  ledger.adopt(stored);
  expect(commit(200)).toMatchObject({ previous: 100, changes: new Map([[B, undefined]]) });
});

test("a store that is wiped or rewound gets the same versions back, under a later head", () => {
  want("a", "one");
  want("b", "one");
  const first = commit(100);
  want("a", "two");
  const second = commit(200);
  const { typeVersions, entries } = storeOf(first, second);

  ledger.adopt(storeOf(first));
  expect(commit(0)).toEqual({ previous: 100, revision: 201, typeVersions, changes: second.changes });
  ledger.adopt(undefined);
  expect(commit(0)).toEqual({ previous: 0, revision: 202, typeVersions, changes: entries });
});
