import { describe, expect, test } from "vitest";
import { ForeignZone } from "../dns/provider.ts";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { CDN } from "./testing/memory-zone.ts";
import { ELSEWHERE, ENVOY, HOST, NGINX, ZONE } from "./testing/objects.ts";
import { HOUR, MINUTE, World } from "./testing/world.ts";

const a = (address, name = HOST) => `${name} 60 A ${address}`;
const alias = (target, name = HOST) => `${name} 60 CNAME ${target}`;
const [LB, ANY, WWW] = ["lb.example.test", "*.example.test", "www.example.test"];

function balancersAt(world, { nginx = [NGINX], envoy = [ENVOY] }) {
  const ingress = nginx.map((value) => (/^[a-z]/.test(value) ? { hostname: value } : { ip: value }));
  world.cluster.patch("Ingress", "shop", { status: { loadBalancer: { ingress } } });
  world.cluster.patch("Gateway", "web", { status: { addresses: envoy.map((value) => ({ value })) } });
}

describe("the operator moves, and on the way back restores", () => {
  const v6 = (address) => `${HOST} 60 AAAA ${address}`;
  const old = a(NGINX, "old.cloud.test");

  test.each([
    ["one address among other clusters'", "Adopted", [a(NGINX), a(ELSEWHERE)], [a(ENVOY), a(ELSEWHERE)], {}],
    ["a proxied record", "Adopted", [`${HOST} 1 A ${NGINX} proxied`], [`${HOST} 1 A ${ENVOY} proxied`], {}],
    [
      "an alias of a name that others use",
      "Adopted",
      [alias(LB), a(NGINX, LB)],
      [a(ENVOY), a(NGINX, LB)],
      {},
    ],
    [
      "a host under a wildcard",
      "Wildcard",
      [a(NGINX, ANY), a(ELSEWHERE, ANY)],
      [a(NGINX, ANY), a(ELSEWHERE, ANY), a(ENVOY), a(ELSEWHERE)],
      {},
    ],
    [
      "both families",
      "Adopted",
      [a(NGINX), v6("2001:db8::1")],
      [a(ENVOY), v6("2001:db8::2")],
      { nginx: [NGINX, "2001:DB8:0::1"], envoy: [ENVOY, "2001:db8::2"] },
    ],
    [
      "an AAAA that has no successor",
      "Adopted",
      [a(NGINX), v6("2001:db8::1")],
      [a(ENVOY)],
      { nginx: [NGINX, "2001:db8::1"] },
    ],
    ["only the family that was there", "Adopted", [a(NGINX)], [a(ENVOY)], { envoy: [ENVOY, "2001:db8::2"] }],
    [
      "an address, to a name",
      "Adopted",
      [a(NGINX)],
      [alias("new.cloud.test")],
      { envoy: ["new.cloud.test"] },
    ],
    [
      "a name, to an address",
      "Adopted",
      [alias("old.cloud.test"), old],
      [a(ENVOY), old],
      { nginx: ["old.cloud.test"] },
    ],
    [
      "the flattened address of a name",
      "Adopted",
      [a(NGINX), old],
      [a(ENVOY), old],
      { nginx: ["old.cloud.test"] },
    ],
  ])("%s", async (_, record, before, after, balancers) => {
    const world = new World();
    world.zone.set(...before);
    balancersAt(world, balancers);
    expect(await world.start()).toBe("Holding");
    expect(world.host).toMatchObject({ mover: "Operator", record });
    expect(world.zone.lines()).toEqual(after.toSorted());
    await world.wait(HOUR);
    expect(await world.abort()).toBe("Holding");
    expect(world.zone.lines()).toEqual(before.toSorted());
  });
});

test("a missing record is made, goes back to nginx, and is then ours", async () => {
  const world = new World();
  world.zone.set();
  await world.start();
  expect([world.host.record, world.zone.lines()]).toEqual(["Missing", [`${HOST} 300 A ${ENVOY}`]]);
  await world.abort();
  await world.wait(HOUR);
  expect(world.zone.lines()).toEqual([`${HOST} 300 A ${NGINX}`]);
  await world.start();
  expect(world.host.record).toBe("Ours");
});

test("the way back keeps an address added meanwhile, and trusts no alias or wildcard that has moved on", async () => {
  for (const [before, meanwhile] of [
    [[a(NGINX)], [a(ENVOY), a(ELSEWHERE)]],
    [
      [alias(LB), a(NGINX, LB)],
      [a(ENVOY), a(ENVOY, LB)],
    ],
    [[a(NGINX, ANY)], [a(ENVOY), a(ENVOY, ANY)]],
  ]) {
    const world = new World();
    world.zone.set(...before);
    await world.start();
    world.zone.set(...meanwhile);
    expect(await world.abort()).toBe("Holding");
    expect(world.zone.lines()).toEqual([a(NGINX), meanwhile[1]].sort());
  }
});

test("a host that another record now hides from its wildcard keeps a record of its own", async () => {
  const world = new World();
  world.zone.set(a(NGINX, ANY));
  await world.start();
  world.zone.texts.set(HOST, ["site-verification"]);
  expect([await world.abort(), world.zone.lines()]).toEqual(["Holding", [a(NGINX, ANY), a(NGINX)]]);
});

test("a record from which someone has meanwhile taken this cluster is left to them", async () => {
  const world = new World();
  world.onWrite = (write) => {
    if (write.startsWith("replace")) throw new RemoteFailure("REFUSED");
  };
  await world.start();
  world.onWrite = () => {};
  world.zone.set(a(ELSEWHERE));
  expect([await world.settle(), world.zone.lines()]).toEqual(["MovingDNS", [a(ELSEWHERE)]]);
  expect(world.status).toMatchObject({ blocked: true, message: expect.stringContaining("leads to neither") });
});

