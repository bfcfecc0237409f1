import { expect, test } from "vitest";
import { ownerRecordsOf } from "./plan/claims.ts";
import { selects } from "./plan/selector.ts";
import { CDN } from "./testing/memory-zone.ts";
import { annotated, ENVOY, HELD, HOST, ingress, pod, route } from "./testing/objects.ts";
import { HOUR, World } from "./testing/world.ts";

const [ANY, API, ORIGIN] = ["*.example.test", "api.example.test", "origin.example.test"];
const PREFIX = "external-dns.alpha.kubernetes.io/";
const PROXIED = { [`${PREFIX}cloudflare-proxied`]: "false" };
const SOURCES = ["--source=ingress", "--source=gateway-httproute"];
const MARK = ["heritage=external-dns,external-dns/resource=ingress/default/shop"];

function owned(args = SOURCES) {
  const world = new World();
  world.zone.texts.set(`a-${HOST}`, MARK);
  world.cluster.put(pod("external-dns", args));
  world.cluster.patch("Ingress", "shop", { metadata: { annotations: PROXIED, labels: { dns: "public" } } });
  world.cluster.patch("HTTPRoute", "shop", annotated(HELD));
  return world;
}

async function completed(world = owned()) {
  await world.start();
  world.zone.set(`${HOST} 60 A ${ENVOY}`);
  await world.settle();
  expect(await world.wait(HOUR)).toBe("Completed");
  return world;
}

const annotationsOf = ({ cluster }, kind, name = "shop") => cluster.find(kind, name).metadata.annotations;
const writesOf = ({ writes }) => writes.splice(0).filter((write) => !write.includes("ConfigMap"));

async function expectRefusal(world, words) {
  expect(await world.start()).toBe("Planning");
  expect(world.findings("fail")).toEqual([expect.stringContaining(words)]);
}

test("the routes claim the host before the Ingress lets go, and no record is written", async () => {
  const world = owned();
  expect([await world.start(), world.host.mover]).toEqual(["Verifying", "ExternalDNS"]);
  expect(writesOf(world)).toEqual(["update HTTPRoute default/shop", "update Ingress default/shop"]);
  expect(annotationsOf(world, "HTTPRoute")).toEqual({
    ...PROXIED,
    "external-dns.kubernetes.io/cloudflare-proxied": "false",
  });
  expect(annotationsOf(world, "Ingress")).toEqual({ ...PROXIED, ...HELD });
});

test("on the way back, the routes let go only once the Ingress has an address to publish", async () => {
  const world = Object.assign(await completed(), { isNginxPrompt: false, writes: [] });
  expect(await world.abort()).toBe("ServingBoth");
  expect(world.status.message).toBe("Waiting for ingress-nginx to give Ingress default/shop an address");
  expect(writesOf(world)).toEqual(["create Ingress default/shop"]);

  world.isNginxPrompt = true;
  expect(await world.settle()).toBe("Verifying");
  expect(writesOf(world)).toEqual(["update Ingress default/shop", "update HTTPRoute default/shop"]);
  expect(annotationsOf(world, "Ingress")).toEqual(PROXIED);
  expect(annotationsOf(world, "HTTPRoute")).toMatchObject(HELD);
});

test("the way back does not take another host's record with it", async () => {
  const world = await completed();
  const listeners = [{ name: "http", port: 80, protocol: "HTTP" }];
  world.cluster.patch("Gateway", "web", { spec: { listeners } });
  world.cluster.put({ ...route([ANY]), metadata: { namespace: "default", name: "any" } }, route([HOST, API]));
  expect(await world.abort()).toBe("Planning");
  expect(world.status.message).toContain(`HTTPRoute default/shop also claims ${API}`);

  world.cluster.put(route([HOST]));
  expect(await world.settle()).toBe("Verifying");
  expect(annotationsOf(world, "HTTPRoute")).toEqual(HELD);
  expect(annotationsOf(world, "HTTPRoute", "any")).toBeUndefined();
});

