import { EXIT, type ExitStatus } from "../exit.ts";
import { type HubFlags, openHub } from "../hub/client.ts";
import { print } from "../terminal/screen.ts";
import { viewExplanation } from "../views/explanation.ts";

interface Flags extends HubFlags {
  readonly method: string;
  readonly header?: string[];
  readonly fleet?: string;
}

export async function run(flags: Flags, [url]: string[]): Promise<ExitStatus> {
  const { method, header, fleet } = flags;
  if (!/^https?:\/\//i.test(url ?? ""))
    throw new Error(`${JSON.stringify(url)}: write a URL such as https://example.com/path`);
  const hub = await openHub(flags);
  const explained = await hub.ask("explain", { url, method, header, fleet });
  print(flags.output, explained, ({ width }) => viewExplanation(explained, width));
  const isRefused = explained.fleets.some(({ nacks }) => nacks.length > 0);
  return explained.served && !isRefused ? EXIT.fine : EXIT.foundProblem;
}
