import { renewNow } from "@chancery/operator";
import { createLogger } from "@chancery/telemetry";
import { type SourceFlags, writersOf } from "../connect/source.ts";
import { EXIT, type ExitStatus } from "../exit.ts";
import { print } from "../terminal/screen.ts";
import { durationIn } from "../values.ts";
import { MARKS } from "../views/marks.ts";

interface Flags extends SourceFlags {
  readonly timeout: string;
  readonly output: "text" | "json";
}

function nameIn(operand: string) {
  const [, namespace, name] = /^([a-z0-9][-a-z0-9]*)\/([a-z0-9][-.a-z0-9]*)$/.exec(operand) ?? [];
  if (namespace && name) return { namespace, name };
  throw new Error(
    `${JSON.stringify(operand)}: write the TLSCertificate's NAMESPACE/NAME, such as default/shop`,
  );
}

export async function run(flags: Flags, [operand = ""]: string[]): Promise<ExitStatus> {
  const [name, timeoutMs] = [nameIn(operand), durationIn("--timeout", flags.timeout)];
  const writer = (await writersOf(flags, createLogger("silent")))();
  const renewal = await renewNow(writer.objects, name, timeoutMs).finally(() => writer.stop());
  const { renewed, waitingFor } = renewal;
  print(flags.output, { ...name, ...renewal }, () => [
    renewed
      ? [
          ...MARKS.ok,
          `${operand} has a new key, and serial ${renewed.serial}, valid until ${renewed.notAfter}.`,
        ]
      : [
          ...MARKS.fail,
          `${operand} is not renewed after ${flags.timeout}, and the request stands: ${waitingFor}`,
        ],
  ]);
  return renewed ? EXIT.fine : EXIT.foundProblem;
}
