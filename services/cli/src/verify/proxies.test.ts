import { expect, test } from "vitest";
import { proxyIn } from "./proxies.ts";

test("a proxy is a host, and then its settings in any order", () => {
  expect(proxyIn("[::1],443=8443,admin=9901,fleet=eu.default.web,444=8444")).toEqual({
    host: "::1",
    admin: { port: 9901 },
    fleet: "eu.default.web",
    ports: new Map([
      [443, 8443],
      [444, 8444],
    ]),
  });
  expect(proxyIn("envoy.example.test,admin=[::1]:9901").admin).toEqual({ host: "::1", port: 9901 });
});

test.each([
  ["", "start with its host alone"],
  ["10.0.0.5:443", "start with its host alone"],
  ["https://envoy", "start with its host alone"],
  ["envoy,admin=0", "write admin=PORT"],
  ["envoy,admin=http://envoy:9901", "write admin=PORT"],
  ["envoy,fleet=default/web", "write fleet=<cluster>"],
  ["envoy,443=70000", '"443=70000" is none of'],
  ["envoy,envoy2", '"envoy2" is none of'],
  ["envoy,443=1,443=2", "give 443= once"],
])("%j is refused", (text, cure) => {
  expect(() => proxyIn(text)).toThrow(cure);
});
