import { hashOf } from "@chancery/model";
import { encode } from "@chancery/proto";
import { expect, it } from "vitest";
import { ADS } from "../ads.ts";
import { renderChain } from "./chain.ts";
import { renderListener } from "./listener.ts";

it("keeps the config source's bytes, since new ones would leave running proxies with no certificates", () => {
  const bytes = encode("envoy.config.core.v3.ConfigSource", ADS);
  expect(Buffer.from(bytes).toString("hex")).toBe("1a0022003002");
});

it("keeps a listener's bytes, since new ones would drain every connection on an upgrade", () => {
  const chain = renderChain({
    fleet: "east.default.web",
    port: 443,
    hostname: "a.test",
    secure: true,
    served: true,
    secrets: [{ cluster: "east", kind: "Secret", namespace: "default", name: "a" }],
    parent: "east/Gateway/default/web",
    listener: "https",
  });
  expect(hashOf(renderListener([chain], "0.0.0.0").body)).toMatchInlineSnapshot(`"b63d9915d482e1a3"`);
});
