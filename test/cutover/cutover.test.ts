// cert-manager, external-dns and the controller of ingress-nginx do not run here: these tests act for them.
import { DNS_CONTROLLER } from "@chancery/nginx";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { probe } from "../../services/operator/src/cutover/facts/probe.ts";
import { startBrowser } from "../kit/clients/browser.ts";
import { eventually, handshake, request, startPipeline } from "../kit/index.ts";
import { cloudflareError } from "../kit/servers/cloudflare.ts";
import { suite } from "../kit/suite.ts";
import { startCachingClient } from "./caching-client.ts";
import { startIngressController } from "./ingress-controller.ts";
import { hostOf, inDefault, ingress, listenerSet, redirect, route, secureIngress } from "./objects.ts";
import { HOUR, startRig, TTL } from "./rig.ts";

const says = (words) => expect.stringContaining(words);

suite("a cutover", ["kubernetes", "nats", "redis", "envoy", "nginx", "bind", "chromium", "network"], () => {
  let pipeline, rig, kubernetes, zone, nginx, envoy, chancery, until;

  beforeAll(async () => {
    pipeline = await startPipeline();
    rig = await startRig(pipeline, ["plain", "shop", "news", "cdn", "owned"]);
    ({ kubernetes, zone, nginx, envoy, chancery, until } = rig);
  });

  afterAll(() => pipeline?.stop());

  const statusAt = async ({ address }, name) =>
    (await request({ address, port: 443, servername: hostOf(name), tls: { rejectUnauthorized: false } }))
      .status;
  const expectStatusAt = (balancer, name, status) =>
    eventually(async () => expect(await statusAt(balancer, name)).toBe(status), { interval: 100 });

  /** A host that nginx serves, and a client that has reached it there. */
  async function inUse(name, objects, { ttl = TTL, tls = {} } = {}) {
    await kubernetes.apply(...objects);
    await zone.point(name, nginx, ttl);
    await expectStatusAt(nginx, name, 200);
    await nginx.settled();
    const client = startCachingClient(hostOf(name), zone.server, tls);
    await client.reaches(nginx);
    return client;
  }

  const prepared = (name) => [secureIngress(name), listenerSet(name), route(name), redirect(name)];

  test("the client does see errors on a plain switch, though the Gateway is ready and DNS moves first", async () => {
    const client = await inUse("plain", prepared("plain"), { ttl: 60 });
    await expectStatusAt(envoy, "plain", 200);
    await zone.point("plain", envoy, 60);
    expect(client.failures).toEqual([]);
    const before = secureIngress("plain");
    await kubernetes.apply({ ...before, spec: { ...before.spec, ingressClassName: "other" } });
    await expectStatusAt(nginx, "plain", 404);
    // nginx no longer has the host's certificate either, so the client gets no further than the handshake.
    await eventually(() => expect(client.failures).toContainEqual(says("certificate")));
  });

  test("no request fails through a cutover whose operator is killed in each phase, nor on the way back", {
    timeout: 600_000,
  }, async () => {
    const certificate = inDefault("cert-manager.io/v1", "Certificate", "shop-tls");
    const annotations = { "cert-manager.io/issuer": "acme" };
    const client = await inUse("shop", [secureIngress("shop", { annotations }), listenerSet("shop")]);
    const original = await kubernetes.get(ingress("shop"));
    await withCertManager(certificate, original);
    await rig.resolver.point("shop", nginx);
    const flags = [...rig.byUpdate(), "--resolvers", rig.resolver.server];

    const refused = await chancery("plan", "default/shop", ...flags);
    expect(refused).toMatchObject({ status: 1, stdout: says("✗ routes: no route in namespace default") });
    expect(refused.stdout).toMatch(/shop\.example\.test +Waiting +Chancery +adopted +2 +handed over/);
    expect(await chancery("start", "default/shop", ...flags)).toMatchObject({ status: 0 });
    await until("shop", { phase: "Planning", blocked: true });
    await rig.replaceOperator();

    await kubernetes.apply(route("shop"), redirect("shop", 301));
    await until("shop", {
      phase: "ServingBoth",
      message: says("answers 301 to https://shop.example.test/, and nginx answers 308"),
    });
    expect(await zone.read("shop")).toMatchObject([{ value: nginx.address }]);
    await expectChallengesRelayed("shop", 301);
    await rig.replaceOperator();

    // The copy is kept before any record is moved, and the API server refuses to make it.
    const allowCopy = await refuseCopies();
    await kubernetes.apply(redirect("shop"));
    await until("shop", { phase: "MovingDNS", failure: says("403") });
    expect(await zone.read("shop")).toMatchObject([{ value: nginx.address }]);
    await expectChallengesRelayed("shop");
    await rig.replaceOperator();

    await allowCopy();
    await until("shop", { phase: "Verifying", message: says(`At ${rig.resolver.server} it leads to nginx`) });
    await expectChallengesRelayed("shop");
    await rig.replaceOperator();

    await rig.resolver.point("shop", envoy);
    const { holdUntil, hosts } = await until("shop", { phase: "Holding" });
    expect(Date.parse(holdUntil) - Date.parse(hosts[0].movedAt)).toBe(HOUR);
    await client.reaches(envoy);
    await rig.replaceOperator(HOUR / 2);
    await expectChallengesRelayed("shop");
    await until("shop", { phase: "Holding", holdUntil });
    await expectShownInConsole();
    await rig.replaceOperator(HOUR);

    await until("shop", { phase: "CleaningUp", message: says("Certificate shop-tls to be Ready") });
    await expectChallengesRelayed("shop");
    await rig.replaceOperator(HOUR);
    const handedOver = await kubernetes.get(certificate);
    expect(handedOver).toMatchObject({
      metadata: { ownerReferences: [{ kind: "ListenerSet", name: "shop", controller: true }] },
      spec: { issuerRef: { name: "acme-gateway" } },
    });
    expect(await statusAt(nginx, "shop")).toBe(200);
    const conditions = [
      { type: "Ready", status: "True", observedGeneration: handedOver.metadata.generation },
    ];
    await rig.patchStatus("cert-manager.io/v1/certificates", "shop-tls", { conditions });
    await until("shop", { phase: "Completed", to: "Gateway" });
    await expectStatusAt(nginx, "shop", 404);
    await client.reaches(envoy);
    expect(await chancery("status", "default/shop")).toMatchObject({ status: 0, stdout: says("Completed") });

    await rig.replaceOperator();
    expect(await chancery("abort", "default/shop")).toMatchObject({ status: 0 });
    await until("shop", { phase: "Verifying", to: "Ingress" });
    await expectChallengesRelayed("shop");
    await rig.resolver.point("shop", nginx);
    await until("shop", { phase: "Holding", to: "Ingress" });
    await client.reaches(nginx);
    await rig.replaceOperator(HOUR);
    await until("shop", { phase: "Completed", to: "Ingress" });
    await client.reaches(nginx);

    const restored = await kubernetes.get(original);
    expect([restored.spec, restored.metadata.annotations]).toEqual([original.spec, annotations]);
    expect(await kubernetes.get(certificate)).toMatchObject({
      metadata: { ownerReferences: [{ kind: "Ingress", uid: restored.metadata.uid }] },
      spec: { issuerRef: { name: "acme" } },
    });
    expect(await zone.read("shop")).toEqual([{ type: "A", value: nginx.address, ttl: TTL }]);
    expect(client.failures).toEqual([]);
    await rig.replaceOperator();
  });

  test("none fails through an abort before the record has moved, which takes the self-signed certificate away", async () => {
    const objects = [ingress("bare"), listenerSet("bare"), route("bare", { gateway: "web" })];
    const client = await inUse("bare", objects, { tls: { rejectUnauthorized: false } });
    await chancery("start", "default/bare", "--name-servers", zone.server);
    await until("bare", {
      phase: "MovingDNS",
      blocked: true,
      hosts: [{ mover: "User", certificate: "SelfSigned" }],
    });
    const served = await handshake({ address: envoy.address, port: 443, servername: hostOf("bare") });
    const { status } = await kubernetes.get(inDefault("chancery.dev/v1alpha1", "TLSCertificate", "bare-tls"));
    expect(served).toMatchObject({ serial: status.serial.toUpperCase(), trusted: false });
    const { status: exit, stdout } = await chancery("status", "default/bare");
    expect([exit, stdout.replace(/\s+/g, " ")]).toEqual([
      1,
      says(`add bare.example.test 2 A ${envoy.address}; remove`),
    ]);

    await chancery("abort", "default/bare");
    await until("bare", { phase: "Aborted" });
    await expect(kubernetes.get(inDefault("v1", "Secret", "bare-tls"))).rejects.toThrow("404");
    await client.reaches(nginx);
    expect(client.failures).toEqual([]);
  });

  test("none fails through an abort during the hold, and a host under a wildcard goes back under it", async () => {
    await kubernetes.apply(...prepared("news"));
    await zone.point("*", nginx);
    await expectStatusAt(nginx, "news", 200);
    await nginx.settled();
    const client = startCachingClient(hostOf("news"), zone.server);
    await client.reaches(nginx);
    await chancery("start", "default/news", ...rig.byUpdate());
    await until("news", { phase: "Holding", hosts: [{ record: "Wildcard" }] });
    await client.reaches(envoy);
    await chancery("abort", "default/news");
    await until("news", { phase: "Holding", to: "Ingress" });
    await client.reaches(nginx);
    expect([await zone.read("news"), await zone.read("*")]).toMatchObject([[], [{ value: nginx.address }]]);
    expect(client.failures).toEqual([]);
  });

  test("at Cloudflare a proxied record stays proxied, through pages, `success: false` and a rate limit", async () => {
    const { cloudflare } = rig;
    const name = hostOf("cdn");
    const others = Array.from({ length: 11 }, (_, index) => ({
      id: `${index}`,
      name,
      type: "A",
      content: `192.0.2.${index}`,
      ttl: 1,
      proxied: true,
    }));
    const ours = { ...others[0], id: "ours", content: nginx.address, comment: "eu" };
    cloudflare.records.push(...others, ours);
    cloudflare.fault = { method: "POST", ...cloudflareError(200, 1004, "DNS Validation Error") };
    await zone.point("cdn", { address: "203.0.113.9" });
    await kubernetes.apply(...prepared("cdn"));
    const allowCopy = await refuseCopies();
    await chancery("start", "default/cdn", "--name-servers", zone.server, "--cloudflare-secret", "dns/token");
    await until("cdn", { phase: "MovingDNS", hosts: [{ mover: "Operator", proxied: true, ttl: 300 }] });

    cloudflare.callsLeft = 0;
    await until("cdn", { retryAt: expect.any(String) });
    await allowCopy();
    Object.assign(cloudflare, { callsLeft: 1_200, calls: [] });
    await rig.replaceOperator();
    await eventually(() => kubernetes.get(inDefault("v1", "ConfigMap", "cdn-before-cutover")));
    expect(cloudflare.calls).toEqual([]);

    await rig.replaceOperator(6 * 60_000);
    await until("cdn", { phase: "Holding" });
    expect(cloudflare.calls.filter((call) => call.startsWith("POST"))).toHaveLength(2);
    expect(cloudflare.records).toEqual([...others, { ...ours, content: envoy.address }]);
  });

  test("a host behind a proxy that cannot be asked holds from its confirmation", async () => {
    await kubernetes.apply(ingress("hidden"), route("hidden", { listenerSet: undefined, gateway: "web" }));
    await zone.point("hidden", { address: "203.0.113.9" });
    await chancery("start", "default/hidden", "--name-servers", zone.server);
    await until("hidden", { phase: "MovingDNS", hosts: [{ record: "Unreadable", certificate: "None" }] });
    expect(await chancery("confirm", "Hidden.example.test.")).toMatchObject({ status: 0 });
    await until("hidden", { phase: "Holding" });
  });

  test("none fails through a handover to external-dns, nor in GitOps mode, whose changes apply as printed", {
    timeout: 300_000,
  }, async () => {
    const held = { ...route("owned"), metadata: { ...route("owned").metadata, annotations: DNS_CONTROLLER } };
    const client = await inUse("owned", [
      secureIngress("owned"),
      listenerSet("owned"),
      held,
      redirect("owned"),
    ]);
    await zone.addText("a-owned", "heritage=external-dns,external-dns/resource=ingress/default/owned");
    const marksOn = async (object) => (await kubernetes.get(object)).metadata.annotations ?? {};
    await chancery("start", "default/owned", "--name-servers", zone.server);
    await until("owned", { phase: "Verifying", hosts: [{ mover: "ExternalDNS" }] });
    expect([await marksOn(held), await marksOn(ingress("owned"))]).toEqual([{}, DNS_CONTROLLER]);
    expect(await zone.read("owned")).toMatchObject([{ value: nginx.address }]);
    await zone.point("owned", envoy);
    await until("owned", { phase: "Holding" });
    await client.reaches(envoy);

    const asked = async (...summaries) => {
      const changes = summaries.map((summary) => ({ summary: says(summary) }));
      const status = await until("owned", { blocked: true, changes });
      return status.changes.map(({ manifest = "" }) => parse(manifest));
    };
    await chancery("start", "default/owned", "--gitops");
    await rig.replaceOperator(2 * HOUR);
    await asked("Delete Ingress default/owned");
    expect(await chancery("status", "default/owned")).toMatchObject({
      status: 1,
      stdout: says("Delete Ingress default/owned"),
    });
    await kubernetes.delete(await kubernetes.get(ingress("owned")));
    await until("owned", { phase: "Completed" });

    await chancery("abort", "default/owned");
    await kubernetes.apply(...(await asked("Create Ingress default/owned")));
    await rig.patch(
      "networking.k8s.io/v1/ingresses",
      "owned",
      ...(await asked("Patch Ingress default/owned")),
    );
    const patches = await asked("Patch HTTPRoute default/owned,", "Patch HTTPRoute default/owned-http,");
    for (const name of ["owned", "owned-http"])
      await rig.patch("gateway.networking.k8s.io/v1/httproutes", name, patches.shift());
    await until("owned", { phase: "Verifying", to: "Ingress" });
    expect([await marksOn(held), await marksOn(ingress("owned"))]).toEqual([DNS_CONTROLLER, {}]);
    await nginx.settled();
    await zone.point("owned", nginx);
    await until("owned", { phase: "Holding", to: "Ingress" });
    await client.reaches(nginx);
    expect(client.failures).toEqual([]);
  });

  test("a probe gets through to an nginx that expects PROXY protocol", async () => {
    const { backend, leaves } = rig;
    const guarded = await startIngressController({
      kubeconfig: kubernetes.kubeconfig,
      backend,
      leaves,
      proxyProtocol: true,
    });
    onTestFinished(() => guarded.stop());
    const ask = (isBehindProxyProtocol) =>
      probe(
        { address: guarded.address, url: new URL("https://unknown.test/"), isBehindProxyProtocol },
        new AbortController().signal,
      );
    expect(await ask(false)).toHaveProperty("failure");
    expect(await ask(true)).toMatchObject({ status: 404, certificate: { coversHost: false } });
  });

  test.each([
    [["plan", "shop"], "write NAMESPACE/NAME"],
    [["start", "default/x", "--resolvers", "dns.example"], "spec.dns.resolvers[0]: write an IP address"],
    [["abort", "default/x"], "Cutover default/x does not exist"],
  ])("%j is refused with the cure", async (args, words) => {
    expect(await chancery(...args)).toMatchObject({ status: 2, stderr: says(words) });
  });

  async function withCertManager(certificate, { apiVersion, kind, metadata: { name, uid } }) {
    const solvers = {
      acme: { ingress: {} },
      "acme-gateway": { gatewayHTTPRoute: { parentRefs: [{ name: "web" }] } },
    };
    for (const [issuer, http01] of Object.entries(solvers)) {
      const acme = {
        server: "https://ca.test",
        privateKeySecretRef: { name: "account" },
        solvers: [{ http01 }],
      };
      await kubernetes.apply(inDefault("cert-manager.io/v1", "Issuer", issuer, { spec: { acme } }));
      await rig.patchStatus("cert-manager.io/v1/issuers", issuer, {
        conditions: [{ type: "Ready", status: "True" }],
      });
    }
    await kubernetes.apply({
      ...certificate,
      metadata: {
        ...certificate.metadata,
        ownerReferences: [{ apiVersion, kind, name, uid, controller: true }],
      },
      spec: {
        secretName: "shop-tls",
        dnsNames: [hostOf("shop")],
        issuerRef: { kind: "Issuer", name: "acme" },
      },
    });
  }

  async function expectChallengesRelayed(name, otherwise = 308) {
    const spec = { type: "HTTP-01", dnsName: hostOf(name), token: "token", key: "token.thumbprint" };
    const challenge = inDefault("acme.cert-manager.io/v1", "Challenge", name, { spec });
    const ask = () =>
      request({
        address: envoy.address,
        port: 80,
        host: hostOf(name),
        path: "/.well-known/acme-challenge/token",
      });
    await kubernetes.apply(challenge);
    await eventually(async () => expect(await ask()).toMatchObject({ status: 200, body: spec.key }));
    await kubernetes.delete(challenge);
    await eventually(async () => expect(await ask()).toMatchObject({ status: otherwise }));
  }

  async function expectShownInConsole() {
    const browser = await startBrowser();
    try {
      const page = await browser.newPage();
      await page.goto(`${rig.hubConsole.url}/cutovers`);
      const shown =
        /default\/shop in eu.*Holding:.*shop\.example\.test\s+Moved\s+Chancery\s+Adopted\s+Handed over/s;
      await eventually(async () => expect(await page.locator("main").innerText()).toMatch(shown));
    } finally {
      await browser.close();
    }
  }

  /** Until the function that it gives is called, no ConfigMap can be made. */
  async function refuseCopies() {
    const quota = inDefault("v1", "ResourceQuota", "none", { spec: { hard: { configmaps: "0" } } });
    await kubernetes.apply(quota);
    const path = "/api/v1/namespaces/default/resourcequotas/none/status";
    const status = { hard: { configmaps: "0" }, used: { configmaps: "0" } };
    await kubernetes.request("PATCH", path, { status }, { "content-type": "application/merge-patch+json" });
    return () => kubernetes.delete(quota);
  }
});
