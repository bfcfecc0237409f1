import { decode } from "@chancery/proto";
import { MESSAGE_OF } from "@chancery/xds";
import { describe, expect, it } from "vitest";
import { importRef, serviceExport } from "../../../../test/kit/fleet-manifests.ts";
import { Built, changedResources, faults, messageOf } from "../testing/built.ts";
import { destinations, inCluster, world } from "../testing/global-fleet.ts";
import * as m from "../testing/writes.ts";

const OPEN = { east: ["*"], west: ["*"] };
const POOL = "east+west/default/api/80/http1";
const front = (backend = "api") => [
  m.gateway("web", { listeners: [m.httpListener()] }),
  m.httpRoute("shop", {
    gateway: "web",
    hostnames: ["shop.test", "pay.test"],
    rules: [{ backendRefs: [importRef(backend)] }],
  }),
];
const slice = (address: string, ready = true) => m.endpointSlice("api", { address, port: 8080, ready });
const exporting = (cluster: string, name = "api", spec = {}) =>
  inCluster(cluster, m.service(name, spec), serviceExport(name));
const parentOf = (built: Built) => built.status("HTTPRoute/default/shop")?.parents?.[0];

describe("a ServiceImport", () => {
  it("is the Service in each member that exports it, each encoded at both priorities", () => {
    const built = world(OPEN, ...front(), ...["east", "west", "rogue"].flatMap((name) => exporting(name)));
    built.apply(slice("10.0.0.1"));
    expect(changedResources(built.apply(...inCluster("west", slice("10.1.0.1"))))).toEqual([
      `endpoints/${POOL}`,
    ]);
    expect(destinations(built, "shop.test")).toEqual([POOL]);

    const parts = built.resource("endpoints", POOL).localities?.flatMap(({ near, far }) => [near, far]) ?? [];
    const described = parts.map((part) => {
      const [{ locality, priority = 0, lb_endpoints }] = decode(MESSAGE_OF.endpoints, part).endpoints;
      return `${locality.region} ${priority} ${lb_endpoints[0].endpoint.address.socket_address.address}`;
    });
    expect(described).toEqual(["east 0 10.0.0.1", "east 1 10.0.0.1", "west 0 10.1.0.1", "west 1 10.1.0.1"]);
  });

  it("leaves out a Service that is not exported", () => {
    const built = world(OPEN, ...front(), m.service("api"), ...exporting("west"));
    expect(destinations(built, "shop.test")).toEqual(["west/default/api/80/http1"]);
    built.apply(m.deletion(m.write(serviceExport("api"), "west")));
    expect(destinations(built, "shop.test")).toEqual(["500"]);
    expect(messageOf(parentOf(built), "ResolvedRefs")).toContain("add a ServiceExport");
  });

  it("sends a member only the requests for its allowed names", () => {
    const built = world(
      { east: ["*"], west: ["shop.test"] },
      ...front(),
      ...exporting("east"),
      ...exporting("west"),
    );
    expect(destinations(built, "shop.test")).toEqual([POOL]);
    expect(destinations(built, "pay.test")).toEqual(["east/default/api/80/http1"]);
  });

  it("takes its protocol for a name only from the members that are allowed that name", () => {
    const h2c = { ports: [{ port: 80, appProtocol: "kubernetes.io/h2c" }] };
    const built = world(
      { east: ["*"], west: ["shop.test"] },
      ...front(),
      ...exporting("east"),
      ...inCluster("west", m.service("api", h2c), m.createdIn(2001, serviceExport("api"))),
    );
    expect(destinations(built, "shop.test")).toEqual(["west/default/api/80/h2c"]);
    expect(destinations(built, "pay.test")).toEqual(["east/default/api/80/http1"]);
  });

  it("reaches only its own cluster from a fleet that is not global", () => {
    const built = new Built(...front(), ...exporting("east"), ...exporting("west"));
    expect(destinations(built, "shop.test")).toEqual(["east/default/api/80/http1"]);
  });

  it.each([
    [{ port: 81 }, "in cluster west: set port to a TCP port"],
    [{ port: 80, appProtocol: "kubernetes.io/h2c" }, "in cluster west: the port speaks h2c"],
  ])("leaves out and reports an export with the port %j", (port, words) => {
    const built = world(
      OPEN,
      ...front(),
      ...exporting("east"),
      ...exporting("west", "api", { ports: [port] }),
    );
    expect(destinations(built, "shop.test")).toEqual(["east/default/api/80/http1"]);
    expect(messageOf(parentOf(built), "ResolvedRefs")).toContain(words);
  });

  it("in another namespace needs a grant for its own kind", () => {
    const grant = (to: object) =>
      m.referenceGrant("team/grant", { from: { kind: "HTTPRoute", namespace: "default" }, to });
    const built = world(
      OPEN,
      ...front("team/api"),
      ...exporting("west", "team/api"),
      grant({ kind: "Service" }),
    );
    expect(faults(parentOf(built))).toEqual(["ResolvedRefs=False RefNotPermitted"]);
    built.apply(grant({ group: "multicluster.x-k8s.io", kind: "ServiceImport" }));
    expect(destinations(built, "shop.test")).toEqual(["west/team/api/80/http1"]);
  });
});
