import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { eventually, manifests, repositoryRoot } from "../../kit/index.ts";
import { suite } from "../../kit/suite.ts";
import { buildFromScratch } from "./checks/from-scratch.ts";
import { startDeployment } from "./deployment/deployment.ts";
import { routeOf } from "./deployment/hosts.ts";
import { faultNamed } from "./faults/index.ts";
import { Random } from "./random.ts";
import { describeOutcome, differencesIn, Trials } from "./trials.ts";

const SEED = process.env.CHANCERY_TEST_SEED ?? "1";
const DEADLINE = 600_000;
const PATIENCE = { timeout: 120_000, interval: 200 };

/** One of each family. `npm run soak` has them all, and singly. */
const SELECTION = [
  "watcher-killed+operator-killed+builder-killed+edge-killed",
  "builder-paused+api-server-away",
  "nats-node-lost+redis-master-killed",
  "nats-wiped+redis-restored-with-bad-secret",
  "watcher-nats-stalled+builder-redis-stalled+edge-redis-stalled",
  "clocks-apart",
  "everything-restarted",
];

suite(
  `a whole deployment, with CHANCERY_TEST_SEED=${SEED}`,
  ["kubernetes", "nats", "redis", "envoy", "haproxy", "network"],
  () => {
    const random = new Random(SEED);
    let deployment, trials;

    beforeAll(async () => {
      deployment = await startDeployment();
      trials = await Trials.begin(deployment, SELECTION.length * DEADLINE);
    }, DEADLINE);

    afterAll(async () => {
      await trials?.traffic.stop();
      deployment?.saveLogs(join(repositoryRoot, ".cache/fleetwide"));
      await deployment?.stop();
    });

    test.for(random.shuffled(SELECTION))("comes through %s", { timeout: DEADLINE }, async (name) => {
      const outcome = await trials.run(faultNamed(name), random.fork(name));
      // Reporters may hide what goes through the console.
      process.stdout.write(`seed ${SEED}, ${describeOutcome(outcome)}\n`);
      expect(outcome.breaches).toEqual([]);
      expect(outcome.requests).toBeGreaterThan(0);
    });

    // The source does each wrong on purpose, and the product passes it on.
    describe("would be caught with", () => {
      let api, site, watchers, host;

      const expectBreach = (promise, what) =>
        eventually(
          () =>
            expect(trials.traffic.takeBreaches()).toContainEqual({
              promise,
              what: expect.stringMatching(what),
            }),
          PATIENCE,
        );

      beforeEach(async () => {
        [{ api, site, watchers }] = deployment.clusters;
        [host] = site.residents;
        await trials.flows();
      });

      test("an older certificate", async () => {
        await api.apply(await site.secretOf(host, 1));
        await expectBreach("never older", /the certificate of round 1 after/);
      });

      test("an older route", async () => {
        await api.apply(routeOf(host, manifests.backendRef("blue"), 1));
        await expectBreach("never older", /the route of round 1 after/);
      });

      test("a host that has gone", async () => {
        const guest = await eventually(() => {
          const served = site.guests.find((one) => trials.traffic.hasSeen(one));
          expect(served).toBeDefined();
          return served;
        }, PATIENCE);
        await api.delete(routeOf(guest, {}, 0));
        await expectBreach("never emptier", /was served, and now: status 404/);
      });

      test("a failed request, on a new connection and on a lasting one", async () => {
        await api.apply(routeOf(host, manifests.backendRef("absent"), site.round));
        await expectBreach("no failed request", /local-eu: status 500/);
        await expectBreach("no failed request", /lasting connection: \d+ answers of 500/);
      });

      test("any difference from a build from scratch", async () => {
        await Promise.all(watchers.map(({ process }) => process.kill()));
        await site.change();
        const build = await buildFromScratch(deployment.clusters);
        const found = (await differencesIn(deployment, deployment.proxies, build)).join("\n");
        for (const type of ["listener", "routes", "endpoints", "secret"])
          expect(found).toContain(`has another ${type}/`);
        expect(found).toContain(`lacks secret/eu/default/guest-${site.round}-eu`);
        expect(found).toContain("still has routes/");
      });
    });
  },
);
