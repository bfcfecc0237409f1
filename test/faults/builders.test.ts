import { connectRedisStore } from "@chancery/store";
import { createLogger } from "@chancery/telemetry";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  eventually,
  manifests,
  startBackend,
  startChancery,
  startPipeline,
  startRelay,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { folderSource, siteIn, startTraffic, underTraffic } from "./rig.ts";

const FLEET = "eu.default.web";
/** Enough that each of two builders gets some, all but once in four million runs. */
const SPARE_FLEETS = 22;
const A_MINUTE_BEHIND = "--import=data:text/javascript,const%20real=Date.now;Date.now=()=>real()-60000";

suite(
  "builders share the fleets, and take over from each other",
  ["nats", "redis", "envoy", "network"],
  () => {
    let pipeline, store, site, edge, envoy;
    const builders = [];

    beforeAll(async () => {
      pipeline = await startPipeline();
      store = pipeline.own(await connectRedisStore(pipeline.redis.url, createLogger("silent")));
      const source = folderSource();
      site = await siteIn(source, pipeline.own(await startBackend("blue")));
      for (let at = 0; at < SPARE_FLEETS; at++)
        source.apply(manifests.gateway(`spare-${at}`, { listeners: [manifests.httpListener()] }));
      await pipeline.startWatcher("eu", source.flags);
      for (const _ of ["one", "another"]) {
        const link = pipeline.own(await startRelay(pipeline.nats.url));
        builders.push(Object.assign(await pipeline.startBuilder(["--nats", link.url]), { link }));
      }
      edge = await pipeline.startEdge();
      envoy = await pipeline.startProxy({ fleet: FLEET, xds: edge });
      await site.expectLatestOn(envoy);
    });
    afterAll(() => pipeline?.stop());
    underTraffic(() => startTraffic(site, envoy));

    async function expectRotation(...envoys) {
      await site.rotate();
      await site.expectLatestOn(envoy, ...envoys);
    }

    const idOf = (builder) => builder.logs().findLast(({ msg }) => msg === "joined the hub").id;

    /** Waits until these builders own every fleet between them, and gives the owner of the proxy's, then the other. */
    const shared = (among = builders) =>
      eventually(async () => {
        const reports = await store.reports.builders.read();
        const shares = among.map(
          (builder) => reports.find(({ notice }) => notice.id === idOf(builder)).notice.ownedFleets,
        );
        expect(shares.flat().sort()).toEqual((await store.snapshots.fleets()).sort());
        expect(shares.flat()).toHaveLength(SPARE_FLEETS + 1);
        expect(shares).not.toContainEqual([]);
        return shares[0].includes(FLEET) ? among : among.toReversed();
      });

    test("a builder whose link to NATS stalls gives its fleets up, and gets its share back", async () => {
      const [owner, other] = await shared();
      owner.link.stall();
      await expectRotation();
      await shared([other]);
      owner.link.resume();
      await shared();
    });

    test("a paused builder that wakes after losing its fleets undoes nothing", async () => {
      const [owner, other] = await shared();
      owner.link.stall();
      owner.signal("SIGSTOP");
      await expectRotation();
      await shared([other]);
      const stored = async () => ({
        head: await store.snapshots.head(FLEET),
        memory: await store.memory.recall("eu"),
        secret: await store.reports.objects("eu", "all").get("Secret/default/a"),
      });
      const before = await eventually(async () => {
        const now = await stored();
        expect(now.secret.certificate.serial.toUpperCase()).toBe(site.history.at(-1).serial);
        return now;
      });

      // It wakes with NATS still out of reach, so all that it could write is old.
      owner.signal("SIGCONT");
      await eventually(async () => {
        const { notice, ageMs } = (await store.reports.builders.read()).find(
          (one) => one.notice.id === idOf(owner),
        );
        expect([notice.ownedFleets, notice.trouble !== "", ageMs < 2_000]).toEqual([[], true, true]);
      });
      expect(await stored()).toEqual(before);

      owner.link.resume();
      await shared();
      await expectRotation();
    });

    test("a killed builder's fleets are taken over, and a stopped one's are handed over", async () => {
      const [owner, other] = await shared();
      await owner.kill();
      await expectRotation();
      await shared([other]);

      await owner.restart();
      await shared();
      expect(await other.stop()).toBe(0);
      await expectRotation();
      await shared([owner]);
    });

    test("after a wipe, a builder whose clock is a minute behind does not send revisions back", async () => {
      const before = await store.snapshots.head(FLEET);
      await Promise.all(builders.map((builder) => builder.stop()));
      await pipeline.redis.flush();
      const flags = ["--nats", pipeline.nats.url, "--redis", pipeline.redis.url];
      pipeline.own(startChancery(["builder", ...flags], { env: { NODE_OPTIONS: A_MINUTE_BEHIND } }));
      await eventually(async () => {
        const { revision, builtAt } = await store.snapshots.head(FLEET);
        expect(builtAt).toBeLessThan(Date.now() - 55_000);
        expect(revision).toBeGreaterThan(before.revision);
      });
      await edge.restart();
      await expectRotation();
    });
  },
);
