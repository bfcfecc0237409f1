import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CATALOG } from "@chancery/model";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fleet, MULTICLUSTER_API, serviceExport } from "../../../../test/kit/fleet-manifests.ts";
import {
  eventually,
  type Kubernetes,
  manifests,
  startKubernetes,
  startRelay,
  tempDir,
} from "../../../../test/kit/index.ts";
import { addingHeader } from "../../../../test/kit/raw-envoy.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { follow, followThroughProxy, route, secret } from "../testing/cluster.ts";
import { answer, type Call, startFaultyProxy } from "../testing/faulty-proxy.ts";

const EXPIRED = `${JSON.stringify({ type: "ERROR", object: { kind: "Status", code: 410, reason: "Expired" } })}\n`;

suite("a Kubernetes source", ["kubernetes"], () => {
  let kubernetes: Kubernetes;
  beforeAll(async () => {
    kubernetes = await startKubernetes();
    await kubernetes.apply(...["a", "b", "c", "d", "e"].map((name) => secret(`paged-${name}`)));
  });
  afterAll(() => kubernetes.stop());

  test("lists every kind in pages as one listing, and leaves Helm's Secrets at the server", async () => {
    const grant = { from: { kind: "Gateway", namespace: "shop" }, to: { kind: "Secret" } };
    const listeners = [manifests.httpsListener({ secret: "paged-a" })];
    await kubernetes.installCrds([
      manifests.schemalessCrd("cert-manager.io/v1", "Certificate"),
      manifests.schemalessCrd(MULTICLUSTER_API, "ServiceExport"),
    ]);
    await kubernetes.apply(
      manifests.gatewayClass(),
      manifests.gateway("web", { listeners }),
      manifests.listenerSet("more", { gateway: "web", listeners }),
      manifests.referenceGrant("shop", grant),
      manifests.service("web"),
      manifests.endpointSlice("web", { address: "10.0.0.1", port: 80 }),
      route("first"),
      fleet("shared", "Cluster"),
      serviceExport("web"),
      manifests.tlsCertificate("web", { mode: "External" }),
      manifests.acmeChallenge("web", { hostname: "a.example.test", token: "token" }),
      manifests.grpcRoute("web", { gateway: "web", backend: "blue" }),
      manifests.tlsRoute("web", { gateway: "web", hostnames: ["a.example.test"], backend: "blue" }),
      manifests.tcpRoute("web", { gateway: "web", backend: "blue" }),
      manifests.udpRoute("web", { gateway: "web", backend: "blue" }),
      manifests.backendTlsPolicy("web", {
        service: "blue",
        validation: {
          hostname: "a.example.test",
          caCertificateRefs: [{ group: "", kind: "ConfigMap", name: "web" }],
        },
      }),
      manifests.caBundle("web", "certificate"),
      manifests.certManagerCertificate("web", { secretName: "web" }),
      manifests.trafficPolicy("web", "Gateway/web", { sourceAccess: { allow: ["10.0.0.0/8"] } }),
      manifests.envoyPatch("web", { patches: [addingHeader("Route", "x-a", "1")] }),
      manifests.cutover("web"),
      { ...secret("helm-release"), type: "helm.sh/release.v1" },
    );
    const { seen, proxy } = await followThroughProxy(kubernetes, { pageSize: 2 });

    const listing = seen.calls[0]?.upserts ?? [];
    expect(new Set(listing.map(({ object }) => object?.kind))).toEqual(new Set(Object.keys(CATALOG)));
    expect(listing.filter(({ ref }) => ref.kind === "Secret").map(({ ref }) => ref.name)).toEqual(
      ["a", "b", "c", "d", "e"].map((name) => `paged-${name}`),
    );
    expect(proxy.lists("secrets").length).toBeGreaterThanOrEqual(3);
    expect(proxy.lists("httproutes")[0]?.url.pathname).toBe("/apis/gateway.networking.k8s.io/v1/httproutes");

    await kubernetes.apply({ ...secret("helm-upgrade"), type: "helm.sh/release.v1" });
    await kubernetes.apply(secret("after-helm"));
    await seen.sees("+Secret/default/after-helm");
    expect(seen.history).toEqual(["+Secret/default/after-helm"]);
  });

  test("reports a change of data, and none of annotations or status", async () => {
    await kubernetes.apply(secret("edited", "old"), route("edited"));
    const { seen } = follow({ kubeconfig: kubernetes.kubeconfig });
    await seen.listed();

    const annotated = secret("edited", "old");
    annotated.metadata.annotations = { note: "hello" };
    await kubernetes.apply(annotated);
    const status = await kubernetes.request(
      "PATCH",
      "/apis/gateway.networking.k8s.io/v1/namespaces/default/httproutes/edited/status",
      { status: { parents: [] } },
      { "content-type": "application/merge-patch+json" },
    );
    expect(status.status).toBe(200);
    await kubernetes.apply(secret("edited", "new"));
    await seen.sees("+Secret/default/edited");
    await kubernetes.delete(route("edited"));
    await seen.sees("-HTTPRoute/default/edited");

    expect(seen.history).toEqual(["+Secret/default/edited", "-HTTPRoute/default/edited"]);
    const { object } = seen.held.get("Secret/default/edited") ?? {};
    expect(object?.kind === "Secret" && object.data["tls.key"]?.reveal()).toEqual(Buffer.from("new"));
  });

  test.each<[string, (call: Call) => unknown]>([
    ["500", ({ response }) => answer(response, 500)],
    ["429", ({ response }) => answer(response, 429)],
    ["403", ({ response }) => answer(response, 403)],
    ["410", ({ response }) => answer(response, 410)],
    [
      "a cut connection",
      ({ response }) => response.writeHead(200).write('{"items":[', () => response.destroy()),
    ],
    ["a page that is no list", ({ response }) => response.end("{}")],
    ["no answer", () => {}],
  ])("%s on the second page gives no listing at first, and no deletion later", async (_, fail) => {
    const proxy = await startFaultyProxy(kubernetes);
    let failed = 0;
    async function failTwice() {
      failed = 0;
      proxy.fault = (call) => {
        if (call.isWatch && call.resource === "secrets") return call.response.end(EXPIRED);
        if (call.resource !== "secrets" || !call.url.searchParams.has("continue")) return false;
        fail(call);
        return ++failed;
      };
      proxy.cut();
      await eventually(() => expect(failed).toBeGreaterThanOrEqual(2));
    }
    const failing = failTwice();
    const kubeconfig = kubernetes.writeKubeconfig({ url: proxy.url });
    const { seen, source } = follow({ kubeconfig, pageSize: 3, callTimeoutMs: 1000 });
    await failing;
    expect([seen.calls, source.lastContact()]).toEqual([[], 0]);

    proxy.fault = undefined;
    await seen.listed();
    expect(seen.held.has("Secret/default/paged-e")).toBe(true);
    await failTwice();
    expect(seen.history).toEqual([]);
  });

  test("notices a connection that has gone silent", async () => {
    const relay = await startRelay(kubernetes.url);
    const kubeconfig = kubernetes.writeKubeconfig({ url: relay.url });
    const { seen, source } = follow({ kubeconfig, watchSeconds: 1, silenceGraceMs: 500 });
    await seen.listed();

    relay.stall();
    await seen.logs("timed out");
    const stalledAt = Date.now();
    await kubernetes.apply(secret("unheard"));
    expect(source.lastContact()).toBeLessThan(stalledAt);
    relay.resume();
    await seen.sees("+Secret/default/unheard");
    await eventually(() => expect(source.lastContact()).toBeGreaterThan(stalledAt));
    await source.stop();
    await relay.stop();
  });

  test("resumes watches that end or are cut, losing nothing, listing nothing, and keeping one open", async () => {
    const { seen, source, proxy } = await followThroughProxy(kubernetes, { watchSeconds: 1 });
    await eventually(() => expect(proxy.watches("secrets").length).toBeGreaterThan(2));
    const names = Array.from({ length: 20 }, (_, index) => `gap-${index}`);
    for (const name of names) {
      proxy.cut();
      await kubernetes.apply(secret(name));
      await seen.sees(`+Secret/default/${name}`);
      expect(proxy.openWatches("secrets").length).toBeLessThanOrEqual(1);
    }
    expect(seen.history).toEqual(names.map((name) => `+Secret/default/${name}`));
    expect(proxy.lists("secrets")).toHaveLength(1);

    await source.stop();
    await eventually(() => expect(proxy.calls.filter(({ response }) => !response.closed)).toEqual([]));
  });

  test("resumes from a bookmark, and reads an event that is split across chunks", async () => {
    const { proxy } = await followThroughProxy(kubernetes);
    const bookmark = JSON.stringify({
      type: "BOOKMARK",
      object: { metadata: { resourceVersion: "999999" } },
    });
    proxy.fault = ({ resource, isWatch, url, response }) => {
      if (resource !== "services" || !isWatch) return false;
      if (url.searchParams.get("resourceVersion") === "999999") return true;
      response.write(bookmark.slice(0, 20));
      return setTimeout(() => response.end(`${bookmark.slice(20)}\n`), 20);
    };
    proxy.cut();
    await eventually(() =>
      expect(proxy.watches("services").at(-1)?.url.search).toContain("resourceVersion=999999"),
    );
  });

  test.each<[string, (call: Call) => unknown]>([
    ["an error event", ({ response }) => response.end(EXPIRED)],
    ["status 410", ({ response }) => answer(response, 410)],
    ["empty watches", ({ response }) => response.end()],
  ])("finds a missed deletion when expiry shows as %s", async (_, expire) => {
    await kubernetes.apply(route("missed"));
    const { seen, proxy } = await followThroughProxy(kubernetes);
    proxy.fault = (call) => call.isWatch && call.resource === "httproutes" && expire(call);
    proxy.cut();
    await kubernetes.delete(route("missed"));
    await seen.sees("-HTTPRoute/default/missed");
    expect(seen.history).toEqual(["-HTTPRoute/default/missed"]);
  });

  test("recovers when its version is ahead of the server's, as after a restore of etcd", async () => {
    const { seen, proxy } = await followThroughProxy(kubernetes, { relistMs: 1000, watchSeconds: 300 });
    const bookmark = JSON.stringify({
      type: "BOOKMARK",
      object: { metadata: { resourceVersion: "999999" } },
    });
    proxy.fault = ({ isWatch, resource, response }) => {
      if (!isWatch || resource !== "secrets") return false;
      proxy.fault = undefined;
      response.write(`${bookmark}\n`);
      return true;
    };
    proxy.cut();
    await eventually(() => expect(proxy.fault).toBeUndefined());
    await kubernetes.apply(secret("rewound"));
    await seen.sees("+Secret/default/rewound");
    await seen.logs("out of step");
  });

  test("finds by its periodic listing what a live watch never said", async () => {
    const { seen, proxy } = await followThroughProxy(kubernetes, { relistMs: 500, watchSeconds: 300 });
    proxy.fault = ({ isWatch, resource }) => isWatch && resource === "secrets";
    proxy.cut();
    await kubernetes.apply(secret("unsaid"));
    await seen.sees("+Secret/default/unsaid");
  });

  test("reads a token file again after the token is rotated", async () => {
    const directory = tempDir();
    const config = JSON.parse(readFileSync(kubernetes.kubeconfig, "utf8"));
    config.users[0].user = { tokenFile: "token" };
    writeFileSync(join(directory, "kubeconfig"), JSON.stringify(config));
    writeFileSync(join(directory, "token"), `${kubernetes.token}\n`);
    const { seen } = follow({ kubeconfig: join(directory, "kubeconfig"), watchSeconds: 1 });
    await seen.listed();

    writeFileSync(join(directory, "token"), "expired");
    await seen.logs("secrets answered 401");
    await kubernetes.apply(secret("new-token"));
    writeFileSync(join(directory, "token"), kubernetes.token);
    await seen.sees("+Secret/default/new-token");
    expect(seen.deletions).toEqual([]);
    expect(seen.logged).not.toContain(kubernetes.token);
  });

  test("says which right it lacks", async () => {
    const { seen } = follow({ kubeconfig: kubernetes.restricted.kubeconfig });
    await seen.logs('cannot list resource \\"secrets\\"');
    expect(seen.calls).toEqual([]);
  });

  test("deletes nothing while the API server restarts", async () => {
    const { seen } = follow({ kubeconfig: kubernetes.kubeconfig, relistMs: 1000 });
    await seen.listed();
    await kubernetes.stopApiServer();
    await kubernetes.start();
    await eventually(() => kubernetes.apply(route("restarted")));
    await seen.sees("+HTTPRoute/default/restarted");
    expect(seen.history).toEqual(["+HTTPRoute/default/restarted"]);
  });
});
