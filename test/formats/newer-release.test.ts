// Today's services, on the first fixture as a newer release might have added to it.
import { Digest, hashOf } from "@chancery/model";
import { decode, encode } from "@chancery/proto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { eventually, request } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { dumpNats, dumpRedis, loadNats, loadRedis } from "./dumps.ts";
import { askConsole, FLEET, fleetKey, hashesIn, openFixture } from "./fixture.ts";

const DECISIONS = "chancery:v1:{hub}:decisions";
const MEMORY = "chancery:v1:{cluster:eu}:accepted";
const [NEW_KIND, NEW_TYPE] = ["RateLimit/default/a", "extension/limit"];
const NEW_STATUS = "chancery.v1.eu.status.shop.RateLimit.default.a";
const NEW_DECISION = JSON.stringify({ value: '{"fleet":"other"}', turn: 1, madeAt: 1, reason: "new" });

/** Field 1000, a number. */
const withNewField = (bytes) => Buffer.concat([bytes, Buffer.from([0xc0, 0x3e, 1])]);
/** Of two values of a field, the last counts. */
const inFormat2 = (bytes) => Buffer.concat([bytes, Buffer.from([0x08, 2])]);

const streamNamed = (streams, name) => streams.find(({ config }) => config.name === name);
const heartbeatIn = ({ messages }) => messages.find(({ subject }) => subject.includes(".heartbeat."));

/** Adds an object as eu's watcher would, so that the heartbeat vouches for it. */
function addObject(streams, key: string, object: object) {
  const stream = streamNamed(streams, "chancery-v1_eu");
  const last = heartbeatIn(stream);
  const heartbeat = decode("chancery.v1.Heartbeat", last.data);
  const position = { ...heartbeat.position, sequence: heartbeat.position.sequence + 1 };
  const record = JSON.stringify({ object });
  const data = encode("chancery.v1.ObjectUpdate", { format: 1, position, key, hash: hashOf(record), record });
  stream.messages = stream.messages.filter((message) => message !== last);
  stream.messages.push({ subject: `chancery.v1.eu.object.directory.${key.replaceAll("/", ".")}`, data });

  const digest = new Digest();
  for (const message of stream.messages) {
    const update = decode("chancery.v1.ObjectUpdate", message.data);
    digest.replace(update.key, undefined, update.hash || undefined);
  }
  stream.messages.push({
    ...last,
    data: encode("chancery.v1.Heartbeat", { ...heartbeat, position, digest: `${digest}` }),
  });
}

function addToNats(streams) {
  addObject(streams, NEW_KIND, { kind: "RateLimit", metadata: { namespace: "default", name: "a" } });
  const rule = {
    matches: [{ path: { type: "PathPrefix", value: "/admin" } }],
    filters: [{ type: "RequestRedirect", requestRedirect: { hostname: "unguarded.test" } }],
    login: { required: true },
  };
  addObject(streams, "HTTPRoute/default/admin", {
    kind: "HTTPRoute",
    metadata: { namespace: "default", name: "admin" },
    spec: { parentRefs: [{ name: "web" }], rules: [rule] },
  });
  const status = {
    format: 1,
    position: { epoch: 1, sequence: 1 },
    key: NEW_KIND,
    fleet: FLEET,
    status: "{}",
  };
  streamNamed(streams, "chancery-v1-status_eu").messages.push({
    subject: NEW_STATUS,
    data: encode("chancery.v1.StatusUpdate", status),
  });
  for (const message of streams.flatMap(({ messages }) => messages))
    message.data = withNewField(message.data);
}

function addToRedis(keys) {
  const [head, index, resources] = ["head:stable", "index:stable", "resources"].map(
    (part) => keys[fleetKey(part)].hash,
  );
  const commit = decode("chancery.v1.Commit", head.commit);
  const version = `${commit.revision}-${hashOf("new")}`;
  index[NEW_TYPE] = `${version} new`;
  resources.new = encode("chancery.v1.StoredResource", { format: 1, body: Buffer.from("new") });
  commit.typeVersions.extension = version;
  head.commit = withNewField(encode("chancery.v1.Commit", commit));
  for (const id of Object.keys(resources)) resources[id] = withNewField(Buffer.from(resources[id]));
  keys[MEMORY].hash[NEW_KIND] = '{"object":{"kind":"RateLimit"}}';
  Object.assign(keys[DECISIONS].hash, {
    "freeze/shop": NEW_DECISION,
    "revocation/fleet/other": NEW_DECISION,
  });
}

