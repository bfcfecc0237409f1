import { X509Certificate } from "node:crypto";
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connectNatsBus } from "@chancery/bus";
import { createRequest, generateKey } from "@chancery/certs";
import { Worker } from "@chancery/lifecycle";
import { createLogger } from "@chancery/telemetry";
import { expect } from "vitest";
import { eventually, runChancery, tempDir } from "../kit/index.ts";
import { mountedSecret } from "./edges.ts";

export const secretNamed = (name) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { namespace: "default", name },
});

/** Stands in for kubelet, which the test's API server lacks: it mounts a Secret, and follows it. */
export async function mountFromCluster(kubernetes, name) {
  async function read() {
    const { data } = await kubernetes.get(secretNamed(name));
    const [cert, key, ca] = ["tls.crt", "tls.key", "ca.crt"].map((entry) => atob(data[entry]));
    return { cert, key, ca };
  }
  let mounted = await eventually(read);
  const { dir, swap } = mountedSecret(mounted);
  async function follow() {
    const next = await read();
    if (JSON.stringify(next) !== JSON.stringify(mounted)) swap(next);
    mounted = next;
  }
  const worker = new Worker(follow, { task: "mount a Secret", log: createLogger("silent"), everyMs: 200 });
  void worker.kick();
  return { dir, stop: () => worker.stop() };
}

export const leafIn = (folder) => new X509Certificate(readFileSync(join(folder, "tls.crt")));

export const trustedIn = (folder) => readFileSync(join(folder, "ca.crt"), "utf8").match(/BEGIN CERT/g).length;

/** What a folder holds now, as someone would keep it who had taken it. */
export function copyOf(folder) {
  const copy = tempDir("copy");
  for (const file of ["tls.crt", "tls.key", "ca.crt"]) copyFileSync(join(folder, file), join(copy, file));
  return copy;
}

export function tlsOf(folder) {
  const [cert, key, ca] = ["tls.crt", "tls.key", "ca.crt"].map((file) =>
    readFileSync(join(folder, file), "utf8"),
  );
  return { cert, key, ca };
}

export async function chancery(...args) {
  const result = await runChancery(args);
  expect(result, `chancery ${args.join(" ")}`).toMatchObject({ status: 0 });
  return result.stdout;
}

/** Asks the hub for a certificate as cluster `eu`, which its operator would not do for a fleet that it is not in. */
export async function askFor(fleet, nats, kubernetes) {
  const { metadata } = await kubernetes.get({
    apiVersion: "v1",
    kind: "Namespace",
    metadata: { name: "kube-system" },
  });
  const csr = await createRequest(await generateKey(), [fleet]);
  const bus = await connectNatsBus(nats.url, createLogger("silent"));
  return bus.certificates.ask("eu", { uid: metadata.uid, fleet, csr }).finally(() => bus.stop());
}

export const expectEvent = (kubernetes, reason) =>
  eventually(async () => {
    const { items } = JSON.parse((await kubernetes.request("GET", "/api/v1/namespaces/default/events")).body);
    expect(items.map((event) => `${event.involvedObject.kind} ${event.reason}`)).toContain(
      `Gateway ${reason}`,
    );
  });
