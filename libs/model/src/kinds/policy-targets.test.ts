import { expect, test } from "vitest";
import { admit, standInFor } from "../index.ts";

function policy(targetRefs, rest = {}) {
  const metadata = { namespace: "default", name: "guard" };
  const spec = { targetRefs, ...rest };
  return admit({ apiVersion: "chancery.dev/v1alpha1", kind: "TrafficPolicy", metadata, spec }, "refuse")
    .record;
}

test('a section named "undefined" does not take the place of its whole object', () => {
  const whole = { kind: "HTTPRoute", name: "web" };
  const section = { ...whole, sectionName: "undefined" };
  const refused = policy([whole, section], { misspelt: true });
  expect(refused.object.spec.targetRefs).toMatchObject([whole, section]);
  const standIn = standInFor(
    refused.object,
    policy([whole], { sourceAccess: { allow: ["10.0.0.0/8"] } }).object,
  );
  expect(standIn.spec.targetRefs.map(({ sectionName }) => sectionName)).toEqual([undefined, "undefined"]);
});
