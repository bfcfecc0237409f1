import { decode, encode } from "@chancery/proto";
import { describe, expect, test } from "vitest";
import {
  decodeRequest,
  encodeResponse,
  formatVersion,
  LimitError,
  Session,
  Snapshot,
  typeUrlFor,
} from "./index.ts";
import { Follower, History } from "./testing/history.ts";

const site = (backend, extra = {}) => ({
  "listener/l": { needs: ["routes/r", "secret/s"] },
  "routes/r": { needs: [`cluster/${backend}`] },
  [`cluster/${backend}`]: { needs: [`endpoints/${backend}`] },
  [`endpoints/${backend}`]: {},
  "secret/s": {},
  ...extra,
});

/** A session driven by hand. `pull` describes each response as `type name -removed`. */
function open(variant, first, { snapshot } = {}) {
  const history = new History();
  const edge = new Follower(history);
  const replies = [];
  const session = new Session(variant, snapshot ?? edge.snapshot, (reply) => replies.push(reply));
  const [nonces, names] = [{}, {}];
  edge.sessions.add(session);
  session.start();

  const send = (type, fields = {}) => {
    names[type] = fields.names ?? names[type] ?? [];
    const form =
      variant === "sotw"
        ? { heldVersion: "" }
        : { subscribe: fields.names ?? [], unsubscribe: [], heldVersions: {} };
    session.receive({ variant, type, nonce: "", names: names[type], ...form, ...fields });
  };
  const rig = {
    history,
    edge,
    session,
    replies,
    send,
    ack: (type, fields) => send(type, { nonce: nonces[type], ...fields }),
    commit(written) {
      history.commit(written);
      edge.catchUp();
    },
    pull() {
      const described = [];
      for (let response = session.nextResponse(); response; response = session.nextResponse()) {
        const { type, nonce, resources, removed } = response;
        nonces[type] = nonce;
        described.push(
          [type, ...resources.map(({ name }) => name).sort(), ...removed.map((name) => `-${name}`)].join(" "),
        );
      }
      return described;
    },
    /** Subscribes to all of `site(backend)`, and accepts it. */
    serve(backend) {
      const wanted = { cluster: [], endpoints: [backend], listener: [], routes: ["r"], secret: ["s"] };
      for (const [type, names] of Object.entries(wanted)) {
        send(type, { names });
        rig.pull();
        rig.ack(type);
      }
      return rig;
    },
  };
  if (first) rig.commit(first);
  return rig;
}

