import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { CATALOG } from "@chancery/model";
import { expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { createProgram } from "../../services/cli/src/program.ts";
import { repositoryRoot, tools } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { expectPromtoolAccepts, yamlFile } from "../monitoring/promtool.ts";
import { rules } from "../monitoring/shipped.ts";

const CHART = join(repositoryRoot, "deploy");
const HUB = { shape: "hub", nats: { url: "tls://a:4222,tls://b:4222" } };
const WORKLOAD = { ...HUB, shape: "workload", cluster: "eu", edge: { address: "[fd00::1]:18000" } };
const EVERYTHING = {
  ipv6: true,
  cluster: "123",
  secretGrace: 0,
  hubFile: { clusters: [{ name: "123" }] },
  nats: { url: "tls://a:4222", tlsSecret: "nats-tls", creds: true },
  redis: { url: "rediss+sentinel://me@a,b/main", tlsSecret: "redis-tls", users: false, sentinelUser: "me" },
  console: { tlsSecret: "console-tls" },
  operator: { cutovers: true, podSelectors: true },
  standby: { enabled: true, stateClaim: "state" },
  verify: { enabled: true },
  metrics: { monitors: true, dashboard: true, labels: { release: "p" }, tls: { source: "openshift" } },
  networkPolicy: { consoleFrom: [{ namespaceSelector: {} }] },
  pod: {
    env: [{ name: "TZ", value: "UTC" }],
    annotations: { a: "b" },
    volumes: [{ name: "more", emptyDir: {} }],
    volumeMounts: [{ name: "more", mountPath: "/more" }],
    securityContext: { runAsUser: null, runAsGroup: null, fsGroup: null },
  },
};
const VARIANTS = Object.entries({
  "one cluster": {},
  "a hub": HUB,
  "a workload cluster": WORKLOAD,
  "every option": EVERYTHING,
});

suite("the chart", ["helm", "promtool"], () => {
  const helm = (command, values) =>
    spawnSync(tools.path("helm"), [...command, CHART, "--namespace", "ns", "--values", yamlFile(values)], {
      encoding: "utf8",
    });

  function render(values) {
    const { status, stdout, stderr } = helm(["template", "r"], values);
    expect(status, stderr).toBe(0);
    const documents = parseAllDocuments(stdout);
    expect(documents.flatMap(({ errors }) => errors)).toEqual([]);
    return documents.flatMap((document) => document.toJS() ?? []);
  }
  const all = (objects, kind) => objects.filter((object) => object.kind === kind);
  const namesOf = (objects, kind) =>
    all(objects, kind)
      .map(({ metadata }) => metadata.name.replace("r-", ""))
      .sort();
  const podsOf = (objects) => all(objects, "Deployment").map(({ spec }) => spec.template);

  test.each(VARIANTS)(
    "for %s passes lint, and gives each service flags that it has and files that it mounts",
    (_, values) => {
      expect(helm(["lint", "--strict"], values).status).toBe(0);
      const ours = podsOf(render(values))
        .map(({ spec }) => spec)
        .filter(({ containers }) => !containers[0].command);
      expect(ours.length).toBeGreaterThan(2);
      for (const {
        containers: [{ args, volumeMounts }],
        volumes,
      } of ours) {
        const [name, ...flags] = args;
        const command = createProgram().commands.find((one) => one.name() === name);
        expect(command.parseOptions(flags)).toEqual({ operands: [], unknown: [] });
        expect(
          command.options.filter((one) => one.mandatory && !command.opts()[one.attributeName()]),
        ).toEqual([]);

        for (const [, folder, file] of flags.join(" ").matchAll(/\/etc\/chancery\/([\w-]+)\/?(\S*)/g)) {
          expect((volumeMounts ?? []).map(({ mountPath }) => mountPath)).toContain(`/etc/chancery/${folder}`);
          const items = volumes.find((volume) => volume.name === folder).secret?.items;
          if (file && items) expect(items.map(({ path }) => path)).toContain(file);
        }
      }
    },
  );

  test("each shape runs its own parts", () => {
    const partsOf = (values) => namesOf(render(values), "Deployment").join(" ");
    expect(partsOf({})).toBe("builder console edge nats operator redis watcher");
    expect(partsOf(HUB)).toBe("builder console edge redis");
    expect(partsOf(WORKLOAD)).toBe("operator standby verify watcher");
    expect(namesOf(render({}), "PodDisruptionBudget").join(" ")).toBe("builder edge operator watcher");
    expect(all(render(HUB), "ClusterRole")).toEqual([]);
  });

  test("only builders mount the CA's key, and only edges the seal key", () => {
    const holdersOf = (name) =>
      podsOf(render(EVERYTHING))
        .filter(({ spec }) => spec.volumes.some(({ secret }) => secret?.secretName === name))
        .map(({ spec }) => spec.containers[0].name);
    expect([holdersOf("r-ca"), holdersOf("r-seal")]).toEqual([["builder"], ["edge"]]);
  });

  test("a watcher may follow every kind, and write none", () => {
    const reader = all(render({}), "ClusterRole").find(({ metadata }) => metadata.name === "ns:r-reader");
    const granted = reader.rules.flatMap(({ apiGroups: [group], resources, verbs }) =>
      resources.map((plural) => `${group}/${plural}: ${verbs}`),
    );
    const needed = Object.values(CATALOG).map(({ group, plural }) => `${group}/${plural}: list,watch`);
    expect(granted.sort()).toEqual([...needed, "apiextensions.k8s.io/customresourcedefinitions: get"].sort());
  });

  test("the network policies admit each client of the bundled servers, and no other part", () => {
    const objects = render({ standby: { enabled: true }, verify: { enabled: true } });
    for (const server of ["nats", "redis"]) {
      const clients = podsOf(objects).flatMap(
        ({
          spec: {
            containers: [{ name, args }],
          },
        }) => (args.some((flag) => flag.startsWith(`--${server}=`)) ? name : []),
      );
      const [{ ports, from }] = all(objects, "NetworkPolicy").find(
        ({ metadata }) => metadata.name === `r-${server}`,
      ).spec.ingress;
      expect(from[0].podSelector.matchExpressions[0].values.sort()).toEqual(clients.sort());
      expect(ports[0].port).toBe(
        all(objects, "Service").find(({ metadata }) => metadata.name === `r-${server}`).spec.ports[0].port,
      );
    }
  });

  test("a workload cluster gets every alert but the one that needs the hub's series", () => {
    const metrics = { monitors: true, runbookBase: "https://git.example.test/" };
    const [{ spec }] = all(render({ ...WORKLOAD, metrics }), "PrometheusRule");
    expectPromtoolAccepts(["check", "rules", yamlFile(spec)]);
    const expected = rules
      .filter(({ alert }) => alert !== "ChanceryHubSilent")
      .map((rule) => ({
        ...rule,
        annotations: { ...rule.annotations, runbook_url: metrics.runbookBase + rule.annotations.runbook_url },
      }));
    expect(spec.groups.flatMap((group) => group.rules)).toEqual(expected);
  });

  test("the metrics' certificate is asked for under the name that is mounted and scraped", () => {
    for (const tls of [{ source: "cert-manager", issuerRef: { name: "ca" } }, { source: "openshift" }]) {
      const objects = render({ metrics: { monitors: true, tls } });
      const { metadata } = all(objects, "Service").find(({ metadata }) => metadata.name === "r-metrics");
      const [certificate] = all(objects, "Certificate");
      const asked =
        certificate?.spec.secretName ??
        metadata.annotations["service.beta.openshift.io/serving-cert-secret-name"];
      const mounted = podsOf(objects).flatMap(
        ({ spec }) => spec.volumes?.find(({ name }) => name === "ops-tls")?.secret.secretName ?? [],
      );
      expect(mounted).toEqual(Array(5).fill(asked));
      const [{ scheme, tlsConfig }] = all(objects, "ServiceMonitor")[0].spec.endpoints;
      expect([scheme, tlsConfig.serverName]).toEqual([
        "https",
        certificate?.spec.dnsNames[0] ?? "r-metrics.ns.svc",
      ]);
      expect([asked, ...all(objects, "ConfigMap").map(({ metadata }) => metadata.name)]).toContain(
        (tlsConfig.ca.secret ?? tlsConfig.ca.configMap).name,
      );
    }
  });

  test.each([
    [{ shape: "spoke" }, /shape.*one of/],
    [{ egde: {} }, /egde/],
    [{ cluster: "EU" }, /cluster/],
    [{ builder: { replicas: "two" } }, /builder\/replicas/],
    [{ shape: "hub" }, /nats.url: a hub needs a NATS/],
    [{ shape: "workload" }, /chancery join/],
    [{ nats: { url: "nats://me:secret@a" } }, /leave out the user and password/],
    [{ metrics: { tls: { source: "secret" } } }, /metrics.tls.secret: name the Secret/],
    [{ hubFile: { clusters: [{ name: "eu" }] } }, /add \{name: local\}/],
  ])("refuses %j", (values, message) => {
    expect(helm(["template", "r"], values)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });
});
