import { keyOf } from "@chancery/model";
import { expect, test } from "vitest";
import { eventually, manifests as m, pki } from "../../../test/kit/index.ts";
import { publishOffline } from "./offline.ts";
import { gatewayOf, recordOf, secretOf, watched } from "./testing/watched.ts";

const ca = await pki.ca();
const [BUNDLE, POLICY] = ["ConfigMap/default/ca", "BackendTLSPolicy/default/api"];
const caCertificateRefs = [{ group: "", kind: "ConfigMap", name: "ca" }];
const policy = m.backendTlsPolicy("api", {
  service: "api",
  validation: { hostname: "a.test", caCertificateRefs },
});
const records = (...manifests) => manifests.map((manifest) => recordOf(manifest, ""));

test("a ConfigMap leaves before its referrer and is withdrawn after it, with its certificates alone", async () => {
  const { key } = await pki.issue({ names: ["a.test"] });
  const cluster = watched();
  const crowded = { ...m.caBundle("ca", ""), data: { "ca.crt": `${key}\n${ca}`, password: "hunter2" } };
  const watcher = await cluster.run(records(crowded, m.caBundle("idle", ca)));
  watcher.tell({ upserts: records(policy) });
  await eventually(() => expect(cluster.sent).toEqual([`+${BUNDLE}`, `+${POLICY}`]));
  const published = (await cluster.live())[BUNDLE];
  expect(published.object.certificates.map((pem) => pem.trim())).toEqual([ca.trim()]);
  expect(JSON.stringify(published)).not.toMatch(/hunter2|PRIVATE KEY/);

  watcher.tell({ deletions: [recordOf(policy).ref] });
  await eventually(() => expect(cluster.sent.slice(2)).toEqual([`-${POLICY}`, `-${BUNDLE}`]));
});

test("a Gateway's CAs and client certificate leave only for our class, and from afar only by a grant", async () => {
  const far = { name: "far", namespace: "vault" };
  const perPort = [{ port: 443, tls: { validation: { caCertificateRefs: [far] } } }];
  const tls = {
    frontend: { default: { validation: { caCertificateRefs } }, perPort },
    backend: { clientCertificateRef: far },
  };
  const objects = [
    gatewayOf("none", { tls }),
    m.caBundle("ca", ca),
    m.caBundle("vault/far", ca),
    await secretOf("vault/far"),
  ];
  const grant = (kind) =>
    m.referenceGrant("vault/grant", { from: { kind: "Gateway", namespace: "default" }, to: { kind } });
  const leaving = async (...more) => {
    const published = await publishOffline("eu", records(...objects, ...more));
    return published
      .map(({ ref }) => keyOf(ref))
      .filter((key) => /^(Secret|ConfigMap)/.test(key))
      .sort();
  };
  expect(await leaving(grant("ConfigMap"))).toEqual([]);
  expect(await leaving(m.gatewayClass())).toEqual([BUNDLE]);
  expect(await leaving(m.gatewayClass(), grant("ConfigMap"))).toEqual([BUNDLE, "ConfigMap/vault/far"]);
  expect(await leaving(m.gatewayClass(), grant("Secret"))).toEqual([BUNDLE, "Secret/vault/far"]);
});

test("a watcher that may not read policies keeps its predecessor's, until it can see that they are gone", async () => {
  const cluster = watched();
  const first = await cluster.run(records(m.caBundle("ca", ca), policy));
  const before = await cluster.live();
  await first.stop();

  const second = cluster.start([]);
  second.tell({ unreadableKinds: ["ConfigMap", "BackendTLSPolicy"] });
  await second.ready();
  expect(Object.keys(before).sort()).toEqual([POLICY, BUNDLE]);
  expect(await cluster.live()).toEqual(before);

  second.tell({ upserts: records(m.caBundle("ca", ca)) });
  await eventually(async () => expect(await cluster.live()).toEqual({}));
});
