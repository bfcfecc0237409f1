import { keyOf } from "@chancery/model";
import { createMemoryStore } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { AcceptedForms } from "../accepted-forms.ts";
import {
  deletion,
  gateway,
  gatewayClass,
  httpListener,
  httpsListener,
  referenceGrant,
  refusal,
  secret,
  write,
} from "../testing/writes.ts";
import { Secrets } from "./secrets.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];
const KEY = "Secret/vault/a";
const ours = write(gatewayClass());
const web = write(gateway("web", { listeners: [httpsListener({ secret: "vault/a" })] }));
const grant = write(
  referenceGrant("vault/web", { from: { kind: "Gateway", namespace: "default" }, to: { kind: "Secret" } }),
);
const first = write(secret("vault/a", "first"));
let memory;

function validFrom(time: number, chain: string) {
  const written = write(secret("vault/a", chain));
  written.record.object.certificate.notBefore = new Date(time).toISOString();
  return written;
}

/** One builder's view of the Secret. `state` is what its graph would have been given. */
async function start(listing, graceMs?: number) {
  let accepted;
  await new Promise((recalled) => {
    accepted = new AcceptedForms("east", memory, silentTelemetry().log, recalled);
  });
  const records = new Map();
  const secrets = new Secrets(accepted, () => apply(), graceMs);
  const apply = vi.fn((...writes) => {
    const changes = writes
      .filter(({ ref }) => ref.kind === "Secret")
      .map(({ ref, record }) => ({ ref, published: record }));
    for (const { ref, record } of secrets.resolve(changes, writes)) records.set(keyOf(ref), record);
    accepted.reached({ epoch: 1, sequence: 1 });
  });
  async function stop() {
    secrets.stop();
    await accepted.stop();
  }
  onTestFinished(stop);
  apply(ours, web, grant, ...listing);
  const state = () => [records.get(KEY)?.object?.certificate?.chain, records.get(KEY)?.refusal?.message];
  return { apply, stop, state };
}

const GONE = [undefined, undefined];
const IN_GRACE = ["first", expect.stringContaining("it was deleted, and its certificate is withdrawn at")];

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date", "setTimeout", "clearTimeout", "performance"] });
  ({ memory } = createMemoryStore());
});
afterEach(() => vi.useRealTimers());

test("a deleted Secret is served for five minutes, and then forgotten", async () => {
  const { apply, state, stop } = await start([first]);
  apply(deletion(first));
  await vi.advanceTimersByTimeAsync(5 * MINUTE - 10);
  expect(state()).toEqual(IN_GRACE);
  await vi.advanceTimersByTimeAsync(20);
  expect(state()).toEqual(GONE);
  await stop();
  expect((await memory.recall("east")).accepted.has(KEY)).toBe(false);
});

test("creating it again ends the grace, and it is the last good one meanwhile", async () => {
  const { apply, state } = await start([first]);
  apply(deletion(first));
  apply(refusal(first, "alone"));
  await vi.advanceTimersByTimeAsync(6 * MINUTE);
  expect(state()).toEqual(["first", "is wrong; put it right"]);
  apply(write(secret("vault/a", "second")));
  expect(state()).toEqual(["second", undefined]);
});

test("a Secret that was never good has no grace", async () => {
  const { apply, state } = await start([refusal(first, "alone")]);
  apply(deletion(first));
  expect(state()).toEqual(GONE);
});

test.each([
  ["its grant is revoked", grant, deletion(grant)],
  ["its listener names another", web, write(gateway("web", { listeners: [httpsListener({ secret: "b" })] }))],
  [
    "its class is another controller's",
    ours,
    write(gatewayClass("chancery", { controllerName: "a.test/b" })),
  ],
])("when %s, a Secret goes at once, and does not come back", async (_, before, after) => {
  const { apply, state } = await start([first]);
  apply(after, deletion(first));
  expect(state()).toEqual(GONE);

  apply(before, first);
  apply(deletion(first));
  expect(state()).toEqual(IN_GRACE);
  apply(after);
  expect(state()).toEqual(GONE);
  apply(before);
  expect(state()).toEqual(GONE);
});

test("the next builder neither forgets nor extends a grace, but a shorter setting ends it", async () => {
  const earlier = await start([first]);
  earlier.apply(deletion(first));
  await vi.advanceTimersByTimeAsync(4 * MINUTE);
  await earlier.stop();

  const later = await start([], 60 * MINUTE);
  expect(later.state()).toEqual(earlier.state());
  expect((await start([], 0)).state()).toEqual(GONE);
  await vi.advanceTimersByTimeAsync(MINUTE + 10);
  expect(later.state()).toEqual(GONE);
});

test("a Secret that was deleted while no builder ran has its grace from the next one's start", async () => {
  await (await start([first])).stop();
  await vi.advanceTimersByTimeAsync(DAY);
  expect((await start([])).state()).toEqual(IN_GRACE);
});

test("two builders hold a premature certificate back, and each wakes once, however far off its time is", async () => {
  const early = validFrom(Date.now() + 40 * DAY, "early");
  const earlier = await start([first]);
  earlier.apply(early);
  await earlier.stop();
  const builders = [await start([early]), await start([early])];

  vi.advanceTimersByTime(40 * DAY - 10);
  for (const { state } of builders)
    expect(state()).toEqual(["first", expect.stringContaining("not valid before")]);
  vi.advanceTimersByTime(20);
  for (const { state, apply } of builders) {
    expect(state()).toEqual(["early", undefined]);
    expect(apply).toHaveBeenCalledTimes(2);
  }
});

test("a certificate for clients only is held back while a listener serves the Secret, and no longer", async () => {
  const forClients = write(secret("vault/a", "for clients"));
  forClients.record.object.certificate.notForServers = true;
  const tls = { backend: { clientCertificateRef: { namespace: "vault", name: "a" } } };
  const builder = await start([first]);
  builder.apply(forClients);
  expect(builder.state()).toEqual(["first", expect.stringContaining("serverAuth")]);
  builder.apply(write(gateway("web", { listeners: [httpListener()], tls })));
  expect(builder.state()).toEqual(["for clients", undefined]);
});

test("credentials are remembered, and have no grace", async () => {
  const object = { kind: "Credentials", metadata: { namespace: "vault", name: "a" }, entries: {} };
  const before = await start([{ ...first, record: { ref: first.ref, object } }]);
  await before.stop();
  expect(JSON.parse((await memory.recall("east")).accepted.get(KEY)).object).toEqual(object);
  expect((await start([])).state()).toEqual(GONE);
});