test("a record that had moved before the Cutover was made is not taken for unreadable", async () => {
  const world = new World();
  world.zone.cached = world.zone.records;
  world.zone.set(a(ENVOY));
  expect(await world.start()).toBe("Verifying");
  expect([world.host.record, world.status.blocked, world.findings("warn")]).toEqual(["Adopted", false, []]);
  expect([await world.abort(), world.zone.lines()]).toEqual(["Holding", [a(NGINX)]]);
});

test("a wildcard host moves its own record, and is probed under a name of its own", async () => {
  const world = new World([ANY]);
  expect([await world.start(), world.zone.lines()]).toEqual(["Holding", [a(ENVOY, ANY)]]);
  expect(world.probed).toContain("https://chancery-probe.example.test/");
});

test("an alias of another of the hosts moves with it", async () => {
  const world = new World([HOST, WWW]);
  world.zone.set(a(NGINX), a(ELSEWHERE), alias(HOST, WWW));
  expect(await world.start()).toBe("Holding");
  expect(world.zone.lines()).toEqual([a(ENVOY), a(ELSEWHERE), alias(HOST, WWW)]);
});

test.each([
  [
    "a CNAME beside another cluster's address",
    HOST,
    [a(NGINX), a(ELSEWHERE)],
    ["new.cloud.test"],
    "cannot stand beside",
  ],
  ["a CNAME at the apex", ZONE, [a(NGINX, ZONE)], ["new.cloud.test"], "apex"],
  [
    "a record that would hide a higher wildcard",
    "a.b.example.test",
    [a(NGINX, ANY)],
    [ENVOY],
    "*.b.example.test first",
  ],
])("refuses %s", async (_, host, lines, envoy, words) => {
  const world = new World([host]);
  world.zone.set(...lines);
  balancersAt(world, { envoy });
  expect(await world.start()).toBe("Planning");
  expect(world.findings("fail")).toEqual([expect.stringContaining(words)]);
});

describe("by hand", () => {
  test.each([
    [
      [a(NGINX), a(ELSEWHERE)],
      `In zone ${ZONE}, in one step: add ${a(ENVOY)}; remove ${HOST} A ${NGINX}; and change nothing else`,
    ],
    [
      [a(NGINX, ANY)],
      `In zone ${ZONE}, in one step: add ${a(ENVOY)}; and leave it no other A, AAAA or CNAME`,
    ],
  ])("the instructions for %j are exact", async (lines, note) => {
    const world = Object.assign(new World(), { hasProvider: false });
    world.zone.set(...lines);
    expect(await world.start()).toBe("MovingDNS");
    expect(world.host).toMatchObject({ mover: "User", note });
    expect(world.status.blocked).toBe(true);
  });

  test("an alias of a name that other clusters share is left to a person", async () => {
    const world = new World();
    world.zone.set(alias(LB), a(NGINX, LB), a(ELSEWHERE, LB));
    await world.start();
    expect(world.host.note).toContain(
      `alias of ${LB}, which also leads to ${ELSEWHERE}; there, replace ${NGINX} with ${ENVOY}`,
    );
    world.zone.set(alias(LB), a(ENVOY, LB), a(ELSEWHERE, LB));
    expect(await world.settle()).toBe("Holding");
  });

  test("so is a zone that the provider does not hold, while a provider that fails stops the plan", async () => {
    const world = new World();
    world.zone.providerFailure = new RemoteFailure("HTTP 403");
    expect(await world.start()).toBe("Planning");
    world.zone.providerFailure = new ForeignZone("no such zone");
    expect([await world.settle(), world.host.mover]).toEqual(["MovingDNS", "User"]);
  });

  test("a hidden record waits for a confirmation, which starts the hold and serves one leg", async () => {
    const world = Object.assign(new World(), { hasProvider: false });
    world.zone.set(a(CDN));
    await world.start();
    expect(world.host).toMatchObject({
      record: "Unreadable",
      note: expect.stringContaining(`confirm ${HOST}`),
    });
    expect(await world.wait(2 * HOUR)).toBe("MovingDNS");
    expect(await world.confirm()).toBe("Holding");
    expect(Date.parse(world.status.holdUntil) - world.now).toBe(HOUR);
    expect(await world.abort()).toBe("MovingDNS");
    expect(await world.confirm()).toBe("Holding");
  });

  test("a confirmation is refused before the probes pass, and ignored while DNS shows nginx", async () => {
    const world = Object.assign(new World(), { hasProvider: false });
    world.answer = (address) => address === ENVOY && { status: 404 };
    await world.start();
    await expect(world.confirm()).rejects.toThrow("is not ready for");
    await expect(world.confirm("other.test")).rejects.toThrow("no Cutover is moving other.test");
    world.answer = () => ({});
    await world.settle();
    expect(await world.confirm()).toBe("MovingDNS");
  });
});

test("a proxied host is watched through the provider, which is left alone for as long as it asks", async () => {
  const world = new World();
  world.zone.set(`${HOST} 1 A ${NGINX} proxied`);
  await world.start();
  expect(world.host).toMatchObject({ proxied: true, ttl: 300 });
  world.zone.providerFailure = new RemoteFailure("429", world.now + HOUR + 5 * MINUTE);
  await world.settle();
  Object.assign(world.zone, { providerFailure: undefined, providerCalls: 0 });
  world.zone.set(`${HOST} 1 A ${NGINX} proxied`);
  expect([await world.wait(HOUR), world.zone.providerCalls]).toEqual(["Holding", 0]);
  expect(await world.wait(5 * MINUTE)).toBe("Verifying");
});
