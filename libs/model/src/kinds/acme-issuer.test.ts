import { expect, test } from "vitest";
import { z } from "zod";
import { acmeIssuer } from "./acme-issuer.ts";

const spec = z.object({ acme: acmeIssuer });
const secretRef = { name: "dns", key: "secret" };
const rfc2136 = { server: "ns1.example.test", keyName: "chancery.", secretRef };

function issuesOf(acme) {
  const { error } = spec.safeParse({ acme: { server: "https://ca.test/dir", ...acme } });
  return error?.issues.map(({ path, message }) => `${path.join(".")}: ${message}`) ?? [];
}

test.each([
  [{ server: "http://ca.test/dir" }, "acme.server: write the directory's https:// URL"],
  [{ server: "https://user:password@ca.test/" }, "acme.server: write the directory's https:// URL"],
  [{ server: "https://ca.test:99999/" }, "acme.server: write a valid host and port"],
  [{ email: "a@example.test,b@example.test" }, "acme.email: write one address"],
  [{ caBundle: "LS0tLS1CRUdJTg==" }, "acme.caBundle: paste the root's whole PEM"],
  [{ dns01: {} }, "acme.dns01: set exactly one of"],
  [{ dns01: { rfc2136, cloudflare: { secretRef } } }, "acme.dns01: set exactly one of"],
  [{ dns01: { rfc2136: { ...rfc2136, server: "ns:65536" } } }, "acme.dns01.rfc2136.server: write a host"],
  [{ dns01: { rfc2136, nameServers: ["ns1.example.test"] } }, "acme.dns01.nameServers.0: write an IP"],
])("refuses %j", (acme, issue) => {
  expect(issuesOf(acme)).toEqual([expect.stringContaining(issue)]);
});

test("takes name servers with and without a port", () => {
  expect(issuesOf({ dns01: { rfc2136, nameServers: ["192.0.2.1", "[2001:db8::1]:53"] } })).toEqual([]);
});
