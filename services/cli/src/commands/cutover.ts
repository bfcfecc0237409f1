import { cutovers } from "@chancery/operator";
import { KubernetesWriter } from "@chancery/source";
import { createLogger } from "@chancery/telemetry";
import { objectNameIn, type SpecFlags, settingsIn } from "../cutover/settings.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { sections } from "../terminal/layout.ts";
import { print } from "../terminal/screen.ts";
import { pathIn, urlIn } from "../values.ts";
import { cutoverView, needsAttention } from "../views/cutover.ts";
import { MARKS } from "../views/marks.ts";

interface Flags {
  readonly kubeconfig?: string;
  readonly output: "text" | "json";
}

async function inCluster<T>(
  { kubeconfig }: Flags,
  work: (cluster: cutovers.Cluster) => Promise<T>,
): Promise<T> {
  if (kubeconfig !== undefined) await pathIn("--kubeconfig", kubeconfig, "file");
  else if (!process.env.KUBERNETES_SERVICE_HOST)
    throw new Error("outside a pod, name the cluster: --kubeconfig FILE");
  const writer = new KubernetesWriter({ kubeconfig, log: createLogger("silent") });
  return work({ objects: writer.objects, listings: writer.listings }).finally(() => writer.stop());
}

function acknowledge({ output }: Flags, reports: readonly cutovers.Report[], what: string): ExitStatus {
  print(output, { cutovers: reports }, () =>
    reports.map(({ namespace, name }) => [
      ...MARKS.ok,
      `Cutover ${namespace}/${name} ${what}. Follow it with \`chancery cutover status ${namespace}/${name}\`.`,
    ]),
  );
  return EXIT.fine;
}

function show({ output }: Flags, reports: readonly cutovers.Report[], isPlan: boolean): ExitStatus {
  print(output, { cutovers: reports }, (screen) =>
    reports.length === 0
      ? [["There is no Cutover. `chancery cutover plan` is the first step."]]
      : sections(...reports.map((report) => cutoverView(report, screen, isPlan))),
  );
  return reports.some(needsAttention) ? EXIT.foundProblem : EXIT.fine;
}

export async function plan(flags: Flags & SpecFlags & { cloudflareApi: string }, [operand = ""]: string[]) {
  const [name, settings] = [objectNameIn("", operand), settingsIn(flags)];
  const cloudflareApi = urlIn("--cloudflare-api", flags.cloudflareApi, ["https", "http"]);
  const surroundings = { cloudflareApi, signal: new AbortController().signal, now: Date.now };
  const report = await inCluster(flags, (cluster) =>
    cutovers.plan({ ...cluster, ...surroundings }, name, settings),
  );
  return show(flags, [report], true);
}

export async function start(flags: Flags & SpecFlags, [operand = ""]: string[]) {
  const [name, settings] = [objectNameIn("", operand), settingsIn(flags)];
  const report = await inCluster(flags, (cluster) => cutovers.start(cluster, name, settings));
  return acknowledge(flags, [report], "is to go to the Gateway");
}

export async function status(flags: Flags, [operand]: string[]) {
  const name = operand === undefined ? undefined : objectNameIn("", operand);
  return show(flags, await inCluster(flags, (cluster) => cutovers.statuses(cluster, name)), false);
}

export async function abort(flags: Flags, [operand = ""]: string[]) {
  const name = objectNameIn("", operand);
  return acknowledge(
    flags,
    [await inCluster(flags, (cluster) => cutovers.abort(cluster, name))],
    "is to go back to nginx",
  );
}

export async function confirm(flags: Flags & { namespace?: string }, [operand = ""]: string[]) {
  const host = operand.toLowerCase().replace(/\.$/, "");
  const reports = await inCluster(flags, (cluster) => cutovers.confirm(cluster, host, flags.namespace));
  return acknowledge(flags, reports, `takes ${host} as moved, unless DNS shows otherwise`);
}
