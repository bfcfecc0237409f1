import { expect, test } from "vitest";
import { parse } from "yaml";
import { manifests } from "../../../../test/kit/index.ts";
import {
  annotated,
  certManager,
  ENVOY,
  gateway,
  HELD,
  HOST,
  holding,
  ingress,
  issuer,
  NGINX,
  object,
  THROUGH_INGRESS,
} from "./testing/objects.ts";
import { HOUR, MINUTE, World } from "./testing/world.ts";

const BY = "cert-manager.io/cluster-issuer";

function withCertManager(dnsNames) {
  const world = new World();
  world.cluster.patch("Ingress", "shop", annotated({ [BY]: "acme", "cert-manager.io/duration": "720h" }));
  world.cluster.put(...certManager(world.cluster.find("Ingress", "shop").metadata.uid, dnsNames));
  return world;
}

function standing({ cluster }) {
  const { metadata, spec } = cluster.find("Certificate", "shop-tls");
  const owners = (metadata.ownerReferences ?? []).map(({ kind, name, uid }) =>
    cluster.find(kind, name)?.metadata.uid === uid ? kind : "gone",
  );
  return {
    owners,
    issuer: spec.issuerRef.name,
    gateway: cluster.find("Gateway", "web").metadata.annotations ?? {},
  };
}

const WITH_NGINX = { owners: ["Ingress"], issuer: "acme", gateway: {} };

test("the Certificate goes to the Gateway, and is issued there, before the Ingress goes; and it comes back first", async () => {
  const world = withCertManager();
  await world.start();
  await world.issue();
  expect([world.host.certificate, standing(world)]).toEqual(["HandedOver", WITH_NGINX]);
  expect(await world.wait(HOUR)).toBe("CleaningUp");
  const annotations = { [BY]: "acme-gateway", "cert-manager.io/duration": "720h" };
  expect(standing(world)).toEqual({ owners: ["Gateway"], issuer: "acme-gateway", gateway: annotations });
  expect(world.cluster.all("Ingress")).toHaveLength(1);
  expect(await world.issue()).toBe("Completed");

  world.writes = [];
  await world.abort();
  expect(standing(world)).toEqual(WITH_NGINX);
  expect(world.writes).toEqual([
    "create Ingress default/shop",
    "update Certificate default/shop-tls",
    "update Gateway default/web",
    `replace ${HOST}`,
  ]);
});

test("a host that moves back during clean-up gets its certificate back", async () => {
  const world = withCertManager();
  await world.start();
  await world.wait(HOUR);
  world.zone.set(`${HOST} 60 A ${NGINX}`);
  expect([await world.settle(), standing(world)]).toEqual(["Verifying", WITH_NGINX]);
});

test.each([
  [
    "an issuer that uses DNS-01 stays",
    ({ cluster }) =>
      cluster.put(issuer("acme", THROUGH_INGRESS, { selector: { dnsZones: ["example.test"] }, dns01: {} })),
    { owners: ["Gateway"], issuer: "acme" },
  ],
  [
    "a Gateway that names an issuer keeps it",
    ({ cluster }) => {
      cluster.put(issuer("own", { dns01: {} }));
      cluster.patch("Gateway", "web", annotated({ [BY]: "own" }));
    },
    { owners: ["Gateway"], issuer: "own", gateway: { [BY]: "own" } },
  ],
  [
    "a Gateway with a Secret that cert-manager would overwrite is not annotated",
    ({ cluster }) => {
      const { listeners } = gateway([HOST]).spec;
      const bought = manifests.httpsListener({ hostname: "pay.example.test", secret: "bought" });
      cluster.patch("Gateway", "web", { spec: { listeners: [...listeners, bought] } });
    },
    { owners: [], issuer: "acme-gateway", gateway: expect.not.objectContaining({ [BY]: "acme-gateway" }) },
  ],
  [
    "a Certificate with a name that the Gateway lacks keeps it, and stands alone",
    ({ cluster }) =>
      cluster.patch("Certificate", "shop-tls", { spec: { dnsNames: [HOST, "mail.example.test"] } }),
    { owners: [], issuer: "acme-gateway" },
  ],
  [
    "a Certificate with no owner gets only the issuer",
    ({ cluster }) => cluster.patch("Certificate", "shop-tls", { metadata: { ownerReferences: null } }),
    { owners: [], issuer: "acme-gateway" },
  ],
])("%s", async (_, arrange, expected) => {
  const world = withCertManager();
  arrange(world);
  await world.start();
  await world.wait(HOUR);
  expect(await world.issue()).toBe("Completed");
  expect(standing(world)).toMatchObject(expected);
});

test("an issuer that breaks during the hold stops the clean-up", async () => {
  const world = withCertManager();
  await world.start();
  world.cluster.remove("ClusterIssuer", "acme-gateway");
  expect(await world.wait(HOUR)).toBe("CleaningUp");
  expect([world.status.blocked, standing(world)]).toEqual([true, WITH_NGINX]);
});

