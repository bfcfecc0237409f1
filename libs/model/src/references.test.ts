import { expect, test } from "vitest";
import {
  admit,
  GATEWAY_GROUP,
  type Gateway,
  keyOf,
  mayRefer,
  type ReferenceGrant,
  secretsNamedBy,
} from "./index.ts";

function objectOf(kind: string, spec: object): unknown {
  const metadata = { namespace: "shop", name: "x" };
  const admission = admit({ apiVersion: `${GATEWAY_GROUP}/v1`, kind, metadata, spec }, "refuse");
  return admission.outcome === "read" ? admission.record.object : undefined;
}

test("a Gateway names Secrets in its own namespace unless it says otherwise, and only Secrets", () => {
  const certificateRefs = [
    { name: "own" },
    { name: "far", namespace: "certs" },
    { name: "map", kind: "ConfigMap" },
    { name: "alien", group: "example.com" },
  ];
  const listeners = [{ name: "https", port: 443, protocol: "HTTPS", tls: { certificateRefs } }];
  const gateway = objectOf("Gateway", { gatewayClassName: "c", listeners }) as Gateway;
  expect(secretsNamedBy(gateway).map(keyOf)).toEqual(["Secret/shop/own", "Secret/certs/far"]);
});

const target = { kind: "Secret", namespace: "certs", name: "tls" } as const;

test("a reference within a namespace reads no grant", () => {
  expect(mayRefer({ kind: "Gateway", namespace: "certs" }, target, () => expect.unreachable())).toBe(true);
});

test.each([
  [{}, {}, true],
  [{}, { name: "tls" }, true],
  [{}, { name: "other" }, false],
  [{}, { kind: "Service" }, false],
  [{}, { group: "example.com" }, false],
  [{ namespace: "other" }, {}, false],
  [{ kind: "ListenerSet" }, {}, false],
  [{ group: "networking.istio.io" }, {}, false],
])("a grant from %j to %j allows a Gateway's reference: %s", (from, to, allowed) => {
  const grant = objectOf("ReferenceGrant", {
    from: [{ group: GATEWAY_GROUP, kind: "Gateway", namespace: "shop", ...from }],
    to: [{ group: "", kind: "Secret", ...to }],
  }) as ReferenceGrant;
  const grantsIn = (namespace: string) => (namespace === "certs" ? [grant] : []);
  expect(mayRefer({ kind: "Gateway", namespace: "shop" }, target, grantsIn)).toBe(allowed);
});
