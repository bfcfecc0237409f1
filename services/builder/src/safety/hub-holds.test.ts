import { beforeEach, expect, test } from "vitest";
import { Holds } from "./holds.ts";
import { HubHolds } from "./hub-holds.ts";

let holds, hub;
const hear = (lineage, held, isServing = false) => hub.merge({ state: { lineage, held }, isServing });
const hold = (reason) => ({ form: "earlier", reason });

beforeEach(() => {
  holds = new Holds(() => "current");
  hub = new HubHolds(holds);
});

test("a standby lifts what the hub has lifted, and keeps what only it has seen", () => {
  holds.set("own", hold("frozen"));
  hear("first", { theirs: hold("refused") });
  expect(holds.keys()).toEqual(["own", "theirs"]);
  hear("first", {});
  expect(holds.keys()).toEqual(["own"]);
});

test("a rebuilt hub lifts nothing", () => {
  hear("first", { theirs: hold("mass-deletion") });
  hear("second", {});
  expect(holds.keys()).toEqual(["theirs"]);
});

test("a returning hub's rollout takes nothing back from the standby's proxies", () => {
  hear("first", { staged: hold("rollout"), refused: hold("refused") }, true);
  expect(holds.keys()).toEqual(["refused"]);
});
