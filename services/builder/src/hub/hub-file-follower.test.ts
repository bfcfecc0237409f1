import { renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createLogger } from "@chancery/telemetry";
import { beforeEach, expect, onTestFinished, test } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { tempDir } from "../../../../test/kit/paths.ts";
import { HubFileFollower } from "./hub-file-follower.ts";

const GOOD = `clusters:
  - name: eu
fleets:
  - name: shop
    members:
      - cluster: eu
        hostnames: ["*"]
`;
let file: string;

async function open(content: string | Buffer) {
  writeFileSync(file, content);
  const follower = await HubFileFollower.open(file, createLogger("silent"));
  onTestFinished(() => follower.stop());
  return follower;
}

beforeEach(() => {
  file = join(tempDir("hub"), "hub.yaml");
});

test.each([
  ["CRLF and a mark", `\uFEFF${GOOD.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\uFEFF${GOOD}`, "utf16le")],
  ["an empty key and no last newline", `---\n${GOOD}revoked:`],
])("a file with %s reads as a clean one", async (_, content) => {
  expect((await open(content)).current).toEqual((await open(GOOD)).current);
});

test.each([
  ["", ":1: is empty"],
  [
    GOOD.replace("hostnames", "hosts"),
    ":7: fleets[0].members[0].hosts: is not a known field; check its spelling",
  ],
  [
    GOOD.replace("cluster: eu", "cluster: us"),
    ":6: fleets[0].members[0].cluster: us is not under clusters; add it",
  ],
  [GOOD.replace('"*"', "Shop.test"), ":7: fleets[0].members[0].hostnames[0]: write a lower-case host name"],
  [GOOD.replace("fleets:", "  - name: eu\nfleets:"), ":3: clusters[1].name: repeats eu"],
  [`${GOOD}revoked:\n  - proxy: vm-1\n`, ":9: revoked[0].proxy: write the proxy's fleet and name"],
  [
    GOOD.replace('"*"', "*.test"),
    ":7: is not valid YAML: an alias needs an earlier anchor outside itself; quote",
  ],
  [`${GOOD}---\n${GOOD}`, ":9: holds a second document"],
])("a bad file is refused with its line, field and cure (%#)", async (content, error) => {
  await expect(open(content)).rejects.toThrow(file + error);
});

test("a half-written or missing file keeps the last good one, and a swapped link brings the next", async () => {
  const follower = await open(GOOD);
  const good = follower.current;
  writeFileSync(file, GOOD.slice(0, -4));
  await eventually(() => expect(follower.fault).toContain(`${file}:7: is not valid YAML`));
  rmSync(file);
  await eventually(() => expect(follower.fault).toContain("ENOENT"));
  expect(follower.current).toBe(good);

  writeFileSync(`${file}.2`, "clusters: [{name: us}]");
  symlinkSync(`${file}.2`, `${file}.link`);
  renameSync(`${file}.link`, file);
  await eventually(() => expect(follower.current.clusters).toEqual([{ name: "us" }]));
  expect(follower.fault).toBeUndefined();
});
