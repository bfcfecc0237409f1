import { expect, test } from "vitest";
import { recordOf } from "./record.ts";

test("a policy with a feature of a newer CRD is refused, and keeps its targets", () => {
  const targetRefs = [{ kind: "Gateway", name: "web" }];
  const policy = {
    apiVersion: "chancery.dev/v1alpha1",
    kind: "TrafficPolicy",
    metadata: { name: "login" },
    spec: { targetRefs, oidc: {} },
  } as const;
  expect(recordOf(policy)).toMatchObject({
    refusal: { field: "spec.oidc", message: expect.stringContaining("upgrade Chancery") },
    object: { spec: { targetRefs } },
  });
});
