// CHANCERY_TEST_SEED gives other objects, and CHANCERY_TEST_ROUNDS more of them.
import { execFile } from "node:child_process";
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { BuildGraph } from "@chancery/builder";
import { raw } from "@chancery/proto";
import { readManifests } from "@chancery/source";
import { publishOffline } from "@chancery/watcher";
import { MESSAGE_OF, type RenderedResource } from "@chancery/xds";
import fc from "fast-check";
import { beforeAll, expect, test } from "vitest";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import {
  eventually,
  freePort,
  type Manifest,
  manifests as m,
  pki,
  request,
  runChancery,
  startChancery,
  startEnvoy,
  tempDir,
  tools,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { anyCluster, type Materials, PROTOCOLS } from "./arbitraries/cluster.ts";
import { routesOfPatterns } from "./arbitraries/routes.ts";
import { staticBootstrap } from "./static-bootstrap.ts";

const seed = Number(process.env.CHANCERY_TEST_SEED ?? 1);
const rounds = Number(process.env.CHANCERY_TEST_ROUNDS ?? 100);
/** A few features are rare, so some seeds need more rounds to show them all. */
const MAX_EXTRA_ROUNDS = 500;
const timeout = 600_000 + rounds * 10_000;

/** What some round must have given Envoy, or its acceptance shows little. */
const FEATURES = {
  "a regular expression": /"safe_regex"/,
  "a header edit": /"request_headers_to_add"/,
  "a redirect": /"redirect"/,
  "a path rewrite": /"route":\{[^{]*"(prefix|regex)_rewrite"/,
  "a host rewrite": /"host_rewrite_literal"/,
  "a mirror": /"request_mirror_policies"/,
  CORS: /"allow_origin_string_match"/,
  "a retry": /"retry_back_off"/,
  weights: /"weighted_clusters"/,
  "a backendRef's filters": /"runtime_fraction":\{"default_value":\{[^}]*\}\}\},"(route|direct_response)"/,
  "a closed rule": /"status":500/,
  "a GRPCRoute": /GRPCRoute/,
  "an ACME answer": /AcmeChallenge/,
  "TLS termination": /DownstreamTlsContext/,
  "client certificates": /DownstreamTlsContext[^@]*validation_context/,
  "TLS to a backend": /UpstreamTlsContext/,
  "a certificate for backends": /UpstreamTlsContext[^@]*tls_certificate_sds/,
  "a TCP proxy": /TcpProxy/,
  "a UDP proxy": /UdpProxy/,
  "an access list": /RBACPerRoute/,
  "an access list for streams": /"source_prefix_ranges"/,
  "a rate limit": /"max_dynamic_descriptors"/,
  "a body limit": /BodySizeLimit/,
  "a rewrite with groups": /"substitution":"[^"]*\\\\1/,
  compression: /Compressor/,
  "forwarded headers": /"incoming-forwarded-for"/,
};

const MERGED = [fleet("shared", "Cluster"), classOf("shared")];

/** As JSON, which can hold any text. */
function writeList(dir: string, items: Manifest[]): string {
  const [draft, file] = [join(dir, ".draft"), join(dir, "all.json")];
  writeFileSync(draft, JSON.stringify({ apiVersion: "v1", kind: "List", items }));
  renameSync(draft, file);
  return file;
}

/** The steps of `chancery render`. Gives each fleet's resources. */
async function render(file: string): Promise<RenderedResource[][]> {
  const published = await publishOffline("local", (await readManifests([file])).records);
  const graph = new BuildGraph();
  const { fleets } = graph.apply(published.map((record) => ({ cluster: "local", ref: record.ref, record })));
  const resources = [...graph.resources()];
  return fleets.map(({ name }) =>
    resources.flatMap(({ fleet, resource }) => (fleet === name ? resource : [])),
  );
}

async function validate(file: string, bootstrap: string): Promise<void> {
  writeFileSync(file, bootstrap);
  const flags = [
    "--mode",
    "validate",
    "--config-path",
    file,
    "--log-level",
    "error",
    "--disable-hot-restart",
  ];
  await promisify(execFile)(tools.path("envoy"), flags, { timeout: 60_000 });
}

