import { appendFileSync, copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFailed, test, vi } from "vitest";
import { expectFlawless } from "../e2e/hosts.ts";
import { yamlIn } from "../kit/documented.ts";
import {
  eventually,
  gatewayApiCrds,
  hostAddress,
  manifests,
  pki,
  request,
  startBackend,
  startCluster,
  startLoad,
  startNats,
  startRedis,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { seriesIn } from "../monitoring/exposition.ts";
import {
  openTerminal,
  PATIENCE,
  podsOf,
  restrictedNamespace,
  serveDemo,
  showLogs,
  troublesIn,
} from "./installing.ts";

vi.setConfig({ testTimeout: 400_000 });

const METRICS_NAME = "chancery-metrics.chancery.svc";

suite(
  "the chart, as a hub and a workload cluster",
  ["cluster", "helm", "kubectl", "nats", "redis", "network"],
  () => {
    let hub, eu, nats, redis, backend, terminal, demo;

    const pathOf = (file) => join(terminal.cwd, file);
    const fillIn = (file, change) => terminal.save(file, change(readFileSync(pathOf(file), "utf8")));

    /** With the shipped logins, and NATS over TLS. */
    async function startServers() {
      const { cert, key } = await pki.issue({ names: [hostAddress] });
      const files = { "nats.crt": cert, "nats.key": key, "ca.crt": await pki.ca(), nats: "of-the-hub\n" };
      for (const [file, text] of Object.entries(files)) terminal.save(file, text);
      fillIn("deploy/nats/accounts.conf", (text) => text.replace("@PASSWORD@", "of-the-hub"));
      fillIn("deploy/redis/users.conf", (text) =>
        text.replace(/@(\w+)_PASSWORD@/g, (_, user) => {
          terminal.save(`redis-${user.toLowerCase()}`, `of-${user}\n`);
          return `of-${user}`;
        }),
      );
      const tls = `tls { cert_file: "${pathOf("nats.crt")}", key_file: "${pathOf("nats.key")}" }\n`;
      appendFileSync(pathOf("deploy/nats/accounts.conf"), tls);
      const users = ["--include", pathOf("deploy/redis/users.conf"), "--user", "default", "off"];
      [nats, redis] = await Promise.all([
        startNats({ args: ["--config", pathOf("deploy/nats/accounts.conf"), "--addr", hostAddress] }),
        startRedis({ args: ["--bind", hostAddress, "--protected-mode", "no", ...users] }),
      ]);
    }

    /** Over TLS, as the ServiceMonitor would. */
    async function valuesOf(part, metric, labels = {}) {
      const { status } = (await podsOf(eu, "chancery")).find(({ metadata }) => metadata.name.includes(part));
      const { body } = await request({
        address: status.podIP,
        port: 9090,
        servername: METRICS_NAME,
        path: "/metrics",
      });
      return seriesIn(body)
        .filter(
          (one) => one.name === metric && Object.keys(labels).every((key) => one.labels[key] === labels[key]),
        )
        .map(({ value }) => value);
    }
    const expectMetric = (part, metric, labels, value) =>
      eventually(async () => expect(await valuesOf(part, metric, labels)).toEqual([value]), PATIENCE);

    beforeAll(async () => {
      [hub, eu, backend] = await Promise.all([
        startCluster({ crds: false, serviceNames: true }),
        startCluster({ crds: gatewayApiCrds(), serviceNames: true }),
        startBackend("demo"),
      ]);
      terminal = openTerminal({ KUBECONFIG: eu.kubeconfig });
      copyFileSync(hub.kubeconfig, pathOf("hub.conf"));
      copyFileSync(eu.kubeconfig, pathOf("eu.conf"));
      await startServers();
    });
    afterAll(() => Promise.all([hub, eu, nats, redis, backend].map((part) => part?.stop())));

    test("the hub runs on servers of its own", async () => {
      onTestFailed(() => showLogs(hub));
      await terminal.follow("create secret generic chancery-logins");
      const values = yamlIn("install.md", "shape: hub")
        .replace("nats.example.com:4222", `${hostAddress}:${nats.port}`)
        .replace("redis.example.com:6379", `${hostAddress}:${redis.port}`);
      terminal.save(
        "hub.yaml",
        `${values}builder: { replicas: 1 }\nedge: { replicas: 1, autoscaling: { enabled: false } }\n`,
      );
      await terminal.follow("--values hub.yaml");
      const parts = (await podsOf(hub, "chancery")).map(({ spec }) => spec.containers[0].name);
      expect(parts.sort()).toEqual(["builder", "console", "edge"]);
    });

    test("join gives the same each time, and none of the hub's private keys", async () => {
      const { stderr } = await terminal.follow("chancery join");
      const values = readFileSync(pathOf("eu.yaml"), "utf8");
      expect(values.match(/BEGIN PRIVATE KEY/g)).toHaveLength(1);
      await terminal.follow("chancery join");
      expect(readFileSync(pathOf("eu.yaml"), "utf8")).toBe(values);

      expect(stderr).not.toContain("hubFile.clusters");
      const other = await terminal.run(
        "chancery join --cluster us --kubeconfig hub.conf --namespace chancery",
      );
      expect(other.stderr).toContain("Add {name: us} to hubFile.clusters");

      appendFileSync(pathOf("deploy/nats/clusters.conf"), stderr.split("reload each twice:")[1]);
      await nats.reload();
      await nats.reload();
    });

    test("the cluster joins with it, serves a host, and verifies its proxies", async () => {
      onTestFailed(() => [hub, eu].forEach(showLogs));
      const leaf = { ...(await pki.issue({ names: [METRICS_NAME] })), ca: await pki.ca() };
      await eu.apply(restrictedNamespace(), manifests.tlsSecret("chancery/metrics", leaf));
      const more = [
        "watcher: { replicas: 1 }",
        "operator: { replicas: 1 }",
        "verify: { args: [--interval=2s] }",
        "metrics: { tls: { source: secret, secret: metrics } }",
      ];
      appendFileSync(pathOf("eu.yaml"), more.join("\n"));
      await terminal.follow("--values eu.yaml");
      demo = await serveDemo(eu, terminal, backend);
      await demo.expectRotation();
      await expectMetric("verify", "chancery_verify_findings", { outcome: "ok" }, 2);
      await expectMetric("watcher", "chancery_hub_reachable", {}, 1);
      await expectMetric("standby", "chancery_standby_serving", {}, 0);
      expect([hub, eu].flatMap(troublesIn)).toEqual([]);
    });

    test("with the hub gone, the standby takes a rotation to the proxies, and the local alerts have their series", async () => {
      onTestFailed(() => showLogs(eu));
      const load = await startLoad({ ...demo.target, pause: 50 });
      await Promise.all([
        terminal.run("helm uninstall chancery --kubeconfig hub.conf -n chancery"),
        nats.stop(),
      ]);
      await expectMetric("watcher", "chancery_hub_reachable", {}, 0);
      await expectMetric("standby", "chancery_standby_serving", {}, 1);
      await demo.expectRotation();
      const expiry = "chancery_certificate_expiry_timestamp_seconds";
      await expectMetric(
        "standby",
        expiry,
        { secret: "default/demo" },
        expect.toSatisfy((at) => at > Date.now() / 1000),
      );
      await expectFlawless([load]);

      const balancer = await hub.get(manifests.service("chancery/chancery-edge"));
      expect(balancer.status.loadBalancer.ingress).toHaveLength(1);
    });
  },
);
