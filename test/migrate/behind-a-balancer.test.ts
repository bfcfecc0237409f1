// What the controller's ConfigMap decides. Each takes a fleet of its own.
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { type Backend, manifests as m, pki, startBackend } from "../kit/index.ts";
import { ingress, nginxConfigMap } from "../kit/ingresses.ts";
import { suite } from "../kit/suite.ts";
import { ask, OFFICE, observe, type Question, raw, STRANGER } from "./asking.ts";
import { type SideBySide, startSideBySide } from "./side-by-side.ts";

const [FRIEND, FOE] = ["203.0.113.7", "198.51.100.1"];

function withConfigMap(data: Record<string, string>): () => SideBySide {
  let rig: SideBySide;
  let backend: Backend;
  beforeAll(async () => {
    backend = await startBackend("a");
    rig = await startSideBySide([
      nginxConfigMap(data),
      ingress("web"),
      ingress("forced", { annotations: { "force-ssl-redirect": "true" } }),
      ingress("friends", {
        tls: "friends",
        annotations: { "whitelist-source-range": FRIEND, "ssl-redirect": "false" },
      }),
      m.tlsSecret("friends", await pki.issue({ names: ["friends.test"] })),
      m.service("a"),
      m.endpointSlice("a", backend),
    ]);
  });
  afterAll(() => Promise.all([rig?.stop(), backend?.stop()]));
  return () => rig;
}

suite("nginx and Envoy behind a load balancer", ["nginx", "envoy", "nats", "redis", "network"], () => {
  describe("that ends TLS", () => {
    const rig = withConfigMap({
      "use-forwarded-headers": "true",
      "proxy-real-ip-cidr": `${OFFICE}/32`,
      "enable-underscores-in-headers": "true",
    });
    const relaying = (chain: string, scheme: string, from: string = OFFICE): Question => ({
      from,
      headers: {
        "x-forwarded-for": chain,
        "x-forwarded-proto": scheme,
        "x-forwarded-port": "443",
        x_trace: "1",
      },
    });

    test.each([
      ["http://forced.test/x", "a /x", relaying(FRIEND, "https")],
      ["http://forced.test/x", "308 https://forced.test/x", relaying(FRIEND, "http")],
      ["http://friends.test/", "a /", relaying(FRIEND, "http")],
      ["https://friends.test/", "a /", relaying(FRIEND, "https")],
      ["http://friends.test/", "403", relaying(`${FRIEND}, ${FOE}`, "http")],
      ["http://friends.test/", "403", relaying(FRIEND, "http", STRANGER)],
    ])("%s gives %s (%#)", async (url, outcome, question) => {
      const [nginx, envoy] = await rig().both(async (address) => observe(await ask(address, url, question)));
      expect(nginx.outcome).toBe(outcome);
      expect([envoy.outcome, envoy.received]).toEqual([nginx.outcome, nginx.received]);
    });
  });

  describe("that sends the PROXY protocol", () => {
    const rig = withConfigMap({ "use-proxy-protocol": "true" });
    const get = (client: string | undefined, host: string) =>
      rig().both((address) =>
        raw(
          address,
          `${client ? `PROXY TCP4 ${client} 192.0.2.1 5000 80\r\n` : ""}GET / HTTP/1.0\r\nHost: ${host}\r\n\r\n`,
        ),
      );

    test("the backend and the access list see the client", async () => {
      for (const reply of await get(FRIEND, "friends.test"))
        expect(reply).toContain(`"x-forwarded-for":"${FRIEND}"`);
      for (const reply of await get(FOE, "friends.test")) expect(reply).toMatch(/^HTTP\S+ 403/);
    });

    test("a connection without it is closed", async () => {
      expect(await get(undefined, "web.test")).toEqual(["", ""]);
    });
  });
});
