import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { expectFlawless, expectServed, issueFor, nameOf, targetOf } from "../e2e/hosts.ts";
import { readYaml } from "../formats/dumps.ts";
import { fingerprintOf } from "../kit/fingerprint.ts";
import {
  eventually,
  handshake,
  manifests as m,
  request,
  runChancery,
  startBackend,
  startLoad,
  startPipeline,
} from "../kit/index.ts";
import * as raw from "../kit/raw-envoy.ts";
import { suite } from "../kit/suite.ts";
import {
  answersOf,
  consoleAt,
  expectAnswers,
  FLEET,
  fill,
  fleetWith,
  listenersOf,
  routeTo,
} from "./holding.ts";
import { folderSource } from "./rig.ts";

const HOSTS = ["a", "b", "c", "d", "e"];

suite("a fleet holds changes back", ["nats", "redis", "envoy", "network"], () => {
  const source = folderSource();
  let pipeline, blue, green, leaves, builders, watcher, edge, page, envoys;
  const { ask, chancery, order, expectHeld } = consoleAt(() => page.url);

  beforeAll(async () => {
    pipeline = await startPipeline();
    [blue, green] = await Promise.all(
      ["blue", "green"].map(async (name) => pipeline.own(await startBackend(name))),
    );
    leaves = await fill(source, HOSTS, [blue, green]);
    [watcher, edge, page, , ...builders] = await Promise.all([
      pipeline.startWatcher("eu", source.flags),
      pipeline.startEdge(),
      pipeline.startConsole(),
      pipeline.startOperator("eu", source.flags),
      ...[1, 2].map(() => pipeline.startBuilder(["--secret-grace", "0"])),
    ]);
    envoys = await Promise.all(
      [false, true].map((sotw) => pipeline.startProxy({ fleet: FLEET, xds: edge, sotw })),
    );
    await expectAnswers(envoys, "a", "blue");
  });
  afterAll(() => pipeline?.stop());

  const loadOn = (host) =>
    Promise.all(envoys.map((envoy) => startLoad({ ...targetOf(envoy, host), pause: 25 })));
  const expectCondition = (object, reason, message) =>
    eventually(() => {
      const { status } = readYaml(join(source.flags[1], ".status", `${object}.yaml`));
      const [{ conditions }] = status.parents ?? status.ancestors ?? [status];
      expect(conditions.find(({ type }) => type.endsWith("ProxiesAccepted"))).toMatchObject({
        reason,
        message: expect.stringMatching(message),
      });
    });
  async function onAFreshEnvoy(check) {
    const fresh = await pipeline.startProxy({ fleet: FLEET, xds: edge });
    await fresh.ready();
    await check(fresh).finally(fresh.stop);
  }
  async function expectGone(some, host, { serial }) {
    for (const envoy of some)
      await eventually(async () =>
        expect((await handshake(targetOf(envoy, host)).catch(() => ({}))).serial).not.toBe(serial),
      );
  }
  /** Also shows that whatever was written before it has been built. */
  async function rotate(host) {
    leaves[host] = await issueFor(host);
    source.apply(leaves[host].secret);
    await expectServed(envoys, host, leaves[host]);
  }

  test("of several changes, the one that Envoy refuses is found, named and held back alone", async () => {
    const loads = await loadOn("a");
    const stamp = (name) =>
      m.envoyPatch(name, { patches: [raw.addingHeader(`VirtualHost ${nameOf("a")}`, `x-${name}`, "1")] });
    const bad = m.envoyPatch("p3", {
      patches: [raw.addingHeader(`VirtualHost ${nameOf("a")}`, "x-bad", "%NO_SUCH_COMMAND%")],
    });
    await order("freeze");
    source.apply(...["p1", "p2", "p4", "p5"].map(stamp), bad, routeTo("b", "green"));
    await eventually(async () => expect((await ask(`fleets/${FLEET}/holds`)).total).toBe(6));
    await order("release");

    await expectHeld({ "EnvoyPatch/p3": "refused" });
    const expectTheRest = (envoy) =>
      eventually(async () => {
        const { headers } = await request(targetOf(envoy, "a"));
        expect(
          Object.keys(headers)
            .filter((name) => /^x-(p\d|bad)$/.test(name))
            .sort(),
        ).toEqual(["x-p1", "x-p2", "x-p4", "x-p5"]);
        expect(await answersOf([envoy], "b")).toEqual(["green"]);
      });
    for (const envoy of envoys) await expectTheRest(envoy);
    await onAFreshEnvoy(expectTheRest);
    await expectCondition("EnvoyPatch/default/p3", "Rejected", /held back.*NO_SUCH_COMMAND/);
    await expectCondition("EnvoyPatch/default/p4", "Accepted", /Every/);
    const { status, stdout } = await chancery("history", "--fleet", FLEET);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/EnvoyPatch.*p3.*a proxy refused it.*NO_SUCH_COMMAND/),
    ]);

    source.apply(stamp("p3"), routeTo("b", "blue"));
    await expectHeld({});
    await eventually(async () => expect((await request(targetOf(envoys[0], "a"))).headers["x-p3"]).toBe("1"));
    await expectFlawless(loads);
  });

  test("a freeze lets endpoints and renewals through, also for a listener that has been deleted", async () => {
    const loads = await loadOn("c");
    await order("freeze", "--note", "year-end");
    source.apply(routeTo("a", "green"));
    source.delete(listenersOf("c"));
    await expectHeld({ "HTTPRoute/a": "frozen", "ListenerSet/c": "frozen" });
    await rotate("c");
    expect(await answersOf(envoys, "a")).toEqual(["blue", "blue"]);
    await expectCondition("HTTPRoute/default/a", "Held", /frozen by on-call/);
    const waited = await chancery("wait", "httproute/default/a", ...source.flags, "--timeout", "1s");
    expect([waited.status, waited.stdout]).toEqual([1, expect.stringMatching(/frozen\s+by\s+on-call/)]);

    source.apply(m.endpointSlice("blue", green));
    await expectAnswers(envoys, "c", "green");
    source.apply(m.endpointSlice("blue", blue));
    await watcher.restart();
    await rotate("c");
    await expectFlawless(loads);
  });

  test("it outlasts every builder, with what changed while none ran, and a wiped Redis", async () => {
    const loads = await loadOn("c");
    await Promise.all(builders.map((builder) => builder.stop()));
    source.apply(routeTo("d", "green"));
    await watcher.waitForLog(({ object }) => object === "HTTPRoute/default/d");
    await Promise.all(builders.map((builder) => builder.restart()));
    const held = { "HTTPRoute/a": "frozen", "HTTPRoute/d": "frozen", "ListenerSet/c": "frozen" };
    await expectHeld(held);

    await rotate("a");
    await pipeline.redis.flush();
    await rotate("a");
    await expectHeld(held);
    await onAFreshEnvoy(async (fresh) => {
      for (const host of ["a", "c", "d"]) expect(await answersOf([fresh], host)).toEqual(["blue"]);
    });
    await expectFlawless(loads);
  });

  test("a new route is held also once its listener is gone from the source", async () => {
    const route = m.httpRoute("new", {
      listenerSet: "e",
      hostnames: [nameOf("e")],
      path: "/new",
      backend: "green",
    });
    source.apply(route);
    await eventually(async () => expect((await ask(`fleets/${FLEET}/holds?q=new`)).total).toBe(1));
    source.delete(listenersOf("e"));
    await eventually(async () => expect((await ask(`fleets/${FLEET}/holds?q=ListenerSet`)).total).toBe(2));
    await rotate("e");
    expect((await request({ ...targetOf(envoys[0], "e"), path: "/new" })).backend).toBe("blue");
    source.apply(listenersOf("e"));
    source.delete(route);
    await expectHeld({ "HTTPRoute/a": "frozen", "HTTPRoute/d": "frozen", "ListenerSet/c": "frozen" });
  });

  test("a release lets it all through", async () => {
    await order("release");
    await expectAnswers(envoys, "a", "green");
    await expectAnswers(envoys, "c", "down");
    await expectHeld({});
    const waited = await chancery("wait", "httproute/default/a", ...source.flags);
    expect(waited.status, waited.stdout).toBe(0);
  });

  test("a rollback undoes the last change, with the Secret that it had freed, and holds until it is released", async () => {
    expect((await chancery("diff", "--fleet", FLEET)).stdout).toMatch(
      /HTTPRoute.*a in eu: changed.*-\s+"name": "blue".*\+\s+"name": "green"/s,
    );
    await order("rollback", "--note", "it was too soon");
    await expectAnswers(envoys, "a", "blue");
    await expectAnswers(envoys, "c", "blue");
    const { stdout } = await chancery("history", "--fleet", FLEET);
    expect(stdout).toMatch(
      /restore +builder.*rollback +on-call.*it was too soon.*change +cluster eu.*release +on-call/s,
    );

    await pipeline.redis.flush();
    source.apply(routeTo("b", "green"));
    await rotate("c");
    await expectHeld({
      "HTTPRoute/a": "rolled-back",
      "HTTPRoute/b": "frozen",
      "HTTPRoute/d": "rolled-back",
      "ListenerSet/c": "rolled-back",
    });
    expect(await answersOf(envoys, "a")).toEqual(["blue", "blue"]);
  });

  test("it does not keep a deleted Secret", async () => {
    source.delete(leaves.c.secret);
    await expectAnswers(envoys, "c", "down");
    source.apply(leaves.c.secret, listenersOf("c"), ...HOSTS.map((host) => routeTo(host, "blue")));
    await order("release");
    await expectHeld({});
    await expectAnswers(envoys, "c", "blue");
  });

  test("one object is rolled back while the others flow, and a grant that is revoked meanwhile stays revoked", async () => {
    const grant = m.referenceGrant("far/grant", {
      from: { kind: "HTTPRoute", namespace: "default" },
      to: { kind: "Service" },
    });
    source.apply(grant, m.service("far/away"), m.endpointSlice("far/away", green), routeTo("a", "far/away"));
    await expectAnswers(envoys, "a", "green");
    source.apply(routeTo("a", "blue"));
    await expectAnswers(envoys, "a", "blue");
    await eventually(async () =>
      expect((await chancery("diff", "--fleet", FLEET)).stdout).toMatch(/^-\s+"name": "away"/m),
    );

    await order("rollback", "--object", "httproute/default/a");
    await expectAnswers(envoys, "a", "green");
    source.apply(routeTo("b", "green"));
    await expectAnswers(envoys, "b", "green");
    source.delete(grant);
    await expectAnswers(envoys, "a", 500);
    await order("release", "--object", "httproute/default/a");
    await expectAnswers(envoys, "a", "blue");
  });

  test("a prune is held, even with its Fleet, and a small deletion is not", async () => {
    source.apply(fleetWith({ maxRemovedHostsPercent: 30 }));
    // The first may overtake the Fleet, if the watcher reads both files at once.
    for (const host of ["a", "b"]) await rotate(host);
    const loads = await loadOn("a");
    const doomed = [fleetWith(), ...HOSTS.flatMap((host) => [listenersOf(host), routeTo(host, "blue")])];
    for (const object of doomed) source.delete(object);
    await eventually(async () =>
      expect((await ask(`fleets/${FLEET}/holds?q=mass-deletion`)).total).toBe(doomed.length),
    );
    await rotate("a");
    await onAFreshEnvoy(async (fresh) => expect(await answersOf([fresh], "e")).toEqual(["blue"]));

    source.apply(fleetWith({ maxRemovedHostsPercent: 30 }), ...doomed.slice(1, -2));
    await expectHeld({});
    await expectAnswers(envoys, "e", "down");
    await expectFlawless(loads);
  });

  test("a second deletion adds to the first under another builder, and is carried out when it is released", async () => {
    await Promise.all(builders.map((builder) => builder.restart()));
    await rotate("a");
    source.delete(routeTo("d", "blue"));
    await eventually(async () => expect((await ask(`fleets/${FLEET}/holds?q=mass-deletion`)).total).toBe(3));
    expect(await answersOf(envoys, "d")).toEqual(["blue", "blue"]);
    await order("release");
    await expectAnswers(envoys, "d", 404);
  });

  test("a blocked key is gone with no builder running, and from a frozen fleet, until a new key comes", async () => {
    await order("freeze");
    await Promise.all(builders.map((builder) => builder.stop()));
    const { stdout } = await chancery("certs", "block", fingerprintOf(leaves.a));
    expect(stdout).toMatch(/default\/a in eu.*blockedKeys/s);
    await expectGone(envoys, "a", leaves.a);
    await onAFreshEnvoy((fresh) => expectGone([fresh], "a", leaves.a));
    await expectServed(envoys, "b", leaves.b);

    await Promise.all(builders.map((builder) => builder.restart()));
    await eventually(async () =>
      expect(JSON.stringify(await ask("problems"))).toContain("this key is blocked"),
    );
    expect((await runChancery(["check", "--console", page.url])).stdout).toContain(fingerprintOf(leaves.a));
    await rotate("a");
  });

  test("a block that is lifted serves the key again", async () => {
    await chancery("certs", "block", fingerprintOf(leaves.b));
    await expectAnswers(envoys, "b", "down");
    await chancery("certs", "block", fingerprintOf(leaves.b), "--lift");
    await expectServed(envoys, "b", leaves.b);
  });

  test("a block ends the grace of a deleted Secret", async () => {
    const problems = async () => JSON.stringify(await ask("problems"));
    await Promise.all(builders.map((builder) => builder.stop()));
    await pipeline.startBuilder(["--secret-grace", "1h"]);
    await rotate("a");
    source.delete(leaves.c.secret);
    await eventually(async () => expect(await problems()).toContain("its certificate is withdrawn at"));
    await rotate("a");
    await expectServed(envoys, "c", leaves.c);

    await chancery("certs", "block", fingerprintOf(leaves.c));
    await expectGone(envoys, "c", leaves.c);
    await eventually(async () => expect(await problems()).not.toContain("its certificate is withdrawn at"));
    await onAFreshEnvoy(async (fresh) => {
      await expectServed([fresh], "a", leaves.a);
      await expectGone([fresh], "c", leaves.c);
    });
  });

  test("a block reaches both sides of a staged rollout, which goes on", async () => {
    source.apply(fleetWith({ rollout: { canaryPercent: 50, bakeTime: "1h" } }));
    // The first may overtake the Fleet, if the watcher reads both files at once.
    for (const host of ["a", "b"]) await rotate(host);
    // The fleet is still frozen, so the release stages these as one batch.
    const next = await issueFor("b", "b-next");
    source.apply(next.secret, listenersOf("b", "b-next"), routeTo("a", "green"));
    await eventually(async () => {
      const { items } = await ask(`fleets/${FLEET}/holds`);
      expect(items.map(({ object }) => object.name)).toEqual(expect.arrayContaining(["a", "b"]));
    });
    await order("release");
    const [canary, other] = await eventually(async () => {
      const answers = await answersOf(envoys, "a");
      expect(answers.toSorted()).toEqual(["blue", "green"]);
      return answers[0] === "green" ? envoys : envoys.toReversed();
    });
    await expectServed([canary], "b", next);
    await expectServed([other], "b", leaves.b);

    await chancery("certs", "block", fingerprintOf(leaves.b));
    await expectGone([other], "b", leaves.b);
    await expectServed([canary], "b", next);
    await chancery("certs", "block", fingerprintOf(next));
    await expectGone([canary], "b", next);
    // Its lot may make it a canary.
    await onAFreshEnvoy(async (fresh) => {
      await expectServed([fresh], "a", leaves.a);
      for (const leaf of [leaves.b, next]) await expectGone([fresh], "b", leaf);
    });
    await expectAnswers([canary], "a", "green");
    await expectAnswers([other], "a", "blue");
  });
});
