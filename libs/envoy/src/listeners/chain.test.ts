import { hashOf } from "@chancery/model";
import { encode } from "@chancery/proto";
import { expect, it } from "vitest";
import { ADS } from "../ads.ts";
import { renderChain } from "./chain.ts";
import { renderListener } from "./listener.ts";
import { renderStreamChain } from "./stream-chain.ts";
import { renderUdpListener } from "./udp.ts";

it("keeps the config source's bytes, since new ones would leave running proxies with no certificates", () => {
  const bytes = encode("envoy.config.core.v3.ConfigSource", ADS);
  expect(Buffer.from(bytes).toString("hex")).toBe("1a0022003002");
});

const site = {
  fleet: "east.default.web",
  port: 443,
  protocol: "HTTPS",
  hostname: "a.test",
  secure: true,
  served: true,
  secrets: [{ cluster: "east", kind: "Secret", namespace: "default", name: "a" }],
  parent: "east/Gateway/default/web",
  listener: "https",
};
const hashOfListener = (chain) => hashOf(renderListener([chain], "0.0.0.0").body);

it("keeps a listener's bytes, since new ones would drain every connection on an upgrade", () => {
  expect(hashOfListener(renderChain(site))).toMatchInlineSnapshot(`"b63d9915d482e1a3"`);
});

it("keeps those of the other kinds of listener too", () => {
  const trust = { bundles: [{ cluster: "east", kind: "ConfigMap", namespace: "default", name: "ca" }] };
  const stream = (fields) =>
    hashOfListener(
      renderStreamChain({ site: { ...site, ...fields }, hostname: "a.test", shares: [], origins: [] }),
    );
  expect({
    checking: hashOfListener(renderChain({ ...site, trust })),
    terminate: stream({ protocol: "TLS" }),
    passthrough: stream({ protocol: "TLS", secure: false }),
    tcp: stream({ protocol: "TCP", secure: false }),
    udp: hashOf(renderUdpListener(site, "0.0.0.0").body),
  }).toMatchInlineSnapshot(`
    {
      "checking": "a1ddcf37776bd1d0",
      "passthrough": "6365f7718bdef418",
      "tcp": "8864353dd8a2e9e6",
      "terminate": "6da04d67879b41fa",
      "udp": "014f32e930ee8a83",
    }
  `);
});
