import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { readManifests } from "@chancery/source";
import { expect, test } from "vitest";
import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import { manifests, tempDir } from "../../../../test/kit/index.ts";
import { expectedOf } from "./expected.ts";

test.each([
  ["Managed", false],
  ["External", true],
])("knows who runs the proxies of a Fleet that says %s", async (proxies, isExternal) => {
  const file = join(tempDir(), "site.yaml");
  const gateway = manifests.gateway("web", { listeners: [manifests.httpListener({ port: 80 })] });
  writeFileSync(file, manifests.toYaml(fleet("own", "None", { proxies }), classOf("own"), gateway));
  const { records } = await readManifests([file]);
  const { fleets } = await expectedOf({ records: new Map([["eu", records]]), globalFleets: [] }, [], 0);
  expect(fleets.get("eu.default.web")).toMatchObject({ isExternal });
});