describe.each(["delta", "sotw"])("%s", (variant) => {
  const delta = variant === "delta";

  test("a fleet that is not loaded is sent nothing, and an empty one is sent nothing but an answer", () => {
    const rig = open(variant);
    rig.send("cluster");
    expect(rig.pull()).toEqual([]);
    rig.commit({});
    expect(rig.pull()).toEqual(["cluster"]);
  });

  test("a switch of backend goes out as cluster, endpoints, route, and only then the removal", () => {
    const rig = open(variant, site("a")).serve("a");
    rig.commit(site("b"));
    expect(rig.pull()).toEqual(delta ? ["cluster b"] : ["cluster a b", "endpoints a"]);
    rig.send("endpoints", { names: delta ? ["b"] : ["a", "b"] });
    expect(rig.pull()).toEqual(["endpoints b"]);
    rig.ack("cluster");
    expect(rig.pull()).toEqual([]);
    rig.ack("endpoints");
    expect(rig.pull()).toEqual(["routes r"]);
    rig.ack("routes");
    expect(rig.pull()).toContain(delta ? "cluster -a" : "cluster b");
  });

  test("a withdrawn client key goes to a proxy whose cluster is warming on it, and to no other", () => {
    const presenting = { "cluster/b": { needs: ["secret/client"] }, "secret/client": {} };
    const askForIt = (rig) => {
      rig.send("secret", { names: delta ? ["client"] : ["s", "client"] });
      return rig.pull();
    };
    const warming = open(variant, site("a")).serve("a");
    warming.commit(site("a", presenting));
    warming.pull();
    warming.commit(site("a"));
    expect(askForIt(warming)).toContain("secret client");

    const later = open(variant, undefined, { snapshot: warming.edge.snapshot }).serve("a");
    expect(askForIt(later)).not.toContain("secret client");
  });

  test("a changed cluster is followed by its endpoints, though they are unchanged", () => {
    const rig = open(variant, site("a")).serve("a");
    rig.commit(site("a", { "cluster/a": { content: 2, needs: ["endpoints/a"] } }));
    expect(rig.pull()).toEqual(["cluster a", "endpoints a"]);
  });

  test("one listener update is in flight, and secrets and endpoints pass it", () => {
    const rig = open(variant, site("a")).serve("a");
    const listener = (content) => ({ "listener/l": { content, needs: ["routes/r", "secret/s"] } });
    rig.commit(site("a", listener(2)));
    expect(rig.pull()).toEqual(["listener l"]);
    rig.commit(site("a", listener(3)));
    rig.commit(site("a", { ...listener(4), "secret/s": { content: 2 }, "endpoints/a": { content: 2 } }));
    expect(rig.pull()).toEqual(["secret s", "endpoints a"]);
    rig.ack("listener");
    expect(rig.pull()).toEqual(["listener l"]);
  });

  test("a request that names no secret never returns every key", () => {
    const rig = open(variant, site("a"));
    rig.send("secret");
    rig.send("secret", { names: ["*"] });
    expect(rig.pull()).toEqual([]);
  });

  test("the secrets that exist are sent at once, and one that appears later follows", () => {
    const rig = open(variant, site("a"));
    rig.send("secret", { names: ["late", "s"] });
    expect(rig.pull()).toEqual(["secret s"]);
    rig.ack("secret");
    expect(rig.pull()).toEqual(delta ? ["secret -late"] : []);
    rig.commit(site("a", { "secret/late": {} }));
    expect(rig.pull()).toEqual(["secret late"]);
  });

  test("growing requests get each secret once, whatever their nonce", () => {
    const rig = open(variant, { "secret/1": {}, "secret/2": {} });
    rig.send("secret", { names: ["1"] });
    expect(rig.pull()).toEqual(["secret 1"]);
    rig.send("secret", { names: delta ? ["2"] : ["1", "2"], nonce: "stale" });
    expect(rig.pull()).toEqual(["secret 2"]);
  });

  test("a route table that does not exist is answered with an empty one, so that its listener opens", () => {
    const rig = open(variant, {});
    rig.send("routes", { names: ["unknown"] });
    expect(rig.pull()).toEqual(["routes unknown"]);
  });

  test("refused content is reported and not sent again, keeps the old cluster, and gives way to the fix", () => {
    const rig = open(variant, site("a", { "cluster/b": {} })).serve("a");
    const accepted = rig.session.acceptedRevision;
    const next = (content) => ({
      "listener/l": site("a")["listener/l"],
      "secret/s": {},
      "cluster/b": {},
      "routes/r": { content, needs: ["cluster/b"] },
    });
    rig.commit(next("bad"));
    expect(rig.pull()).toEqual(["routes r"]);
    rig.ack("routes", { error: "no good" });

    expect(rig.pull()).toEqual([]);
    expect(rig.replies.at(-1)).toMatchObject({ error: "no good", rejected: [{ name: "r" }] });
    expect(rig.session.acceptedRevision).toBe(accepted);

    rig.commit(next("good"));
    expect(rig.pull()).toEqual(["routes r"]);
    rig.ack("routes");
    expect(rig.pull()).toContain(delta ? "cluster -a" : "cluster b");
    expect(rig.session.rejections).toEqual([]);
  });

  test("a refusal that names one listener blames no other", () => {
    const rig = open(variant, { "listener/port-80": {}, "listener/port-8080": {} });
    rig.send("listener");
    rig.pull();
    rig.ack("listener", { error: "Error adding/updating listener(s) port-8080: cannot bind" });
    expect(rig.session.rejections.map(({ resource }) => resource.name)).toEqual(["port-8080"]);
  });

  test("a refused listener strands the route table that only it names", () => {
    const rig = open(variant, site("a")).serve("a");
    rig.commit(
      site("a", { "listener/l": { needs: ["routes/new", "routes/r", "secret/s"] }, "routes/new": {} }),
    );
    rig.pull();
    rig.ack("listener", { error: "l: no good" });
    expect(rig.session.stranded).toMatchObject([
      { resource: { name: "new" }, message: "its listener was refused: l: no good" },
    ]);
  });

  test("a proxy that does not read through 500 changes is then sent the last alone", () => {
    const rig = open(variant, site("a")).serve("a");
    for (let content = 0; content < 500; content++) rig.commit(site("a", { "secret/s": { content } }));
    expect(rig.session.nextResponse().resources).toEqual([rig.history.head.resources.get("secret/s")]);
    expect(rig.pull()).toEqual([]);
  });

  const holding = (rig, version) =>
    rig.send("secret", {
      names: ["s"],
      heldVersion: formatVersion(version),
      heldVersions: { s: formatVersion(version) },
    });

  test("a proxy with newer content is held until the edge has caught up", () => {
    const rig = open(variant, site("a"));
    rig.history.commit(site("a", { "secret/s": { content: 2 } }));
    holding(rig, rig.history.head.typeVersions.secret);
    expect(rig.pull()).toEqual([]);
    expect(rig.session.isHeld).toBe(true);
    rig.edge.catchUp();
    expect(rig.pull()).toEqual(["secret s"]);
  });

  test("an edge cut off from the store serves a proxy that is behind it, and holds one that may not be", () => {
    const [level, behind] = [open(variant, site("a")), open(variant, site("a"))];
    const versionOf = ({ head }) =>
      delta ? head.resources.get("secret/s").version : head.typeVersions.secret;
    const version = versionOf(level.history);
    behind.commit(site("a", { "secret/s": { content: 2 } }));
    for (const rig of [level, behind]) {
      rig.edge.snapshot.confirmed = false;
      holding(rig, version);
    }
    expect([level.pull(), behind.pull()]).toEqual([[], ["secret s"]]);
  });

  test("a stream that floods an edge which cannot answer yet is refused", () => {
    const rig = open(variant, undefined, { snapshot: new Snapshot() });
    expect(() => {
      for (let request = 0; request < 1_000; request++) rig.send("secret", { names: [`${request}`] });
    }).toThrow(LimitError);
  });
});

