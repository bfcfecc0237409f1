import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { RemoteFailure } from "../remote/remote-failure.ts";
import { start } from "./commands.ts";
import { annotated, certManager, ENVOY, gateway, HOST, ingress, NGINX, route } from "./testing/objects.ts";
import { HOUR, MINUTE, World } from "./testing/world.ts";

const API = "api.example.test";
const at = (address, host = HOST, ttl = 60) => `${host} ${ttl} A ${address}`;

test("goes through each phase, and back through the same, to the very Ingress and records", async () => {
  const world = new World();
  world.cluster.patch("Ingress", "shop", {
    metadata: { labels: { team: "a" }, annotations: { note: "- {x}\n" } },
  });
  const before = world.cluster.find("Ingress", "shop");
  expect(await world.start()).toBe("Holding");
  expect(world.zone.lines()).toEqual([at(ENVOY)]);
  expect(await world.wait(HOUR)).toBe("Completed");
  expect(world.phases).toEqual([
    "ServingBoth",
    "MovingDNS",
    "Verifying",
    "Holding",
    "CleaningUp",
    "Completed",
  ]);
  expect(world.writes).toEqual([
    "create ConfigMap default/shop-before-cutover",
    `replace ${HOST}`,
    "delete Ingress default/shop",
  ]);
  const kept = world.cluster.find("ConfigMap", "shop-before-cutover").data;
  expect(parse(kept["records.yaml"])).toEqual({ [HOST]: [{ type: "A", value: NGINX, ttl: 60 }] });

  world.writes = [];
  expect(await world.abort()).toBe("Holding");
  expect(world.writes).toEqual(["create Ingress default/shop", `replace ${HOST}`]);
  const { labels, annotations } = before.metadata;
  expect(world.cluster.find("Ingress", "shop")).toMatchObject({
    spec: before.spec,
    metadata: { labels, annotations },
  });
  expect(await world.wait(HOUR - 1)).toBe("Holding");
  expect(await world.wait(1)).toBe("Completed");
  expect([world.status.to, world.zone.lines()]).toEqual(["Ingress", [at(NGINX)]]);
});

