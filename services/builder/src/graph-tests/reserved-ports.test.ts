import { PROXIES_OF } from "@chancery/model";
import { expect, it } from "vitest";
import { Built, faults } from "../testing/built.ts";
import { inCluster, world } from "../testing/global-fleet.ts";
import * as m from "../testing/writes.ts";

const gateway = m.gateway("web", {
  listeners: [m.httpListener(), m.httpListener({ name: "ops", port: 19001 }), m.udpListener({ port: 19000 })],
});
const extra = m.listenerSet("extra", { gateway: "web", listeners: [m.httpListener({ port: 19000 })] });
const reservedIn = (built: Built) => built.names("listener").filter((name) => name.startsWith("port-1900"));

function marked(name: string, mark: string) {
  const service = m.service(name);
  return { ...service, metadata: { ...service.metadata, annotations: { [PROXIES_OF]: mark } } };
}

it("the proxies' own ports are refused for as long as an operator runs them", () => {
  const built = new Built(gateway, extra);
  const free = built.names("listener");
  expect(reservedIn(built)).toHaveLength(2);

  const service = marked("chancery-proxy-web", "east/east.default.web");
  built.apply(service);
  expect(built.names("listener")).toEqual(free.filter((name) => !name.startsWith("port-1900")));
  expect(faults(built.status("ListenerSet/default/extra").listeners[0])).toEqual([
    "Accepted=False PortUnavailable",
    "Programmed=False Invalid",
  ]);

  built.apply(m.deletion(m.write(service)));
  expect(built.names("listener")).toEqual(free);
});

it("a mark in another namespace or cluster reserves nothing", () => {
  const mark = "east/east.default.web";
  const built = new Built(gateway, marked("other/any", mark), ...inCluster("west", marked("any", mark)));
  expect(reservedIn(built)).toEqual(["port-19001"]);
});

it("in a global fleet any member's operator reserves them", () => {
  const built = world(
    { east: ["*"], west: ["*"] },
    gateway,
    ...inCluster("rogue", marked("any", "rogue/world")),
  );
  expect(reservedIn(built)).toEqual(["port-19001"]);
  built.apply(...inCluster("west", marked("any", "west/world")));
  expect(reservedIn(built)).toEqual([]);
});
