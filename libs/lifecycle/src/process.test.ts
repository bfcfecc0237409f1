import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const moduleAt = (path) => JSON.stringify(new URL(path, import.meta.url));

/** The messages that a service prints in batches, which does what `body` says as it starts. */
function printedBy(body) {
  const script = `
    import { batchedOutput, createLogger } from ${moduleAt("../../telemetry/src/index.ts")};
    import { runUntilSignalled } from ${moduleAt("process.ts")};
    const log = createLogger("info", batchedOutput());
    await runUntilSignalled(log, async () => { ${body} });`;
  const flags = ["--import", "tsx", "--input-type=module", "--eval", script];
  return `${spawnSync(process.execPath, flags).stdout}`
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line).msg);
}

test.each([
  ["exits at once", "process.exit();"],
  ["throws", "throw new Error('bug');"],
])("a service that %s prints the lines that were waiting", (_, end) => {
  expect(printedBy(`log.info("a"); log.info("b"); ${end}`)).toEqual(["a", "b"]);
});

test("a service that is killed has printed its earlier lines, in order", () => {
  const end = "setTimeout(() => process.kill(process.pid, 9), 2000);";
  expect(printedBy(`log.info("a"); log.warn("b"); log.info("c"); ${end}`)).toEqual(["a", "b", "c"]);
});
