import { afterAll, beforeAll, expect, onTestFailed, test, vi } from "vitest";
import { expectFlawless } from "../e2e/hosts.ts";
import { eventually, gatewayApiCrds, startBackend, startCluster, startLoad } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import {
  listIn,
  openTerminal,
  PATIENCE,
  podsOf,
  restrictedNamespace,
  serveDemo,
  showLogs,
  troublesIn,
} from "./installing.ts";

vi.setConfig({ testTimeout: 400_000 });

suite("the chart, in one cluster", ["cluster", "helm", "kubectl", "nats", "redis", "network"], () => {
  let cluster, backend, terminal, demo, load, proxies;

  const uidsIn = async (namespace) =>
    (await podsOf(cluster, namespace)).map(({ metadata }) => metadata.uid).sort();
  const secrets = async () =>
    Object.fromEntries(
      (await listIn(cluster, "/api/v1/secrets"))
        .filter(({ metadata }) => metadata.name.startsWith("chancery-"))
        .map(({ metadata, data }) => [metadata.name, data]),
    );

  beforeAll(async () => {
    [cluster, backend] = await Promise.all([
      startCluster({
        crds: false,
        serviceNames: true,
        controllers: ["horizontal-pod-autoscaler-controller"],
      }),
      startBackend("demo"),
    ]);
    terminal = openTerminal({ KUBECONFIG: cluster.kubeconfig, VERSION: "next" });
    await cluster.apply(restrictedNamespace());
  });
  afterAll(() => Promise.all([load?.stop(), cluster?.stop(), backend?.stop()]));

  test("says that the Gateway API must come first", async () => {
    const { stderr } = await terminal.attempt("helm install chancery ./deploy --namespace chancery");
    expect(stderr).toMatch(/the cluster lacks the Gateway API; apply its CRDs first/);
    await cluster.installCrds(gatewayApiCrds());
  });

  test("one install serves a host, and a rotation reaches its proxies", async () => {
    onTestFailed(() => showLogs(cluster));
    await terminal.follow("--namespace chancery --create-namespace --set");
    demo = await serveDemo(cluster, terminal, backend);
    await terminal.run("kubectl rollout status deployment/chancery-proxy-web");
    proxies = await uidsIn("default");
    load = await startLoad({ ...demo.target, pause: 50 });
    await demo.expectRotation();
  });

  test("the console takes its token, and finds nothing broken", async () => {
    await terminal.follow("console-read");
    const pods = await podsOf(cluster, "chancery");
    const { status } = pods.find(({ metadata }) => metadata.name.startsWith("chancery-console"));
    await eventually(
      () => terminal.run(`chancery check --token-file token --console http://${status.podIP}:18080`),
      PATIENCE,
    );
  });

  test("an upgrade replaces every service and no proxy, with no failed request", async () => {
    onTestFailed(() => showLogs(cluster));
    const before = await secrets();
    await terminal.follow("helm upgrade");
    await eventually(async () => {
      const images = (await podsOf(cluster, "chancery")).map(({ spec }) => spec.containers[0].image);
      expect(images.filter((image) => image.includes("chancery"))).toEqual(
        Array(9).fill("example.test/chancery:next"),
      );
    }, PATIENCE);
    await demo.expectRotation();
    expect(await uidsIn("default")).toEqual(proxies);
    expect(await secrets()).toEqual(before);
    expect(load.report.errors).toEqual([]);
  });

  test("no service was refused a right, or crashed", () => {
    expect(troublesIn(cluster)).toEqual([]);
  });

  test("only the operator may write Secrets, and the hub's services may do nothing", async () => {
    const may = async (part, what) =>
      (
        await terminal.attempt(
          `kubectl auth can-i ${what} --as system:serviceaccount:chancery:chancery-${part}`,
        )
      ).stdout.trim();
    expect(await may("operator", "update secrets")).toBe("yes");
    for (const [part, what] of [
      ["watcher", "update secrets"],
      ["watcher", "patch lease/chancery-operator-local -n chancery"],
      ["operator", "delete ingresses"],
      ["secrets", "get secret/another -n chancery"],
      ["builder", "list secrets -n chancery"],
    ])
      expect(await may(part, what), `${part}: ${what}`).toBe("no");
  });

  test("join refuses, since no other cluster reaches the bundled NATS", async () => {
    const outcome = await terminal.attempt(
      'chancery join --cluster eu --kubeconfig "$KUBECONFIG" --namespace chancery',
    );
    expect(outcome).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(/^error: .*set nats.url to your own\n$/),
    });
  });

  test("an uninstall leaves the proxies, their load balancer and the Secrets, and a new install takes them up", async () => {
    onTestFailed(() => showLogs(cluster));
    await terminal.run(`echo mine > password && kubectl -n chancery patch secret chancery-logins --type merge \\
      --patch '{"data": {"redis-builder": "'$(base64 password)'"}}'`);
    const before = await secrets();
    await terminal.follow("helm uninstall");
    await eventually(
      async () => expect(await listIn(cluster, "/api/v1/namespaces/chancery/pods")).toEqual([]),
      PATIENCE,
    );
    expect(await secrets()).toEqual(before);

    const singles = ["builder", "watcher", "operator"].map((part) => `${part}.replicas=1`);
    await terminal.run(
      `helm install chancery ./deploy -n chancery --set ${singles},edge.autoscaling.enabled=false,edge.replicas=1 --wait`,
    );
    await demo.expectRotation();
    expect(await uidsIn("default")).toEqual(proxies);
    expect(await secrets()).toEqual(before);
    await expectFlawless([load]);
  });
});
