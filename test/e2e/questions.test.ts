import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { manifests, pki, runChancery, startEnvoy, startPipeline, startRelay } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { askingAt } from "./asking.ts";
import { deploy, FLEET, inKubernetes } from "./deployment.ts";
import { expectRouted, expectServed, HTTPS_PORT, issueFor, listenerOf, nameOf, routeOf } from "./hosts.ts";

const TAKEN_PORT = 9999;

/** So long that a `wait` that sat it out would fail the test. */
const NEVER = ["--timeout", "1h"];

suite("the commands that ask the hub", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, secondEdge, hubConsole, link, envoys, cli;

  beforeAll(async () => {
    pipeline = await startPipeline();
    [hub, secondEdge, hubConsole] = await Promise.all([
      deploy(pipeline, inKubernetes, ["a", "b"]),
      pipeline.startEdge(),
      pipeline.startConsole(),
    ]);
    link = await hub.startRelay(secondEdge);
    cli = askingAt(hubConsole.url);
  });

  afterAll(() => pipeline?.stop());

  const wait = (object, ...flags) => ["wait", object, ...hub.source.flags, ...flags];

  /** An Envoy whose own bootstrap has a listener on TAKEN_PORT, so that it refuses another. */
  async function startCrowdedProxy() {
    const flags = ["--fleet", FLEET, "--xds", `${hub.edge.address}:${hub.edge.port}`, "--node-id", "crowded"];
    const bootstrap = JSON.parse((await runChancery(["bootstrap", ...flags])).stdout);
    const address = { socket_address: { address: "0.0.0.0", port_value: TAKEN_PORT } };
    bootstrap.static_resources.listeners = [{ name: "own", address, filter_chains: [{}] }];
    return pipeline.own(await startEnvoy({ bootstrap: JSON.stringify(bootstrap), isolated: true }));
  }

  test("wait does not succeed on no proxies, and does once they come", async () => {
    const { status, stdout } = await cli.until(
      wait("secret/default/a", "--timeout", "1ms"),
      "no proxy is connected",
    );
    expect(stdout).toContain("Secret/default/a in eu is not accepted after 1ms");
    expect(status).toBe(1);

    envoys = await Promise.all([startCrowdedProxy(), hub.startProxy({ xds: link })]);
    await expectRouted(envoys, "a", hub.blue);
    expect(await cli.until(wait("Gateway/default/web"), "accepted by 2 of 2 proxies")).toMatchObject({
      status: 0,
    });
  });

  describe("on a healthy hub", () => {
    test("status shows each part", async () => {
      const { status, stdout } = await cli.until(["status"], /^eu\.default\.web .* 2 current$/m);
      expect(stdout).toMatch(/^eu +current +\d+ .* none$/m);
      expect(stdout.match(/ up /g)).toHaveLength(3);
      expect(stdout).not.toContain("\x1b");
      expect(status).toBe(0);
      expect((await cli.json("status")).answer).toMatchObject({ edges: [{}, {}], proxies: { current: 2 } });
    });

    test("check prints each healthy fact", async () => {
      const [{ status, stdout }, { answer }] = await Promise.all([cli.run("check"), cli.json("check")]);
      for (const { id, fact } of answer.checks)
        expect(stdout).toContain(`${id === "operators-connected" ? "-" : "✓"} ${fact}\n`);
      expect(stdout).toContain("No operator has been seen for eu.");
      expect([status, answer.outcome]).toEqual([0, "ok"]);
    });

    test("explain names the objects on a request's way, or where it ends", async () => {
      const urlOf = (host) => `https://${nameOf(host)}:${HTTPS_PORT}/cart`;
      const [served, lost] = await Promise.all([
        cli.run("explain", urlOf("a")),
        cli.json("explain", urlOf("z")),
      ]);
      for (const part of ["Gateway/default/web", "Secret/default/a", "spec.rules[0] of HTTPRoute/default/a"])
        expect(served.stdout).toContain(part);
      expect(served.stdout).toMatch(
        new RegExp(`100% to Service/default/blue in eu\\s+1 endpoint: ${hub.blue.address}:${hub.blue.port}`),
      );
      expect(served.status).toBe(0);
      expect(lost).toMatchObject({ status: 1, answer: { served: false, fleets: [{ outcome: "no-chain" }] } });
    });

    test("trace draws every hop of a change, by object and by trace id", async () => {
      await hub.rotate("a", envoys);
      const done = await cli.json(...wait("secret/default/a"));
      expect(done).toMatchObject({ status: 0, answer: { outcome: "accepted" } });
      const { status, stdout } = await cli.until(
        ["trace", "SECRET/default/a"],
        /✓ Accepted by 2 of 2 proxies, .* after/,
      );
      const edge = ["edge", "first", "median", "last"];
      const hops = [...stdout.matchAll(/^ *(\w+).* ms .*[░█▒]$/gm)].map(([, hop]) => hop);
      expect(hops).toEqual(["source", "watcher", "NATS", "builder", "Redis", ...edge, ...edge]);
      expect(stdout).toMatch(/^source \(estimate\) +~/m);
      expect(stdout).toMatch(/^NATS +[\d.]+ ±/m);
      expect(status).toBe(0);

      const [change] = (await cli.json("trace", "secret/default/a")).answer.changes;
      await hub.watcher.waitForLog((line) => line.trace_id === change.traceId);
      await cli.until(
        ["trace", change.traceId],
        /^Secret\/default\/a in eu → .*last ACK.*✓ Accepted by 2 of 2/s,
      );
    });

    test("trace says when a change left the configuration as it was", async () => {
      await hub.source.apply(
        routeOf("b", "blue", { rules: [{ backendRefs: [manifests.backendRef("blue", { weight: 7 })] }] }),
      );
      expect(await cli.until(["trace", "httproute/default/b"], "nothing to send")).toMatchObject({
        status: 0,
      });
    });
  });

  test("wait does not succeed on the previous content, follows the source, and rides out the console", async () => {
    const door = pipeline.own(await startRelay(hubConsole.url));
    hub.watcher.signal("SIGSTOP");
    onTestFinished(() => hub.watcher.signal("SIGCONT"));
    await hub.rotate("a");
    const waiting = cli.start(...wait("secret/default/a", "--console", door.url));
    await waiting.waitForOutput(/The hub has not seen this content/);
    await hub.rotate("a");
    await waiting.waitForOutput(/has changed at its source/);
    door.retarget("127.0.0.1:1");
    door.cut();
    await waiting.waitForOutput(/The hub does not answer/);

    door.retarget(hubConsole.url);
    hub.watcher.signal("SIGCONT");
    expect(await waiting.exited()).toBe(0);
    await expectServed(envoys, "a", hub.leaves.a);
  });

  test("wait times out on a route with no backend, unless problems are allowed", async () => {
    await hub.source.apply(routeOf("b", "missing"));
    onTestFinished(() => hub.source.apply(routeOf("b", "blue")));
    expect(await cli.run(...wait("httproute/default/b", "--allow-problems"))).toMatchObject({ status: 0 });
    const { status, stdout } = await cli.run(...wait("httproute/default/b", "--timeout", "1ms"));
    expect(stdout).toMatch(/not accepted after.*Its status says: .*missing/s);
    expect(status).toBe(1);
  });

  test("a lagging proxy is named, and holds wait up unless the share allows for it", async () => {
    link.stall();
    onTestFinished(() => link.resume());
    await hub.rotate("b", envoys.slice(0, 1));
    expect(await cli.run(...wait("secret/default/b", "--share", "50%"))).toMatchObject({ status: 0 });

    const laggard = "1 proxy yet to answer: proxy-1 (edge ";
    expect(await cli.until(["trace", "secret/default/b"], laggard)).toMatchObject({ status: 1 });
    const { status, answer } = await cli.json(...wait("secret/default/b", "--timeout", "300ms"));
    expect([status, answer.outcome]).toEqual([1, "timeout"]);
    expect(answer.reasons).toContainEqual(expect.stringContaining(laggard));
    const byId = await cli.until(["trace", answer.report.fleets[0].change.traceId], laggard);
    expect(byId.status).toBe(1);
  });

  test("a mismatched key fails wait at once, and shows in trace, certs and status", async () => {
    const [one, other] = await Promise.all([issueFor("b"), issueFor("b")]);
    await hub.source.apply(manifests.tlsSecret("b", { cert: one.cert, key: other.key }));
    onTestFinished(() => hub.rotate("b", envoys));
    const results = await Promise.all([
      cli.until(wait("secret/default/b", ...NEVER), /is refused.*tls\.key/s),
      cli.until(
        ["trace", "secret/default/b"],
        /The hub refused it: .*tls\.key.*last accepted form is still served/s,
      ),
      cli.until(["certs"], /update refused +eu +default\/b /),
      cli.until(["status"], /✗ .*default\/b.*tls\.key.*\n +→ /),
    ]);
    expect(results.map(({ status }) => status)).toEqual([1, 1, 1, 1]);
  });

  test("certs lists the soonest expiry first", async () => {
    expect(await cli.until(["certs"], /(?<!refused.*)2 certificates: 2 valid/s)).toMatchObject({ status: 0 });
    const day = 86_400_000;
    const validity = {
      notBefore: new Date(Date.now() - 80 * day),
      notAfter: new Date(Date.now() + 3.5 * day),
    };
    await hub.source.apply(manifests.tlsSecret("b", await pki.issue({ names: [nameOf("b")], ...validity })));
    await cli.until(
      ["certs"],
      /NAMES\n +3d .* expiring +eu +default\/b +b\.example\.test\n.* valid +eu +default\/a /,
    );
    expect(await cli.json("certs")).toMatchObject({
      status: 1,
      answer: { items: [{ state: "expiring" }, { state: "valid" }] },
    });
  });

  test("Envoy's refusal fails wait at once, in Envoy's words", async () => {
    const listeners = [listenerOf("a"), listenerOf("b"), manifests.httpListener({ port: TAKEN_PORT })];
    await hub.source.apply(manifests.gateway("web", { listeners }));
    const { status, stdout } = await cli.run(...wait("gateway/default/web", ...NEVER));
    expect(stdout).toMatch(/is refused.*Envoy said of listener.*duplicate address/s);
    expect(status).toBe(1);
    expect(await cli.until(["trace", "gateway/default/web"], "1 proxy refused it: crowded")).toMatchObject({
      status: 1,
    });
    const explain = ["explain", `http://${nameOf("a")}:${TAKEN_PORT}/`];
    const explained = await cli.until(
      explain,
      /✗ Proxies refused.*Forwarded.*crowded\) refused listener.*duplicate address/s,
    );
    expect(explained.status).toBe(1);
  });

  test("what cannot be found is one line, and status 2", async () => {
    const cases = [
      [["trace", "secret/default/z"], /holds no Secret default\/z/],
      [["trace", "secret/default/a", "--cluster", "us"], /no cluster "us"/],
      [["trace", "f".repeat(32)], /trace/],
      [["explain", "example.com"], /write a URL/],
      [wait("secret/default/z"), /does not exist at its source/],
    ];
    await Promise.all(cases.map(([args, message]) => cli.cannotRun(args, message)));
  });
});
