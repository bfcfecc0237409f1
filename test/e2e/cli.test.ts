import { readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import { eventually, manifests, runChancery, startPipeline, tempDir } from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { gatewayOf, routeOf } from "./hosts.ts";

const COMMANDS = ["dev", "init", "watcher", "builder", "edge", "console", "bootstrap", "render"];

function folderWith(files) {
  const folder = tempDir("manifests");
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

async function expectCannotRun(line, message, options) {
  const { status, stdout, stderr } = await runChancery(line.split(" "), { timeout: 30_000, ...options });
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
  return stdout;
}

test("--help lists every command, and each has its own with an example", async () => {
  const { status, stdout } = await runChancery(["--help"]);
  expect(status).toBe(0);
  for (const command of COMMANDS) {
    expect(stdout).toMatch(new RegExp(`^  ${command} `, "m"));
    const help = await runChancery([command, "--help"]);
    expect(help).toMatchObject({ status: 0, stderr: "" });
    expect(help.stdout).toContain(`Example:\n  chancery ${command} `);
    expect(help.stdout).toContain("CHANCERY_");
  }
});

describe("a command that cannot run says why in one line", () => {
  const cwd = tempDir("cwd");
  const EDGE = "edge --redis redis://127.0.0.1:1";
  const CONSOLE = "console --redis redis://127.0.0.1:1";
  const WATCHER = "watcher --cluster eu --nats nats://127.0.0.1:1 --seal-key keys/seal.pub";

  beforeAll(() => runChancery(["init", "--out", "keys"], { cwd }));

  test.for([
    ["rendr", /unknown command 'rendr'.*render/],
    ["certs revew shop/tls", /unknown command 'certs revew'.*renew, block/],
    ["certs renew shop/tls more", /too many arguments for 'renew'/],
    ["ca stats", /unknown command 'stats'.*status/],
    ["bootstrap --fleet a --xds a:1 --sotww", /unknown option '--sotww'/],
    ["bootstrap --fleet a", /--xds/],
    ["bootstrap --fleet A_B --xds a:1", /--fleet "A_B"/],
    ["bootstrap --fleet a --xds a", /--xds "a": write HOST:PORT/],
    ["bootstrap --fleet a --xds a:1 --admin-port 9 --ops-port 9", /--ops-port .*two different ports/],
    ["init --out keys/seal.pub", /keys\/seal.pub/],
    ["explain demo.localhost", /"demo.localhost": write a URL/],
    ["certs block e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855", /hash of no input/],
    ["verify --dir .", /name a proxy/],
    ["verify --dir . --provisioned chancery", /needs the operator's --cluster/],
    ["join --cluster eu", /--kubeconfig FILE/],
    ["render absent.yaml", /absent.yaml: no such file/],
    ["dev --no-envoy --xds-port 70000", /--xds-port "70000"/],
    ["dev --no-envoy --xds-port 0 --dir absent", /--dir "absent"/],
    ["dev --no-envoy --xds-port 0 --dir keys/seal.pub", /--dir "keys\/seal.pub"/],
    [`${WATCHER} --kubeconfig absent`, /--kubeconfig "absent"/],
    [`${WATCHER} --dir . --kubeconfig absent`, /cannot be used with/],
    [`${WATCHER} --dir . --seal-key keys/seal.key`, /--seal-key "keys\/seal.key"/],
    [`${EDGE} --insecure --unseal-key absent`, /--unseal-key "absent".*chancery init/],
    [`${EDGE} --insecure --unseal-key keys/seal.pub`, /--unseal-key "keys\/seal.pub"/],
    [`${CONSOLE} --listen 0.0.0.0:0`, /needs a token; pass --read-token-file/],
    [`${CONSOLE} --read-token-file absent`, /--read-token-file "absent".*openssl rand/],
    [`${CONSOLE} --write-token-file keys/seal.pub`, /--write-token-file "keys\/seal.pub": a token is/],
    [`${CONSOLE} --trace-url javascript:{traceId}`, /--trace-url .*write a URL such as/],
    ["builder --nats nats://127.0.0.1:1 --redis 127.0.0.1:6379", /--redis: write a URL/],
  ])("%s", ([line, message]) => expectCannotRun(line, message, { cwd }));

  test.for(["false", "0", "", "flase"])("CHANCERY_INSECURE=%j is off", (value) =>
    expectCannotRun(`${EDGE} --unseal-key keys/seal.key`, /pass --insecure/, {
      cwd,
      env: { CHANCERY_INSECURE: value },
    }),
  );

  test("a port that is taken", async ({ onTestFinished }) => {
    const server = createServer();
    const port = await listen(server, "127.0.0.1");
    onTestFinished(() => void server.close());
    await expectCannotRun(`dev --no-envoy --xds-port ${port}`, /cannot serve xDS on .*free port/, { cwd });
    await expectCannotRun(`dev --no-envoy --xds-port 0 --console-port ${port}`, /cannot serve the console/, {
      cwd,
    });
    await expectCannotRun(
      `dev --no-envoy --xds-port 0 --console-port 0 --ops-listen 127.0.0.1:${port}`,
      /--ops-listen/,
      {
        cwd,
      },
    );
  });
});

test("flags come from the environment, the command line wins, and the admin port is on loopback", async () => {
  const env = {
    CHANCERY_FLEET: "a",
    CHANCERY_XDS: "hub:1",
    CHANCERY_ADMIN_PORT: "9901",
    CHANCERY_SOTW: "true",
  };
  const { stdout } = await runChancery(["bootstrap", "--fleet", "b"], { env });
  expect(JSON.parse(stdout)).toMatchObject({
    node: { cluster: "b" },
    admin: { address: { socket_address: { address: "127.0.0.1", port_value: 9901 } } },
    dynamic_resources: { ads_config: { api_type: "GRPC" } },
  });
});

test("init keeps private keys private, and never replaces one", async () => {
  const out = join(tempDir("init"), "new/keys");
  const contents = () => readdirSync(out).map((file) => readFileSync(join(out, file), "utf8"));
  expect((await runChancery(["init", "--out", out])).status).toBe(0);
  expect(readdirSync(out).sort()).toEqual(["ca.crt", "ca.key", "seal.key", "seal.pub"]);
  for (const file of ["ca.key", "seal.key"]) expect(statSync(join(out, file)).mode & 0o077).toBe(0);

  const first = contents();
  expect(await runChancery(["init", "--out", out])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^kept/),
  });
  expect(contents()).toEqual(first);
  rmSync(join(out, "seal.pub"));
  await expectCannotRun(`init --out ${out}`, /seal.pub is missing/);
});

describe("render", () => {
  let objects, leaves;
  const render = (files, ...flags) => runChancery(["render", folderWith(files), ...flags]);

  beforeAll(async () => {
    ({ objects, leaves } = await gatewayOf(["a", "b"], { name: "blue", address: "10.0.0.1", port: 80 }));
  });

  test("gives the same for reordered, split and Windows files, and no key", async () => {
    const plain = await render({ "all.yaml": manifests.toYaml(...objects) });
    expect(plain).toMatchObject({ status: 0, stderr: "" });
    expect(plain.stdout).toContain(leaves.a.cert.split("\n")[1]);
    expect(plain.stdout).not.toContain(leaves.a.key.split("\n")[2]);
    expect(plain.stdout).toMatch(/private_key:[\s\S]{0,40}redacted/);

    for (const files of [
      { "all.yaml": manifests.toYaml(...objects.toReversed()) },
      { "all.yml": `\ufeff${manifests.toYaml(...objects).replaceAll("\n", "\r\n")}` },
      Object.fromEntries(objects.map((object, index) => [`${99 - index}.json`, JSON.stringify(object)])),
    ]) {
      expect(await render(files)).toEqual(plain);
    }
  });

  test("warns of names that lead nowhere, and exits 0", async () => {
    const listeners = [manifests.httpListener({ port: 80 })];
    const gateway = manifests.gateway("other", { listeners });
    const { status, stderr } = await render({
      "good.yaml": manifests.toYaml(...objects),
      "a.yaml": manifests.toYaml(manifests.httpRoute("lost", { gateway: "wbe", backend: "blue" })),
      "b.yaml": manifests.toYaml(manifests.listenerSet("lost", { gateway: "wbe", listeners })),
      "c.yaml": manifests.toYaml({ ...gateway, spec: { listeners, gatewayClassName: "chancry" } }),
      "d.yaml": manifests.toYaml(
        manifests.service("red", { ports: [{ name: "web", port: 80 }] }),
        manifests.endpointSlice("red", { address: "10.0.0.2", port: 80 }),
      ),
    });
    expect(stderr.trim().split("\n")).toEqual([
      expect.stringMatching(/a\.yaml:\d: warning: .*parentRefs\[0\]: Gateway default\/wbe is not in/),
      expect.stringMatching(/b\.yaml:\d: warning: .*parentRef: Gateway default\/wbe is not in/),
      expect.stringMatching(/c\.yaml:\d: warning: .*GatewayClass chancry is not in/),
      expect.stringMatching(/d\.yaml:\d: warning: .*no port named "web" \(they have "http"\)/),
    ]);
    expect(status).toBe(0);
  });

  test("shows a cluster's part of a global fleet, given the hub file", async () => {
    const merged = [
      fleet("world", "Global"),
      classOf("world"),
      ...objects.filter(({ kind }) => kind !== "GatewayClass"),
    ];
    const files = { "all.yaml": manifests.toYaml(...merged) };
    const hub =
      "clusters: [{ name: eu }]\nfleets: [{ name: world, members: [{ cluster: eu, hostnames: [a.example.test] }] }]";
    const flags = [
      "--cluster",
      "eu",
      "--hub",
      join(folderWith({ "hub.yaml": hub }), "hub.yaml"),
      "-o",
      "json",
    ];
    const { stdout, stderr } = await render(files, ...flags);
    expect(JSON.parse(stdout).fleets).toMatchObject([{ name: "world", secrets: [{ name: "eu/default/a" }] }]);
    expect(stderr).toContain("cluster eu may not serve b.example.test in fleet world");
  });

  test("names the file and line of each problem, exits 1, and still prints the rest", async () => {
    const files = {
      "good.yaml": manifests.toYaml(...objects),
      "broken.yaml": "kind: Service\nmetadata:\n\tname: x\n",
      "astray.yaml": `# One\n# Two\n${manifests.toYaml(routeOf("c", "absent", { hostnames: [] }))}`,
    };
    const { status, stdout, stderr } = await render(files, "-o", "json");
    expect(stderr).toMatch(/broken\.yaml:3\b/);
    expect(stderr).toMatch(/astray\.yaml:3\b.*HTTPRoute default\/c.*absent/);
    expect(status).toBe(1);
    expect(JSON.parse(stdout).fleets).toMatchObject([{ name: "local.default.web" }]);
  });
});

suite("each service's ops endpoint", ["nats", "redis"], () => {
  let pipeline;

  beforeAll(async () => {
    pipeline = await startPipeline({ env: { CHANCERY_OPS_LISTEN: "127.0.0.1:0" } });
    await Promise.all([
      pipeline.startWatcher("eu", ["--dir", folderWith({})]),
      pipeline.startBuilder(),
      pipeline.startEdge(),
    ]);
  });

  afterAll(() => pipeline?.stop());

  async function get(service, path) {
    const { address } = await service.waitForLog("serving metrics");
    const response = await fetch(`http://${address}${path}`);
    return { status: response.status, text: await response.text() };
  }

  const expectOfAll = async (path, expected) => {
    for (const service of pipeline.services) {
      await eventually(async () => expect(await get(service, path)).toMatchObject(expected));
    }
  };

  test("serves metrics, health and readiness", async () => {
    await expectOfAll("/metrics", { status: 200, text: expect.stringMatching(/^chancery_/m) });
    await expectOfAll("/readyz", { status: 200 });
    await expectOfAll("/other", { status: 404 });
  });

  test("without NATS and Redis, is alive but unready, and stops cleanly, even if it started so", async () => {
    await Promise.all([pipeline.nats.stop(), pipeline.redis.stop()]);
    await pipeline.startBuilder();
    await expectOfAll("/readyz", { status: 503, text: expect.stringMatching(/NATS|Redis/) });
    await expectOfAll("/healthz", { status: 200 });
    expect(await Promise.all(pipeline.services.map((service) => service.stop()))).toEqual([0, 0, 0, 0]);
    for (const service of pipeline.services) expect(service.output()).not.toContain("not every part stopped");
  });
});
