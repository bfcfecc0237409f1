import { SUBJECTS } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { expect, test, vi } from "vitest";
import { capturedLog } from "../../../test/kit/captured-log.ts";
import { eventually } from "../../../test/kit/eventually.ts";
import { classOf, fleet } from "../../../test/kit/fleet-manifests.ts";
import { parseRow, publishedIn } from "./memory-row.ts";
import { chain, hubFileOf, playHub } from "./testing/played-hub.ts";
import { playWatcher } from "./testing/played-watcher.ts";
import { gateway, httpRoute, httpsListener, write } from "./testing/writes.ts";

test("a remembered route with a newer release's field is refused, and neither accepted nor deleted", () => {
  const { object } = write(httpRoute("shop", { gateway: "web", backend: "shop" })).record;
  object.spec.rules[0].login = { required: true };
  const row = parseRow("HTTPRoute/default/shop", JSON.stringify({ object }));
  expect(row.accepted).toBeUndefined();
  expect(publishedIn(row)).toMatchObject({
    refusal: { field: "spec.rules[0].login" },
    object: { spec: { rules: [{ backendRefs: [] }] } },
  });
});

test("a global fleet is left alone while the hub file in effect has a newer release's field", async () => {
  const hub = playHub();
  const members = [{ cluster: "east", hostnames: ["*"] }];
  const hubFile = hubFileOf({ clusters: [{ name: "east" }], fleets: [{ name: "shop", members }] });
  const newer = { ...hubFile.current, fleets: [{ name: "shop", members, frozen: true }] };
  // The newer builder stays alive, and so its file stays in effect.
  const read = vi
    .spyOn(hub.store.reports.builders, "read")
    .mockResolvedValue([{ notice: { id: "newer" }, ageMs: 0 }]);
  await hub.store.decisions.record([
    { subject: SUBJECTS.hubFile, value: JSON.stringify(newer), turn: 1, madeAt: 1 },
  ]);
  const objects = [
    fleet("shop", "Global"),
    classOf("shop"),
    gateway("web", { listeners: [httpsListener({ secret: "a" })] }),
  ];
  await playWatcher(hub.bus).publish(chain("first"), ...objects.map((object) => write(object)));

  const { log, text } = capturedLog();
  hub.start("older", { hubFile, telemetry: { ...silentTelemetry(), log } });
  await eventually(() => expect(text()).toMatch(/has a complete listing/));
  await eventually(() => expect(read.mock.calls.length).toBeGreaterThan(2));
  expect(text()).toContain("fleets[0].frozen");
  expect(await hub.store.snapshots.fleets()).toEqual([]);

  read.mockResolvedValue([]);
  await hub.expectServed("shop", "first");
});
