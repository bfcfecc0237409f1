import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import {
  type Json,
  type Kubernetes,
  type Manifest,
  manifests as m,
  pki,
  runChancery,
  startKubernetes,
  tempDir,
} from "../kit/index.ts";
import { ingress, ingressRule } from "../kit/ingresses.ts";
import { suite } from "../kit/suite.ts";
import { cluster } from "./ingresses.ts";

/** More than one Gateway, route or policy may hold. */
async function large(): Promise<Manifest[]> {
  const hosts = Array.from({ length: 100 }, (_, index) => `host-${index}.many.test`);
  const paths = Array.from({ length: 40 }, (_, index) => `ImplementationSpecific /p${index} a`);
  const canary = {
    canary: "true",
    "canary-by-header": "x-canary",
    "canary-by-cookie": "beta",
    "canary-weight": "1",
  };
  return [
    m.tlsSecret("many", await pki.issue({ names: ["*.many.test"] })),
    ingress("many", {
      spec: { tls: [{ hosts, secretName: "many" }], rules: hosts.map((host) => ingressRule(host, ["/ a"])) },
    }),
    ingress("wide", { host: "*.wide.test", paths }),
    ingress("wide-canary", { host: "*.wide.test", paths, annotations: canary }),
    ingress("x".repeat(253), {
      host: `${"y".repeat(63)}.many.test`,
      tls: "many",
      paths: ["ImplementationSpecific /caf\u00e9 a"],
    }),
  ];
}

suite("migrate, with a real API server", ["kubernetes"], () => {
  let kubernetes: Kubernetes;
  let input: Manifest[];
  let output: Manifest[];

  const migrate = async (...args: string[]) =>
    JSON.parse((await runChancery(["migrate", "-o", "json", ...args])).stdout);
  function save(...objects: Manifest[]): string {
    const file = join(tempDir("migrate"), "objects.yaml");
    writeFileSync(file, m.toYaml(...objects));
    return file;
  }

  beforeAll(async () => {
    kubernetes = await startKubernetes();
    input = await kubernetes.apply(
      m.namespace("ingress-nginx"),
      m.namespace("team"),
      ...(await cluster()),
      ...(await large()),
    );
    output = (await migrate("--kubeconfig", kubernetes.kubeconfig)).manifests;
  });

  afterAll(() => kubernetes?.stop());

  test("reads from the cluster what it reads from the same objects in a file", async () => {
    expect((await migrate(save(...input))).manifests).toEqual(output);
  });

  test("writes what the API server stores with no field lost, and the same again afterwards", async () => {
    const stored = await kubernetes.apply(...output);
    expect(stored).toMatchObject(output);
    const listeners = stored.flatMap(({ kind, metadata, spec }: Json) =>
      kind === "Gateway" && metadata.name.startsWith("many") ? spec.listeners.length : [],
    );
    expect(listeners).toEqual([64, 36]);
    expect((await migrate("--kubeconfig", kubernetes.kubeconfig)).manifests).toEqual(output);
  });

  test("writes what gives no problem in render", async () => {
    const existing = input.filter(({ kind }) => /^(Secret|Service|ConfigMap)$/.test(kind));
    const { status, stderr } = await runChancery(["render", save(...output, ...existing)]);
    expect([status, stderr.split("\n").filter((line) => /error:|warning:/.test(line))]).toEqual([0, []]);
  });

  test("needs no right to Secrets, and names any other that it lacks", async () => {
    const { user, kubeconfig } = kubernetes.restricted;
    const refused = await runChancery(["migrate", "--kubeconfig", kubeconfig]);
    expect(refused).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining('cannot list resource "ingresses"'),
    });

    const [apiVersion, metadata] = ["rbac.authorization.k8s.io/v1", { name: "migrate" }];
    const resources = [
      "ingresses",
      "ingressclasses",
      "configmaps",
      "services",
      "deployments",
      "daemonsets",
      "clusterissuers",
      "issuers",
      "gatewayclasses",
      "gateways",
      "fleets",
    ];
    await kubernetes.apply(
      {
        apiVersion,
        kind: "ClusterRole",
        metadata,
        rules: [{ apiGroups: ["*"], resources, verbs: ["list"] }],
      },
      {
        apiVersion,
        kind: "ClusterRoleBinding",
        metadata,
        roleRef: { kind: "ClusterRole", ...metadata },
        subjects: [{ kind: "User", name: user }],
      },
    );
    const { findings } = await migrate("--kubeconfig", kubeconfig);
    expect(findings).toContainEqual(
      expect.objectContaining({
        message: expect.stringContaining("Secret default/users is not in the input"),
      }),
    );
  });
});
