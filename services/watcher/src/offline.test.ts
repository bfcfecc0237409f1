import { hashOfContent, KINDS, keyOf, parseRecord } from "@chancery/model";
import { expect, test } from "vitest";
import { fleet, serviceExport } from "../../../test/kit/fleet-manifests.ts";
import { manifests, pki } from "../../../test/kit/index.ts";
import { addingHeader } from "../../../test/kit/raw-envoy.ts";
import { asPublished } from "./offline.ts";
import { gatewayOf, recordOf, secretOf, watched } from "./testing/watched.ts";

test("one record alone has the content that a builder gets, for every kind and for refusals", async () => {
  const grant = { from: { kind: "Gateway", namespace: "shop" }, to: { kind: "Secret" } };
  const records = [
    manifests.namespace("shop", { team: "shop" }),
    await secretOf("good"),
    manifests.tlsSecret("bad", { cert: "junk", key: "junk" }),
    manifests.endpointSlice("blue", { address: "10.0.0.1", port: 80 }),
    manifests.service("blue"),
    manifests.referenceGrant("shop", grant),
    serviceExport("blue"),
    fleet("shared", "Cluster"),
    manifests.gatewayClass(),
    gatewayOf("good"),
    manifests.listenerSet("more", {
      gateway: "web",
      listeners: [manifests.httpsListener({ secret: "bad" })],
    }),
    manifests.httpRoute("good", { gateway: "web", backend: "blue" }),
    manifests.grpcRoute("good", { gateway: "web", backend: "blue" }),
    manifests.tlsRoute("good", { gateway: "web", hostnames: ["a.example.test"], backend: "blue" }),
    manifests.tcpRoute("good", { gateway: "web", backend: "blue" }),
    manifests.udpRoute("good", { gateway: "web", backend: "blue" }),
    manifests.backendTlsPolicy("good", {
      service: "blue",
      validation: {
        hostname: "a.example.test",
        caCertificateRefs: [{ group: "", kind: "ConfigMap", name: "good" }],
      },
    }),
    manifests.caBundle("good", await pki.ca()),
    manifests.certManagerCertificate("good", { secretName: "good" }),
    manifests.tlsCertificate("good", { mode: "External" }),
    manifests.acmeChallenge("good", { hostname: "a.example.test", token: "token" }),
    manifests.trafficPolicy("good", "Gateway/web", { sourceAccess: { allow: ["10.0.0.0/8"] } }),
    manifests.envoyPatch("good", { patches: [addingHeader("Route", "x-a", "1")] }),
    manifests.cutover("good"),
    manifests.httpRoute("closed", { gateway: "web", hostnames: ["a.example.test"], misspelt: true }),
    manifests.httpRoute("unreadable", { gateway: "web", rules: 3 }),
  ].map((manifest) => recordOf(manifest));
  expect(new Set(records.map(({ ref }) => ref.kind))).toEqual(new Set(KINDS));

  const cluster = watched();
  await cluster.run(records);
  const live = await cluster.live();
  const refused = [];
  for (const record of records) {
    const built = parseRecord(record.ref, JSON.stringify(live[keyOf(record.ref)]));
    expect(hashOfContent(await asPublished("eu", record)), keyOf(record.ref)).toBe(hashOfContent(built));
    if (built.refusal) refused.push(record.ref.name);
  }
  expect(refused).toEqual(["bad", "closed", "unreadable"]);
});

test("another certificate is other content", async () => {
  const hash = async () => hashOfContent(await asPublished("eu", recordOf(await secretOf("a"))));
  expect(await hash()).not.toBe(await hash());
});