describe("the hold", () => {
  test.each([
    ["an hour, for a short TTL", 60, {}, HOUR],
    ["the old TTL, if that is longer", 86_400, {}, 24 * HOUR],
    ["spec.holdSeconds, if that is longer", 60, { holdSeconds: 7200 }, 2 * HOUR],
    ["the TTL, whatever spec.holdSeconds says", 86_400, { holdSeconds: 3600 }, 24 * HOUR],
  ])("lasts %s", async (_, ttl, spec, length) => {
    const world = new World();
    world.zone.set(at(NGINX, HOST, ttl));
    await world.start(spec);
    expect(await world.wait(length - 1)).toBe("Holding");
    expect(await world.wait(1)).toBe("Completed");
  });

  test("cannot be asked to be shorter", async () => {
    const world = new World();
    await world.start({ holdSeconds: 5 });
    expect(world.status).toMatchObject({
      phase: "Planning",
      failure: "spec.holdSeconds: must be at least 3600",
    });
    expect(world.writes).toEqual([]);
  });

  test("goes by the longest TTL that was seen, though it was lowered before the move", async () => {
    const world = Object.assign(new World(), { hasProvider: false });
    world.zone.set(`${HOST} 7200 CNAME lb.example.test`, at(NGINX, "lb.example.test"));
    await world.start();
    world.zone.set(at(NGINX));
    await world.settle();
    world.zone.set(at(ENVOY));
    await world.settle();
    expect(Date.parse(world.status.holdUntil) - world.now).toBe(2 * HOUR);
  });

  test("counts from the last host, and from when the resolvers agree", async () => {
    const world = new World([API, HOST]);
    world.zone.cached = world.zone.records;
    expect(await world.start({ dns: { byHand: [HOST] } })).toBe("MovingDNS");
    await world.wait(2 * HOUR);
    world.zone.set(at(ENVOY, API), at(ENVOY));
    expect(await world.settle()).toBe("Verifying");
    expect(world.status.message).toBe(`${API}: At resolver it leads to nginx`);
    world.zone.cached = undefined;
    await world.wait(30 * MINUTE);
    expect(Date.parse(world.status.holdUntil) - world.now).toBe(HOUR);
  });

  test.each([
    ["moves back", [at(NGINX)]],
    ["gets its old address beside the new", [at(ENVOY), at(NGINX)]],
    ["gets an alias of the old address", [`${HOST} 60 CNAME lb.example.test`, at(NGINX, "lb.example.test")]],
    ["loses its record", []],
  ])("starts again if a host %s, which the operator does not undo", async (_, lines) => {
    const world = new World();
    await world.start();
    await world.wait(59 * MINUTE);
    world.zone.set(...lines);
    expect(await world.wait(5 * MINUTE)).toBe("Verifying");
    expect(world.zone.lines()).toEqual(lines.toSorted());
    world.zone.set(at(ENVOY));
    await world.settle();
    expect(await world.wait(HOUR - 1)).toBe("Holding");
    expect(await world.wait(1)).toBe("Completed");
  });

  test("outlasts a name server's outage, but does not end in one", async () => {
    const world = new World();
    await world.start();
    world.zone.isDown = true;
    expect(await world.wait(2 * HOUR)).toBe("Holding");
    expect(world.status).toMatchObject({
      blocked: true,
      message: expect.stringContaining("cannot be verified"),
    });
    world.zone.isDown = false;
    expect(await world.settle()).toBe("Completed");
  });

  test("an Ingress that is removed before it is over is put back, in either direction", async () => {
    const world = new World();
    for (const turnAround of [() => world.start(), () => world.abort()]) {
      await turnAround();
      await world.wait(30 * MINUTE);
      world.cluster.remove("Ingress", "shop");
      expect([await world.settle(), world.cluster.all("Ingress").length]).toEqual(["Holding", 1]);
      expect(await world.wait(30 * MINUTE)).toBe("Completed");
    }
    expect(world.cluster.all("Ingress")).toHaveLength(1);
  });

  test("a record that vanishes calls for a person", async () => {
    const world = new World([API, HOST]);
    await world.start();
    world.zone.set(at(NGINX, API));
    await world.settle();
    expect(world.status).toMatchObject({ blocked: true, message: expect.stringContaining(`add ${HOST}`) });
  });

  test("so does one that leads to an address which the Gateway has lost", async () => {
    const world = new World();
    await world.start();
    world.cluster.patch("Gateway", "web", { status: { addresses: [{ value: "192.0.2.3" }] } });
    const calling = { blocked: true, message: expect.stringContaining("leads to neither") };
    expect(await world.settle()).toBe("Verifying");
    expect(world.status).toMatchObject(calling);
    expect(await world.abort()).toBe("MovingDNS");
    expect(world.status).toMatchObject(calling);
  });

  test("a host that is added meanwhile is probed, moved and held too", async () => {
    const world = new World();
    await world.start();
    world.cluster.put(ingress("shop", [HOST, API]));
    world.zone.set(at(ENVOY), at(NGINX, API));
    expect(await world.wait(HOUR)).toBe("ServingBoth");
    expect(world.status.message).toContain(`brings ${API} to a listener`);
    world.cluster.put(gateway([HOST, API]), route([HOST, API]));
    expect(await world.settle()).toBe("Holding");
    expect(await world.wait(HOUR)).toBe("Completed");
    expect(world.cluster.find("ConfigMap", "shop-before-cutover").data["ingresses.yaml"]).toContain(API);
  });
});