test("in state-of-the-world form, naming nothing means everything only until a name has been given", () => {
  const rig = open("sotw", { "listener/a": {}, "listener/b": {} });
  rig.send("listener");
  expect(rig.pull()).toEqual(["listener a b"]);
  rig.ack("listener", { names: ["a"] });
  expect(rig.pull()).toEqual(["listener a"]);
  rig.ack("listener", { names: [] });
  rig.commit({ "listener/a": { content: 2 } });
  expect(rig.pull()).toEqual([]);
});

test("in delta form a name keeps the wildcard alive, and only unsubscribing from it ends it", () => {
  const rig = open("delta", { "cluster/a": {} });
  rig.send("cluster");
  rig.send("cluster", { names: ["a"] });
  rig.commit({ "cluster/a": {}, "cluster/b": {} });
  expect(rig.pull()).toEqual(["cluster a b"]);
  rig.ack("cluster", { unsubscribe: ["*"] });
  rig.commit({ "cluster/a": { content: 2 }, "cluster/b": { content: 2 } });
  expect(rig.pull()).toEqual(["cluster a"]);
});

test("a delta reconnect skips unchanged listeners, removes deleted ones, and always answers named types", () => {
  const rig = open("delta", site("a"));
  const version = (key) => formatVersion(rig.history.head.resources.get(key).version);
  rig.send("listener", { heldVersions: { l: version("listener/l"), gone: "5-0123456789abcdef" } });
  rig.send("secret", { names: ["s"], heldVersions: { s: version("secret/s") } });
  expect(rig.pull()).toEqual(["secret s", "listener -gone"]);
});

test("joined parts decode as one response", () => {
  const { history } = open("delta", { "secret/a": {}, "secret/b": {} });
  const { resources, typeVersions } = history.head;
  const response = {
    type: "secret",
    nonce: "7",
    version: typeVersions.secret,
    resources: [...resources.values()],
  };
  const type_url = typeUrlFor("secret");

  expect(
    decode(
      "envoy.service.discovery.v3.DeltaDiscoveryResponse",
      encodeResponse("delta", { ...response, removed: ["c"] }),
    ),
  ).toMatchObject({
    type_url,
    nonce: "7",
    resources: response.resources.map(({ name, version }) => ({
      name,
      version: formatVersion(version),
      resource: { type_url },
    })),
    removed_resources: ["c"],
  });
  expect(
    decode(
      "envoy.service.discovery.v3.DiscoveryResponse",
      encodeResponse("sotw", { ...response, removed: [] }),
    ),
  ).toMatchObject({
    version_info: formatVersion(typeVersions.secret),
    resources: [{ type_url }, { type_url }],
  });
});

test("a single-type service reads a request with no type as its own, and serves no other", () => {
  const typeOf = (type_url) =>
    decodeRequest("sotw", encode("envoy.service.discovery.v3.DiscoveryRequest", { type_url }), "routes").type;
  expect([typeOf(""), typeOf(typeUrlFor("routes")), typeOf(typeUrlFor("secret"))]).toEqual([
    "routes",
    "routes",
    undefined,
  ]);
});
