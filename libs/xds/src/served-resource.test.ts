import { decode, encode } from "@chancery/proto";
import { describe, expect, test } from "vitest";
import { encodeResponse, MESSAGE_OF, ServedResource } from "./index.ts";

const version = { revision: 7, hash: "0123456789abcdef" };

describe("endpoints pooled from several clusters", () => {
  const part = (region, priority) =>
    encode(MESSAGE_OF.endpoints, { cluster_name: "web", endpoints: [{ locality: { region }, priority }] });
  const localities = ["eu", "us", "ap"].map((cluster) => ({
    cluster,
    near: part(cluster, 0),
    far: part(cluster, 1),
  }));
  const body = Buffer.concat(localities.map(({ near }) => near));
  const pooled = new ServedResource({ type: "endpoints", name: "web" }, version, body, [], localities);

  test.for([
    ["us", { eu: 1, us: 0, ap: 1 }],
    ["eu", { eu: 0, us: 1, ap: 1 }],
    ["elsewhere", { eu: 0, us: 0, ap: 0 }],
    [undefined, { eu: 0, us: 0, ap: 0 }],
  ])("reach a proxy in %s with its own first, under one version", ([home, priorities]) => {
    const response = { type: "endpoints", nonce: "1", version, resources: [pooled], removed: [] };
    const [sent] = decode(
      "envoy.service.discovery.v3.DeltaDiscoveryResponse",
      encodeResponse("delta", response, home),
    ).resources;
    const { cluster_name, endpoints } = decode(MESSAGE_OF.endpoints, sent.resource.value);
    expect([sent.version, cluster_name]).toEqual(["7-0123456789abcdef", "web"]);
    expect(Object.fromEntries(endpoints.map((one) => [one.locality.region, one.priority ?? 0]))).toEqual(
      priorities,
    );
  });

  test("are encoded once for each cluster", () => {
    expect(pooled.seenFrom("us").asDeltaResponse()).toBe(pooled.seenFrom("us").asDeltaResponse());
  });
});