suite("what a newer release stored", ["nats", "redis", "envoy", "network"], () => {
  let fixture, pipeline, nats, redis, edge, hub, envoy, builder;

  const storedOn = async (stream, subject) =>
    Buffer.from(
      (await (await nats.jetstreamManager()).streams.getMessage(stream, { last_by_subj: subject })).data,
    );

  beforeAll(async () => {
    fixture = await openFixture("v1");
    ({ pipeline, nats, redis } = fixture);
    addToNats(fixture.streams);
    addToRedis(fixture.keys);
    await Promise.all([loadNats(nats, fixture.streams), loadRedis(redis, fixture.keys)]);
    [edge, hub] = await Promise.all([pipeline.startEdge(), pipeline.startConsole()]);
    envoy = await pipeline.startProxy({ fleet: FLEET, xds: edge });
  });
  afterAll(() => pipeline?.stop());

  describe("with new fields, and a new kind, resource type and decisions", () => {
    test("an edge serves all that it knows, and the console answers", async () => {
      await fixture.expectCertificatesOn(envoy);
      expect((await askConsole(hub, `fleets/${FLEET}/resources`)).counts.secret).toBe(3);
      const checks = JSON.stringify(await askConsole(hub, "checks"));
      expect(checks.match(/under revoked: .*?\}/g)).toEqual([expect.stringContaining("shop/vm-1")]);
    });

    test("a route with a field that the builder does not know answers 500, and the console says why", async () => {
      builder = await fixture.startBuilder();
      const target = {
        address: envoy.address,
        port: 8443,
        servername: "managed.example.test",
        path: "/admin",
      };
      await eventually(async () =>
        expect((await request({ ...target, tls: { rejectUnauthorized: false } })).status).toBe(500),
      );
      await eventually(async () =>
        expect((await askConsole(hub, "object?kind=HTTPRoute&namespace=default&name=admin")).refusal).toMatch(
          /spec\.rules\[0\]\.login: .*upgrade the builders/,
        ),
      );
      await fixture.expectCertificatesOn(envoy);
    });

    test("the builder believes the listing, and deletes nothing", async () => {
      await builder.waitForLog((line) => line.kind === "RateLimit" && /upgrade the builders/.test(line.msg));
      await eventually(async () => {
        expect(await redis.hexists(MEMORY, "HTTPRoute/default/admin")).toBe(1);
        await storedOn("chancery-v1-status_eu", "chancery.v1.eu.status.shop.HTTPRoute.default.admin");
      });
      expect(builder.output()).not.toMatch(/from memory|asking for a new listing/);
      expect(await redis.hexists(MEMORY, NEW_KIND)).toBe(1);
      expect(Object.keys(hashesIn(await redis.hgetall(fleetKey("index:stable"))))).toEqual(
        expect.arrayContaining(Object.keys(fixture.keys[fleetKey("index:stable")].hash)),
      );
      const { typeVersions } = decode(
        "chancery.v1.Commit",
        await redis.hgetBuffer(fleetKey("head:stable"), "commit"),
      );
      expect(typeVersions).toHaveProperty("extension");
      expect(
        decode("chancery.v1.StatusUpdate", await storedOn("chancery-v1-status_eu", NEW_STATUS)).status,
      ).toBe("{}");
    });

    test("it writes a decision that it does not know back after a loss, whole", async () => {
      await redis.del(DECISIONS, `${DECISIONS}:version`);
      await eventually(async () => expect(await redis.hget(DECISIONS, "freeze/shop")).toBe(NEW_DECISION));
    });
  });

  describe("in format 2", () => {
    const refusesIt = (line) => /in format 2.*upgrade this service/.test(`${line.err}`);

    test("each service says so, the proxy keeps serving, and nothing is written over", async () => {
      await builder.stop();
      for (const { subject, data } of (await dumpNats(nats)).flatMap(({ messages }) => messages))
        await nats.jetstream().publish(subject, inFormat2(data));
      const head = fleetKey("head:stable");
      await redis.hset(head, "commit", inFormat2(await redis.hgetBuffer(head, "commit")));
      const stored = async () => {
        const keys = Object.entries(await dumpRedis(redis)).filter(([key]) =>
          /:(stable|resources)$/.test(key),
        );
        return { streams: await dumpNats(nats), keys, remembered: (await redis.hkeys(MEMORY)).sort() };
      };
      const before = await stored();

      const [watcher, operator] = await Promise.all([
        pipeline.startWatcher("eu", ["--dir", fixture.source]),
        pipeline.startOperator("eu", ["--dir", fixture.source]),
        builder.restart(),
      ]);
      for (const service of [watcher, operator, edge]) await service.waitForLog(refusesIt);
      for (const task of ["cannot commit", "cannot publish statuses"])
        await builder.waitForLog((line) => line.msg === task && refusesIt(line));
      const answer = await fetch(`${hub.url}/api/v1/fleets/${FLEET}`);
      expect(await answer.text()).toContain("upgrade this service");

      await fixture.expectCertificatesOn(envoy);
      expect(await stored()).toEqual(before);
    });

    test("the builder passes the fleet to any other that asks", async () => {
      // The lowest rank that a fit builder can have.
      await eventually(async () => {
        await redis.set(fleetKey("bid"), "1 newer", "PX", 1_500);
        expect(await redis.get(fleetKey("owner"))).toBe("newer");
      });
    });
  });
});
