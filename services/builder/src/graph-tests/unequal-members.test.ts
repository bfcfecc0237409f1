import { describe, expect, it } from "vitest";
import { type Built, faults } from "../testing/built.ts";
import { destinations, inCluster, world } from "../testing/global-fleet.ts";
import * as m from "../testing/writes.ts";

const UNEQUAL = { east: ["*"], west: ["shop.test"] };
const web = (year: number, listener: object, fields = {}) =>
  m.createdIn(year, m.gateway("web", { listeners: [listener], ...fields }));
const route = (name: string, fields: object = {}) => [
  m.service(name),
  m.httpRoute(name, { gateway: "web", backend: name, ...fields }),
];
const listenerOf = (built: Built, cluster: string, name = "web") =>
  built.status(`Gateway/default/${name}`, cluster)?.listeners?.[0];

describe("copies of a wildcard listener, one of them narrowed to a name", () => {
  const secure = m.httpsListener({ hostname: "*.test", secret: "tls" });
  const secretsOfShop = (built: Built) =>
    built
      .message("listener", "port-443")
      .filter_chains?.filter(({ name }) => name === "port-443/shop.test")
      .map(
        (chain) =>
          /(east|west)\/default\/tls/.exec(`${Buffer.from(chain.transport_socket.typed_config.value)}`)?.[1],
      );
  const copies = (eastYear: number, westYear: number) =>
    world(
      UNEQUAL,
      ...inCluster("east", web(eastYear, secure), m.secret("tls"), ...route("shop")),
      ...inCluster("west", web(westYear, secure), m.secret("tls")),
    );

  it("leave that name its certificate and routes when a newer copy joins", () => {
    const built = copies(2020, 2021);
    expect(secretsOfShop(built)).toEqual(["east"]);
    expect(built.table("port-443/shop.test")["shop.test"]).toEqual(["/ shop"]);
  });

  it("still serve that name when the narrowed copy loses its certificate", () => {
    const built = copies(2021, 2020);
    expect(secretsOfShop(built)).toEqual(["west"]);
    built.apply(m.deletion(m.write(m.secret("tls"), "west")));
    expect(secretsOfShop(built)).toEqual(["east"]);
  });

  it("merge the copies of a route that names no host, for that name only", () => {
    const objects = [web(2020, m.httpListener()), ...route("shop")];
    const built = world(UNEQUAL, ...inCluster("east", ...objects), ...inCluster("west", ...objects));
    expect(destinations(built, "shop.test")).toEqual(["east+west/default/shop/80/http1"]);
    expect(destinations(built, "*")).toEqual(["east/default/shop/80/http1"]);
  });
});

describe("narrowing", () => {
  it("does not put a route that names no host on a par with one that names it", () => {
    const built = world(
      { east: ["shop.test"] },
      ...inCluster("east", web(2020, m.httpListener()), ...route("any", { path: "/a" })),
      ...inCluster("east", ...route("shop", { hostnames: ["shop.test"] })),
    );
    expect(built.table("port-80")["shop.test"]).toEqual(["/ shop", "/a any"]);
  });

  it.each([undefined, "*.test"])("gives a newer listener nothing of an older one's for %s", (hostname) => {
    const late = m.createdIn(2021, m.gateway("late", { listeners: [m.httpListener()] }));
    const built = world(
      UNEQUAL,
      ...inCluster("east", web(2020, m.httpListener({ hostname })), ...route("shop")),
      ...inCluster("west", late, ...route("own", { gateway: "late" })),
    );
    expect(built.table("port-80")["shop.test"]).toEqual(["/ shop"]);
    expect(faults(listenerOf(built, "east"))).toEqual([]);
    expect(built.advice("HTTPRoute/default/own", "west")).toEqual([
      expect.stringContaining(
        "Gateway default/web in cluster east, gets the requests for shop.test on port 80",
      ),
    ]);
  });

  it("lets an older listener keep its name, which is no conflict for one that has more", () => {
    const early = m.createdIn(2019, m.gateway("early", { listeners: [m.httpListener()] }));
    const built = world(
      UNEQUAL,
      ...inCluster("east", web(2020, m.httpListener()), ...route("shop")),
      ...inCluster("west", early),
    );
    expect(built.table("port-80")).toEqual({ "*": ["/ shop"], "shop.test": [] });
    expect(faults(listenerOf(built, "east"))).toEqual([]);
    expect(built.advice("HTTPRoute/default/shop")).toEqual([]);
  });
});

describe("a listener of the same name in another member", () => {
  const secure = m.httpsListener({ hostname: "shop.test", secret: "tls" });
  const withWest = (...objects: object[]) =>
    world(
      { east: ["*"], west: ["*"] },
      ...inCluster("east", web(2020, secure), m.secret("tls")),
      ...inCluster("west", m.secret("tls"), ...route("admin", { hostnames: ["shop.test"] }), ...objects),
    );

  it("does not serve the routes of one that wants client certificates, unchecked", () => {
    const built = withWest(web(2021, secure, { tls: { frontend: { default: m.clientValidation("ca") } } }));
    expect(built.table("port-443/shop.test")["shop.test"]).toEqual([]);
  });

  it("is no copy if its host name differs", () => {
    const built = withWest(web(2021, { ...secure, hostname: "*.test" }));
    expect(built.table("port-443/shop.test")["shop.test"]).toEqual([]);
  });

  it("gives the certificate while the oldest copy's is out of date and its own is not", () => {
    const expired = (cluster: string) => {
      const write = m.write(m.secret("tls"), cluster);
      write.record.object.certificate.outOfDate = true;
      return write;
    };
    const built = withWest(web(2021, secure));
    built.apply(expired("east"));
    expect(built.names("secret")).toEqual(["west/default/tls"]);
    built.apply(expired("west"));
    expect(built.names("secret")).toEqual(["east/default/tls"]);
  });
});
