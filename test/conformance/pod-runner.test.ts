import { Resolver } from "node:dns/promises";
import { afterAll, beforeAll, expect, test } from "vitest";
import { exchange } from "../kit/clients/exchange.ts";
import { spareAddress, startCluster, UNUSABLE_ADDRESS } from "../kit/cluster/cluster.ts";
import { CAN_CHANGE_USER } from "../kit/cluster/jail.ts";
import { eventually } from "../kit/eventually.ts";
import { suite } from "../kit/suite.ts";

const object = (kind, name, rest) => ({
  apiVersion: "v1",
  kind,
  metadata: { name, labels: { app: name } },
  ...rest,
});
const balancer = (name, app, port, more = {}) =>
  object("Service", name, { spec: { type: "LoadBalancer", selector: { app }, ports: [port], ...more } });
const shell = (name, script, container = {}, spec = {}) =>
  object("Pod", name, {
    spec: {
      containers: [{ name: "main", image: "envoy", command: ["sh", "-c", script], ...container }],
      ...spec,
    },
  });

suite("the pod runner", ["cluster", "echo-basic", "network"], () => {
  let cluster;
  beforeAll(async () => {
    cluster = await startCluster({ crds: false });
  });
  afterAll(() => cluster?.stop());

  const logOf = async (pod, query = "") =>
    (await cluster.request("GET", `/api/v1/namespaces/default/pods/${pod}/log${query}`)).body;
  const statusOf = async (manifest) => (await cluster.get(manifest)).status;
  const addressOf = (service) => eventually(async () => (await statusOf(service)).loadBalancer.ingress[0].ip);

  test("a Deployment's Pods share a load balancer's traffic, at the address asked for", async () => {
    const env = [{ name: "POD_NAME", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }];
    const template = {
      metadata: { labels: { app: "echo" } },
      spec: { containers: [{ name: "echo", image: "example.org/echo-basic:v1", env }] },
    };
    const spec = { replicas: 2, selector: { matchLabels: { app: "echo" } }, template };
    const [host, port] = [await spareAddress(), { port: 80, targetPort: 3000 }];
    const refused = balancer("refused", "echo", port, { loadBalancerIP: UNUSABLE_ADDRESS });
    const service = balancer("echo", "echo", port, { loadBalancerIP: host });
    await cluster.apply(refused);
    await cluster.apply(service, { ...object("Deployment", "echo", { spec }), apiVersion: "apps/v1" });

    expect(await addressOf(service)).toBe(host);
    expect((await statusOf(refused)).loadBalancer).toEqual({});
    const answered = new Set();
    await eventually(async () =>
      expect(answered.add(JSON.parse((await exchange({ host })).body).pod).size).toBe(2),
    );
  });

  test("the DNS image answers its Corefile's zones over UDP, and forwards nothing", async () => {
    const Corefile = ".:53 {\n  forward . 10.216.0.53\n}\nknown.test:53 {\n  whoami\n}\n";
    const volumeMounts = [{ name: "conf", mountPath: "/conf" }];
    const containers = [{ name: "dns", image: "coredns", args: ["-conf", "/conf/Corefile"], volumeMounts }];
    const service = balancer("dns", "dns", { port: 53, protocol: "UDP" });
    await cluster.apply(
      service,
      object("ConfigMap", "dns", { data: { Corefile } }),
      object("Pod", "dns", { spec: { containers, volumes: [{ name: "conf", configMap: { name: "dns" } }] } }),
    );
    const resolver = new Resolver({ timeout: 500, tries: 1 });
    resolver.setServers([await addressOf(service)]);
    await eventually(() => expect(resolver.resolve4("known.test")).rejects.toThrow("ENODATA"));
    await expect(resolver.resolve4("other.test")).rejects.toThrow("EREFUSED");
  });

  test("a container has its user, sysctls, variables and read-only root, and its log is served", async () => {
    const script =
      "id -u; cat /proc/sys/net/ipv4/ip_unprivileged_port_start; echo '$(B) $$(B)'; touch /tmp/x 2>&1";
    const env = [
      { name: "A", value: "a" },
      { name: "B", value: "$(A)b" },
    ];
    const sysctls = [{ name: "net.ipv4.ip_unprivileged_port_start", value: "7" }];
    const pod = shell(
      "settings",
      script,
      { env, securityContext: { readOnlyRootFilesystem: true } },
      { restartPolicy: "Never", securityContext: { runAsUser: 1234, sysctls } },
    );
    await cluster.apply(pod);
    await eventually(async () => expect((await statusOf(pod)).phase).toBe("Failed"));
    expect((await logOf("settings")).split("\n").slice(0, 4)).toEqual([
      CAN_CHANGE_USER ? "1234" : "0",
      "7",
      "ab $(B)",
      expect.stringContaining("Read-only file system"),
    ]);
    expect(await logOf("settings", "?sinceTime=2999-01-01T00:00:00Z")).toBe("");
  });

  test("a Pod waits for its Secret, follows it, and is ready only while its probe passes", async () => {
    const secret = (state) => object("Secret", "state", { data: { state: btoa(state) } });
    const readinessProbe = {
      exec: { command: ["grep", "good", "/s/state"] },
      periodSeconds: 1,
      failureThreshold: 1,
    };
    const pod = shell(
      "probed",
      "exec sleep 600",
      { readinessProbe, volumeMounts: [{ name: "s", mountPath: "/s" }] },
      { volumes: [{ name: "s", secret: { secretName: "state" } }] },
    );
    const expectContainer = (expected) =>
      eventually(async () => expect((await statusOf(pod)).containerStatuses).toMatchObject([expected]));
    await cluster.apply(pod);
    await expectContainer({ state: { waiting: { message: expect.stringContaining("state") } } });
    await cluster.apply(secret("good"));
    await expectContainer({ ready: true });
    await cluster.apply(secret("bad"));
    await expectContainer({ ready: false, restartCount: 0, state: { running: {} } });
  });

  test("deletion runs the hook, then sends SIGTERM, and kills what ignores it", async () => {
    const script = "trap 'cat /tmp/hook; echo TERM' TERM; echo up; for i in `seq 600`; do sleep 0.1; done";
    const lifecycle = { preStop: { exec: { command: ["sh", "-c", "echo hook >/tmp/hook"] } } };
    const pod = shell("stubborn", script, { lifecycle }, { terminationGracePeriodSeconds: 2 });
    await cluster.apply(pod);
    await eventually(async () => expect(await logOf("stubborn")).toBe("up\n"));
    await cluster.delete(pod);
    await eventually(() => expect(cluster.get(pod)).rejects.toThrow("404"));
    expect(cluster.logs()["default/stubborn/main"]).toBe("up\nhook\nTERM\n");
    expect(cluster.logs()["pod-runner"]).toBe("");
  });
});
