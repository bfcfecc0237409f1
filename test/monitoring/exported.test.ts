import { X509Certificate } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { deploy, inKubernetes } from "../e2e/deployment.ts";
import { expectRouted, expectServed, issueFor, listenerOf } from "../e2e/hosts.ts";
import { eventually, manifests, pki, request, startChancery, startPipeline, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { metricsIn, seriesIn, unanswered } from "./exposition.ts";
import { expectPromtoolAccepts } from "./promtool.ts";
import { dashboard, documentedMetrics, panelQueries, rules } from "./shipped.ts";

const OWN_TLS = tempDir("tls");
const OPS = ["--ops-listen", "127.0.0.1:0", "--ops-tls-dir", OWN_TLS];
const PROXIES = ["--proxy-xds", "127.0.0.1:18000"];
const PATIENCE = { timeout: 60_000, interval: 250 };

suite("exported metrics", ["kubernetes", "nats", "redis", "envoy", "promtool", "network"], () => {
  let pipeline, hub, envoy, services, standby;

  async function scrape(service) {
    const { address } = await (services[service] ?? standby).waitForLog("serving metrics");
    const port = Number(address.split(":")[1]);
    return (await request({ address: "127.0.0.1", port, servername: "ops.test", path: "/metrics" })).body;
  }
  const scrapeEnvoy = async (proxy = envoy) => (await proxy.admin("/stats/prometheus")).body;
  const scrapeServices = () => Promise.all(Object.keys(services).map(scrape));
  const scrapeAll = async () => seriesIn([...(await scrapeServices()), await scrapeEnvoy()].join("\n"));
  const sample = (name, labels, value) => ({ name, labels: expect.objectContaining(labels), value });

  beforeAll(async () => {
    const { cert, key } = await pki.issue({ names: ["ops.test"] });
    writeFileSync(join(OWN_TLS, "tls.crt"), cert);
    writeFileSync(join(OWN_TLS, "tls.key"), key);
    pipeline = await startPipeline({ args: OPS, mtls: true });
    hub = await deploy(pipeline, inKubernetes, ["a", "b"]);
    const { watcher, edge, source } = hub;
    await hub.builder.stop();
    const builder = await pipeline.startBuilder(["--ca-dir", pipeline.keys]);
    const operator = pipeline.own(
      startChancery([
        "operator",
        "--cluster",
        "eu",
        "--nats",
        pipeline.nats.url,
        ...source.flags,
        ...OPS,
        ...PROXIES,
      ]),
    );
    services = { watcher, builder, edge, operator };
    [services.console, envoy] = await Promise.all([pipeline.startConsole(), hub.startProxy()]);
    await expectRouted([envoy], "a", hub.blue);
    const start = (...args) => pipeline.own(startChancery([...args, ...OPS]));
    services.verify = start("verify", "--watch", ...source.flags, envoy.address);
    standby = await pipeline.startStandby("eu", source.flags, edge);
    services["reload-agent"] = start("reload-agent", "--tls-dir", OWN_TLS, "true");
    await source.apply(manifests.tlsCertificate("managed", { dnsNames: ["managed.example.test"] }));
    await source.apply(manifests.cutover("absent"));

    // Some series begin with their first event: a rotation, a refusal, a request.
    await hub.rotate("a", [envoy]);
    await source.apply(manifests.tlsSecret("b", { cert: hub.leaves.b.cert, key: hub.leaves.a.key }));
    await fetch(services.console.url);
  });

  afterAll(() => pipeline?.stop());

  test("hold every metric, label and value that the rules and the dashboard name", async () => {
    const queries = [
      ...rules.map(({ expr }) => expr).filter((expr) => !expr.includes("certmanager_")),
      // A legend's or a variable's label must exist just as a grouping's must.
      ...panelQueries.map(
        ({ expr, legendFormat }) => `${expr} ${legendFormat.replace(/\{\{(\w+)\}\}/g, "by ($1)")}`,
      ),
      ...dashboard.templating.list.map(({ query }) => query.replace(/, (\w+)\)/, ") by ($1)")),
    ];
    await eventually(async () => {
      // Its other series would answer for a builder's or an edge's.
      const ofStandby = seriesIn(await scrape("standby")).filter(({ name }) => name.includes("standby"));
      const exported = [...(await scrapeAll()), ...ofStandby];
      expect(queries.flatMap((query) => unanswered(query, exported))).toEqual([]);
    }, PATIENCE);
  });

  test("and a query that names others is caught", async () => {
    const query = 'sum by (colour) (chancery_proxies{state="asleep"} + envoy_nothing)';
    expect(unanswered(query, await scrapeAll())).toEqual([
      'chancery_proxies{state="asleep"}',
      "envoy_nothing",
      "by (colour)",
    ]);
  });

  test("tell what happened", async () => {
    const expiry = Date.parse(new X509Certificate(hub.leaves.a.cert).validTo) / 1000;
    const expected = [
      sample("chancery_certificate_rotations_total", { cluster: "eu" }, 1),
      sample("chancery_certificate_expiry_timestamp_seconds", { secret: "default/a" }, expiry),
      sample(
        "envoy_listener_ssl_certificate_expiration_unix_time_seconds",
        { envoy_tls_certificate: "eu/default/a" },
        expiry,
      ),
      // The proxy's own certificate, of 30 days, counts too.
      sample("envoy_server_days_until_first_cert_expiring", {}, 29),
      sample("chancery_refused_objects", { kind: "Secret" }, 1),
      sample("chancery_held_back_objects", { kind: "Secret" }, 1),
      sample("chancery_proxies", { state: "current" }, 1),
    ];
    await eventually(async () => {
      const exported = await scrapeAll();
      for (const one of expected)
        expect(exported.filter(({ name }) => name === one.name)).toContainEqual(one);
    }, PATIENCE);
  });

  test("pass promtool's lint", async () => {
    for (const text of await scrapeServices()) expectPromtoolAccepts(["check", "metrics"], text);
  });

  test("are those of the manual's table, with its types and labels", async () => {
    const byName = (a, b) => a.name.localeCompare(b.name);
    for (const name of Object.keys(services)) {
      const documented = documentedMetrics()
        .filter(({ service }) => service === name || service === "all")
        .map(({ service: _, ...metric }) => metric);
      await eventually(async () => {
        const own = metricsIn(await scrape(name)).filter(
          ({ name }) => !/^chancery_(process|nodejs)_/.test(name),
        );
        expect(own.sort(byName)).toEqual(documented.sort(byName));
      }, PATIENCE);
    }
  });

  test("keep their names in Envoy when a Secret's name has dots", async () => {
    const leaf = await issueFor("c", "c.example.test");
    await hub.source.apply(
      leaf.secret,
      manifests.gateway("web", { listeners: [listenerOf("c", "c.example.test")] }),
    );
    await expectServed([envoy], "c", leaf);
    const names = seriesIn(await scrapeEnvoy()).flatMap(({ name, labels }) =>
      JSON.stringify(labels).includes("example") ? name : [],
    );
    expect(names).toEqual(
      expect.arrayContaining([
        "envoy_listener_ssl_certificate_expiration_unix_time_seconds",
        "envoy_sds_init_fetch_timeout",
      ]),
    );
  });

  test("do not make a proxy that serves no certificate look as if one had expired", async () => {
    await hub.source.apply(
      manifests.gateway("plain", { listeners: [manifests.httpListener({ port: 8080 })] }),
    );
    const plain = await hub.startProxy({ fleet: "eu.default.plain" });
    await plain.ready();
    const series = seriesIn(await scrapeEnvoy(plain));
    expect(series.filter(({ name }) => /^envoy_(listener|server)_.*cert.*expir/.test(name))).toEqual([
      // Its own certificate has 30 whole days left only in its first second.
      sample("envoy_server_days_until_first_cert_expiring", {}, expect.toBeOneOf([29, 30])),
    ]);
  });
});
