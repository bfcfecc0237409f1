import { generateKeyPairSync, randomUUID } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseAllDocuments } from "yaml";
import { crds as ownCrds } from "../../../scripts/docs/crds.ts";
import { Child } from "../child.ts";
import { eventually } from "../eventually.ts";
import { accepts, freePort } from "../network/ports.ts";
import { backendAddresses } from "../network/private-network.ts";
import { tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";
import { startEtcd } from "./etcd.ts";
import { type KubernetesClient, kubernetesClient, type Manifest } from "./kubernetes-client.ts";

type Channel = "standard" | "experimental";

export interface KubernetesOptions {
  /** Which of the Gateway API's CRDs are the default ones. */
  channel?: Channel;
  /** Whether to install the Gateway API's CRDs and ours (the default), or which CRDs to install instead. */
  crds?: boolean | Manifest[];
  /** More flags for kube-apiserver. */
  args?: string[];
}

export interface Kubernetes extends KubernetesClient {
  /** The path of an administrator's kubeconfig. */
  kubeconfig: string;
  url: string;
  address: string;
  port: number;
  token: string;
  /** PEM. */
  ca: string;
  /** A user who can do nothing until a test binds a role to that name. */
  restricted: { user: string; token: string; kubeconfig: string };
  /** Writes a kubeconfig with another server URL, such as a relay's, or another token. */
  writeKubeconfig(overrides?: { url?: string; token?: string }): string;
  /** Applies CRDs and waits until their kinds are served. */
  installCrds(crds?: Manifest[]): Promise<void>;
  output(): string;
  /** Kills the API server alone. `start` brings it back on the same port with the same objects. */
  stopApiServer(): Promise<void>;
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** kube-apiserver on etcd, with no controllers: nothing is garbage-collected or scheduled. */
export async function startKubernetes({
  channel,
  crds = true,
  args = [],
}: KubernetesOptions = {}): Promise<Kubernetes> {
  const dir = tempDir("kubernetes");
  const port = await freePort();
  const url = `https://127.0.0.1:${port}`;
  const token = randomUUID();
  const restricted = { user: "restricted", token: randomUUID() };
  const users = `${token},admin,1,system:masters\n${restricted.token},${restricted.user},2\n`;
  const etcd = await startEtcd();
  const flags = [
    ...prepareApiServer(dir, users),
    `--etcd-servers=${etcd.url}`,
    `--secure-port=${port}`,
    ...args,
  ];

  const launch = () => new Child(tools.path("kube-apiserver"), flags).ready(() => accepts(port));
  let server = await launch();
  const ca = readFileSync(join(dir, "apiserver.crt"), "utf8");
  const client = kubernetesClient(port, ca, token);

  async function checkReady() {
    for (const path of ["/readyz", "/api/v1/namespaces/default"]) {
      const { status, body } = await client.request("GET", path);
      if (status !== 200) throw new Error(body);
    }
  }
  function writeKubeconfig(overrides: { url?: string; token?: string } = {}) {
    const file = join(dir, `kubeconfig-${randomUUID()}`);
    writeFileSync(file, JSON.stringify(kubeconfig({ url, token, ca, ...overrides })));
    return file;
  }

  await server.ready(checkReady);
  if (crds) await installCrds(client, crds === true ? [...gatewayApiCrds(channel), ...ownCrds()] : crds);
  return {
    ...client,
    kubeconfig: writeKubeconfig(),
    url,
    address: "127.0.0.1",
    port,
    token,
    ca,
    restricted: { ...restricted, kubeconfig: writeKubeconfig({ token: restricted.token }) },
    writeKubeconfig,
    installCrds: (more = gatewayApiCrds(channel)) => installCrds(client, more),
    output: () => server.output,
    // A graceful stop waits a minute for open watches.
    stopApiServer: () => server.kill(),
    async start() {
      await etcd.start();
      if (!server.running) server = await launch();
      await server.ready(checkReady);
    },
    async stop() {
      await server.kill();
      await etcd.stop();
    },
  };
}

/** The experimental channel needs "experimental-crds". */
export function gatewayApiCrds(channel: Channel = "standard"): Manifest[] {
  const dir = tools.path(channel === "standard" ? "gateway-api-crds" : "gateway-api-experimental-crds");
  return readdirSync(dir)
    .flatMap((file) => [...parseAllDocuments(readFileSync(join(dir, file), "utf8"))])
    .map((document) => document.toJS())
    .filter((manifest) => manifest?.kind === "CustomResourceDefinition");
}

async function installCrds(client: KubernetesClient, crds: Manifest[]): Promise<void> {
  for (const { spec } of await client.apply(...crds)) {
    const version = spec.versions.find(({ served }: { served: boolean }) => served).name;
    const group = `/apis/${spec.group}/${version}`;
    await eventually(async () => {
      const discovered = (await client.request("GET", group)).body.includes(`"${spec.names.plural}"`);
      const { status } = await client.request("GET", `${group}/${spec.names.plural}`);
      if (!discovered || status !== 200) throw new Error(`${spec.names.kind} is not served`);
    });
  }
}

/** Writes the files that the API server needs, and gives its flags. */
function prepareApiServer(dir: string, users: string): string[] {
  const signingKey = join(dir, "service-account.key");
  const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  writeFileSync(signingKey, privateKey.export({ type: "sec1", format: "pem" }));
  writeFileSync(join(dir, "users.csv"), users);
  return [
    "--bind-address=127.0.0.1",
    // Never dialled; without it the server looks for a default route, and the private network has none.
    `--advertise-address=${backendAddresses[0]}`,
    `--cert-dir=${dir}`,
    `--token-auth-file=${join(dir, "users.csv")}`,
    "--authorization-mode=RBAC",
    "--service-account-issuer=https://kubernetes.default.svc",
    `--service-account-key-file=${signingKey}`,
    `--service-account-signing-key-file=${signingKey}`,
    "--service-cluster-ip-range=10.96.0.0/16",
    "--endpoint-reconciler-type=none",
    "--disable-admission-plugins=ServiceAccount",
  ];
}

function kubeconfig({ url, token, ca }: { url: string; token: string; ca: string }): object {
  return {
    apiVersion: "v1",
    kind: "Config",
    clusters: [{ name: "test", cluster: { server: url, "certificate-authority-data": btoa(ca) } }],
    users: [{ name: "test", user: { token } }],
    contexts: [{ name: "test", context: { cluster: "test", user: "test" } }],
    "current-context": "test",
  };
}
