import { readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { Redis } from "ioredis";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually, request, startBackend } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { ANNEX, expectAnnexOn, expectPinnedOn } from "./annex.ts";
import { undocumented } from "./documented.ts";
import { loadNats, loadRedis, readYaml } from "./dumps.ts";
import { askConsole, FIXTURES, FLEET, fleetKey, hashesIn, openFixture } from "./fixture.ts";
import { BACKENDS } from "./story.ts";

const filesIn = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, readFileSync(join(folder, path), "utf8")]),
  );

suite("what an earlier release stored", ["nats", "redis", "envoy", "network"], () => {
  // Each test starts more of the services, on what the one before left.
  describe.each(FIXTURES)("%s", (name) => {
    const written = { subjects: new Set<string>(), keys: new Set<string>(), channels: new Set<string>() };
    const hasAnnex = name !== "v1";
    let fixture, pipeline, edge, hub;

    async function expectServedBy(xds) {
      const envoy = await pipeline.startProxy({ fleet: FLEET, xds, args: ["--cluster", "us"] });
      await fixture.expectCertificatesOn(envoy);
      const target = { address: envoy.address, port: 8080, host: "shop.example.test" };
      await eventually(async () =>
        expect(await request(target)).toMatchObject({ status: 200, backend: "us" }),
      );
      if (!hasAnnex) return;
      const annex = await pipeline.startProxy({ fleet: ANNEX, xds });
      await expectAnnexOn(annex);
      if (name !== "v1.1") await expectPinnedOn(annex);
    }

    beforeAll(async () => {
      fixture = await openFixture(name);
      ({ pipeline } = fixture);
      for (const [cluster, at] of Object.entries(BACKENDS)) pipeline.own(await startBackend(cluster, at));
      await loadRedis(fixture.redis, fixture.keys);

      await fixture.redis.config("SET", "notify-keyspace-events", "KA");
      const listener = new Redis(pipeline.redis.url).on("pmessage", (_pattern, channel) => {
        const key = /^__keyspace@0__:(.*)/.exec(channel)?.[1];
        if (key) written.keys.add(key);
        else written.channels.add(channel);
      });
      pipeline.own({ stop: () => listener.disconnect() });
      await listener.psubscribe("*");
      [edge, hub] = await Promise.all([pipeline.startEdge(), pipeline.startConsole()]);
    });
    afterAll(() => pipeline?.stop());

    test("an edge alone serves it from Redis", () => expectServedBy(edge));

    test("the console answers from it", async () => {
      const { items } = await askConsole(hub, "certificates");
      const certificates = items.map(({ object, served, refusal }) => [
        object.name,
        [served.serial.toUpperCase(), refusal],
      ]);
      expect(Object.fromEntries(certificates)).toEqual({
        managed: [fixture.serials.managed, undefined],
        refused: [fixture.serials.refused, expect.stringContaining("tls.key")],
        deleted: [fixture.serials.deleted, expect.stringContaining("it was deleted")],
      });
      expect(await askConsole(hub, `fleets/${FLEET}`)).toMatchObject({ clusters: ["eu", "us"] });
      expect(await askConsole(hub, "object?kind=Secret&namespace=default&name=refused")).toMatchObject({
        heldBack: true,
        fleets: [{ fleet: FLEET }],
      });
      expect((await askConsole(hub, `fleets/${FLEET}/revisions`)).items).not.toEqual([]);
      expect((await askConsole(hub, "changes")).items).not.toEqual([]);
      const checks = JSON.stringify(await askConsole(hub, "checks"));
      expect(checks).toMatch(/under revoked: \{proxy: \W+shop\/vm-1/);
      expect(checks).toMatch(/under clusters: \{name: \W+eu\W+uid: \W+directory/);
    });

    test("a builder alone makes the same hashes from NATS, with the last good forms from its memory", async () => {
      const { nats, redis, keys, streams } = fixture;
      await edge.stop();
      await redis.del(await redis.keys(fleetKey("*", "*")));
      await loadNats(nats, streams);
      nats.subscribe(">", { callback: (_error, { subject }) => void written.subjects.add(subject) });
      const [builder, fresh] = await Promise.all([fixture.startBuilder(), pipeline.startEdge()]);

      await eventually(async () =>
        expect(hashesIn(await redis.hgetall(fleetKey("index:stable")))).toEqual(
          hashesIn(keys[fleetKey("index:stable")].hash),
        ),
      );
      await expectServedBy(fresh);
      const annexIndex = fleetKey("index:stable", ANNEX);
      expect((await redis.hkeys(annexIndex)).sort()).toEqual(
        Object.keys(keys[annexIndex]?.hash ?? {}).sort(),
      );
      expect(builder.output()).not.toMatch(/from memory|cannot be read/);
    });

    test("the operator reissues nothing, and the watcher changes nothing", async () => {
      const { source, redis } = fixture;
      const stored = () => ["generated", ".proxies"].map((folder) => filesIn(join(source, folder)));
      const [files, index] = [stored(), await redis.hgetall(fleetKey("index:stable"))];
      const epoch = () => redis.hget("chancery:v1:{cluster:eu}:position", "epoch");
      const before = await epoch();
      // Their return shows that each object has had its turn, and that NATS's statuses were read.
      rmSync(join(source, ".status"), { recursive: true });
      await Promise.all([
        pipeline.startOperator("eu", ["--dir", source]),
        pipeline.startWatcher("eu", ["--dir", source]),
      ]);

      const conditionsOf = (path) => readYaml(join(source, ".status", `${path}.yaml`)).status.conditions;
      const holds = (fields) => expect.objectContaining(fields);
      await eventually(async () => {
        for (const certificate of ["managed", "acme"]) {
          expect(conditionsOf(`TLSCertificate/default/${certificate}`)).toEqual([
            holds({ type: "Ready", status: "True" }),
            holds({ type: "Issuing", reason: "UpToDate" }),
          ]);
        }
        expect(conditionsOf("Gateway/default/web")).toContainEqual(
          holds({ type: "Accepted", status: "True" }),
        );
        expect(await epoch()).not.toBe(before);
        expect(written.subjects).toContain("chancery.v1.eu.csr");
      });
      expect(stored()).toEqual(files);
      expect(await redis.hgetall(fleetKey("index:stable"))).toEqual(index);
    });

    test("docs/formats.md has all that the services wrote meanwhile", async () => {
      const { nats, redis } = fixture;
      const streams = await (await nats.jetstreamManager()).streams.names().next();
      const subjects = [...written.subjects].filter((subject) => !/^(\$JS|_INBOX)/.test(subject));
      const decisions = await redis.hkeys("chancery:v1:{hub}:decisions");
      const inRedis = { prefix: "chancery:v1:", word: "[^:{}]+" };
      expect(written.keys).toContain(fleetKey("owner"));
      expect(written.channels).toContain(fleetKey("commits"));
      expect([
        ...undocumented("Streams", streams),
        ...undocumented("Subjects", subjects, { prefix: "chancery.v1.<cluster>.", word: "[^.]+" }),
        ...undocumented("Keys", [...written.keys, ...(await redis.keys("*"))], inRedis),
        ...undocumented("Channels", written.channels, inRedis),
        ...undocumented("Decisions", decisions),
      ]).toEqual([]);
      expect(undocumented("Keys", ["chancery:v1:{hub}:other"], inRedis)).toHaveLength(1);
    });
  });
});
