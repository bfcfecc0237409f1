// Each client library is loaded only by the commands that use it.
import type { Leadership, Source, SourceWriter } from "@chancery/source";
import type { Logger } from "@chancery/telemetry";
import type { Context } from "../run-service.ts";
import { pathIn } from "../values.ts";

export interface SourceFlags {
  readonly dir?: string;
  readonly kubeconfig?: string;
}

export async function checkSourceFlags({ dir, kubeconfig }: SourceFlags): Promise<void> {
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

/** Replicas on a cluster elect one of them through the named Lease. On a directory each one leads. */
export async function openLeadership(
  name: string,
  flags: SourceFlags,
  context: Context,
  leaseSeconds?: number,
): Promise<Leadership> {
  const { LeaseElector, UNCONTESTED } = await import("@chancery/source");
  if (flags.dir !== undefined) return UNCONTESTED;
  return new LeaseElector({
    kubeconfig: flags.kubeconfig,
    log: context.telemetry.log,
    name,
    identity: context.id,
    leaseSeconds,
  });
}

/** Checks the flags once, for one that opens a writer for each of its terms as leader. */
export async function writersOf(flags: SourceFlags, log: Logger) {
  await checkSourceFlags(flags);
  const { dir: directory, kubeconfig } = flags;
  const { DirectoryWriter, KubernetesWriter } = await import("@chancery/source");
  return (mayWrite?: () => boolean): SourceWriter =>
    directory === undefined
      ? new KubernetesWriter({ kubeconfig, log, mayWrite })
      : new DirectoryWriter({ directory, log });
}

export async function openWriter(flags: SourceFlags, { telemetry: { log } }: Context): Promise<SourceWriter> {
  return (await writersOf(flags, log))();
}
