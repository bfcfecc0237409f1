import { expect, test } from "vitest";
import { EDGE_URI, parseProxyUri, proxyUri } from "./identity.ts";

const IDENTITY = { fleet: "eu.default.web", cluster: "eu", name: "vm-1.example" };
const URI = "spiffe://chancery/fleet/eu.default.web/cluster/eu/proxy/vm-1.example";

test("an identity is read back as it was written", () => {
  expect(proxyUri(IDENTITY)).toBe(URI);
  expect(parseProxyUri(URI)).toEqual(IDENTITY);
});

test.for([
  EDGE_URI,
  `${URI}/`,
  `${URI}\n`,
  `${URI}?fleet=other`,
  `${URI}, URI:${URI}`,
  URI.replace("chancery", "chancery.example"),
  URI.replace("eu.default", "eu%2Edefault"),
  URI.replace("eu.default.web", ".."),
  URI.toUpperCase(),
])("%j names no proxy", (uri) => {
  expect(parseProxyUri(uri)).toBeUndefined();
});

test.for(["fleet", "cluster", "name"])("a %s cannot smuggle in a path", (part) => {
  expect(() => proxyUri({ ...IDENTITY, [part]: "a/proxy/b" })).toThrow('"a/proxy/b" is not a');
});
