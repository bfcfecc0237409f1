import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAuthority, signRequest } from "@chancery/certs";
import { DirectoryWriter, readManifests } from "@chancery/source";
import { describe, expect, test } from "vitest";
import { eventually, manifests, tempDir } from "../../../../test/kit/index.ts";
import { operated } from "../testing/operated.ts";
import { verdict } from "../testing/reports.ts";
import { secretOf } from "./secret-name.ts";

const [WEB, FLEET] = ["Gateway/default/web", "eu.default.web"];
const ca = await createAuthority({ name: "hub", lifetimeDays: 100 });
const TERMS = { trust: ca.certificate, signer: "CN=hub", revoked: [] };

/** An operator on a directory, for which the test plays the hub's CA too. */
function played(directory = tempDir()) {
  const { bus, publish, start } = operated((log) => new DirectoryWriter({ directory, log, pollMs: 20 }));
  const hub = { inquiries: 0, signed: 0, refusal: undefined };
  const folderOf = (fleet) => join(directory, ".proxies", fleet);
  async function answer(_, { fleet, csr }) {
    if (csr.length === 0) hub.inquiries++;
    if (csr.length === 0 || hub.refusal) return csr.length ? { refusal: hub.refusal } : { terms: TERMS };
    hub.signed++;
    const names = [`spiffe://chancery/fleet/${fleet}/cluster/eu/proxy/secret-1.eu`];
    return { terms: TERMS, certificate: await signRequest(ca, csr, { names, lifetimeDays: 30 }) };
  }
  return Object.assign(hub, {
    directory,
    start,
    folderOf,
    serve: () => bus.certificates.serve(answer),
    join: (key, fleet) => publish(key, { proxies: verdict("NoProxies") }, fleet),
    leave: (key, fleet) => publish(key, undefined, fleet),
    certificateOf: (fleet) => eventually(() => readFileSync(join(folderOf(fleet), "tls.crt"), "utf8")),
    expectGone: (fleet) => eventually(() => expect(existsSync(folderOf(fleet))).toBe(false)),
    /** By then the operator has acted on all that it knew. */
    async askedAgain() {
      const before = hub.inquiries;
      await eventually(() => expect(hub.inquiries).toBeGreaterThan(before));
    },
  });
}

describe("a fleet's certificate on a directory", () => {
  test("is not written until a builder can sign, and is then a Secret and a folder that come back if erased", async () => {
    const hub = played();
    await hub.join(WEB, FLEET);
    const { logs, idle, scrape } = await hub.start();
    await idle();
    expect([readdirSync(hub.directory), logs]).toEqual([[".status"], []]);

    hub.serve();
    const first = await hub.certificateOf(FLEET);
    expect(statSync(join(hub.folderOf(FLEET), "tls.key")).mode & 0o777).toBe(0o600);
    expect((await readManifests([hub.directory])).problems).toEqual([]);
    const seconds = async (name) =>
      Number(
        new RegExp(`^chancery_proxy_certificate_${name}_timestamp_seconds\\S+ (\\S+)`, "m").exec(
          await scrape(),
        )[1],
      );
    await eventually(async () =>
      expect((await seconds("expiry")) - (await seconds("renewal"))).toBe(20 * 86_400),
    );

    rmSync(join(hub.directory, "generated/Secret/default/chancery-proxy-web.yaml"));
    await eventually(async () => expect(await hub.certificateOf(FLEET)).not.toBe(first));
    expect(logs).toEqual([]);
  });

  test("is shared by a fleet's Gateways, and goes with the last of them", async () => {
    const hub = played();
    hub.serve();
    await hub.start();
    for (const gateway of [WEB, "Gateway/shop/web"]) await hub.join(gateway, "eu.shared");
    await hub.certificateOf("eu.shared");
    const file = join(hub.directory, "generated/Secret/default/chancery-fleet-eu.shared.yaml");
    await hub.leave(WEB, "eu.shared");
    await eventually(() => expect(readFileSync(file, "utf8")).toContain("Gateway/shop/web"));
    expect(hub.signed).toBe(1);
    await hub.leave("Gateway/shop/web", "eu.shared");
    await eventually(() => expect(existsSync(file)).toBe(false));
    await hub.expectGone("eu.shared");
  });

  test("outlasts a hub that has forgotten everything, unless its Gateway went too", async () => {
    const before = played();
    const gateway = manifests.gateway("web", { listeners: [manifests.httpListener()] });
    writeFileSync(join(before.directory, "web.yaml"), manifests.toYaml(gateway));
    before.serve();
    const operator = await before.start();
    await before.join(WEB, FLEET);
    await before.join("Gateway/default/deleted", "eu.default.deleted");
    const [kept] = await Promise.all([FLEET, "eu.default.deleted"].map(before.certificateOf));
    await operator.stop();

    const after = played(before.directory);
    const { scrape } = await after.start();
    await eventually(async () =>
      expect(await scrape()).toMatch(/expiry_timestamp_seconds.*eu.default.deleted/),
    );
    after.serve();
    await after.expectGone("eu.default.deleted");
    await after.askedAgain();
    expect([await after.certificateOf(FLEET), after.signed]).toEqual([kept, 0]);
  });

  test("tells of a refusal and of someone else's Secret, and recovers from both", async () => {
    const hub = played();
    const theirs = join(hub.directory, "theirs.yaml");
    writeFileSync(theirs, "apiVersion: v1\nkind: Secret\nmetadata: { name: chancery-proxy-web }\n");
    hub.refusal = { reason: "ForeignFleet", message: "not yours" };
    hub.serve();
    await hub.join(WEB, FLEET);
    const { logs, scrape } = await hub.start();
    for (const reason of ["SecretNotOurs", "ForeignFleet"]) {
      await eventually(() => expect(logs.map((line) => line.reason)).toContain(`ProxyCertificate${reason}`));
      expect(await scrape()).toContain(`failing{cluster="eu",fleet="${FLEET}"} 1`);
      expect(existsSync(join(hub.directory, "generated"))).toBe(false);
      rmSync(theirs, { force: true });
    }
    hub.refusal = undefined;
    await hub.certificateOf(FLEET);
    await eventually(async () => expect(await scrape()).toMatch(/proxy_certificate_failing\S+ 0/));
  });
});

test("a Secret's name follows from its fleet's, however long", () => {
  expect(["eu.shop.a.b", "eu.shared", "world"].map((fleet) => secretOf(fleet, "system"))).toEqual([
    { namespace: "shop", name: "chancery-proxy-a.b" },
    { namespace: "system", name: "chancery-fleet-eu.shared" },
    { namespace: "system", name: "chancery-fleet-world" },
  ]);
  const [a, b] = ["a", "b"].map((end) => secretOf(`eu.shop.${"x".repeat(252)}${end}`, "system").name);
  expect([a === b, a.length <= 253]).toEqual([false, true]);
});
