import { expect, test } from "vitest";
import { onlyClusterOf } from "./only-cluster.ts";

const hubOf = (...names) => ({ ask: async () => ({ clusters: names.map((name) => ({ name })) }) });

test("the cluster goes without saying only while the hub has no other", async () => {
  expect(await onlyClusterOf(hubOf())).toBeUndefined();
  expect(await onlyClusterOf(hubOf("eu"))).toBe("eu");
  await expect(onlyClusterOf(hubOf("eu", "us"))).rejects.toThrow(/clusters eu, us; .*--cluster/);
});
