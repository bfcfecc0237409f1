import { describeRefusal, hashOfContent, type ObjectRef } from "@chancery/model";
import { readObject } from "@chancery/source";
import { asPublished } from "@chancery/watcher";
import type { SourceFlags } from "../connect/source.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { askAbout } from "../hub/ask-about.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { objectIn } from "../hub/operands.ts";
import { paragraph } from "../terminal/layout.ts";
import { print, render, screenOf, toned } from "../terminal/screen.ts";
import { fullNameOf, nameOf } from "../terminal/words.ts";
import { clusterIn, durationIn, pathIn, percentIn } from "../values.ts";
import { MARKS } from "../views/marks.ts";
import { follow } from "../wait/follow.ts";
import { onlyClusterOf } from "../wait/only-cluster.ts";
import type { Content } from "../wait/verdict.ts";

/** Short, since the question is asked again and the timeout waits for the last one. */
const DEADLINE_MS = 5_000;

interface Flags extends HubFlags, SourceFlags {
  readonly cluster?: string;
  readonly timeout: string;
  readonly share: string;
  readonly allowProblems?: boolean;
}

async function checkSource({ dir, kubeconfig }: SourceFlags): Promise<void> {
  if (dir !== undefined) await pathIn("--dir", dir, "directory");
  else if (kubeconfig !== undefined) await pathIn("--kubeconfig", kubeconfig, "file");
  else throw new Error("say where the object is: --kubeconfig FILE or --dir DIRECTORY");
}

async function readContent(source: SourceFlags, ref: ObjectRef): Promise<Content | undefined> {
  const record = await readObject(source, ref);
  if (!record) return undefined;
  // The cluster's name goes only into the sealed key, which the hash leaves out.
  const published = await asPublished("local", record);
  const { refusal } = published;
  return { hash: hashOfContent(published), refusal: refusal && describeRefusal(ref, refusal) };
}

function showProgress(reasons: readonly string[]): void {
  const stamp = toned("faint", `${process.uptime().toFixed(1)}s`.padStart(6));
  const lines = reasons.map((reason, index) => [index === 0 ? stamp : " ".repeat(6), "  ", reason]);
  process.stderr.write(render(lines, screenOf(process.stderr)));
}

export async function run(flags: Flags, [operand = ""]: string[]): Promise<ExitStatus> {
  const ref = objectIn(operand);
  const cluster = flags.cluster === undefined ? undefined : clusterIn(flags.cluster);
  const [timeoutMs, percent] = [durationIn("--timeout", flags.timeout), percentIn("--share", flags.share)];
  await checkSource(flags);
  const hub = await openHub(flags, DEADLINE_MS);
  const content = await readContent(flags, ref);
  if (!content) throw new Error(`${nameOf(ref)} does not exist at its source; apply it first`);

  const { outcome, reasons, hash, report } = await follow({
    content,
    demand: { percent, allowProblems: flags.allowProblems },
    timeoutMs,
    readSource: () => readContent(flags, ref),
    askHub: async () => askAbout(hub, { ...ref, cluster: cluster ?? (await onlyClusterOf(hub)) }),
    onProgress: showProgress,
  });

  const name = report ? fullNameOf(report.object) : nameOf(ref);
  const headline = {
    accepted: [...MARKS.ok, `${name} is accepted.`],
    refused: [...MARKS.fail, `${name} is refused.`],
    waiting: [...MARKS.fail, `${name} is not accepted after ${flags.timeout}.`],
  }[outcome];
  print(
    flags.output,
    { outcome: outcome === "waiting" ? "timeout" : outcome, reasons, hash, report },
    ({ width }) => [headline, ...reasons.flatMap((reason) => paragraph(["  "], reason, width))],
  );
  return outcome === "accepted" ? EXIT.fine : EXIT.foundProblem;
}
