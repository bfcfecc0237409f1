import { proxiesNameOf } from "@chancery/operator";
import { expect, test } from "vitest";
import { provisionedProxies } from "./provisioned.ts";

const slice = (namespace, service, addressType, ready) => ({
  metadata: { namespace, labels: { "kubernetes.io/service-name": service } },
  addressType,
  endpoints: Object.entries(ready).map(([address, is]) => ({
    addresses: [address],
    conditions: { ready: is },
  })),
});

test("finds each ready pod once, and says which fleet has none", () => {
  const https = { sites: [{}] };
  const fleets = new Map(
    Object.entries({
      "eu.a.web": https,
      "eu.merged": https,
      "eu.a.on-vms": { ...https, isExternal: true },
      "eu.a.lost": https,
      "eu.a.plain": { sites: [] },
    }),
  );
  const slices = [
    slice("a", "chancery-proxy-web", "IPv4", { "10.0.0.1": true, "10.0.0.2": false }),
    slice("a", "chancery-proxy-web", "IPv6", { "fd00::1": true }),
    slice("b", "chancery-proxy-web", "IPv4", { "10.0.0.3": true }),
    slice("a", "chancery-proxy-plain", "IPv4", { "10.0.0.4": true }),
    slice("system", proxiesNameOf("eu.merged", "system").name, "IPv4", {}),
  ];

  expect(provisionedProxies({ fleets }, slices, "system")).toEqual({
    proxies: [{ host: "10.0.0.1", fleet: "eu.a.web", ports: new Map() }],
    gaps: [
      {
        fleet: "eu.merged",
        outcome: "unchecked",
        problems: [expect.stringMatching(/^Service system\/.* has no ready proxy$/)],
      },
      {
        fleet: "eu.a.lost",
        outcome: "unchecked",
        problems: ["Service a/chancery-proxy-lost has no ready proxy"],
      },
    ],
  });
});
