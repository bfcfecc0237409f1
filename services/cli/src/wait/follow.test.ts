import { expect, test } from "vitest";
import { HubError } from "../hub/client.ts";
import { reportWith } from "../testing/reports.ts";
import { follow } from "./follow.ts";

const AWAY = new HubError("away", "cannot reach the console");

/** Gives these in turn, throwing the errors, and then the last one for ever. */
const inTurn =
  (...answers) =>
  async () => {
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    if (answer instanceof Error) throw answer;
    return answer;
  };

const following = (options) =>
  follow({
    content: { hash: "new" },
    demand: { percent: 100 },
    timeoutMs: 60_000,
    readSource: inTurn({ hash: "new" }),
    askHub: inTurn(reportWith()),
    onProgress() {},
    ...options,
  });

test("content that was replaced while the hub answered does not count", async () => {
  const askHub = inTurn(reportWith(), reportWith({ hash: "newer" }));
  expect(await following({ askHub, readSource: inTurn({ hash: "newer" }) })).toMatchObject({
    outcome: "accepted",
    hash: "newer",
  });
});

test.for([
  [undefined, "gone from its source"],
  [new Error("forbidden"), "cannot be read: forbidden"],
])("it does not succeed while the source gives %s", async ([reading, reason]) => {
  expect(await following({ readSource: inTurn(reading), timeoutMs: 1 })).toMatchObject({
    outcome: "waiting",
    reasons: [expect.stringContaining(reason)],
  });
});

test("it rides out a console that is away, and says so once", async () => {
  const told = [];
  const askHub = inTurn(AWAY, AWAY, reportWith());
  expect(await following({ askHub, onProgress: (reasons) => told.push(...reasons) })).toMatchObject({
    outcome: "accepted",
  });
  expect(told).toEqual([expect.stringContaining(AWAY.message)]);
});

test("it cannot run with a console that never answers, or that refuses the question", async () => {
  await expect(following({ askHub: inTurn(AWAY), timeoutMs: 1 })).rejects.toBe(AWAY);
  const refusal = new HubError("refused", "wants a token");
  await expect(following({ askHub: inTurn(refusal, reportWith()) })).rejects.toBe(refusal);
});

test("a refusal at the source needs no console", async () => {
  const content = { hash: "new", refusal: "bad key" };
  expect(await following({ content, askHub: inTurn(AWAY) })).toMatchObject({ outcome: "refused" });
});
