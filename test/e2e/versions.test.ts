import { afterAll, beforeAll, expect, test } from "vitest";
import { eventually, holdWebSocket, manifests, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { clusterOf, deploy, FLEET, inKubernetes, statOf } from "./deployment.ts";
import { expectRouted, routeOf, serviceOf, targetOf } from "./hosts.ts";

const [BLUE, GREEN] = [clusterOf("blue"), clusterOf("green")];
const SUBSCRIPTIONS = {
  listener: [],
  cluster: [],
  routes: ["port-8443/a.example.test", "port-8443/b.example.test"],
  endpoints: [BLUE, GREEN],
  secret: ["eu/default/a", "eu/default/b"],
};

suite("versions", ["kubernetes", "nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, envoy;

  beforeAll(async () => {
    pipeline = await startPipeline();
    hub = await deploy(pipeline, inKubernetes, ["a", "b"]);
    envoy = await hub.startProxy();
    await expectRouted([envoy], "a", hub.blue);
  });

  afterAll(() => pipeline?.stop());

  /** What new clients are told: by type in state-of-the-world form, and by `type/name` in delta. */
  async function versions(xds = hub.edge) {
    const found = {};
    for (const sotw of [true, false]) {
      const client = hub.openXds({ xds, sotw });
      for (const [type, names] of Object.entries(SUBSCRIPTIONS)) client.subscribe(type, names);
      await eventually(() => expect(new Set(client.responses.map(({ type }) => type)).size).toBe(5));
      client.stop();
      for (const { type, version, resources } of client.responses) {
        if (sotw) found[type] = version;
        else for (const resource of resources) found[`${type}/${resource.name}`] = resource.version;
      }
    }
    return found;
  }

  async function changedBy(change) {
    const before = await versions();
    await hub.committed(change);
    const after = await versions();
    return Object.keys({ ...before, ...after })
      .filter((key) => before[key] !== after[key])
      .sort();
  }

  const ROTATION = ["secret", "secret/eu/default/b"];

  test("a rotation changes only that secret", async () => {
    expect(await changedBy(() => hub.rotate("b", [envoy]))).toEqual(ROTATION);
  });

  test("applying objects again, with a new annotation, changes none", async () => {
    const objects = [hub.leaves.a.secret, routeOf("a", "blue"), ...serviceOf(hub.blue)];
    const annotated = objects.map((one) => ({
      ...one,
      metadata: { ...one.metadata, annotations: { a: "b" } },
    }));
    const changed = await changedBy(async () => {
      await hub.source.apply(...annotated);
      await hub.rotate("b", [envoy]);
    });
    expect(changed).toEqual(ROTATION);
  });

  test("a route's path changes only its route table", async () => {
    const changed = await changedBy(() => hub.source.apply(routeOf("b", "blue", { path: "/shop" })));
    expect(changed).toEqual(["routes", "routes/port-8443/b.example.test"]);
  });

  test("a new backend changes only routes, clusters and endpoints", async () => {
    expect(await changedBy(() => hub.source.apply(routeOf("b", "green")))).toEqual([
      ...["cluster", `cluster/${GREEN}`, "endpoints", `endpoints/${GREEN}`],
      ...["routes", "routes/port-8443/b.example.test"],
    ]);
  });

  test("an endpoint changes only endpoints", async () => {
    const changed = await changedBy(() => hub.source.apply(manifests.endpointSlice("green", hub.blue)));
    expect(changed).toEqual(["endpoints", `endpoints/${GREEN}`]);
  });

  test("restarting each service changes none, and a WebSocket lives through it", async () => {
    const socket = await holdWebSocket(targetOf(envoy, "a"));
    for (const name of ["watcher", "builder", "edge"]) {
      const changed = await changedBy(async () => {
        await hub[name].restart();
        await hub[name].waitForLog(name === "watcher" ? "listed the source" : `${name} started`);
        await hub.rotate("b", [envoy]);
      });
      expect(changed, name).toEqual(ROTATION);
    }
    await socket.assertAlive();
    await socket.close();
    expect(await statOf(envoy, "listener_manager.listener_modified")).toBe(0);
  });

  test("a second edge gives the same versions", async () => {
    expect(await versions(await pipeline.startEdge())).toEqual(await versions());
  });

  test("a builder that reads everything at once gives the bytes of one that followed each change", async () => {
    const contents = async () => {
      const { changes } = await hub.store.snapshots.read(FLEET, 0);
      return Object.fromEntries([...changes].map(([key, { resource }]) => [key, Buffer.from(resource.body)]));
    };
    const followed = await contents();
    await hub.builder.stop();
    await pipeline.redis.flush();
    await (await pipeline.startBuilder()).waitForLog("committed a revision");
    expect(await contents()).toEqual(followed);
  });
});
