import { afterAll, beforeAll, expect, test } from "vitest";
import { startBind } from "../../../../test/kit/servers/bind.ts";
import { suite } from "../../../../test/kit/suite.ts";
import { Lookup } from "./lookup.ts";

const zones = {
  "example.test": [
    "_acme-challenge.far CNAME hop",
    "hop CNAME Far.proofs.test.",
    "_acme-challenge.loop CNAME _acme-challenge.loop",
    "www CNAME proofs.test.",
    "*.apps CNAME balancer.proofs.test.",
    "sub NS ns.sub",
    "ns.sub A 127.0.0.1",
    'spread TXT "val" "ue"',
  ],
  "sub.example.test": [],
  "proofs.test": [],
};

suite("looking up", ["bind", "network"], () => {
  let primary;
  let behind;
  let lookup;
  beforeAll(async () => {
    // An NS record cannot name a port.
    primary = await startBind({ zones, port: 53 });
    behind = await startBind({ zones: { "example.test": ['spread TXT "older"'] } });
    lookup = new Lookup([primary.server], new AbortController().signal);
  });
  afterAll(() => Promise.all([primary?.stop(), behind?.stop()]));

  test.each([
    ["_acme-challenge.example.test", "example.test"],
    ["_acme-challenge.a.b.example.test", "example.test"],
    ["_acme-challenge.a.sub.example.test", "sub.example.test"],
    ["_acme-challenge.apps.example.test", "example.test"],
    ["_acme-challenge.www.example.test", "example.test"],
  ])("finds %s in zone %s", async (name, zone) => {
    expect(await lookup.locate(name)).toEqual({ name, zone });
  });

  test("follows CNAMEs into another zone", async () => {
    expect(await lookup.locate("_acme-challenge.far.example.test")).toEqual({
      name: "far.proofs.test",
      zone: "proofs.test",
    });
  });

  test("gives up on a loop", async () => {
    await expect(lookup.locate("_acme-challenge.loop.example.test")).rejects.toThrow("look for a loop");
  });

  test("does not take a refusal for absence", async () => {
    await expect(lookup.locate("a.other.test")).rejects.toThrow(
      "cannot look up a.other.test at 127.0.0.1:53 (EREFUSED)",
    );
  });

  test("asks each of a zone's name servers, and names those that lack a value", async () => {
    const servers = await lookup.nameServersOf("example.test");
    expect(servers).toEqual([{ name: "ns.example.test", addresses: ["127.0.0.1"] }]);
    const both = [...servers, { name: "behind", addresses: [behind.server] }];
    expect(await lookup.lacking(both, { name: "spread.example.test" }, "value")).toEqual(["behind"]);
    expect(await lookup.lacking(servers, { name: "no.example.test" }, "value")).toEqual(["ns.example.test"]);
  });
});