describe("the probes", () => {
  const ROOT = `https://${HOST}/`;
  const other = { serial: "02", fingerprint: "BB", coversHost: true };

  test.each([
    [{ status: 200 }, { status: 403 }, "answers 403, and nginx answers 200"],
    [{ status: 308, location: "/a" }, { status: 301, location: "/a" }, "answers 301 to"],
    [{ status: 302, location: "/a" }, { status: 302, location: "/a/" }, `to ${ROOT}a/, and nginx`],
    [{ status: 302, location: "/a?rd=1" }, { status: 302, location: "/a" }, "a?rd=..."],
    [{}, { certificate: other }, "the Gateway serves certificate 02, and nginx 01"],
    [{}, { failure: "ECONNREFUSED" }, `the Gateway at ${ENVOY} gives no answer (ECONNREFUSED)`],
    [{ failure: "ECONNRESET" }, {}, `nginx at ${NGINX} gives no answer`],
  ])("%j against %j stops it, with nothing changed", async (nginx, envoy, words) => {
    const world = new World();
    world.answer = (address, url) => url === ROOT && (address === NGINX ? nginx : envoy);
    expect(await world.start()).toBe("ServingBoth");
    expect(world.status).toMatchObject({ blocked: true, message: expect.stringContaining(words) });
    expect(world.writes).toEqual([]);
    world.answer = () => ({});
    expect(await world.settle()).toBe("Holding");
  });

  test.each([
    [{ location: "https://www.example.test:443" }, { location: "https://www.example.test/" }],
    [{ location: `${ROOT}app` }, { location: "/app" }],
    [{ location: "/in?state=1&a=b" }, { location: "/in?a=b&state=2" }],
    [{ certificate: { ...other, coversHost: false } }, {}],
  ])("%j and %j are the same", async (nginx, envoy) => {
    const world = new World();
    world.answer = (address, url) => url === ROOT && (address === NGINX ? nginx : envoy);
    expect(await world.start()).toBe("Holding");
  });

  test("ask for each path, another namespace's too, and pass over an accepted difference", async () => {
    const world = new World();
    world.cluster.put(
      ingress("shop", [HOST], { paths: ["/v1.0/", "/old(/|$)(.*)", "/x.*"] }),
      ingress("blog/blog", [HOST], { paths: ["/blog"] }),
    );
    world.answer = (address, url) => address === ENVOY && url === `${ROOT}blog` && { status: 404 };
    expect(await world.start()).toBe("ServingBoth");
    expect([...new Set(world.probed)].filter((url) => url.startsWith(ROOT))).toEqual(
      ["", "v1.0/", "old", "x", "blog"].map((path) => ROOT + path),
    );
    expect(await world.start({ acceptedDifferences: [`${ROOT}blog`] })).toBe("Holding");
  });

  test("are as strict for a Gateway that at first had nginx's address", async () => {
    const world = new World();
    world.cluster.patch("Gateway", "web", { status: { addresses: [{ value: NGINX }] } });
    expect(await world.start()).toBe("Planning");
    world.cluster.put(gateway([HOST]));
    world.answer = (address) => address === NGINX && { status: 403 };
    expect([await world.settle(), world.zone.lines()]).toEqual(["ServingBoth", [at(NGINX)]]);
    expect(await world.abort()).toBe("Aborted");
  });

  test("are repeated before a late move, and before the Ingress goes", async () => {
    const world = new World();
    const broken = (address) => address === ENVOY && { status: 503 };
    world.onWrite = (write) => {
      if (write.startsWith("replace")) throw new RemoteFailure("REFUSED");
    };
    expect(await world.start()).toBe("MovingDNS");
    expect(world.status.failure).toBe(`${HOST}: REFUSED`);
    Object.assign(world, { onWrite() {}, answer: broken });
    await world.settle();
    expect(world.zone.lines()).toEqual([at(NGINX)]);

    world.answer = () => ({});
    expect([await world.settle(), world.status.failure]).toEqual(["Holding", undefined]);
    world.answer = broken;
    expect(await world.wait(HOUR)).toBe("CleaningUp");
    expect(world.cluster.all("Ingress")).toHaveLength(1);
  });
});