test.each([
  [["--source=ingress"], "pass it --source=gateway-httproute"],
  [["--source", "ingress"], "pass it --source=gateway-httproute"],
  [[...SOURCES, "--policy=create-only"], "changes no record"],
  [[...SOURCES, "--label-filter=dns in (public)"], "HTTPRoute default/shop meet its --label-filter=dns in"],
  [[...SOURCES, `--annotation-filter=${PREFIX}cloudflare-proxied`], "meet its --annotation-filter"],
  [[...SOURCES, "--gateway-name=outer"], "Gateway default/web meet its --gateway-name=outer"],
  [[...SOURCES, "--gateway-namespace=edge"], "meet its --gateway-namespace=edge"],
  [[...SOURCES, "--gateway-label-filter=dns"], "meet its --gateway-label-filter=dns"],
])("with %j it cannot take over", (args, words) => expectRefusal(owned(args), words));

test.each([["--ingress-class=inner"], ["--namespace=other"], ["--label-filter=dns=private"]])(
  "another one, with %s, is no obstacle",
  async (arg) => {
    const world = owned([...SOURCES, "--gateway-name=web", "--label-filter=dns!=private"]);
    const other = pod("external-dns", ["--source=ingress", arg]);
    world.cluster.put({ ...other, metadata: { ...other.metadata, name: "inner" } });
    expect([await world.start(), world.findings("warn")]).toEqual(["Verifying", []]);
  },
);

test.each([
  [ORIGIN, annotated({ [`${PREFIX}hostname`]: `${HOST}, ${ORIGIN}.` })],
  [ANY, { spec: { tls: [{ hosts: [ANY], secretName: "shop-tls" }] } }],
])("%s, which the Ingress claims without a rule, is not lost", async (name, patch) => {
  const world = owned();
  world.cluster.patch("Ingress", "shop", patch);
  world.zone.texts.set(`a-${name}`, MARK);
  await expectRefusal(world, `publishes ${name} for Ingress default/shop alone`);
  world.cluster.put(ingress("api/api", [API], { annotations: { [`${PREFIX}hostname`]: name } }));
  expect(await world.settle()).toBe("Verifying");
});

test("a route that serves the host only through a wildcard cannot take its record", async () => {
  const world = owned();
  const [http, https] = world.cluster.find("Gateway", "web").spec.listeners;
  world.cluster.patch("Gateway", "web", { spec: { listeners: [http, { ...https, hostname: ANY }] } });
  world.cluster.put(route([ANY]));
  await expectRefusal(world, `no route names ${HOST} itself`);
});

test("a record that leads to a tunnel is not pointed past it", async () => {
  const world = owned();
  world.zone.set(`${HOST} 60 A ${CDN}`);
  world.cluster.patch("Ingress", "shop", annotated({ [`${PREFIX}target`]: CDN }));
  await expectRefusal(world, "give that the target annotation too");
  world.cluster.patch("Gateway", "web", annotated({ [`${PREFIX}target`]: CDN }));
  expect(await world.settle()).toBe("Verifying");
});

test.each([
  [HOST, "--txt-prefix=own.", `own.a-${HOST}`],
  [HOST, "--txt-prefix=%{record_type}-x.", `cname-x.${HOST}`],
  [HOST, "--txt-suffix=-x", "a-shop-x.example.test"],
  [ANY, "--txt-wildcard-replacement=any", "a-any.example.test"],
  [ANY, "--registry=txt", "a-*.example.test"],
])("its mark for %s with %s is at %s", (host, arg, name) => {
  expect(ownerRecordsOf(host, [{ args: [arg] }])).toContain(name);
});

test.each([
  [true, ["", "a", "!b", "a=1", "a == 1", "a!=2", "b!=1", "a in (2, 1),!b", "b notin (1)"]],
  [false, ["b", "!a", "a=2", "a=", "a!=1", "a in (2,3)", "a=1,b", "a notin (1, 2)", "a in 1"]],
])("a selector is %s of a=1 if it is among %j", (verdict, selectors) => {
  expect(selectors.filter((selector) => selects(selector, { a: "1" }) !== verdict)).toEqual([]);
});