suite(`Envoy accepts what random objects give (seed ${seed})`, ["envoy"], () => {
  let materials: Materials;

  beforeAll(async () => {
    const names = ["*.test"];
    const leaves = {
      ecdsa: await pki.issue({ names }),
      rsa: await pki.issue({ names, keyType: "rsa-2048" }),
    };
    materials = { ports: await Promise.all(PROTOCOLS.map(() => freePort())), leaves };
  });

  test("as a static configuration", { timeout }, async () => {
    const dir = tempDir("properties");
    const keyFor = (chain: string) =>
      Object.values(materials.leaves).find(({ cert }) => chain.includes(cert.trim()))?.key;
    const unseen = new Map(Object.entries(FEATURES));

    const accepted = fc.asyncProperty(fc.boolean(), anyCluster(materials), async (isMerged, objects) => {
      const fleets = await render(writeList(dir, [...(isMerged ? MERGED : [m.gatewayClass()]), ...objects]));
      const bootstraps = fleets.map((resources) => staticBootstrap(resources, keyFor));
      for (const bootstrap of bootstraps) await validate(join(dir, "bootstrap.json"), bootstrap);
      for (const [feature, sign] of unseen) if (sign.test(bootstraps.join())) unseen.delete(feature);
    });
    // Shrinking would start Envoy thousands of times, and its message already names what it refused.
    const run = (seed: number, numRuns: number) =>
      fc.assert(accepted, { seed, numRuns, endOnFailure: true, unbiased: true, reporter });
    await run(seed, rounds);
    for (let extra = 1; unseen.size > 0 && extra <= MAX_EXTRA_ROUNDS; extra++) await run(seed + extra, 1);
    expect([...unseen.keys()]).toEqual([]);
  });

  test("and so does the schema that patches are checked by", { timeout }, async () => {
    const dir = tempDir("properties");
    const faultless = fc.asyncProperty(anyCluster(materials), async (objects) => {
      const [resources = []] = await render(writeList(dir, [...MERGED, ...objects]));
      for (const { type, name, body } of resources.filter(({ type }) => type !== "secret"))
        expect(raw.faultIn(MESSAGE_OF[type], raw.readRaw(MESSAGE_OF[type], body)), name).toBeUndefined();
    });
    await fc.assert(faultless, { seed, numRuns: rounds, endOnFailure: true, unbiased: true, reporter });
  });

  test("with thousands of patterns that another RE2 has checked", { timeout }, async () => {
    const dir = tempDir("properties");
    const routes = fc
      .sample(routesOfPatterns, { seed, numRuns: rounds, unbiased: true })
      .flatMap((make, index) => make(index));
    const objects = [m.gatewayClass(), m.gateway("web", { listeners: [m.httpListener()] }), ...routes];
    const [resources = []] = await render(writeList(dir, objects));
    const bootstrap = staticBootstrap(resources, () => undefined);
    expect(new Set(bootstrap.match(/"regex":"(\\.|[^"\\])*"/g)).size).toBeGreaterThan(10 * rounds);
    await validate(join(dir, "bootstrap.json"), bootstrap);
  });

  test("as changes to a running proxy, and afresh", { timeout }, async ({ onTestFinished }) => {
    const dir = tempDir("properties");
    const [port, xdsPort] = [await freePort(), await freePort()];
    /** Routes come last in an update, so a proxy that has this one has answered for the rest. */
    const marker = (round: number) => {
      const filters = [
        { type: "RequestRedirect", requestRedirect: { hostname: `round-${round}`, port: 80 } },
      ];
      return [
        m.gateway("marker", { listeners: [m.httpListener({ port })] }),
        m.httpRoute("marker", { gateway: "marker", rules: [{ filters }] }),
      ];
    };
    const reached = (round: number) =>
      eventually(async () =>
        expect((await request({ address: "127.0.0.1", port })).headers.location).toBe(
          `http://round-${round}/`,
        ),
      );

    writeList(dir, [...MERGED, ...marker(0)]);
    const dev = startChancery([
      "dev",
      "--dir",
      dir,
      "--no-envoy",
      "--console-port",
      "0",
      "--xds-port",
      `${xdsPort}`,
    ]);
    onTestFinished(async () => void (await dev.stop()));
    const { stdout: bootstrap } = await runChancery([
      "bootstrap",
      "--fleet",
      "local.shared",
      "--xds",
      `127.0.0.1:${xdsPort}`,
    ]);
    let envoy = await startEnvoy({ bootstrap });
    onTestFinished(() => envoy.stop());
    await envoy.ready();

    async function expectAccepted(round: number) {
      await reached(round);
      await eventually(async () =>
        expect(Object.values(await envoy.stats(/(total_listeners_warming|warming_clusters)$/))).toEqual([
          0, 0,
        ]),
      );
      expect(
        envoy
          .output()
          .split("\n")
          .filter((line) => line.includes("rejected")),
      ).toEqual([]);
    }

    const clusters = fc.sample(anyCluster(materials), {
      seed: seed + 1,
      numRuns: Math.ceil(rounds / 4),
      unbiased: true,
    });
    for (const [index, objects] of clusters.entries()) {
      const round = index + 1;
      writeList(dir, [...MERGED, ...objects, ...marker(round)]);
      await expectAccepted(round);
      if (round % 5 !== 0) continue;
      expect((await envoy.stats(/listener_added$/))["listener_manager.listener_added"]).toBeGreaterThan(1);
      await envoy.stop();
      envoy = await startEnvoy({ bootstrap });
      await envoy.ready();
      await expectAccepted(round);
    }
  });
});

/** The objects would fill many screens, and the seed gives them again. */
function reporter({ failed, numRuns, errorInstance: cause }: fc.RunDetails<unknown>): void {
  if (failed) throw new Error(`Round ${numRuns} of seed ${seed} failed`, { cause });
}
