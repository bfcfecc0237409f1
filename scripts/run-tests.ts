import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createVitest, parseCLI } from "vitest/node";
import { declaredNeeds } from "../test/kit/declared-needs.ts";
import { fetchToolsFor } from "../test/kit/needs.ts";
import { runInPrivateNetwork } from "../test/kit/network/private-network.ts";
import { repositoryRoot } from "../test/kit/paths.ts";

export async function runTests(given: string[]): Promise<number> {
  const { filter, options } = parseCLI(["vitest", "run", ...given]);
  const args = filter.length > 0 || options.project ? given : ["--project=main", ...given];
  // Nothing can be downloaded from inside the private network.
  const files = await selectedFiles(args);
  fetchToolsFor(declaredNeeds(files));
  const vitest = join(repositoryRoot, "node_modules/vitest/vitest.mjs");
  const needsRegistry = files.length > 0 && files.every((file) => file.includes("/test/package/"));
  if (needsRegistry)
    return spawnSync(process.execPath, [vitest, "run", ...args], { stdio: "inherit" }).status ?? 1;
  return runInPrivateNetwork(process.execPath, [vitest, "run", ...args]);
}

async function selectedFiles(args: string[]): Promise<string[]> {
  const { filter, options } = parseCLI(["vitest", "run", ...args]);
  const vitest = await createVitest("test", { ...options, watch: false });
  try {
    return (await vitest.getRelevantTestSpecifications(filter)).map(({ moduleId }) => moduleId);
  } finally {
    await vitest.close();
  }
}