test("an issuance that does not finish calls for a person, and the Ingress stays", async () => {
  const world = withCertManager([HOST, "old.example.test"]);
  await world.start();
  expect(world.findings("warn")).toEqual([expect.stringContaining("old.example.test, which does not move")]);
  await world.wait(HOUR);
  const conditions = [
    { type: "Ready", status: "False", lastTransitionTime: new Date(world.now).toISOString() },
  ];
  world.cluster.patch("Certificate", "shop-tls", { status: { conditions } });
  expect([await world.wait(MINUTE), world.status.blocked]).toEqual(["CleaningUp", false]);
  expect([await world.wait(HOUR), world.status.blocked]).toEqual(["CleaningUp", true]);
  expect(world.cluster.all("Ingress")).toHaveLength(1);
});

test("another Certificate for a host gets the new issuer too, and one that would be lost is named", async () => {
  const world = withCertManager();
  const { spec, metadata } = world.cluster.find("Certificate", "shop-tls");
  const { ownerReferences } = metadata;
  world.cluster.put(
    object("Certificate", "mail", { spec: { ...spec, secretName: "mail" }, status: holding("Ready") }),
    object("Certificate", "old", { spec: { ...spec, secretName: "old", dnsNames: [] } }, { ownerReferences }),
  );
  await world.start();
  expect(world.findings("warn")).toEqual([expect.stringContaining("default/old serves no host that moves")]);
  await world.wait(HOUR);
  const issuerOfMail = () => world.cluster.find("Certificate", "mail").spec.issuerRef.name;
  expect(issuerOfMail()).toBe("acme-gateway");
  await world.abort();
  expect(issuerOfMail()).toBe("acme");
});

test.each([
  ["the hold", MINUTE],
  ["clean-up", HOUR],
])("a Certificate of the user's own that they delete during %s is not waited for", async (_, elapsed) => {
  const world = withCertManager();
  const { spec } = world.cluster.find("Certificate", "shop-tls");
  world.cluster.put(
    object("Certificate", "mail", { spec: { ...spec, secretName: "mail" }, status: holding("Ready") }),
  );
  await world.start();
  await world.wait(elapsed);
  world.cluster.remove("Certificate", "mail");
  await world.wait(HOUR);
  expect(await world.issue()).toBe("Completed");
});

test.each([
  ["has no status", () => {}, "see its Order"],
  ["is Ready only for its old issuer", (world) => world.issue(), "see its Order"],
  ["is gone", ({ cluster }) => cluster.remove("Certificate", "shop-tls"), "it is gone"],
])("a Certificate that %s, and stays so, calls for a person", async (_, arrange, words) => {
  const world = withCertManager();
  await world.start();
  await arrange(world);
  expect([await world.wait(HOUR), world.status.blocked]).toEqual(["CleaningUp", false]);
  expect(await world.wait(HOUR)).toBe("CleaningUp");
  expect(world.status).toMatchObject({ blocked: true, message: expect.stringContaining(words) });
  expect(world.cluster.all("Ingress")).toHaveLength(1);
});

test("no self-signed certificate takes the Secret of a TLSCertificate that has yet to issue", async () => {
  const world = new World();
  const own = object("TLSCertificate", "own", { spec: { secretName: "origin", managed: { acme: {} } } });
  world.cluster.put(ingress("shop", [HOST], { secretName: "" }), gateway([HOST], "origin"), own);
  await world.start();
  expect(world.cluster.all("TLSCertificate")).toHaveLength(1);
});

test("a Secret that is there is never replaced by a self-signed one", async () => {
  const world = new World();
  world.cluster.put(ingress("shop", [HOST], { secretName: "" }));
  await world.start();
  expect([world.host.certificate, world.cluster.all("TLSCertificate")]).toEqual(["Shared", []]);
});

test("in GitOps mode it prints each change in its turn, and writes none but its own copy", async () => {
  const world = withCertManager();
  world.cluster.patch("HTTPRoute", "shop", annotated(HELD));
  await world.start({ gitOps: true });
  expect(world.zone.lines()).toEqual([`${HOST} 60 A ${ENVOY}`]);
  await world.wait(HOUR);

  const printed = [];
  async function follow() {
    for (let left = 8; left > 0 && world.status.changes.length > 0; left--) {
      expect(world.status.blocked).toBe(true);
      for (const { summary, manifest } of world.status.changes) {
        const [, verb, kind, name] = /^(\w+) (\w+) default\/(\S+),/.exec(summary);
        printed.push(`${verb} ${kind}`);
        if (verb === "Create") world.cluster.put(parse(manifest));
        else if (verb === "Patch") world.cluster.patch(kind, name, parse(manifest));
        else world.cluster.remove(kind, name);
      }
      await world.issue();
    }
    return world.status.phase;
  }
  expect(await follow()).toBe("Completed");
  await world.abort();
  expect(await follow()).toBe("Holding");
  expect(printed).toEqual([
    "Patch HTTPRoute",
    "Patch Gateway",
    "Patch Certificate",
    "Delete Ingress",
    "Create Ingress",
    "Patch Certificate",
    "Patch Gateway",
  ]);
  expect(world.writes.filter((write) => !/ConfigMap|^replace/.test(write))).toEqual([]);
});
