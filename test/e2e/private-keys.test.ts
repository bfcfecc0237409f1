import { createPrivateKey } from "node:crypto";
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { eventually, manifests, startOtlpReceiver, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, FLEET, inKubernetes } from "./deployment.ts";
import { expectServed, issueFor } from "./hosts.ts";
import { encodingsOf, tap } from "./leaks.ts";

/** In a P-256 key, the second line of the PEM begins inside the scalar. */
const partOfPem = (pem) => Buffer.from(pem.split("\n")[2].slice(0, 24));

const scalarOf = (key) => Buffer.from(createPrivateKey(key).export({ format: "jwk" }).d, "base64url");

const tracesOfKey = ({ key }) => [scalarOf(key), partOfPem(key)].flatMap(encodingsOf);

const tracesOfCertificate = ({ cert }) => encodingsOf(Buffer.from(cert.trim().split("\n").at(-3)));

suite("private keys", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let receiver, pipeline, nats, hub, envoy;

  beforeAll(async () => {
    receiver = await startOtlpReceiver();
    pipeline = await startPipeline({ env: receiver.env, args: ["--log-level", "trace"] });
    nats = pipeline.own(await tap(pipeline.nats));
    hub = await deploy(pipeline, inKubernetes, ["a", "b"]);
    envoy = await hub.startProxy();
  });

  afterAll(async () => {
    await pipeline?.stop();
    await receiver?.stop();
  });

  /** The places that hold any of these, once a later change has left its spans and logs. */
  async function placesWith(needles) {
    const acks = () => receiver.spans().filter(({ name }) => name === "ack").length;
    await envoy.ready();
    const before = acks();
    await hub.rotate("b", [envoy]);
    await eventually(() => expect(acks()).toBeGreaterThan(before));
    const places = {
      nats: nats.bytes(),
      redis: readFileSync(await pipeline.redis.save()),
      logs: Buffer.from(pipeline.services.map((service) => service.output()).join("")),
      spans: Buffer.from(receiver.raw()),
    };
    return Object.keys(places).filter((place) => needles.some((needle) => places[place].includes(needle)));
  }

  test("the search finds what is there", async () => {
    expect(await placesWith(tracesOfCertificate(hub.leaves.a))).toEqual(["nats", "redis"]);
    expect(await placesWith([FLEET])).toEqual(expect.arrayContaining(["redis", "logs", "spans"]));

    const { key } = hub.leaves.a;
    const der = createPrivateKey(key).export({ type: "sec1", format: "der" });
    for (const leak of [Buffer.from(key), der, scalarOf(key)]) {
      for (const text of [leak, Buffer.from(leak.toString("base64"))]) {
        expect(tracesOfKey({ key }).some((needle) => text.includes(needle))).toBe(true);
      }
    }
  });

  test("a served key and the one before it are nowhere", async () => {
    const old = hub.leaves.a;
    await hub.rotate("a", [envoy]);
    expect(await placesWith([old, hub.leaves.a].flatMap(tracesOfKey))).toEqual([]);
  });

  test("nor is a key that was pasted into tls.crt, swapped with it, or copied to an annotation", async () => {
    const [pasted, swapped] = [await issueFor("a"), await issueFor("a")];
    await hub.source.apply(manifests.tlsSecret("a", { cert: swapped.key, key: swapped.cert }));
    await hub.builder.waitForLog(/^Secret default\/a: /);
    const secret = manifests.tlsSecret("a", { cert: pasted.cert + pasted.key, key: pasted.key });
    secret.metadata.annotations = {
      "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(secret),
    };
    await hub.source.apply(secret);
    await expectServed([envoy], "a", pasted);
    expect(await placesWith([pasted, swapped].flatMap(tracesOfKey))).toEqual([]);
  });

  test.for([
    ["whole", (pem) => JSON.stringify(pem)],
    ["cut short", (pem) => pem.slice(0, 125)],
    ["in base64", (pem) => Buffer.from(pem).toString("base64")],
    ["without its first line", (pem) => pem.slice(40, 125)],
  ])("nor is a key that a NACK quotes %s", async ([how, quote]) => {
    await hub.rotate("a", [envoy]);
    const judge = ({ resources: [{ message }] }) =>
      `refused ${how}: ${quote(String(Buffer.from(message.tls_certificate.private_key.inline_bytes)))}`;
    const client = hub.openXds({ judge });
    client.subscribe("secret", ["eu/default/a"]);
    onTestFinished(() => client.stop());
    // It reaches NATS as a status, for the Secret's own cluster.
    await eventually(async () => {
      expect(await placesWith([`refused ${how}`])).toEqual(["nats", "redis", "logs", "spans"]);
    });
    expect(await placesWith(tracesOfKey(hub.leaves.a))).toEqual([]);
  });

  test("Secrets that nothing uses, and Helm's, never leave the cluster", async () => {
    const [unused, release] = [
      await issueFor("x", "not-in-use"),
      await issueFor("y", "sh.helm.release.v1.x"),
    ];
    await hub.source.apply(unused.secret, { ...release.secret, type: "helm.sh/release.v1" });
    const contents = [unused, release].flatMap((leaf) => [
      ...tracesOfKey(leaf),
      ...tracesOfCertificate(leaf),
    ]);
    expect(await placesWith(contents)).toEqual([]);
    for (const name of ["not-in-use", "helm"]) expect(nats.bytes().includes(name), name).toBe(false);
  });
});
