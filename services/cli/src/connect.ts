// Each client library is loaded only by the commands that use it.
import type { Bus } from "@chancery/bus";
import type { Source } from "@chancery/source";
import type { Store } from "@chancery/store";
import type { Context } from "./run-service.ts";
import { pathIn, urlIn } from "./values.ts";

export interface SourceFlags {
  readonly dir?: string;
  readonly kubeconfig?: string;
}

export async function openSource(
  { dir, kubeconfig }: SourceFlags,
  { telemetry: { log } }: Context,
): Promise<Source> {
  if (dir === undefined && kubeconfig === undefined && !process.env.KUBERNETES_SERVICE_HOST) {
    throw new Error("outside a pod, say what to read: --kubeconfig FILE or --dir DIRECTORY");
  }
  const { DirectorySource, KubernetesSource } = await import("@chancery/source");
  if (dir !== undefined)
    return new DirectorySource({ directory: await pathIn("--dir", dir, "directory"), log });
  if (kubeconfig !== undefined) await pathIn("--kubeconfig", kubeconfig, "file");
  return new KubernetesSource({ kubeconfig, log });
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
