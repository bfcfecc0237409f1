import { explainRequest } from "@chancery/envoy";
import { resourceKey } from "@chancery/xds";
import fc from "fast-check";
import { expect, it } from "vitest";
import { BuildGraph, type ObjectWrite } from "../graph.ts";
import { arbitraryWrite, merging, workingSetup } from "../testing/arbitrary-writes.ts";

const PORTS = [
  { port: 80, protocol: "HTTP" },
  { port: 443, protocol: "HTTPS" },
] as const;

/** What becomes of requests for a name, as far as a client or a backend could tell. */
function journeysTo(hostname: string, allowedInWest: string[], writes: ObjectWrite[]) {
  const graph = new BuildGraph();
  const members = [
    { cluster: "east", hostnames: ["*"] },
    { cluster: "west", hostnames: allowedInWest },
  ];
  graph.setGlobalFleets([{ name: "world", members, ports: [...PORTS] }]);
  graph.apply(writes);
  const inFleet = [...graph.resources()].flatMap(({ fleet, resource }) =>
    fleet === "world" ? resource : [],
  );
  const resources = new Map(inFleet.map((resource) => [resourceKey(resource), resource]));
  return ["http", "https"].flatMap((scheme) =>
    ["/", "/a", "/.well-known/acme-challenge/t"].map((path) => {
      const request = { url: new URL(`${scheme}://${hostname}${path}`), method: "GET", headers: [] };
      const { chain, rule, destinations } = explainRequest(request, (ref) => resources.get(resourceKey(ref)));
      return { secrets: chain?.secrets ?? [], rule, destinations };
    }),
  );
}

it("nothing that a member has changes what becomes of a name that it is not allowed", () => {
  const cases = fc.constantFrom<[string, string[]]>(
    ["a.test", ["*.a.test", "b.test"]],
    ["x.a.test", ["a.test", "b.test"]],
    ["b.test", ["*.a.test", "a.test"]],
  );
  let routed = 0;
  const property = fc.property(
    cases,
    fc.array(arbitraryWrite, { minLength: 20, maxLength: 60, size: "max" }),
    ([hostname, allowed], edits) => {
      const writes = [...workingSetup, ...edits, ...merging];
      const alone = journeysTo(
        hostname,
        allowed,
        writes.filter(({ cluster }) => cluster === "east"),
      );
      expect(journeysTo(hostname, allowed, writes)).toEqual(alone);
      if (alone.some(({ rule }) => rule)) routed++;
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(routed).toBeGreaterThan(30);
});
