import { expect, test } from "vitest";
import { Session } from "./index.ts";
import { Follower, History } from "./testing/history.ts";

test("a thousand renewals go out in parts, which endpoints and newly asked secrets pass", () => {
  const history = new History();
  const edge = new Follower(history);
  const session = new Session("delta", edge.snapshot, () => {});
  const names = Array.from({ length: 1_000 }, (_, index) => `s${index}`);
  const send = (type, fields) =>
    session.receive({
      variant: "delta",
      type,
      nonce: "",
      subscribe: [],
      unsubscribe: [],
      heldVersions: {},
      ...fields,
    });
  const pull = () => Array.from({ length: 20 }, () => session.nextResponse() ?? []).flat();
  const ack = ({ type, nonce }) => send(type, { nonce });
  const namesIn = (responses) => responses.flatMap(({ resources }) => resources.map(({ name }) => name));
  function commit(certificate, address) {
    const secrets = Object.fromEntries(names.map((name) => [`secret/${name}`, { content: certificate }]));
    history.commit({ ...secrets, "secret/new": {}, "endpoints/e": { content: address } });
    edge.catchUp();
  }

  edge.sessions.add(session);
  session.start();
  commit("old", "here");
  send("secret", { subscribe: names });
  send("endpoints", { subscribe: ["e"] });
  const first = pull();
  expect(first.map(({ resources }) => resources.length)).toEqual([256, 256, 256, 232, 1]);
  first.forEach(ack);

  commit("renewed", "here");
  const renewals = pull();
  expect(namesIn(renewals)).toHaveLength(256);
  commit("renewed", "there");
  send("secret", { subscribe: ["new"] });
  const moved = pull();
  expect(namesIn(moved)).toEqual(["e"]);

  for (const response of [...moved, ...renewals]) ack(response);
  for (let batch = pull(); batch.length > 0; batch = pull()) {
    expect(session.acceptedRevision).toBeLessThan(history.head.revision);
    renewals.push(...batch);
    batch.forEach(ack);
  }
  expect(namesIn([renewals[4]])).toContain("new");
  expect(namesIn(renewals).filter((name) => name !== "new")).toEqual(names);
  expect(session.acceptedRevision).toBe(history.head.revision);
});
