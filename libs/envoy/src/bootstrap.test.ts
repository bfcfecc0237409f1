import { expect, it } from "vitest";
import { renderBootstrap } from "./bootstrap.ts";

const render = (host: string, sotw = false) =>
  renderBootstrap({
    fleet: "east.default.web",
    nodeId: "one",
    xds: { host, port: 18000 },
    adminPort: 0,
    sotw,
  });

it("keeps the proxy unready until it is configured, and its admin port on loopback", () => {
  const waiting = { ads: {}, initial_fetch_timeout: "0s" };
  expect(render("127.0.0.1")).toMatchObject({
    node: { id: "one", cluster: "east.default.web" },
    admin: { address: { socket_address: { address: "127.0.0.1", port_value: 0 } } },
    dynamic_resources: { ads_config: { api_type: "DELTA_GRPC" }, cds_config: waiting, lds_config: waiting },
  });
  expect(render("127.0.0.1", true)).toMatchObject({
    dynamic_resources: { ads_config: { api_type: "GRPC" } },
  });
});

it.each([
  ["edge.example.com", "STRICT_DNS", "edge.example.com"],
  ["10.0.0.1", "STATIC", "10.0.0.1"],
  ["[::1]", "STATIC", "::1"],
])("reaches an edge at %s", (host, type, address) => {
  const lb_endpoints = [{ endpoint: { address: { socket_address: { address } } } }];
  expect(render(host)).toMatchObject({
    static_resources: { clusters: [{ type, load_assignment: { endpoints: [{ lb_endpoints }] } }] },
  });
});
