import { describe, expect, it } from "vitest";
import { Built, faults, messageOf } from "../testing/built.ts";
import * as m from "../testing/writes.ts";

const onGateway = (listeners: object[], ...objects: object[]) =>
  new Built(m.gateway("web", { listeners }), ...["a", "b"].map((name) => m.service(name)), ...objects);
const onPort80 = (...objects: object[]) => onGateway([m.httpListener()], ...objects);
const rule = (match: object, backend = "a") => ({ matches: [match], backendRefs: [m.backendRef(backend)] });
const withRules = (...rules: object[]) => onPort80(m.grpcRoute("calls", { gateway: "web", rules }));
const parentOf = (built: Built, kind = "GRPCRoute", name = "calls") =>
  built.status(`${kind}/default/${name}`)?.parents?.[0];

describe("a GRPCRoute", () => {
  it("ranks by service, method and headers, and not by the kind of match", () => {
    const built = withRules(
      rule({}),
      rule({ headers: [{ name: "x", value: "1" }] }, "b"),
      rule({ method: { method: "VeryLongMethod" } }),
      rule({ method: { service: "a.B" } }),
      rule({ method: { service: "a.B", method: "C" } }),
      rule({ method: { type: "RegularExpression", service: "^a\\..+$" } }),
    );
    expect(built.table("port-80")["*"]).toEqual([
      "/(?:a\\..+)/[^/]* a",
      "/a.B/C a",
      "/a.B/ a",
      "/[^/]*/VeryLongMethod a",
      "/ b",
      "/ a",
    ]);
    expect(faults(parentOf(built))).toEqual([]);
  });

  it("speaks HTTP/2 to its backends, and lets a stream be silent", () => {
    const built = withRules(rule({}));
    const [{ route } = {}] = built.message("routes", "port-80").virtual_hosts?.[0]?.routes ?? [];
    expect(route?.cluster).toBe("east/default/a/80/h2c");
    for (const limit of [route?.timeout, route?.idle_timeout])
      expect(limit).toSatisfy((one) => one && !one.seconds && !one.nanos);
  });

  it("with no rules serves nothing", () => {
    expect(withRules().table("port-80")["*"]).toEqual([]);
  });

  it.each([
    [{ service: "/shop.Orders/List" }, "/shop\\.Orders[^/]*/[^/]*", ".service"],
    [{ service: "a", method: "Get-All" }, "/a/Get[^/]*", ".method"],
    [{ type: "RegularExpression", service: "admin(?!x)" }, "/admin[^/]*/[^/]*", ".service"],
    [{ type: "RegularExpression", service: "a.{600}", method: ".{600}" }, "/a", ""],
  ])("closes what %j may have meant", (method, closed, field) => {
    const built = withRules(rule({ method }), rule({}, "b"));
    expect(built.table("port-80")["*"]).toEqual([`${closed} 503`, "/ b"]);
    expect(messageOf(parentOf(built), "PartiallyInvalid")).toContain(
      `spec.rules[0].matches[0].method${field}: `,
    );
  });

  it.each([
    [{ matches: [{ method: { service: "a.B" } }], backendRef: [] }, ["/a.B/ 503"]],
    [rule({ method: "/a.B/C" }), ["/a.B/C 503"]],
    [rule({ service: "a.B", method: "C" }), ["/a.B/C 503"]],
    [rule({ method: { type: "regex", service: "a.*" } }), ["/(?:a.*)/[^/]* 503"]],
    [rule({ method: 7 }), []],
    [rule({ path: { value: "/a" } }), []],
  ])("that is refused for %j stands closed, and takes no other's calls", (written, routes) => {
    const built = withRules(written);
    expect(built.table("port-80")["*"]).toEqual(routes);
    expect(faults(parentOf(built))).toEqual(["Accepted=False UnsupportedValue"]);
  });
});

describe("an HTTPRoute and a GRPCRoute on one listener", () => {
  const pages = (year: number, hostnames: string[], name = "pages") =>
    m.createdIn(year, m.httpRoute(name, { gateway: "web", hostnames, backend: "a" }));
  const calls = (year: number, hostnames: string[]) =>
    m.createdIn(year, m.grpcRoute("calls", { gateway: "web", hostnames, backend: "b" }));
  const LOST = ["Accepted=False HostnameConflict"];

  it.each([
    [["a.test"], ["b.test"], false],
    [["*.a.test"], ["a.test"], false],
    [["a.test", "b.test"], ["b.test"], true],
    [["*.test"], ["x.a.test"], true],
    [["x.a.test"], ["*.test"], true],
    [[], ["a.test"], true],
  ])("with %j and %j conflict: %s", (http, grpc, conflict) => {
    const verdicts = (built: Built) => [
      faults(parentOf(built, "HTTPRoute", "pages")),
      faults(parentOf(built)),
    ];
    expect(verdicts(onPort80(pages(2020, http), calls(2021, grpc)))).toEqual([[], conflict ? LOST : []]);
    expect(verdicts(onPort80(pages(2021, http), calls(2020, grpc)))).toEqual([conflict ? LOST : [], []]);
  });

  it("leave the loser unserved and uncounted, until the winner goes", () => {
    const winner = m.write(pages(2020, ["a.test"]));
    const built = onPort80(winner, calls(2021, ["a.test", "b.test"]));
    expect(built.table("port-80")).toEqual({ "*": [], "a.test": ["/ a"] });
    expect(built.status("Gateway/default/web")?.listeners?.[0]?.attachedRoutes).toBe(1);
    expect(messageOf(parentOf(built), "Accepted")).toMatch(/^spec.parentRefs\[0\]: HTTPRoute default\/pages/);
    built.apply(m.deletion(winner));
    expect(built.table("port-80")).toEqual({ "*": [], "a.test": ["/ b"], "b.test": ["/ b"] });
  });

  it("let a route that has lost take nothing from a third", () => {
    const built = onPort80(pages(2020, ["a.test"]), calls(2021, ["*.test"]), pages(2022, ["b.test"], "late"));
    expect(built.table("port-80")).toEqual({ "*": [], "a.test": ["/ a"], "b.test": ["/ a"] });
  });

  it("leave the loser its other listeners", () => {
    const listeners = [
      m.httpListener(),
      m.httpListener({ name: "grpc", port: 81, allowedRoutes: { kinds: [{ kind: "GRPCRoute" }] } }),
    ];
    const built = onGateway(listeners, pages(2020, []), calls(2021, []));
    expect([built.table("port-80"), built.table("port-81")]).toEqual([{ "*": ["/ a"] }, { "*": ["/ b"] }]);
    expect(faults(parentOf(built))).toEqual([]);
  });
});
