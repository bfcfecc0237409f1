import { askHub, viewReadiness } from "../authority/ask-hub.ts";
import { rotationIn } from "../authority/rotation.ts";
import type { RedisFlags } from "../connect/hub.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { print } from "../terminal/screen.ts";
import { instant } from "../terminal/words.ts";

interface Flags extends RedisFlags {
  readonly caDir: string;
  readonly output: "text" | "json";
}

export async function run(flags: Flags): Promise<ExitStatus> {
  const rotation = await rotationIn(flags.caDir);
  const readiness = await askHub(flags, rotation);
  const { subject, notAfter } = rotation.authority;
  const answer = { phase: rotation.phase, signer: subject, expires: instant(notAfter), ...readiness };
  print(flags.output, answer, () => [
    [`${subject} signs, and expires at ${answer.expires}.`],
    ...(rotation.phase === "steady"
      ? []
      : [[`The ${rotation.phase === "added" ? "new" : "old"} ${rotation.other} is trusted too.`]]),
    ...viewReadiness(readiness),
  ]);
  return readiness.waitingFor.length === 0 ? EXIT.fine : EXIT.foundProblem;
}
