import { X509Certificate } from "node:crypto";
import { Confidential } from "@chancery/model";
import { expect, onTestFinished, test } from "vitest";
import { eventually } from "../../../../test/kit/eventually.ts";
import { startCloudflare } from "../../../../test/kit/servers/cloudflare.ts";
import { startPebble } from "../../../../test/kit/servers/pebble.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { Rfc2136 } from "../dns/rfc2136.ts";
import { secretWith } from "./testing/applicant.ts";
import { authorities, DAY } from "./testing/authorities.ts";

const zones = {
  "shop.test": ['_acme-challenge TXT "theirs"', "_acme-challenge.far CNAME far.proofs"],
};
const lifetimeOf = ({ notBefore, notAfter }) => Date.parse(notAfter) - Date.parse(notBefore) + 1000;

suite("issuance by DNS-01", ["pebble", "bind"], () => {
  const open = authorities({ zones, profiles: { classic: 90 * 86_400, brief: 6 * 86_400 } });

  test("gets a name, its wildcard and a delegated name, and leaves the zones as they were", async () => {
    const { settle, specOf, entriesOf, bind, pebble } = await open();
    const names = ["shop.test", "*.shop.test", "far.shop.test"];
    const caBundle = `\ufeff${pebble.issuer.caBundle.replaceAll("\n", "\r\n  ")}`;
    const { held, failure } = await settle(specOf(names, { caBundle }));
    expect(failure).toBeUndefined();
    expect(held.names.toSorted()).toEqual(names.toSorted());
    const issuer = new X509Certificate(held.chain.slice(held.chain.lastIndexOf("-----BEGIN")));
    expect(issuer.verify(new X509Certificate(pebble.root).publicKey)).toBe(true);
    expect(await bind.txt("_acme-challenge.shop.test")).toEqual(["theirs"]);
    expect(await bind.txt("far.proofs.shop.test")).toEqual([]);
    expect(Object.keys(await entriesOf("shop-issuance"))).toEqual(["acme.json"]);
  });

  test("orders nothing more, until the profile or the key type changes", async () => {
    const { settle, specOf, added } = await open();
    const spec = specOf(["a.shop.test"], { profile: "classic" });
    const { held } = await settle(spec);
    expect(lifetimeOf(held)).toBe(90 * DAY);
    expect((await settle(spec)).held).toEqual(held);
    const brief = await settle({ ...specOf(["a.shop.test"], { profile: "brief" }), keyType: "RSA 2048" });
    expect([lifetimeOf(brief.held), brief.held.keyType]).toEqual([6 * DAY, "RSA 2048"]);
    expect(added("orders")).toBe(2);
  });

  test("certificates that start together share one account", async () => {
    const { settle, specOf, added } = await open();
    // Pebble fails the loser of a race to register one key, who then tries again.
    const obtain = (name) =>
      eventually(async () => {
        expect((await settle(specOf([`${name}.shop.test`]), { name })).held.names).toEqual([
          `${name}.shop.test`,
        ]);
      });
    await Promise.all(["b", "c", "d", "e"].map(obtain));
    expect([added("accounts"), added("orders")]).toEqual([1, 4]);
  });

  test("goes through Cloudflare's API", async () => {
    const cloudflare = await startCloudflare("shop.test", (change, { name, content }) =>
      zone[change]({ zone: "shop.test", name, type: "TXT" }, JSON.parse(content), 60),
    );
    onTestFinished(() => cloudflare.stop());
    const { settle, specOf, apply, bind } = await open({ cloudflareApi: cloudflare.api });
    const key = { ...bind.key, secret: new Confidential(Buffer.from(bind.key.secret, "base64")) };
    const zone = new Rfc2136({ server: bind.server, key, signal: new AbortController().signal });
    await apply(secretWith("cloudflare", { token: `\ufeff${cloudflare.token}\r\n` }));
    const dns01 = {
      cloudflare: { secretRef: { name: "cloudflare", key: "token" } },
      nameServers: [bind.server],
    };
    expect((await settle(specOf(["*.f.shop.test"], { dns01 }))).held.names).toEqual(["*.f.shop.test"]);
    expect(cloudflare.records).toEqual([]);
  });

  test("binds an external account, and says when one is needed or wrong", async () => {
    const { settle, specOf, apply, bind, skipTo } = await open();
    const strict = await startPebble({ dns: bind, requiresExternalAccount: true });
    onTestFinished(() => strict.stop());
    const { keyId, macKey } = strict.externalAccount;
    expect((await settle(specOf(["g.shop.test"], strict.issuer))).failure.reason).toBe(
      "ExternalAccountRequired",
    );

    const externalAccount = { keyId, secretRef: { name: "binding", key: "mac" } };
    const spec = specOf(["g.shop.test"], { ...strict.issuer, externalAccount, email: "ops@shop.test" });
    await apply(secretWith("binding", { mac: "A".repeat(43) }));
    const { failure, callAt } = await settle(spec);
    expect(failure.message).toMatch(/unauthorized: external account binding/i);
    await apply({ ...secretWith("binding", {}), stringData: { mac: `${macKey}\n` } });
    skipTo(callAt);
    expect((await settle(spec)).held.names).toEqual(["g.shop.test"]);
  });

  const tsig = (secretRef) => (spec) => Object.assign(spec.acme.dns01.rfc2136.secretRef, secretRef);
  test.each([
    [(spec) => Object.assign(spec.acme, { profile: "x" }), "has no profile x; choose from brief, classic"],
    [
      (spec) => delete spec.acme.caBundle,
      "(UNABLE_TO_VERIFY_LEAF_SIGNATURE); put its root in spec.acme.caBundle",
    ],
    [
      (spec) => Object.assign(spec.acme, { caBundle: spec.acme.caBundle.slice(99) }),
      "spec.acme.caBundle: holds no",
    ],
    [tsig({ name: "none" }), "spec.acme.dns01.rfc2136.secretRef: Secret default/none does not exist"],
    [tsig({ key: "constructor" }), "has nothing in its entry constructor"],
    [tsig({ name: "whole-file" }), "store the key alone"],
  ])("spends no order on mistake %#", async (spoil, message) => {
    const { settle, specOf, apply, added } = await open();
    await apply(secretWith("whole-file", { secret: 'key "chancery" { secret "c2VjcmV0"; };' }));
    const spec = specOf(["h.shop.test", "*.h.shop.test"]);
    spoil(spec);
    expect((await settle(spec)).failure.message).toContain(message);
    expect(added("orders")).toBe(0);
  });
});
