import assert from "node:assert/strict";
import { cpSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { connect } from "nats";
import {
  eventually,
  handshake,
  manifests,
  runChancery,
  startBackend,
  startPipeline,
  tempDir,
} from "../kit/index.ts";
import { startBind } from "../kit/servers/bind.ts";
import { startPebble } from "../kit/servers/pebble.ts";
import { ANNEX, annexObjects, expectAnnexOn, expectPinnedOn, pinnedSite } from "./annex.ts";
import { dumpNats, dumpRedis, readYaml, writeYaml } from "./dumps.ts";
import { acmeObjects, BACKENDS, EU, HUB_FILE, secretFor, US } from "./story.ts";

const README = `# Stored data that every later release must read

Written by \`write-fixture.ts\`. Never edit it: see [Formats](../../../docs/formats.md).

Every key here is a throwaway, made for this fixture. None protects anything.
`;

/** Plays the story on the real services, and keeps all that they stored. */
export async function recordFixture(folder: string): Promise<void> {
  const [draft, us] = [tempDir("fixture"), tempDir("us")];
  const eu = join(draft, "source");
  const pipeline = await startPipeline();
  try {
    const bind = pipeline.own(await startBind({ zones: { "example.test": [] } }));
    const pebble = pipeline.own(await startPebble({ dns: bind, profiles: { default: 36_500 * 86_400 } }));
    const [refused, deleted, stranger] = await Promise.all(["refused", "deleted", "refused"].map(secretFor));
    const put = (file: string, ...objects) => {
      writeFileSync(join(draft, ".draft"), manifests.toYaml(...objects));
      renameSync(join(draft, ".draft"), file);
    };
    mkdirSync(eu);
    put(join(us, "site.yaml"), ...US);
    put(join(eu, "site.yaml"), ...EU, ...acmeObjects(pebble, bind));
    put(join(eu, "annex.yaml"), ...(await annexObjects()));
    put(join(eu, "pinned.yaml"), pinnedSite("app"));
    put(join(eu, "refused.yaml"), refused.manifest);
    put(join(eu, "deleted.yaml"), deleted.manifest);
    writeYaml(join(draft, "hub.yaml"), HUB_FILE);

    const [edge, { url }] = await Promise.all([
      pipeline.startEdge(),
      pipeline.startConsole(),
      pipeline.startBuilder([
        "--hub",
        join(draft, "hub.yaml"),
        "--ca-dir",
        pipeline.keys,
        "--secret-grace",
        "24h",
      ]),
      pipeline.startWatcher("eu", ["--dir", eu]),
      pipeline.startWatcher("us", ["--dir", us]),
      pipeline.startOperator("eu", ["--dir", eu]),
    ]);
    const envoy = await pipeline.startProxy({ fleet: "shop", xds: edge });
    const issued = (name: string) =>
      eventually(() => {
        const { status } = readYaml(join(eu, ".status/TLSCertificate/default", `${name}.yaml`));
        assert.ok(status.serial && status.renewalTime, JSON.stringify(status));
        return status.serial.toUpperCase();
      });
    await issued("acme");
    const serials = { refused: refused.serial, deleted: deleted.serial, managed: await issued("managed") };
    for (const [host, serial] of Object.entries(serials)) {
      const target = { address: envoy.address, port: 8443, servername: `${host}.example.test` };
      await eventually(async () => assert.equal((await handshake(target)).serial, serial));
    }
    pipeline.own(await startBackend("eu", BACKENDS.eu));
    const annex = await pipeline.startProxy({ fleet: ANNEX, xds: edge });
    await expectAnnexOn(annex);
    put(join(eu, "pinned.yaml"), pinnedSite("gone"));
    await expectPinnedOn(annex, 500);
    for (const order of [
      ["rollback", "--fleet", ANNEX, "--object", "httproute/default/pinned"],
      ["certs", "block", "ab".repeat(32)],
    ])
      await eventually(async () =>
        assert.equal((await runChancery([...order, "--by", "fixture", "--console", url])).status, 0),
      );
    await expectPinnedOn(annex);

    const data = { ...refused.manifest.data, "tls.key": stranger.manifest.data["tls.key"] };
    put(join(eu, "refused.yaml"), { ...refused.manifest, data });
    rmSync(join(eu, "deleted.yaml"));
    assert.equal((await runChancery(["revoke", "--proxy", "shop/vm-1", "--console", url])).status, 0);
    await eventually(async () => {
      const { items } = await (await fetch(`${url}/api/v1/certificates`)).json();
      assert.equal(items.filter(({ refusal }) => refusal).length, 2);
    });
    // For the statuses and reports, which follow at their own pace.
    await sleep(5_000);
    await Promise.all(pipeline.services.map((service) => service.stop()));

    const [nats, redis] = [await connect({ servers: pipeline.nats.url }), new Redis(pipeline.redis.url)];
    pipeline.own({ stop: () => Promise.all([nats.close(), redis.quit()]) });
    writeYaml(join(draft, "nats.yaml"), await dumpNats(nats));
    writeYaml(join(draft, "redis.yaml"), await dumpRedis(redis));
    writeYaml(join(draft, "facts.yaml"), { writtenAt: new Date().toISOString(), serials });
    writeFileSync(join(draft, "README.md"), README);
    cpSync(pipeline.keys, join(draft, "keys"), { recursive: true });
    cpSync(draft, folder, { recursive: true, verbatimSymlinks: true });
  } finally {
    await pipeline.stop();
  }
}
