import { decode } from "@chancery/proto";
import { describe, expect, test } from "vitest";
import { MESSAGE_OF, Session } from "./index.ts";
import { Follower, History } from "./testing/history.ts";

const MAX_RESPONSES = 200;

const textOf = (secret) =>
  decode(MESSAGE_OF.secret, secret.redacted().value).tls_certificate.certificate_chain.inline_string;

/** Treats secrets as Envoy does: it stops at a bad one, keeps it, and acknowledges the same bytes unread. */
function connect(variant, contents, { chain = [] } = {}) {
  const history = new History();
  const edge = new Follower(history);
  const session = new Session(variant, edge.snapshot, ({ type, rejected }) => {
    if (type === "secret" && rejected.length === 1) lookUp(rejected[0]);
  });
  const [provided, served, log] = [new Map(), {}, []];
  const names = { secret: Object.keys(contents), listener: [] };
  const isBad = (name) => provided.get(name)?.includes("bad");

  function lookUp({ name, version }) {
    const all = new Set(history.revisions.map(({ resources }) => resources.get(`secret/${name}`)).reverse());
    const byHash = new Map([...all].map((secret) => [secret.version.hash, secret]));
    byHash.delete(version.hash);
    edge.snapshot.earlierSecrets.set(name, { than: version.hash, contents: [...byHash.values()] });
  }
  function takes(secret) {
    if (provided.get(secret.name) === textOf(secret)) return true;
    provided.set(secret.name, textOf(secret));
    const together = chain.includes(secret.name) ? chain : [secret.name];
    if (together.some(isBad)) return false;
    for (const name of together)
      if (provided.has(name)) served[name] = JSON.parse(provided.get(name).split("\n")[0])[1];
    return true;
  }
  function send(type, fields = {}) {
    const subscribe = fields.nonce ? [] : names[type];
    const form = { names: names[type], heldVersion: "", subscribe, unsubscribe: [], heldVersions: {} };
    session.receive({ variant, type, nonce: "", ...form, ...fields });
  }
  function commit(changes, listener = "") {
    Object.assign(contents, changes);
    const secrets = Object.entries(contents).map(([name, content]) => [`secret/${name}`, { content }]);
    history.commit({
      ...Object.fromEntries(secrets),
      "listener/l": { content: listener, needs: ["secret/a"] },
    });
    edge.catchUp();
    log.length = 0;
    const pull = () => Array.from({ length: 4 }, () => session.nextResponse() ?? []).flat();
    for (let batch = pull(); batch.length > 0; batch = pull()) {
      for (const { type, nonce, resources } of batch) {
        const isAccepted = type === "secret" ? resources.every(takes) : !isBad("a");
        expect(log.push(`${type} ${isAccepted ? "ACK" : "NACK"}`)).toBeLessThan(MAX_RESPONSES);
        send(type, { nonce, ...(!isAccepted && { error: "<inline>" }) });
      }
    }
  }

  edge.sessions.add(session);
  session.start();
  for (const type of ["secret", "listener"]) send(type);
  commit({});
  const blamed = () => session.rejections.map(({ resource }) => resource.name).sort();
  return { commit, served, log, blamed, session, history, isPoisoned: () => names.secret.some(isBad) };
}

describe.each(["delta", "sotw"])("a refused secret, in %s form,", (variant) => {
  test("is overwritten with the last good one, and stays refused until it is mended", () => {
    const proxy = connect(variant, { a: "first" });
    proxy.commit({ a: "second" });
    const good = proxy.history.head.revision;
    proxy.commit({ a: "bad" });
    expect(proxy.log).toEqual(["secret NACK", "secret ACK"]);
    expect([proxy.served, proxy.isPoisoned(), proxy.blamed()]).toEqual([{ a: "second" }, false, ["a"]]);
    expect(proxy.session.acceptedRevision).toBe(good);

    proxy.commit({ a: "third" });
    expect([proxy.log, proxy.served, proxy.blamed()]).toEqual([["secret ACK"], { a: "third" }, []]);
    expect(proxy.session.acceptedRevision).toBe(proxy.history.head.revision);
  });

  test("is traced back past earlier bad ones", () => {
    const proxy = connect(variant, { a: "good" });
    for (const a of ["bad 1", "bad 2", "bad 3"]) proxy.commit({ a });
    expect([proxy.served, proxy.isPoisoned(), proxy.blamed()]).toEqual([{ a: "good" }, false, ["a"]]);
  });

  test("takes a listener down with it only until then", () => {
    const proxy = connect(variant, { a: "good" });
    proxy.commit({ a: "bad" }, "edited");
    expect(proxy.log).toEqual(["secret NACK", "listener NACK", "secret ACK", "listener ACK"]);
    expect(proxy.blamed()).toEqual(["a"]);
  });

  test("is found among a thousand, in few responses, though it has no earlier form", () => {
    const good = Array.from({ length: 1_000 }, (_, index) => [`s${index}`, "good"]);
    const proxy = connect(variant, { ...Object.fromEntries(good), s17: "bad", s800: "bad" });
    expect(proxy.blamed()).toEqual(["s17", "s800"]);
    expect(Object.keys(proxy.served)).toHaveLength(998);
    expect(proxy.log.length).toBeLessThan(45);
  });

  test("does not keep back the other certificate of its filter chain", () => {
    const proxy = connect(variant, { a: "old", b: "old" }, { chain: ["a", "b"] });
    proxy.commit({ b: "bad" });
    proxy.commit({ a: "new" });
    expect([proxy.served, proxy.blamed()]).toEqual([{ a: "new", b: "old" }, ["b"]]);
  });

  test("nor when both are refused in one response", () => {
    const proxy = connect(variant, { a: "old", b: "old" }, { chain: ["a", "b"] });
    proxy.commit({ a: "bad" });
    proxy.commit({ a: "bad again", b: "new" });
    expect([proxy.served, proxy.blamed()]).toEqual([{ a: "old", b: "new" }, ["a"]]);
  });
});
