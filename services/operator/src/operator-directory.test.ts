import { existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DirectoryWriter, readManifests } from "@chancery/source";
import { expect, test } from "vitest";
import { eventually, tempDir } from "../../../test/kit/index.ts";
import { operated } from "./testing/operated.ts";
import { condition, parent, verdict } from "./testing/reports.ts";

const ROUTE = "HTTPRoute/default/shop";
const accepted = { status: { parents: [parent("web")] }, proxies: verdict("Accepted", 1, 1) };

function inDirectory() {
  const directory = tempDir();
  const file = join(directory, ".status/HTTPRoute/default/shop.yaml");
  const shows = (text) => eventually(() => expect(readFileSync(file, "utf8")).toContain(text));
  return {
    directory,
    file,
    shows,
    ...operated((log) => new DirectoryWriter({ directory, log, pollMs: 20 })),
  };
}

test("a status is a file that is not read as a manifest, comes back if erased, and goes with its object", async () => {
  const { directory, file, shows, publish, start } = inDirectory();
  await start();
  await publish(ROUTE, accepted);
  await shows("type: chancery.dev/ProxiesAccepted");
  expect((await readManifests([directory])).records).toEqual([]);

  rmSync(file);
  await shows("name: web");
  await publish(ROUTE, undefined);
  await eventually(() => expect(existsSync(file)).toBe(false));
});

test("a restart rewrites only a file that was spoilt", async () => {
  const { file, shows, publish, start } = inDirectory();
  await publish(ROUTE, accepted);
  const first = await start();
  await first.idle();
  await first.stop();
  const { ino, mtimeMs } = statSync(file);

  const second = await start();
  await second.idle();
  await second.stop();
  expect(statSync(file)).toMatchObject({ ino, mtimeMs });

  writeFileSync(file, "status: { parents: 3 }");
  await start();
  await shows("name: web");
});

test("an unreadable route shows its refusal, which is logged once", async () => {
  const { shows, publish, start } = inDirectory();
  const { logs } = await start();
  const warnings = [{ reason: "Refused", message: "spec.rules: is no list" }];
  const refused = {
    status: { conditions: [condition("Accepted", "False", { reason: "Invalid" })] },
    warnings,
  };
  for (const key of [ROUTE, ROUTE, "Secret/default/last"]) await publish(key, refused, "");
  await shows("reason: Invalid");
  await eventually(() => expect(logs.map(({ object }) => object)).toEqual([ROUTE, "Secret/default/last"]));
});
