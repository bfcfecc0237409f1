import { readdirSync } from "node:fs";
import { join } from "node:path";
import { connect, createInbox, ErrorCode } from "nats";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { folderSource, siteIn } from "../faults/rig.ts";
import { eventually, startBackend, startNats, startPipeline } from "../kit/index.ts";
import { natsAccounts } from "../kit/servers/nats-accounts.ts";
import { suite } from "../kit/suite.ts";

const THEIRS = ["chancery-v1_us", "chancery-v1-status_us"];
const OURS = ["chancery-v1_eu", "chancery-v1-status_eu"];

suite("the shipped NATS accounts", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, accounts, nats, backend, edge, eu, us, hub, manager;

  async function enlist(cluster, login) {
    const source = folderSource();
    const site = await siteIn(source, backend);
    const flags = [...source.flags, ...login.flags(nats.url)];
    const [watcher, , envoy] = await Promise.all([
      pipeline.startWatcher(cluster, flags),
      pipeline.startOperator(cluster, flags),
      pipeline.startProxy({ fleet: `${cluster}.default.web`, xds: edge }),
    ]);
    return { login, source, site, watcher, envoy };
  }

  async function expectWorking({ source, site, envoy }) {
    await site.rotate();
    await site.expectLatestOn(envoy);
    const statuses = () => readdirSync(join(source.flags[1], ".status"), { recursive: true });
    await eventually(() => expect(statuses().join()).toMatch(/gateway.*web/i));
  }

  async function logIn({ user, pass }) {
    const client = await connect({ servers: nats.url, user, pass });
    onTestFinished(() => client.close());
    return client;
  }

  /** The subjects that a client is delivered from now on. */
  async function heardBy(client, subject) {
    const heard = [];
    client.subscribe(subject, { callback: (error, message) => error || heard.push(message.subject) });
    await client.flush();
    return heard;
  }

  beforeAll(async () => {
    pipeline = await startPipeline();
    accounts = natsAccounts();
    const login = accounts.addCluster("eu");
    nats = pipeline.own(await startNats({ args: accounts.args }));
    [backend, edge] = await Promise.all([startBackend("blue").then(pipeline.own), pipeline.startEdge()]);
    eu = await enlist("eu", login);
    hub = await connect({ servers: nats.url, user: accounts.hub.user, pass: accounts.hub.pass });
    manager = await hub.jetstreamManager();
  });
  afterAll(() => Promise.all([hub?.close(), pipeline?.stop()]));

  test("a cluster waits for a builder to make its streams, and then the whole pipeline works", async () => {
    await eu.watcher.waitForLog(({ err }) => err?.includes("no builder is there to make a stream"));
    await pipeline.startBuilder(accounts.hub.flags(nats.url));
    await expectWorking(eu);
    await eu.watcher.restart();
    await expectWorking(eu);
  });

  test("another cluster joins after two reloads, and nobody is disconnected", async () => {
    const login = accounts.addCluster("us");
    await nats.reload();
    await nats.reload();
    us = await enlist("us", login);
    await expectWorking(us);
    await expectWorking(eu);
    const output = pipeline.services.map((service) => service.output()).join();
    expect(output).not.toContain("lost the connection");
    expect(output).not.toContain(login.pass);
  });

  test("a cluster's request for a certificate is answered, and only in its own name", async () => {
    const signer = hub.subscribe("chancery.v1.*.csr", {
      callback: (_, asked) => asked.respond(asked.subject),
    });
    onTestFinished(() => signer.unsubscribe());
    await hub.flush();
    const ours = await logIn(eu.login);
    expect((await ours.request("chancery.v1.eu.csr")).string()).toBe("chancery.v1.eu.csr");
    await expect(ours.request("chancery.v1.us.csr")).rejects.toThrow(/Permissions Violation/);
  });

  test("it causes no message on another's subjects, nor a status of its own, even by a reply", async () => {
    const client = await logIn(eu.login);
    const subjects = ["us.csr", "us.object.x.y", "us.status.x", "eu.status.x"].map((s) => `chancery.v1.${s}`);
    const heard = await Promise.all(subjects.map((subject) => heardBy(hub, subject)));
    const consumer = (await client.request(`chancery.v1.eu.provision.${OURS[0]}.consumer`)).json().name;
    const answering = [
      `$JS.API.STREAM.INFO.${OURS[0]}`,
      `$JS.API.CONSUMER.MSG.NEXT.${OURS[0]}.${consumer}`,
      `chancery.v1.eu.provision.${OURS[0]}.stream`,
    ];
    const { created } = await manager.streams.info(THEIRS[0]);
    for (const subject of subjects) client.publish(subject);
    for (const reply of [...subjects, `$JS.API.STREAM.DELETE.${THEIRS[0]}`])
      for (const subject of answering) client.publish(subject, "", { reply });

    // Each is answered in order, so these come after whatever those caused.
    for (const subject of answering) await client.request(subject, "", { noMux: true, timeout: 30_000 });
    await hub.flush();
    expect(heard.flat()).toEqual([]);
    expect(await manager.streams.info(THEIRS[0])).toMatchObject({ created });
  });

  test("it hears nothing of another's objects, statuses or inbox", async () => {
    const client = await logIn(eu.login);
    const wanted = [">", "chancery.v1.us.>", "chancery.v1.*.object.>", "$JS.EVENT.>", "_R_.>"];
    const heard = await Promise.all(wanted.map((subject) => heardBy(client, subject)));
    const inboxes = await heardBy(client, "_INBOX.>");
    const [theirs, inbox] = [await logIn(us.login), createInbox()];
    await theirs.request(`$JS.API.STREAM.INFO.${THEIRS[0]}`, "", {
      reply: inbox,
      noMux: true,
      timeout: 30_000,
    });
    await expectWorking(us);
    await client.flush();
    expect(heard.flat()).toEqual([]);
    expect(inboxes.filter((subject) => subject === inbox || subject.includes(".us."))).toEqual([]);
  });

  test("JetStream lets it configure nothing, and read or purge nothing of another's", async () => {
    const client = await logIn(eu.login);
    const configuring = (stream) => [
      ...["CREATE", "UPDATE", "DELETE", "SNAPSHOT", "RESTORE"].map((verb) => `STREAM.${verb}.${stream}`),
      `CONSUMER.CREATE.${stream}`,
      `CONSUMER.CREATE.${stream}.name`,
      `CONSUMER.DURABLE.CREATE.${stream}.name`,
    ];
    const using = (stream) => [
      ...["STREAM.INFO", "STREAM.MSG.GET", "STREAM.MSG.DELETE", "STREAM.PURGE"].map(
        (api) => `${api}.${stream}`,
      ),
      ...["DIRECT.GET", "CONSUMER.LIST"].map((api) => `${api}.${stream}`),
      `CONSUMER.MSG.NEXT.${stream}.${consumers[stream]}`,
    ];
    const consumers = {};
    for (const stream of THEIRS) consumers[stream] = (await manager.consumers.list(stream).next())[0].name;
    const apis = [
      ...["STREAM.LIST", "STREAM.NAMES", `STREAM.PURGE.${OURS[1]}`],
      ...[...OURS, ...THEIRS, "new"].flatMap(configuring),
      ...THEIRS.flatMap(using),
    ];
    for (const api of apis)
      await expect(client.request(`$JS.API.${api}`, "{}", { timeout: 30_000 }), api).rejects.toMatchObject({
        code: ErrorCode.NoResponders,
      });
  });

  test("the hub makes it nothing on another's stream, and takes no settings from it", async () => {
    const client = await logIn(eu.login);
    const settings = JSON.stringify({ deliver_subject: "chancery.v1.us.csr" });
    const ask = async (stream) =>
      (
        await client.request(`chancery.v1.eu.provision.${stream}.consumer`, settings, { timeout: 30_000 })
      ).json();
    expect(await ask(THEIRS[0])).toEqual({ error: expect.stringContaining("only for its own streams") });
    const { config } = await manager.consumers.info(OURS[0], (await ask(OURS[0])).name);
    expect(config.deliver_subject).toBeUndefined();
  });
});
