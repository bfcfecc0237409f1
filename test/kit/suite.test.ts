import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Child } from "./child.ts";
import { repositoryRoot, tempDir } from "./paths.ts";

async function runSuiteThatNeedsEnvoy(env: { CI: string; CHANCERY_TEST_ENVOY: string }) {
  const root = tempDir();
  writeFileSync(
    join(root, "sample.test.ts"),
    `import { suite } from ${JSON.stringify(join(repositoryRoot, "test/kit/suite.ts"))};
     suite("proxying", ["envoy"], () => test("works", () => console.log("the body ran")));`,
  );
  const vitest = join(repositoryRoot, "node_modules/vitest/vitest.mjs");
  const run = new Child(process.execPath, [vitest, "run", "--globals", "--reporter=verbose"], {
    cwd: root,
    env,
  });
  return { status: await run.exited, output: run.output };
}

test("a suite runs when its needs are met", async () => {
  const { status, output } = await runSuiteThatNeedsEnvoy({
    CI: "true",
    CHANCERY_TEST_ENVOY: process.execPath,
  });
  expect(output).toContain("the body ran");
  expect(status).toBe(0);
});

test("an unmet need skips the suite and says what to do", async () => {
  const { status, output } = await runSuiteThatNeedsEnvoy({ CI: "", CHANCERY_TEST_ENVOY: "/no/such/envoy" });
  expect(output).toContain('SKIPPED "proxying": CHANCERY_TEST_ENVOY names /no/such/envoy');
  expect(output).not.toContain("the body ran");
  expect(status).toBe(0);
});

test("an unmet need fails the run in CI", async () => {
  const { status, output } = await runSuiteThatNeedsEnvoy({
    CI: "true",
    CHANCERY_TEST_ENVOY: "/no/such/envoy",
  });
  expect(output).toContain("CI skips no suite, and CHANCERY_TEST_ENVOY names /no/such/envoy");
  expect(status).toBe(1);
});
