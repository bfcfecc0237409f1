import { createLogger } from "@chancery/telemetry";
import { connect } from "nats";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { eventually, startNats } from "../../../test/kit/index.ts";
import { natsAccounts } from "../../../test/kit/servers/nats-accounts.ts";
import { suite } from "../../../test/kit/suite.ts";
import { decodeReply } from "./certificate-desk.ts";
import { connectNatsBus, MemoryBus } from "./index.ts";

const REQUEST = { uid: "uid", fleet: "eu.default.web", csr: Buffer.from("request") };
const TERMS = { trust: "bundle", signer: "CN=hub", revoked: ["eu.default.web/vm-1"] };

async function serve(hub, answerer) {
  const serving = hub.certificates.serve(answerer);
  onTestFinished(() => serving.stop());
  await hub.roundTrip();
  return serving;
}

function contract(buses) {
  const ask = (request) => buses().eu.certificates.ask("eu", request);

  test("nobody answers before anyone serves, or after", async () => {
    expect(await ask()).toBeUndefined();
    const serving = await serve(buses().hub, async () => ({ terms: TERMS }));
    expect(await ask()).toMatchObject({ terms: TERMS, certificate: "" });
    await serving.stop();
    await eventually(async () => expect(await ask()).toBeUndefined());
  });

  test("one of several answers each request, and knows the cluster", async () => {
    const heard = [];
    for (const certificate of ["first", "second"]) {
      await serve(buses().hub, async (cluster, { csr, ...rest }) => {
        heard.push({ cluster, ...rest, csr: Buffer.from(csr) });
        return { certificate };
      });
    }
    for (let n = 0; n < 10; n++) expect((await ask(REQUEST)).certificate).toMatch(/first|second/);
    expect(heard).toEqual(Array(10).fill({ cluster: "eu", ...REQUEST }));
  });

  test("a request that is too large is refused unread, and a failure is told", async () => {
    await serve(buses().hub, () => Promise.reject(new Error("out of order")));
    expect((await ask({ ...REQUEST, csr: Buffer.alloc(9_000) })).refusal).toMatchObject({
      reason: "TooLarge",
      message: expect.stringContaining("limit of 8192"),
    });
    expect((await ask(REQUEST)).refusal).toEqual({ reason: "Unavailable", message: "out of order" });
  });
}

describe("the certificate desk in memory", () => {
  const bus = new MemoryBus();
  contract(() => ({ hub: bus, eu: bus }));
});

suite("the certificate desk under the shipped NATS accounts", ["nats"], () => {
  let nats, login, hub, eu;
  beforeAll(async () => {
    const accounts = natsAccounts();
    login = accounts.addCluster("eu");
    nats = await startNats({ args: accounts.args });
    [hub, eu] = await Promise.all(
      [accounts.hub, login].map(({ user, pass }) =>
        connectNatsBus(nats.url.replace("//", `//${user}:${pass}@`), createLogger("silent")),
      ),
    );
  });
  afterAll(() => Promise.all([hub?.stop(), eu?.stop(), nats?.stop()]));
  contract(() => ({ hub, eu }));

  test("a cluster cannot ask under another's name", async () => {
    const heard = [];
    await serve(hub, async (cluster) => ({ certificate: `${heard.push(cluster)}` }));
    await expect(eu.certificates.ask("us", REQUEST)).rejects.toThrow("chancery.v1.us.csr");
    await eventually(async () => expect(await eu.certificates.ask("eu", REQUEST)).toBeDefined());
    expect(heard).toEqual(["eu"]);
  });

  test("what is no request is refused", async () => {
    await serve(hub, async () => ({ terms: TERMS }));
    const client = await connect({ servers: nats.url, user: login.user, pass: login.pass });
    onTestFinished(() => client.close());
    const { data } = await client.request("chancery.v1.eu.csr", "hello", { timeout: 30_000 });
    expect(decodeReply(data).refusal.reason).toBe("BadRequest");
  });
});