describe("abort", () => {
  function withoutCertificate() {
    const world = Object.assign(new World(), { hasProvider: false });
    world.cluster.put(ingress("shop", [HOST], { secretName: "" }), gateway([HOST], "origin"));
    return world;
  }

  test("before a record has moved, it undoes, and a new start works", async () => {
    const world = withoutCertificate();
    expect(await world.start()).toBe("MovingDNS");
    expect(world.cluster.find("TLSCertificate", "origin").spec).toEqual({
      dnsNames: [HOST],
      managed: { selfSigned: true },
    });
    expect(await world.abort()).toBe("Aborted");
    expect([world.cluster.all("TLSCertificate"), world.cluster.find("Secret", "origin")]).toEqual([
      [],
      undefined,
    ]);
    expect(await world.start()).toBe("MovingDNS");
  });

  test("a move that the operator had not yet seen makes it a reverse", async () => {
    const world = withoutCertificate();
    await world.start();
    world.zone.set(at(ENVOY));
    expect(await world.abort()).toBe("MovingDNS");
    expect(world.host.note).toContain(`add ${HOST} 60 A ${NGINX}; remove ${HOST} A ${ENVOY}`);
    world.zone.set(at(NGINX));
    await world.settle();
    expect(world.cluster.all("TLSCertificate")).toHaveLength(1);
    expect(await world.wait(HOUR)).toBe("Completed");
    expect(world.cluster.all("TLSCertificate")).toEqual([]);
  });

  test("so does one that cannot be seen", async () => {
    const world = withoutCertificate();
    await world.start();
    world.zone.isDown = true;
    expect(await world.abort()).toBe("MovingDNS");
    expect(world.cluster.all("TLSCertificate")).toHaveLength(1);
  });

  test("the way back is open when the Gateway is gone, but not when nginx is", async () => {
    const world = new World();
    await world.start();
    world.cluster.remove("Gateway", "web");
    world.answer = () => ({ failure: "ECONNREFUSED" });
    expect(await world.abort()).toBe("ServingBoth");
    world.answer = (address) => address === ENVOY && { status: 500 };
    expect(await world.settle()).toBe("Holding");
    expect(world.zone.lines()).toEqual([at(NGINX)]);
  });

  test.each([
    [503, "Holding"],
    [403, "Holding"],
    [200, "ServingBoth"],
  ])("where nginx answers 404 and the Gateway %i, the way back gets to %s", async (status, phase) => {
    const world = new World();
    await world.start();
    world.answer = (address) => ({ status: address === ENVOY ? status : 404 });
    expect(await world.abort()).toBe(phase);
  });

  test("the way back removes an address that the Gateway has since lost", async () => {
    const world = new World();
    await world.start();
    await world.wait(HOUR);
    world.cluster.patch("Gateway", "web", { status: { addresses: [{ value: "192.0.2.3" }] } });
    expect([await world.abort(), world.zone.lines()]).toEqual(["Holding", [at(NGINX)]]);
  });

  test.each([
    [
      "its TLSCertificate now asks a CA",
      ({ cluster }) =>
        cluster.patch("TLSCertificate", "origin", { spec: { managed: { selfSigned: null, acme: {} } } }),
    ],
    [
      "its Secret now holds one that was bought",
      ({ cluster }) => {
        cluster.remove("TLSCertificate", "origin");
        cluster.patch("Secret", "origin", { data: cluster.find("Secret", "shop-tls").data });
      },
    ],
  ])("a certificate that began as self-signed stays if %s", async (_, upgrade) => {
    const world = withoutCertificate();
    await world.start();
    world.zone.set(at(ENVOY));
    await world.settle();
    await world.wait(HOUR);
    upgrade(world);
    world.zone.set(at(NGINX));
    await world.abort();
    expect(await world.wait(HOUR)).toBe("Completed");
    expect(world.writes.filter((write) => write.startsWith("delete"))).toEqual([
      "delete Ingress default/shop",
    ]);
  });

  test("one that comes while the facts are being gathered stops the move", async () => {
    const world = new World();
    world.onWrite = (write) => {
      if (write.startsWith("replace")) throw new RemoteFailure("REFUSED");
    };
    await world.start();
    world.onWrite = () => {};
    world.answer = () => void world.cluster.patch("Cutover", "shop", { spec: { to: "Ingress" } });
    await expect(world.turn()).rejects.toThrow("changed meanwhile");
    world.answer = () => ({});
    expect([await world.settle(), world.zone.lines()]).toEqual(["Aborted", [at(NGINX)]]);
  });
});

test("an operator that dies before any one of its writes leaves a successor the same end", async () => {
  async function run(dieAt) {
    const world = new World([API, HOST]);
    world.cluster.put(...certManager(world.cluster.find("Ingress", "shop").metadata.uid, [API, HOST]));
    let writes = 0;
    const { turn } = World.prototype;
    world.turn = async () => {
      const life = new AbortController();
      world.onWrite = () => {
        if (++writes === dieAt) life.abort();
        life.signal.throwIfAborted();
      };
      return turn.call(world, life.signal).catch(() => ({ hasProgressed: true }));
    };
    const steps = [
      () => world.start(),
      () => world.wait(HOUR),
      () => world.issue(),
      () => world.abort(),
      () => world.wait(HOUR),
    ];
    const phases = [];
    for (const step of steps) phases.push(await step());
    return { writes, end: { phases, effects: world.writes, zone: world.zone.lines() } };
  }
  const { writes, end } = await run(0);
  expect(end.phases).toEqual(["Holding", "CleaningUp", "Completed", "Holding", "Completed"]);
  for (let dieAt = 1; dieAt <= writes; dieAt++)
    expect((await run(dieAt)).end, `at write ${dieAt}`).toEqual(end);
});

test("a status that cannot be read, and a ConfigMap that is another's, are left alone", async () => {
  const world = new World();
  await world.start();
  world.cluster.patch("ConfigMap", "shop-before-cutover", annotated({ "chancery.dev/cutover": null }));
  expect(await world.wait(HOUR)).toBe("Holding");
  expect(world.status.failure).toContain("is someone else's");
  world.cluster.patch("Cutover", "shop", { status: { phase: "Newer" } });
  await expect(world.turn()).rejects.toThrow("a newer release wrote it");
  expect(world.cluster.all("Ingress")).toHaveLength(1);
});

test("a completed Cutover cannot be started for a further Ingress", async () => {
  const world = new World();
  await world.start();
  await world.wait(HOUR);
  world.cluster.put(ingress("api", [API]));
  const again = (settings) => start(world.cluster, { namespace: "default", name: "shop" }, settings);
  await expect(again({ ingresses: ["shop", "api"] })).rejects.toThrow("has completed; move Ingress api with");
  expect(await again({})).toMatchObject({ status: { phase: "Completed" } });
});
