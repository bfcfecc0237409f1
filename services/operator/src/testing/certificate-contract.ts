import { X509Certificate } from "node:crypto";
import { createAuthority, issueLeaf } from "@chancery/certs";
import { expect, test } from "vitest";
import { eventually, manifests } from "../../../../test/kit/index.ts";
import { encoded } from "../certificates/own-objects.ts";
import { renewNow } from "../certificates/renew-now.ts";
import { CONFIG_MAP, SECRET, TLS_CERTIFICATE } from "../object-types.ts";
import { verdict } from "./reports.ts";

const SHOP = { dnsNames: ["shop.test"] };
const otherThan = (earlier) => (status) => expect(status.serial).not.toBe(earlier.serial);

async function theirSecret(name, terms = {}) {
  const authority = await createAuthority({ name: "Theirs", lifetimeDays: 9 });
  const { certificate, key } = await issueLeaf(authority, {
    names: ["shop.test"],
    lifetimeDays: 1,
    ...terms,
  });
  return manifests.tlsSecret(name, { cert: certificate, key: Buffer.from(key.reveal()).toString() });
}

/** What a TLSCertificate does in any source. */
export function certificateContract(open) {
  async function withShop(spec = SHOP) {
    const user = await open();
    await user.declare("shop", spec);
    const operator = await user.start();
    const leaf = async () => new X509Certificate((await user.entriesOf("shop"))["tls.crt"]);
    return { ...user, operator, leaf, first: await user.becomes("shop", "Valid") };
  }

  test("one line gives a CA, a P-256 leaf, a bundle, a status and metrics", async () => {
    const { first, leaf, bundleOf, entriesOf, operator, namespace } = await withShop();
    const [certificate, bundle] = [await leaf(), await bundleOf("shop-ca")];
    expect(certificate.verify(new X509Certificate(bundle).publicKey)).toBe(true);
    expect(certificate.publicKey.asymmetricKeyDetails.namedCurve).toBe("prime256v1");
    expect((await entriesOf("shop"))["ca.crt"]).toBe(bundle);

    const [expiry, renewal] = [first.notAfter, first.renewalTime].map((time) => Date.parse(time) / 1000);
    const serial = certificate.serialNumber.toLowerCase();
    expect(first).toMatchObject({ mode: "Managed", serial, trustBundle: "shop-ca" });
    expect(expiry).toBe(Date.parse(certificate.validTo) / 1000);
    expect((expiry - renewal) / 86_400).toSatisfy((days) => days >= 27 && days <= 30.001);
    const labels = `{cluster="eu",namespace="${namespace}",name="shop"}`;
    expect((await operator.scrape()).split("\n")).toEqual(
      expect.arrayContaining([
        `chancery_tlscertificate_renewal_failing${labels} 0`,
        `chancery_tlscertificate_expiry_timestamp_seconds${labels} ${expiry}`,
        `chancery_tlscertificate_renewal_timestamp_seconds${labels} ${renewal}`,
      ]),
    );
  });

  test("the status counts the proxies that have this very serial, and a restart writes nothing", async () => {
    const { first, publish, becomes, namespace, get, operator, start, declare } = await withShop();
    const key = `Secret/${namespace}/shop`;
    const shows = (proxies) => becomes("shop", "Valid", (status) => expect(status.proxies).toEqual(proxies));
    await publish(key, { content: "0older", proxies: verdict("Accepted", 3, 3) });
    await shows({ accepted: 0, connected: 3 });
    await publish(key, { content: first.serial, proxies: verdict("Pending", 2, 3) });
    await shows({ accepted: 2, connected: 3 });
    for (const proxies of [5, 1]) {
      await publish(key, { content: first.serial, proxies: verdict("Accepted", proxies, proxies) });
      await shows({ accepted: proxies, connected: proxies });
    }

    const everything = () =>
      Promise.all([
        get(TLS_CERTIFICATE, "shop"),
        get(SECRET, "shop"),
        get(SECRET, "shop-ca"),
        get(CONFIG_MAP, "shop-ca"),
      ]);
    await operator.stop();
    const before = await everything();
    const next = await start();
    await eventually(async () => expect(await next.scrape()).toContain('name="shop"} 0'));
    await declare("later", SHOP);
    await becomes("later", "Valid");
    expect(await everything()).toEqual(before);
  });

  test("a changed spec reissues", async () => {
    const { first, declare, becomes, leaf } = await withShop();
    const names = { ...SHOP, ipAddresses: ["2001:db8::1"], uris: ["spiffe://shop.test/cart"] };
    await declare("shop", { ...names, keyType: "RSA 2048", managed: { usages: ["Client"], duration: "1h" } });
    const { notAfter } = await becomes("shop", "Valid", otherThan(first));
    expect(await leaf()).toMatchObject({
      subjectAltName: "DNS:shop.test, IP Address:2001:DB8:0:0:0:0:0:1, URI:spiffe://shop.test/cart",
      keyUsage: ["1.3.6.1.5.5.7.3.2"],
    });
    expect((await leaf()).publicKey.asymmetricKeyType).toBe("rsa");
    expect(Date.parse(notAfter)).toBeLessThan(Date.now() + 3_602_000);
  });

  test("a renewal on request replaces key and certificate once, also if asked while no operator ran", async () => {
    const { first, objects, namespace, entriesOf, operator, start, becomes, get } = await withShop();
    const name = { namespace, name: "shop" };
    const before = await entriesOf("shop");
    const { renewed } = await renewNow(objects, name, 30_000);
    expect(renewed.serial).not.toBe(first.serial);
    expect((await entriesOf("shop"))["tls.key"]).not.toBe(before["tls.key"]);

    await operator.stop();
    expect(await renewNow(objects, name, 1)).toEqual({ waitingFor: expect.stringContaining("operator") });
    await start();
    await becomes("shop", "Valid", ({ serial }) =>
      expect([first.serial, renewed.serial]).not.toContain(serial),
    );
    expect((await get(SECRET, "shop")).metadata.annotations).not.toHaveProperty([
      "chancery.dev/renewal-requested",
    ]);
  });

  test("a self-signed certificate has no CA", async () => {
    const { leaf, get } = await withShop({ ...SHOP, managed: { selfSigned: true } });
    const certificate = await leaf();
    expect(certificate.verify(certificate.publicKey)).toBe(true);
    expect(await get(SECRET, "shop-ca")).toBeUndefined();
  });

  test("a deleted or damaged Secret or bundle heals", async () => {
    const { first, objects, get, becomes, bundleOf } = await withShop();
    const bundle = await bundleOf("shop-ca");
    await objects.delete(SECRET, await get(SECRET, "shop"));
    const second = await becomes("shop", "Valid", otherThan(first));
    const secret = await get(SECRET, "shop");
    await objects.update(SECRET, {
      ...secret,
      data: { ...secret.data, ...encoded({ "tls.key": "spoilt" }) },
    });
    await becomes("shop", "Valid", otherThan(second));

    await objects.update(CONFIG_MAP, { ...(await get(CONFIG_MAP, "shop-ca")), data: { "ca.crt": "" } });
    await eventually(async () => expect(await bundleOf("shop-ca")).toBe(bundle));
    await objects.delete(CONFIG_MAP, await get(CONFIG_MAP, "shop-ca"));
    await eventually(async () => expect(await bundleOf("shop-ca")).toBe(bundle));
  });

  test("a lost CA is replaced, while its root stays trusted and its leaf stays in use", async () => {
    const { first, objects, get, becomes, bundleOf } = await withShop();
    const old = await bundleOf("shop-ca");
    await objects.delete(SECRET, await get(SECRET, "shop-ca"));
    const { serial } = await becomes("shop", "Valid", ({ hash }) => expect(hash).not.toBe(first.hash));
    expect(serial).toBe(first.serial);
    expect(await bundleOf("shop-ca")).toContain(old);
    expect((await bundleOf("shop-ca")).match(/BEGIN/g)).toHaveLength(2);
  });

  test("certificates that start together on one authority get one root", async () => {
    const { declare, start, becomes, entriesOf, bundleOf } = await open();
    const names = ["a", "b", "c", "d"];
    for (const name of names) await declare(name, { ...SHOP, managed: { authority: "mesh" } });
    await Promise.all([start(), start()]);
    for (const name of names) await becomes(name, "Valid");
    const bundle = await bundleOf("mesh");
    expect(bundle.match(/BEGIN/g)).toHaveLength(1);
    for (const name of names) expect((await entriesOf(name))["ca.crt"]).toBe(bundle);
  });

  test("another's Secret is left alone, as a certificate's and as a CA's, until it goes", async () => {
    const { apply, remove, declare, start, becomes, get } = await open();
    const theirs = await theirSecret("shop");
    await apply(theirs);
    const before = await get(SECRET, "shop");
    await declare("shop", SHOP);
    await declare("cart", { ...SHOP, managed: { authority: "shop" } });
    const { scrape } = await start();
    for (const name of ["shop", "cart"]) await becomes(name, "SecretNotOurs");
    expect(await scrape()).toMatch(/renewal_failing.*name="shop"} 1/);
    expect(await get(SECRET, "shop")).toEqual(before);

    await declare("cart", SHOP);
    await becomes("cart", "Valid");
    await remove(theirs);
    await becomes("shop", "Valid");
  });

  test("of two that name one Secret the first keeps it; deleting that one leaves it to the second", async () => {
    const { first, declare, remove, becomes, get } = await withShop();
    const before = await get(SECRET, "shop");
    await declare("rival", { ...SHOP, secretName: "shop", managed: { authority: "shop-ca" } });
    await becomes("rival", "SecretInUse");
    expect(await get(SECRET, "shop")).toEqual(before);
    expect(before.metadata.ownerReferences).toBeUndefined();

    await remove(manifests.tlsCertificate("shop", SHOP));
    expect(await becomes("rival", "Valid")).toMatchObject({ serial: first.serial });
  });

  test("a mistake in the spec is named, and costs nothing", async () => {
    const { first, declare, becomes } = await withShop();
    await declare("shop", { ...SHOP, managed: { duration: "1h", renewBefore: "2h" } });
    const { serial, conditions } = await becomes("shop", "InvalidSpec");
    expect([serial, conditions[0].message]).toEqual([
      first.serial,
      expect.stringMatching(/^spec.managed.renewBefore: /),
    ]);
    await declare("shop", SHOP);
    expect(await becomes("shop", "Valid")).toMatchObject({ serial: first.serial });
  });

  test("an External Secret is waited for, checked, and never written", async () => {
    const { apply, declare, start, becomes, get } = await open();
    await declare("shop", { mode: "External", ...SHOP });
    const { scrape } = await start();
    await becomes("shop", "Pending");
    expect(await scrape()).toMatch(/renewal_failing.*name="shop"} 1/);
    expect(await get(SECRET, "shop")).toBeUndefined();

    for (const [secret, reason] of [
      [manifests.tlsSecret("shop", { cert: "no", key: "no" }), "SecretRefused"],
      [await theirSecret("shop", { names: ["other.test"] }), "NamesNotCovered"],
      [await theirSecret("shop", { now: Date.now() - 2 * 86_400_000 }), "Expired"],
      [await theirSecret("shop"), "Valid"],
    ]) {
      await apply(secret);
      const written = await get(SECRET, "shop");
      expect(await becomes("shop", reason)).not.toHaveProperty("renewalTime");
      expect(await get(SECRET, "shop")).toEqual(written);
    }
    expect(await scrape()).toMatch(/renewal_failing.*name="shop"} 0/);
  });
}
