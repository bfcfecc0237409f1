import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { stringify } from "yaml";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import { manifests, pki, startPipeline, tempDir } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { inDirectory } from "./deployment.ts";
import { expectServed, listenerOf, nameOf } from "./hosts.ts";
import { exposeAdmin, verify } from "./verifying.ts";

const like = (pattern) => expect.stringMatching(pattern);

/** Each host has a certificate of this member's own. */
async function memberOf(hosts, creationTimestamp) {
  const [source, leaves] = [inDirectory(), {}];
  for (const host of hosts) leaves[host] = await pki.issue({ names: [nameOf(host)] });
  const gateway = manifests.gateway("web", { listeners: hosts.map((host) => listenerOf(host)) });
  await source.apply(
    ...[fleet("world", "Global"), classOf("world")],
    { ...gateway, metadata: { ...gateway.metadata, creationTimestamp } },
    ...hosts.map((host) => manifests.tlsSecret(host, leaves[host])),
  );
  return { flags: source.flags, dir: source.flags[1], leaves };
}

suite("chancery verify on a global fleet", ["nats", "redis", "envoy", "network"], () => {
  const [hubFile, caFile] = ["hub.yaml", "ca.crt"].map((name) => join(tempDir(), name));
  const newEu = () => memberOf(["eu", "shop"], "2021-01-01T00:00:00Z");
  const newUs = () => memberOf(["shop", "us"], "2020-01-01T00:00:00Z");
  let pipeline, eu, us, proxy;

  const verifyAs = (cluster, { flags }, ...more) =>
    verify("--hub", hubFile, "--cluster", cluster, "--ca", caFile, ...flags, ...more, proxy);

  beforeAll(async () => {
    [pipeline, eu, us] = await Promise.all([startPipeline(), newEu(), newUs()]);
    const members = ["eu", "us"].map((cluster) => ({ cluster, hostnames: [cluster, "shop"].map(nameOf) }));
    const clusters = [{ name: "eu" }, { name: "us" }];
    writeFileSync(hubFile, stringify({ clusters, fleets: [{ name: "world", members }] }));
    writeFileSync(caFile, await pki.ca());
    const [xds] = await Promise.all([
      pipeline.startEdge(),
      pipeline.startBuilder(["--hub", hubFile]),
      pipeline.startWatcher("eu", eu.flags),
      pipeline.startWatcher("us", us.flags),
    ]);
    const envoy = await pipeline.startProxy({ fleet: "world", xds });
    ({ proxy } = pipeline.own(await exposeAdmin(envoy)));
    await envoy.ready();
    for (const [host, leaf] of Object.entries({ ...eu.leaves, ...us.leaves }))
      await expectServed([envoy], host, leaf);
  });

  afterAll(() => pipeline?.stop());

  test("with every member's source, says whose certificate each host has", async () => {
    const { status, findings } = await verifyAs("eu", eu, "--member", `us=${us.dir}`);
    expect([status, ...findings.map(({ source }) => source.secret)]).toEqual([
      0,
      "eu/default/eu",
      "us/default/shop",
      "us/default/us",
    ]);
    expect(await verifyAs("eu", eu, "--member", `us=${(await newUs()).dir}`)).toMatchObject({
      status: 1,
      faults: [like(/^drift shop\..*us\/default\/shop/), like(/^drift us\./)],
    });
  });

  test("with one source, finds drift only where no other member may give the certificate", async () => {
    const doubt = like(/^unchecked shop\..*may be that of cluster us; .*--member us=PATH$/);
    expect(await verifyAs("us", us)).toMatchObject({ status: 0, faults: [] });
    expect(await verifyAs("eu", eu)).toMatchObject({ status: 2, faults: [doubt] });
    expect(await verifyAs("eu", await newEu())).toMatchObject({
      status: 1,
      faults: [like(/^drift eu\./), doubt],
    });
  });

  test.each([
    [[], "is global; give --hub"],
    [["--hub", hubFile], "say with --cluster which of its clusters the source is: eu, us"],
    [["--hub", hubFile, "--cluster", "eu", "--member", "asia=."], '--member "asia=.": name a cluster'],
  ])("says what is missing from %j", async (flags, cure) => {
    expect(await verify(...eu.flags, ...flags, proxy)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(cure),
    });
  });
});
