import { EXIT, type ExitStatus } from "../exit.ts";
import { askAbout } from "../hub/ask-about.ts";
import { allPages, type Hub, type HubFlags, openHub } from "../hub/client.ts";
import { objectIn, traceIdIn } from "../hub/operands.ts";
import { print } from "../terminal/screen.ts";
import { fullNameOf } from "../terminal/words.ts";
import { hasFailure, journeysOfObject, journeysOfTrace, type Traced } from "../trace/journey.ts";
import { viewTrace } from "../views/trace.ts";

async function byTraceId(hub: Hub, traceId: string): Promise<Traced> {
  const { items } = await allPages((window) => hub.ask("trace", { traceId, ...window }));
  const changes = items.filter((change) => change.traceId === traceId);
  const objects = [];
  for (const object of new Map(changes.map(({ object }) => [fullNameOf(object), object])).values()) {
    const report = await askAbout(hub, object);
    if (report) objects.push(report);
  }
  return { changes, objects, builtWith: items.filter((change) => change.traceId !== traceId) };
}

async function byObject(hub: Hub, operand: string, cluster: string | undefined): Promise<Traced> {
  if (!operand.includes("/"))
    throw new Error(
      `${JSON.stringify(operand)}: write KIND/NAMESPACE/NAME, or a trace id of 32 hexadecimal digits`,
    );
  const report = await hub.ask("object", { ...objectIn(operand), cluster });
  return { changes: report.fleets.flatMap(({ change }) => change ?? []), objects: [report], builtWith: [] };
}

export async function run(
  flags: HubFlags & { cluster?: string },
  [operand = ""]: string[],
): Promise<ExitStatus> {
  const hub = await openHub(flags);
  const traceId = traceIdIn(operand);
  const traced = await (traceId ? byTraceId(hub, traceId) : byObject(hub, operand, flags.cluster));
  const journeys = traceId ? journeysOfTrace(traced) : traced.objects.flatMap(journeysOfObject);
  print(flags.output, traced, ({ width }) => viewTrace(journeys, traced.builtWith, width));
  return journeys.some(hasFailure) ? EXIT.foundProblem : EXIT.fine;
}
