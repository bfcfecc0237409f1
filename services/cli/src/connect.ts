// Each client library is loaded only by the commands that use it.
import type { Bus } from "@chancery/bus";
import type { Source, SourceWriter } from "@chancery/source";
import type { Store } from "@chancery/store";
import type { Context } from "./run-service.ts";
import { pathIn, urlIn } from "./values.ts";

export interface SourceFlags {
  readonly dir?: string;
  readonly kubeconfig?: string;
}

async function checkSourceFlags({ dir, kubeconfig }: SourceFlags): Promise<void> {
  if (dir !== undefined) await pathIn("--dir", dir, "directory");
  else if (kubeconfig !== undefined) await pathIn("--kubeconfig", kubeconfig, "file");
  else if (!process.env.KUBERNETES_SERVICE_HOST) {
    throw new Error("outside a pod, say what to read: --kubeconfig FILE or --dir DIRECTORY");
  }
}

export async function openSource(flags: SourceFlags, { telemetry: { log } }: Context): Promise<Source> {
  await checkSourceFlags(flags);
  const { dir: directory, kubeconfig } = flags;
  const { DirectorySource, KubernetesSource } = await import("@chancery/source");
  return directory === undefined
    ? new KubernetesSource({ kubeconfig, log })
    : new DirectorySource({ directory, log });
}

export async function openWriter(flags: SourceFlags, { telemetry: { log } }: Context): Promise<SourceWriter> {
  await checkSourceFlags(flags);
  const { dir: directory, kubeconfig } = flags;
  const { DirectoryWriter, KubernetesWriter } = await import("@chancery/source");
  return directory === undefined
    ? new KubernetesWriter({ kubeconfig, log })
    : new DirectoryWriter({ directory, log });
}

/** Without a URL, the in-memory twin. */
export async function openBus(url: string | undefined, { own, telemetry }: Context): Promise<Bus> {
  const { connectNatsBus, MemoryBus } = await import("@chancery/bus");
  if (url === undefined) return own(new MemoryBus());
  return own(await connectNatsBus(urlIn("--nats", url, ["nats", "tls"]), telemetry.log));
}

/** Without a URL, the in-memory twin. */
export async function openStore(url: string | undefined, { own, telemetry }: Context): Promise<Store> {
  const { connectRedisStore, createMemoryStore } = await import("@chancery/store");
  if (url === undefined) return own(createMemoryStore());
  return own(await connectRedisStore(urlIn("--redis", url, ["redis", "rediss"]), telemetry.log));
}
