import { describe, expect, it } from "vitest";
import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import { Built, faults, messageOf } from "../testing/built.ts";
import * as m from "../testing/writes.ts";

const gatewayFor = (name: string, year: number, hostname: string) =>
  m.createdIn(year, m.gateway(name, { listeners: [m.httpListener({ hostname })] }));
const routeTo = (name: string) => [m.service(name), m.httpRoute(name, { gateway: name, backend: name })];
const merged = (...objects: object[]) => new Built(fleet("shared", "Cluster"), classOf("shared"), ...objects);
const listenerOf = (built: Built, key: string) => built.status(key)?.listeners?.[0];

describe("Gateways that are merged in a cluster", () => {
  it("share one fleet and one listener, and part again", () => {
    const built = merged(gatewayFor("a", 2020, "a.test"), gatewayFor("b", 2020, "b.test"));
    built.apply(...routeTo("a"), ...routeTo("b"));
    expect(built.fleets()).toEqual(["east.shared"]);
    expect(built.table("port-80")).toEqual({ "a.test": ["/ a"], "b.test": ["/ b"] });

    expect(built.apply(fleet("shared", "None")).fleets).toContainEqual({
      name: "east.shared",
      clusters: ["east"],
      exists: false,
    });
    expect(built.fleets()).toEqual(["east.default.a", "east.default.b"]);
  });

  it("leave a name with the oldest, tell the other who that is, and hand it on without touching the listener", () => {
    const [older, newer] = [gatewayFor("z", 2020, "a.test"), gatewayFor("a", 2021, "a.test")];
    const built = merged(newer, older, ...routeTo("a"), ...routeTo("z"));
    expect(built.table("port-80")).toEqual({ "a.test": ["/ z"] });
    expect(messageOf(listenerOf(built, "Gateway/default/a"), "Conflicted")).toContain(
      "listener http of Gateway default/z claims a.test on port 80",
    );

    const { body } = built.resource("listener", "port-80");
    built.apply(m.deletion(m.write(older)));
    expect(built.resource("listener", "port-80").body).toEqual(body);
    expect(built.table("port-80")).toEqual({ "a.test": ["/ a"] });
  });

  it.each([
    [2020, 2021, 2022, "ListenerSet/default/set"],
    [2020, 2023, 2022, "Gateway/default/rival"],
    [2023, 2019, 2022, "Gateway/default/rival"],
  ])(
    "give a name that a Gateway of %i has through a set of %i, or a Gateway of %i has, to %s",
    (parent, set, rival, winner) => {
      const listeners = [m.httpListener({ hostname: "a.test" })];
      const built = merged(
        gatewayFor("parent", parent, "other.test"),
        m.createdIn(set, m.listenerSet("set", { gateway: "parent", listeners })),
        gatewayFor("rival", rival, "a.test"),
      );
      const contenders = ["ListenerSet/default/set", "Gateway/default/rival"];
      expect(contenders.filter((key) => faults(listenerOf(built, key)).length === 0)).toEqual([winner]);
    },
  );
});

it.each([
  ["is missing", [classOf("shared")], "Fleet shared does not exist"],
  [
    "is global and the cluster no member",
    [classOf("shared"), fleet("shared", "Global")],
    "add it in the hub file",
  ],
  [
    "has a dot in its name",
    [classOf("a.b"), fleet("a.b", "Global")],
    "Fleet a.b does not exist or was refused",
  ],
])("a class whose Fleet %s serves nothing, and it and its Gateways say why", (_, objects, words) => {
  const built = new Built(...objects, gatewayFor("a", 2020, "a.test"));
  expect(built.fleets()).toEqual([]);
  for (const key of ["GatewayClass//chancery", "Gateway/default/a"]) {
    expect(faults(built.status(key))).toContain("Accepted=False InvalidParameters");
    expect(messageOf(built.status(key), "Accepted")).toContain(words);
  }
});
