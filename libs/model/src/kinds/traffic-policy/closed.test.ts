import { expect, test } from "vitest";
import { admit, type PublishedRecord, parseRecord, standInFor } from "../../index.ts";

const ref = { kind: "TrafficPolicy", namespace: "default", name: "p" } as const;
const shop = { kind: "HTTPRoute", name: "shop" };

function read(spec: object) {
  const admission = admit(
    { apiVersion: "chancery.dev/v1alpha1", kind: ref.kind, metadata: { name: "p" }, spec },
    "refuse",
  );
  if (admission.outcome !== "read") throw new Error(`it was ${admission.outcome}`);
  return admission.record as PublishedRecord;
}

const targetsIn = (object: PublishedRecord["object"]) =>
  object?.kind === "TrafficPolicy" &&
  object.spec.targetRefs.map(({ kind, name, sectionName }) =>
    [kind, name, sectionName].filter(Boolean).join("/"),
  );

test.each([
  [{ targetRefs: [shop], sourceAccess: { allow: "10.0.0.0/8" } }, ["HTTPRoute/shop"]],
  [{ targetRef: shop }, ["HTTPRoute/shop"]],
  [{ targetRefs: [{ kind: "httproute", name: "Shop", group: "" }] }, ["HTTPRoute/shop"]],
  [{ targetRefs: [{ namespace: "default", ...shop, section: "admin" }] }, ["HTTPRoute/shop/admin"]],
  [{ targetRefs: [{ ...shop, sectionName: 0 }] }, ["HTTPRoute/shop"]],
  [
    { targetRefs: ["shop"] },
    ["Gateway", "ListenerSet", "HTTPRoute", "GRPCRoute", "TLSRoute", "TCPRoute"].map(
      (kind) => `${kind}/shop`,
    ),
  ],
])("a refused policy keeps the targets that it meant: %j", (spec, targets) => {
  const { object, refusal } = read(spec);
  expect(refusal).toBeDefined();
  expect(targetsIn(object)).toEqual(targets);
});

test("a newer watcher's feature is not dropped", () => {
  const written = { ...read({ targetRefs: [shop] }).object, spec: { targetRefs: [shop], oidc: {} } };
  const { object, refusal } = parseRecord(ref, JSON.stringify({ object: written }));
  expect(refusal?.field).toBe("spec.oidc");
  expect(targetsIn(object)).toEqual(["HTTPRoute/shop"]);
});

test("a refused edit keeps the old features, for the old targets and the new", () => {
  const { object: accepted } = read({ targetRefs: [shop], proxyProtocol: {} });
  const { object: refused } = read({ targetRefs: [{ ...shop, name: "blog" }], hsts: 1 });
  const standIn = accepted && standInFor(refused, accepted);
  expect(targetsIn(standIn)).toEqual(["HTTPRoute/shop", "HTTPRoute/blog"]);
  expect(standIn).toHaveProperty("spec.proxyProtocol");
});
