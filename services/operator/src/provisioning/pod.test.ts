import { expect, test } from "vitest";
import { drainCommand } from "./drain.ts";
import { objectNameOf } from "./names.ts";
import { bootstrapFiles, podTemplate, shapeOf } from "./pod.ts";

const options = { xds: { host: "hub.test", port: 18000 }, insecure: false, image: "envoy:1" };

// If one of these changes, upgrading the operator replaces every pod.
test("shapes and names are the same in every release", () => {
  const spec = {
    image: "envoy:2",
    concurrency: 2,
    resources: {},
    drainTimeout: "1m",
    pod: { labels: { a: "b" } },
  };
  expect([
    shapeOf({ options, spec: {}, gateway: {} }),
    shapeOf({ options, spec, gateway: { labels: { c: "d" }, annotations: { e: "f" } } }),
    ...["eu.shop.web", "eu.shop.web.v2", `eu.shop.${"w".repeat(60)}`, "eu.public", "public"].map(
      (fleet) => objectNameOf(fleet, "own").name,
    ),
  ]).toMatchInlineSnapshot(`
    [
      "b5f501d67199cd41",
      "8b1488203f9445af",
      "chancery-proxy-web",
      "chancery-proxy-web-v2-f8466177e5",
      "chancery-proxy-wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww-f7a165ab4b",
      "chancery-fleet-eu-public-a7a4e0678a",
      "chancery-fleet-public",
    ]
  `);
});

test("a standby is listed and trusted by a cluster's own fleets, and by no global one", () => {
  const standby = { host: "standby.test", port: 18000 };
  const planOf = (fleet, more) => ({
    cluster: "eu",
    fleet,
    options: { ...options, ...more },
    spec: {},
    gateway: {},
  });
  const own = bootstrapFiles(planOf("eu.shop.web", { standby }));
  expect(own["envoy.json"]).toMatch(/hub\.test.*standby\.test.*"priority": 1.*chancery\.cluster\/eu/s);
  expect(own["xds-trust.json"]).toContain("spiffe://chancery/standby/eu");
  expect(shapeOf(planOf("eu.shop.web", { standby }))).not.toBe(shapeOf(planOf("eu.shop.web")));

  expect(bootstrapFiles(planOf("public", { standby }))).toEqual(bootstrapFiles(planOf("public")));
  expect(shapeOf(planOf("public", { standby }))).toBe(shapeOf(planOf("public")));
});

test("by default a pod is not root, binds low ports, has no CPU limit, and drains for 30 s", () => {
  const fleet = "eu.shop.web";
  const plan = { cluster: "eu", fleet, name: objectNameOf(fleet, "own"), options, spec: {}, gateway: {} };
  const { securityContext, containers, terminationGracePeriodSeconds } = podTemplate(plan).spec;
  expect(securityContext).toMatchObject({
    runAsNonRoot: true,
    sysctls: [{ name: "net.ipv4.ip_unprivileged_port_start", value: "0" }],
  });
  expect(containers[0].resources).toEqual({ requests: { cpu: "100m", memory: "256Mi" } });
  expect(containers[0].lifecycle.preStop.exec.command).toEqual(drainCommand(19000, 30));
  expect(terminationGracePeriodSeconds).toBeGreaterThan(30);
});
