// Follows docs/install.md, in a folder that stands for a user's clone.
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { serviceOf } from "../e2e/hosts.ts";
import { commandsIn, manifestsIn } from "../kit/documented.ts";
import {
  Child,
  eventually,
  handshake,
  manifests,
  repositoryRoot,
  request,
  tempDir,
  tools,
} from "../kit/index.ts";

export const PATIENCE = { timeout: 120_000, interval: 250 };

export function openTerminal(variables = {}) {
  const [cwd, bin] = [tempDir("clone"), tempDir("bin")];
  cpSync(join(repositoryRoot, "deploy"), join(cwd, "deploy"), { recursive: true });
  for (const tool of ["helm", "kubectl"]) symlinkSync(tools.path(tool), join(bin, tool));
  symlinkSync(join(repositoryRoot, "dist/chancery.js"), join(bin, "chancery"));
  const env = { HOME: cwd, PATH: `${bin}:${process.env.PATH}`, IMAGE: "example.test/chancery", ...variables };

  async function attempt(script) {
    const shell = new Child("sh", ["-ec", script], { cwd, env, name: script });
    return { status: await shell.exited, stdout: shell.stdout, stderr: shell.stderr };
  }
  async function run(script) {
    const outcome = await attempt(script);
    expect(outcome.status, `${script}\n${outcome.stderr}`).toBe(0);
    return outcome;
  }
  return {
    cwd,
    attempt,
    run,
    /** Runs the manual's block that has these words. */
    follow: (words) => run(commandsIn("install.md", words)),
    save: (file, text) => writeFileSync(join(cwd, file), text),
  };
}

export const listIn = async (cluster, path) => JSON.parse((await cluster.request("GET", path)).body).items;

export const podsOf = async (cluster, namespace) =>
  (await listIn(cluster, `/api/v1/namespaces/${namespace}/pods`)).filter(
    ({ metadata, status }) => !metadata.deletionTimestamp && status.phase !== "Succeeded",
  );

export const restrictedNamespace = () =>
  manifests.namespace("chancery", { "pod-security.kubernetes.io/enforce": "restricted" });

/** What the API server has refused to any pod, and what has crashed. */
export const troublesIn = (cluster) =>
  Object.entries(cluster.logs())
    .filter(([name]) => name === "pod-runner" || name.startsWith("chancery/"))
    .flatMap(([name, log]) => log.split("\n").map((line) => `${name}: ${line}`))
    .filter((line) =>
      /forbidden|\b403\b.*(cannot|right)|NOPERM|Permissions Violation|and restarts/i.test(line),
    );

export function showLogs(cluster) {
  for (const [name, log] of Object.entries(cluster?.logs() ?? {}))
    if (!name.startsWith("kube-")) console.error(`--- ${name}\n${log.split("\n").slice(-5).join("\n")}`);
}

/** The manual's first host. Gives where it is served, and a way to renew its certificate and see that served. */
export async function serveDemo(cluster, terminal, backend) {
  const objects = manifestsIn("install.md");
  await cluster.apply(...objects, ...serviceOf(backend));
  await terminal.follow("kubectl wait gateway/web");
  const { status } = await cluster.get(objects.find(({ kind }) => kind === "Gateway"));
  const ca = (await cluster.get(manifests.caBundle("demo-ca", ""))).data["ca.crt"];
  const target = {
    address: status.addresses[0].value,
    port: 443,
    servername: "demo.example.com",
    tls: { ca },
  };
  await eventually(async () => expect((await request(target)).backend).toBe(backend.name), PATIENCE);

  async function expectRotation() {
    const before = (await handshake(target)).serial;
    await terminal.run(`chancery certs renew default/demo --kubeconfig ${cluster.kubeconfig}`);
    const serials = () => Promise.all([1, 2].map(async () => (await handshake(target)).serial));
    // The load balancer takes the two proxies in turn.
    await eventually(async () => expect(await serials()).not.toContain(before), PATIENCE);
    expect((await handshake(target)).trusted).toBe(true);
  }
  return { target, expectRotation };
}
