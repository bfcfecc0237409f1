import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { eventually, startPipeline } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { askingAt } from "./asking.ts";
import { deploy, FLEET, FORMS, inDirectory } from "./deployment.ts";
import { startPlainEdge } from "./edges.ts";
import { forgeFleet } from "./forged-fleet.ts";
import { expectServed, issueFor } from "./hosts.ts";

const HOSTS = ["a", "b", "c"];
const SECRET = "secret/eu/default/a";

const chainOf = ({ message }) => message.tls_certificate.certificate_chain.inline_string;

suite("a secret that a proxy refuses", ["nats", "redis", "envoy", "network"], () => {
  let pipeline, hub, lateEdge, cli;

  beforeAll(async () => {
    pipeline = await startPipeline();
    [hub, lateEdge, cli] = await Promise.all([
      deploy(pipeline, inDirectory, HOSTS),
      startPlainEdge(pipeline),
      pipeline.startConsole().then(({ url }) => askingAt(url)),
    ]);
  });

  afterAll(() => pipeline?.stop());

  test.for(FORMS)("harms neither a running Envoy nor a fresh one, in $form form", async ({ form, sotw }) => {
    const fleet = await forgeFleet(hub.store, FLEET, `poisoned-${form}`);
    async function startProxy(xds) {
      const envoy = await hub.startProxy({ fleet: fleet.name, sotw, xds });
      onTestFinished(envoy.stop);
      return envoy;
    }
    const expectBlamed = (edges) =>
      eventually(async () => {
        const reports = await hub.store.reports.progress(fleet.name).read();
        const blamed = reports.map(({ notice }) => notice.nacks.map(({ resource }) => resource));
        expect(blamed).toEqual(Array(edges).fill([SECRET]));
      });
    async function expectListenerEditOn(envoys, limit) {
      await fleet.edit("listener/port-8443", (listener) => {
        listener.per_connection_buffer_limit_bytes = { value: limit };
      });
      for (const envoy of envoys) {
        await eventually(async () => {
          const [{ active_state }] = (await envoy.configDump("resource=dynamic_listeners")).configs;
          expect(active_state.listener.per_connection_buffer_limit_bytes).toBe(limit);
        });
      }
      for (const host of HOSTS) await expectServed(envoys, host, hub.leaves[host]);
    }

    const running = await startProxy(hub.edge);
    await running.ready();
    // A certificate for another key, which the gate would never have passed.
    const { cert } = await issueFor("a");
    await fleet.edit(SECRET, ({ tls_certificate }) => {
      tls_certificate.certificate_chain = { inline_string: cert };
    });
    await expectListenerEditOn([running], 11_111);
    await expectBlamed(1);

    // This edge has never seen the good form, and this Envoy gets the bad one among the others.
    const fresh = await startProxy(lateEdge);
    await expectBlamed(2);
    await expectListenerEditOn([running, fresh], 22_222);
    await expectBlamed(2);
  });

  test("is followed by the last good one, and is blamed on its Secret alone", async () => {
    const good = hub.leaves.a;
    const isNew = (secret) =>
      secret.name === "eu/default/a" && !chainOf(secret).includes(good.cert.split("\n")[2]);
    const judge = ({ resources }) =>
      resources.some(isNew) ? "Failed to load certificate chain from <inline>" : undefined;
    const client = hub.openXds({ xds: lateEdge, judge, node: "choosy" });
    client.subscribe("secret", ["eu/default/a", "eu/default/b"]);
    await eventually(() => expect(client.responses).toHaveLength(1));

    await hub.rotate("a");
    await eventually(() => expect(client.responses).toHaveLength(3));
    const [first, , restored] = client.responses.map(({ resources }) =>
      resources.find(({ name }) => name.endsWith("/a")),
    );
    expect(restored).toEqual(first);

    await cli.until(["trace", "secret/default/a"], /1 proxy refused it: choosy.*<inline>/s);
    expect((await cli.run("trace", "secret/default/b")).stdout).not.toContain("refused");
    const [{ generic_xds_configs }] = await lateEdge.clientStatus({
      node_matchers: [{ node_id: { exact: "choosy" } }],
    });
    expect(generic_xds_configs).toMatchObject([
      {
        name: "eu/default/a",
        client_status: "NACKED",
        error_state: { details: expect.stringContaining("<inline>") },
      },
      { name: "eu/default/b", client_status: "ACKED" },
    ]);
    expect(client.responses).toHaveLength(3);
  });
});
