import { describeResource } from "@chancery/envoy";
import { clusterKeyOf, hashOf, isPatchKey } from "@chancery/model";
import { splitFields } from "@chancery/proto";
import { resourceKey } from "@chancery/xds";
import fc from "fast-check";
import { expect, it } from "vitest";
import { classOf, fleet } from "../../../../test/kit/fleet-manifests.ts";
import * as raw from "../../../../test/kit/raw-envoy.ts";
import { BuildGraph, type ObjectWrite } from "../graph.ts";
import { arbitraryWrite, workingSetup } from "../testing/arbitrary-writes.ts";
import * as m from "../testing/writes.ts";

const allowing = [fleet("own", "Cluster", { envoyPatches: [{ namespace: "default" }] }), classOf("own")];
const SETUP = [
  ...workingSetup,
  ...[...allowing, m.gateway("web", { listeners: [m.httpListener()] })].map((one) => m.write(one)),
];

const keyOf = ({ cluster, ref }: ObjectWrite) => clusterKeyOf({ cluster, ...ref });

/** A generated resource is joined from parts, so its fields are not in order. */
const contentOf = (body: Uint8Array) =>
  hashOf(
    Buffer.concat(
      splitFields(body)
        .sort((a, b) => a.id - b.id)
        .map(({ bytes }) => bytes),
    ),
  );

const hashesIn = (graph: BuildGraph) =>
  new Map(
    Array.from(graph.resources(), ({ fleet, resource }) => [
      `${fleet} ${resourceKey(resource)}`,
      contentOf(resource.body),
    ]),
  );

it("a patch that changes nothing passes on whatever is generated, and leaves every field's bytes", () => {
  const undone = (type: string, path: string) => ({
    type,
    operations: [
      { op: "add", path, value: {} },
      { op: "remove", path },
    ],
  });
  const patches = ["Listener", "RouteConfiguration", "Cluster"].map((type) => undone(type, "/metadata"));
  fc.assert(
    fc.property(fc.array(arbitraryWrite, { minLength: 30, maxLength: 60 }), (writes) => {
      const graph = new BuildGraph();
      graph.apply([...writes, ...SETUP]);
      const before = hashesIn(graph);
      const { resources, statuses } = graph.apply([m.write(m.envoyPatch("p", { patches }))]);
      expect(statuses[0]?.status?.status.ancestors?.[0]?.conditions[0]).toMatchObject({ message: "" });
      expect(resources.some(({ resource }) => resource?.origins.some(isPatchKey))).toBe(true);
      expect(hashesIn(graph)).toEqual(before);
    }),
    { seed: 1, numRuns: 20, endOnFailure: true },
  );
});

const patchWrite = fc
  .record({
    name: fc.constantFrom("p", "q", "r"),
    priority: fc.constantFrom(0, 1),
    certificateRefs: fc.subarray([{ name: "a" }]),
    resources: fc.subarray(
      [raw.cluster("c"), raw.tcpListener("l", 443, "c"), raw.tcpListener("k", 99, "c")],
      {
        maxLength: 2,
      },
    ),
    patches: fc.subarray(
      [
        raw.addingHeader("VirtualHost", "a", "b"),
        raw.adding("RouteAction", "/request_mirror_policies/-", { cluster: "c" }),
        raw.adding("Route", "/route/timeout", "1s"),
        raw.adding("HttpConnectionManager port-80", "/server_name", "a"),
        raw.adding("Cluster", "/alt_stat_name", "a"),
      ],
      { maxLength: 2 },
    ),
    fate: fc.constantFrom(
      (write: ObjectWrite) => write,
      (write) => write,
      m.deletion,
    ),
  })
  .map(({ name, fate, ...spec }) => fate(m.write(m.envoyPatch(name, spec))));

it("the changes of any edits among patches add up to a build from scratch", () => {
  const batch = fc.array(fc.oneof(arbitraryWrite, patchWrite), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(fc.array(batch, { minLength: 10, maxLength: 20 }), (batches) => {
      const [graph, scratch] = [new BuildGraph(), new BuildGraph()];
      const told = new Map<string, string>();
      for (const writes of [SETUP, ...batches]) {
        for (const { fleet, resource, ...ref } of graph.apply(writes).resources) {
          if (resource) told.set(`${fleet} ${resourceKey(ref)}`, contentOf(resource.body));
          else told.delete(`${fleet} ${resourceKey(ref)}`);
        }
      }
      scratch.apply(new Map([SETUP, ...batches].flat().map((write) => [keyOf(write), write])).values());
      expect(told).toEqual(hashesIn(scratch));
      const statusesIn = (one: BuildGraph) =>
        new Map(Array.from(one.statuses(), (s) => [clusterKeyOf(s.ref), s]));
      expect(statusesIn(graph)).toEqual(statusesIn(scratch));
      for (const { fleet, resource } of graph.resources())
        for (const key of resource.dependsOn) expect(told.has(`${fleet} ${key}`)).toBe(true);
    }),
    { seed: 1, numRuns: 20 },
  );
});

it("any JSON, anywhere, gives a status and never an exception", () => {
  const graph = new BuildGraph();
  graph.apply(SETUP);
  const step = fc.constantFrom(
    ...[
      "0",
      "-",
      "name",
      "type",
      "@type",
      "toString",
      "length",
      "op",
      "path",
      "value",
      "typed_config",
      "metadata",
    ],
    ...["filter_metadata", "filter_chains", "filters", "http_filters", "routes", "match", "route", "timeout"],
    ...[
      "connect_timeout",
      "lb_policy",
      "load_assignment",
      "address",
      "rds",
      "typed_per_filter_config",
      "domains",
    ],
  );
  const types = ["google.protobuf.Any", "google.protobuf.Struct", "envoy.config.cluster.v3.Cluster"];
  const leaf = fc.constantFrom(
    null,
    true,
    0,
    -1,
    1e30,
    "",
    "a",
    "1s",
    "EDS",
    ...types.map((one) => raw.typed(one)["@type"]),
  );
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc.array(tie("json"), { maxLength: 2 }),
      fc.dictionary(step, tie("json"), { maxKeys: 2, noNullPrototype: true }),
    ),
  }));
  const pointer = fc.array(step, { minLength: 1, maxLength: 4 }).map((steps) => `/${steps.join("/")}`);
  const operation = fc.oneof(
    fc.record({ op: fc.constantFrom("add", "replace", "test"), path: pointer, value: json }),
    fc.record({ op: fc.constant("remove"), path: pointer }),
    fc.record({ op: fc.constant("move"), path: pointer, from: pointer }),
  );
  const type = fc.constantFrom("Listener", "HttpConnectionManager", "VirtualHost", "Route", "Cluster");
  const spec = fc.oneof(
    fc.record({ patches: fc.tuple(fc.record({ type, operations: fc.tuple(operation) })) }),
    fc
      .tuple(step, json)
      .map(([field, value]) => ({ resources: [raw.cluster("c", undefined, { [field]: value })] })),
  );
  fc.assert(
    fc.property(spec, (written) => {
      graph.apply([m.write(m.envoyPatch("p", written))]);
      expect(
        [...graph.statuses()].find(({ ref }) => ref.kind === "EnvoyPatch")?.status.ancestors,
      ).toHaveLength(1);
      for (const { resource } of graph.resources())
        if (resource.origins.some(isPatchKey)) describeResource(resource);
    }),
    { seed: 1, numRuns: 1000, endOnFailure: true },
  );
});
