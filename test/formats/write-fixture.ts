// npm run build && npx tsx test/formats/write-fixture.ts NAME
// Has the real services write a fixture into test/formats/NAME.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { fetchToolsFor, inPrivateNetwork, runInPrivateNetwork } from "../kit/index.ts";
import { recordFixture } from "./recording.ts";

const [name = ""] = process.argv.slice(2);
const folder = fileURLToPath(new URL(name, import.meta.url));

if (!/^v[\d.]+$/.test(name)) {
  console.error("error: name the new fixture, such as v1.1");
  process.exitCode = 2;
} else if (existsSync(folder)) {
  console.error(`error: ${folder} exists, and every later release must read it as it is; name a new fixture`);
  process.exitCode = 2;
} else if (process.argv.includes("--inside")) {
  if (!inPrivateNetwork()) throw new Error("a fixture can be written only in the private network");
  await recordFixture(folder);
  console.log(`wrote ${folder}`);
} else {
  // Nothing can be downloaded from inside.
  fetchToolsFor(["nats", "redis", "envoy", "pebble", "bind"]);
  const self = fileURLToPath(import.meta.url);
  process.exitCode = await runInPrivateNetwork(process.execPath, ["--import", "tsx", self, name, "--inside"]);
}
