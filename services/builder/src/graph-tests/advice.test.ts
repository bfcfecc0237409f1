import type { SealedSecret } from "@chancery/model";
import { describe, expect, it } from "vitest";
import { Built, changedResources } from "../testing/built.ts";
import * as m from "../testing/writes.ts";

function secretWith(name: string, facts: Partial<SealedSecret["certificate"]>) {
  const write = m.write(m.secret(name));
  const object = write.record?.object as SealedSecret;
  const certificate = { ...object.certificate, ...facts };
  return { ...write, record: { ref: write.ref, object: { ...object, certificate } } };
}

const serving = (hostname: string | undefined) =>
  m.gateway("web", { listeners: [m.httpsListener({ hostname, secret: "tls" })] });

describe("a listener's certificate", () => {
  it("is served with a warning while its names do not cover the host", () => {
    const built = new Built(serving("a.b.test"), secretWith("tls", { names: ["*.test"] }));
    expect(built.names("secret")).toEqual(["east/default/tls"]);
    expect(built.advice("Gateway/default/web")).toEqual([
      "HostNotCovered spec.listeners[0].hostname: clients will refuse Secret default/tls, which is for *.test; " +
        "issue a certificate for a.b.test, or correct the host name",
    ]);

    const changes = built.apply(secretWith("tls", { names: ["*.b.test"], chain: "next" }));
    expect(changedResources(changes)).toEqual(["secret/east/default/tls"]);
    expect(built.advice("Gateway/default/web")).toEqual([]);
  });

  it("may be for any name on a listener that has none", () => {
    const built = new Built(serving(undefined), secretWith("tls", { names: ["a.test"] }));
    expect(built.advice("Gateway/default/web")).toEqual([]);
  });

  it("has the gate's warnings on its Secret", () => {
    const built = new Built(serving(undefined), secretWith("tls", { warnings: ["tls.crt: is odd"] }));
    expect(built.advice("Secret/default/tls")).toEqual(["CertificateWarning tls.crt: is odd"]);
  });
});

it("warns of a late renewal only for a Secret that is served", () => {
  const late = m.certManagerCertificate("tls", { secretName: "tls", renewBefore: "24h" });
  const built = new Built(serving(undefined), late);
  expect(built.advice("Certificate/default/tls")).toBeUndefined();
  built.apply(m.secret("tls"));
  expect(built.advice("Certificate/default/tls")).toEqual([expect.stringMatching(/^LateRenewal /)]);
});
