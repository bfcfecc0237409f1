import { copyFileSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { askConsole } from "../formats/fixture.ts";
import {
  eventually,
  manifests as m,
  request,
  runChancery,
  startOtlpReceiver,
  startPipeline,
  tempDir,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { basic, bearer, htpasswd, ISSUER, keySet, shaOf, signer } from "./credentials.ts";
import { deploy, expectNothingRejected, FLEET, inDirectory } from "./deployment.ts";
import { startEdgeWith } from "./edges.ts";
import { targetOf } from "./hosts.ts";
import { encodingsOf, tap } from "./leaks.ts";

const USER = "countess-of-lovelace";
const REALM = "The analytical engine";
const shared = signer("HS256");

const users = (password) =>
  m.secret("users", { auth: htpasswd({ [USER]: password }), note: "beside the point" });

const tracesOf = (...texts) => texts.flatMap((text) => encodingsOf(Buffer.from(text)));

const SECRETS = tracesOf(USER, shaOf("first"), shaOf("second"), shared.jwk.k, "beside the point");

suite("the credentials of policies", ["nats", "redis", "envoy", "network"], () => {
  const keys = tempDir("edge-keys");
  let receiver, pipeline, nats, hub, edge, envoy;

  const status = async (host, headers, proxy = envoy) =>
    (await request({ ...targetOf(proxy, host), headers })).status;
  const expectStatus = (expected, ...args) =>
    eventually(async () => expect(await status(...args)).toBe(expected));

  beforeAll(async () => {
    receiver = await startOtlpReceiver();
    pipeline = await startPipeline({ env: receiver.env, args: ["--log-level", "trace"] });
    nats = pipeline.own(await tap(pipeline.nats));
    copyFileSync(join(pipeline.keys, "seal.key"), join(keys, "old.key"));
    [hub, edge] = await Promise.all([
      deploy(pipeline, inDirectory, ["a", "b"]),
      startEdgeWith(pipeline, ["--insecure", "--unseal-key", keys, "--log-level", "trace"], {
        env: receiver.env,
      }),
    ]);
    await hub.source.apply(
      users("first"),
      m.secret("signing", { jwks: keySet(shared) }),
      m.secret("not-in-use", { auth: htpasswd({ [USER]: "first" }) }),
      m.trafficPolicy("a", "HTTPRoute/a", { basicAuth: { secretRef: { name: "users" }, realm: REALM } }),
      m.trafficPolicy("b", "HTTPRoute/b", {
        jwt: { providers: [{ issuer: ISSUER, keys: { secretRef: { name: "signing" } } }] },
      }),
    );
    envoy = await hub.startProxy({ xds: edge });
    await envoy.ready();
    await expectStatus(401, "a", {});
    await expectStatus(200, "a", basic(USER, "first"));
    await hub.source.apply(users("second"));
    await expectStatus(200, "a", basic(USER, "second"));
    await expectStatus(200, "b", bearer(await shared.sign()));
  });

  afterAll(async () => {
    await pipeline?.stop();
    await receiver?.stop();
  });

  test("they reach the proxy, and are nowhere else", async () => {
    const [client, tables] = [hub.openXds(), await routeTables()];
    client.subscribe("routes", tables);
    await eventually(() => expect(client.responses).not.toEqual([]));
    await eventually(() => expect(receiver.spans().map(({ name }) => name)).toContain("ack"));
    const rendered = await runChancery(["render", hub.source.flags[1]]);
    const places = {
      console: Buffer.from(await consolePages(tables)),
      csds: Buffer.from(JSON.stringify(await edge.clientStatus(), asText)),
      nats: nats.bytes(),
      redis: readFileSync(await pipeline.redis.save()),
      logs: Buffer.from([...pipeline.services, edge].map((service) => service.output()).join("")),
      spans: Buffer.from(receiver.raw()),
      render: Buffer.from(rendered.stdout + rendered.stderr),
      xds: Buffer.from(JSON.stringify(client.responses, asText)),
    };
    const placesWith = (needles) =>
      Object.keys(places).filter((place) => needles.some((needle) => places[place].includes(needle)));

    expect(placesWith(tracesOf(REALM))).toEqual(["console", "csds", "nats", "redis", "render", "xds"]);
    expect(placesWith(SECRETS)).toEqual(["xds"]);
    expect(placesWith(["not-in-use"])).toEqual([]);
    expect(rendered.stdout).toMatch(/local_jwks:\s+inline_string: .\[redacted\]/);
    expect(`${places.console}`).toContain('"users":{"inline_string":"[redacted]"}');
    await expectNothingRejected(envoy);
  });

  async function consolePages(tables) {
    const { url } = await pipeline.startConsole();
    const paths = [
      ...["status", "changes", "problems", "checks", "certificates", `fleets/${FLEET}/diff`],
      ...["Secret&name=users", "TrafficPolicy&name=a"].map((one) => `object?namespace=default&kind=${one}`),
      ...tables.map((name) => `fleets/${FLEET}/resource?${new URLSearchParams({ type: "routes", name })}`),
    ];
    return JSON.stringify(await Promise.all(paths.map((path) => askConsole({ url }, path))));
  }

  async function routeTables() {
    const { entries } = await hub.store.snapshots.index(FLEET);
    return [...entries.keys()].flatMap((key) => /^routes\/(.+)/.exec(key)?.[1] ?? []);
  }

  test("an edge that lacks a new seal key keeps what it opened, admits nobody by what it cannot, and recovers", async () => {
    const next = tempDir("next-keys");
    await runChancery(["init", "--out", next]);
    const check = () =>
      runChancery(["seal-keys", "--redis", pipeline.redis.url, "--seal-key", join(next, "seal.pub")]);
    expect((await check()).stdout).toContain("eu/default/users");

    copyFileSync(join(next, "seal.pub"), join(pipeline.keys, "draft"));
    renameSync(join(pipeline.keys, "draft"), join(pipeline.keys, "seal.pub"));
    await edge.expectMetrics({ unopened_secrets: 4 });
    expect((await check()).status).toBe(0);
    expect(await status("a", basic(USER, "second"))).toBe(200);

    const rotated = signer("HS256");
    const tried = [
      ["a", basic(USER, "third")],
      ["b", bearer(await rotated.sign())],
    ];
    await hub.source.apply(users("third"), m.secret("signing", { jwks: keySet(rotated) }));
    await expectStatus(401, "a", basic(USER, "second"));
    await expectStatus(401, "b", bearer(await shared.sign()));
    for (const attempt of tried) expect(await status(...attempt)).toBe(401);

    copyFileSync(join(next, "seal.key"), join(keys, "new.key"));
    for (const attempt of tried) await expectStatus(200, ...attempt);
    await edge.expectMetrics({ unopened_secrets: 0 });
    await expectNothingRejected(envoy);
  });
});

function asText(field, value) {
  return this[field] instanceof Uint8Array ? Buffer.from(this[field]).toString("latin1") : value;
}
