import { describe, expect, it } from "vitest";
import { Built, changedResources } from "../testing/built.ts";
import { manyHosts, routeOfHost, sliceOfHost } from "../testing/many-hosts.ts";
import * as m from "../testing/writes.ts";

describe.each([1, 64])("with %i listeners in each ListenerSet", (perSet) => {
  const cluster = (name: string) => [
    `cluster/east/default/${name}/80/http1`,
    `endpoints/east/default/${name}/80/http1`,
  ];
  const table = "routes/port-443/host-3.test";
  const newHost = [
    m.secret("new"),
    m.listenerSet("a-new-set", {
      gateway: "web",
      listeners: [m.httpsListener({ hostname: "new.test", secret: "new" })],
    }),
  ];

  it.each([
    ["the same again", [routeOfHost(3, perSet)], []],
    ["a rotation", [m.secret("host-3", "second chain")], ["secret/east/default/host-3"]],
    ["an endpoint change", [sliceOfHost(3, "10.0.0.2")], ["endpoints/east/default/host-3/80/http1"]],
    ["a new path", [routeOfHost(3, perSet, "host-3", "/new")], [table]],
    [
      "a new backend",
      [m.service("new"), routeOfHost(3, perSet, "new")],
      [...cluster("host-3"), ...cluster("new"), table],
    ],
    ["a new host", newHost, ["listener/port-443", "routes/port-443/new.test", "secret/east/default/new"]],
  ])("%s changes only its own resources, with as much work at 200 hosts as at 10", (_, edit, expected) => {
    const small = new Built(...manyHosts(10, perSet)).apply(...edit);
    const large = new Built(...manyHosts(200, perSet)).apply(...edit);
    expect(changedResources(large)).toEqual(expected.toSorted());
    expect(large.evaluations).toBe(small.evaluations);
    expect(large.statuses.map(({ key }) => key)).toEqual(small.statuses.map(({ key }) => key));
  });
});

describe("what would drain or break a connection", () => {
  const host = (name: string) => m.httpsListener({ name, hostname: `${name}.test`, secret: name });
  const set = (name: string, ...listeners: object[]) => m.listenerSet(name, { gateway: "web", listeners });
  const start = () =>
    new Built(
      m.gateway("web", { listeners: [m.httpListener()] }),
      ...["a", "b"].flatMap((name) => [m.secret(name), m.service(name)]),
      set("first", host("a")),
      m.httpRoute("shop", { listenerSet: "first", backend: "a" }),
    );

  it("adding and removing a senior host leaves the listener's fields and the other chain as they were", () => {
    const built = start();
    const { filter_chains: [chain] = [], ...fields } = built.message("listener", "port-443");
    const senior = m.createdIn(2000, set("senior", host("b")));
    built.apply(senior);
    expect(built.message("listener", "port-443")).toEqual({
      ...fields,
      filter_chains: [chain, expect.anything()],
    });
    built.apply(m.deletion(m.write(senior)));
    expect(built.message("listener", "port-443")).toEqual({ ...fields, filter_chains: [chain] });
  });

  it("moving a listener to another ListenerSet changes its origins and none of its bytes", () => {
    const built = start();
    const before = built.resource("listener", "port-443");
    built.apply(
      m.deletion(m.write(set("first", host("a")))),
      set("second", { ...host("a"), name: "renamed" }),
    );
    expect(built.resource("listener", "port-443")).toEqual({
      ...before,
      origins: ["east/ListenerSet/default/second"],
    });
  });

  it("a rule with a filter, inserted above the others, changes only the route table", () => {
    const filters = [{ type: "RequestHeaderModifier", requestHeaderModifier: { remove: ["x"] } }];
    const backendRefs = [m.backendRef("a")];
    const rules = [{ matches: [{ path: { value: "/new" } }], filters, backendRefs }, { backendRefs }];
    const changes = start().apply(m.httpRoute("shop", { listenerSet: "first", rules }));
    expect(changedResources(changes)).toEqual(["routes/port-443/a.test"]);
  });
});
