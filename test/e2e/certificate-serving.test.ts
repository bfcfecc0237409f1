import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, manifests, startPipeline } from "../kit/index.ts";
import { stapledHandshake, stapleFor } from "../kit/ocsp.ts";
import { suite } from "../kit/suite.ts";
import { deployHosts, inSeconds, leafFor } from "./certificate-hub.ts";
import { expectNothingRejected } from "./deployment.ts";
import { expectServed, listenerOf, targetOf } from "./hosts.ts";

const RSA_ONLY = { sigalgs: "rsa_pss_rsae_sha256:rsa_pkcs1_sha256" };
const ECDSA_ONLY = { sigalgs: "ecdsa_secp256r1_sha256" };

suite("what is served with a certificate", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deployHosts(pipeline, ["stapled", "marked"]);
    ({ envoy } = hub);
  });

  afterAll(() => pipeline?.stop());

  const expectStapled = (host, { serial }, staple, proxy = envoy) =>
    eventually(async () => expect(await stapledHandshake(targetOf(proxy, host))).toEqual({ serial, staple }));

  const expectSerial = (host, { serial }, tls) =>
    eventually(async () => expect(await hub.serialOf(host, tls)).toBe(serial));

  function listen(host, secrets) {
    const listener = { ...listenerOf(host), tls: { certificateRefs: secrets.map((name) => ({ name })) } };
    hub.source.apply(manifests.listenerSet(host, { gateway: "web", listeners: [listener] }));
  }

  test("each kind of client gets RSA or ECDSA, whatever becomes of the other Secrets", async () => {
    const [rsa, ecdsa] = [await leafFor("dual", { keyType: "rsa-2048" }), await leafFor("dual")];
    hub.put("rsa", rsa);
    hub.put("ecdsa", ecdsa);
    hub.put("half-issued", { cert: "", key: ecdsa.key });
    listen("dual", ["half-issued", "rsa", "missing", "ecdsa"]);
    for (const maxVersion of ["TLSv1.2", "TLSv1.3"]) {
      await expectSerial("dual", ecdsa, { maxVersion });
      await expectSerial("dual", ecdsa, { maxVersion, ...ECDSA_ONLY });
      await expectSerial("dual", rsa, { maxVersion, ...RSA_ONLY });
    }
    await hub.expectTold("ListenerSet/default/dual", "Secret default/missing does not exist");
    await hub.expectTold("Secret/default/half-issued", "is empty");

    const renewed = await leafFor("dual", { keyType: "rsa-2048" });
    hub.put("rsa", { cert: renewed.key + renewed.cert, key: "" });
    await expectSerial("dual", renewed, RSA_ONLY);
    await expectSerial("dual", ecdsa);
  });

  test("of two certificates of one algorithm the first is served, unless it has expired", async () => {
    const [first, second] = [await leafFor("twins"), await leafFor("twins")];
    hub.put("first", await leafFor("twins", { notAfter: inSeconds(-60) }));
    hub.put("second", second);
    listen("twins", ["first", "second"]);
    await expectServed([envoy], "twins", second);
    await hub.expectTold("ListenerSet/default/twins", "Secret default/first is expired or not yet valid");

    hub.put("first", first);
    await expectServed([envoy], "twins", first);
    await hub.expectTold("ListenerSet/default/twins", "no client gets Secret default/second");
  });

  test("a staple is served, and left out when it is for the previous certificate", async () => {
    const [leaf, next] = [hub.leaves.stapled, await leafFor("stapled")];
    const staple = await stapleFor(leaf);
    hub.put("stapled", { ...leaf, staple });
    await expectStapled("stapled", leaf, staple);

    hub.put("stapled", { ...next, staple });
    await expectStapled("stapled", next, undefined);
    await hub.expectTold("Secret/default/stapled", "is for another certificate");
  });

  test("a staple that goes stale is taken from the proxies, with no word from the source", async () => {
    const leaf = await leafFor("stapled");
    hub.put("stapled", { ...leaf, staple: await stapleFor(leaf, { nextUpdate: inSeconds(2) }) });
    await hub.expectTold("Secret/default/stapled", "went stale");
    await expectStapled("stapled", leaf, undefined);
    await eventually(async () =>
      expect(JSON.stringify(await envoy.configDump("resource=dynamic_active_secrets"))).not.toContain(
        "ocsp_staple",
      ),
    );
  });

  test("a must-staple certificate waits for a staple in date", async () => {
    const marked = await leafFor("marked", { mustStaple: true });
    hub.put("marked", marked);
    await hub.expectTold("Secret/default/marked", "is missing, and the certificate is marked must-staple");
    hub.put("marked", { ...marked, staple: await stapleFor(marked, { nextUpdate: inSeconds(-60) }) });
    await hub.expectTold("Secret/default/marked", "went stale");
    await hub.rotate("stapled", [envoy]);
    await expectStapled("marked", hub.leaves.marked, undefined);

    const staple = await stapleFor(marked);
    hub.put("marked", { ...marked, staple });
    await expectStapled("marked", marked, staple);
  });

  test("one that has only a stale staple still loads, and its status says which clients fail", async () => {
    const marked = await leafFor("stale", { mustStaple: true });
    hub.put("stale", { ...marked, staple: await stapleFor(marked, { nextUpdate: inSeconds(-60) }) });
    listen("stale", ["stale"]);
    await hub.expectTold("ListenerSet/default/stale", "clients that ask for a staple cannot use it");
    for (const proxy of [envoy, await hub.startProxy({ sotw: true })]) {
      await expectServed([proxy], "stale", marked);
      await expect(stapledHandshake(targetOf(proxy, "stale"))).rejects.toThrow(/handshake failure/);
      await expectNothingRejected(proxy);
    }
  });
});
