import { authority } from "./authority.ts";
import { bootstrap } from "./bootstrap.ts";
import { builder } from "./builder.ts";
import { consoleService } from "./console.ts";
import { cutover } from "./cutover.ts";
import { decisions } from "./decisions.ts";
import type { Definition } from "./definition.ts";
import { dev } from "./dev.ts";
import { edge } from "./edge.ts";
import { init } from "./init.ts";
import { installation } from "./installation.ts";
import { migrate } from "./migrate.ts";
import { operator } from "./operator.ts";
import { questions } from "./questions.ts";
import { reloadAgent } from "./reload-agent.ts";
import { render } from "./render.ts";
import { historyQuestions, orders } from "./safe-changes.ts";
import { sealKeys } from "./seal-keys.ts";
import { standby } from "./standby.ts";
import { verify } from "./verify.ts";
import { watcher } from "./watcher.ts";

export interface Group {
  readonly title: string;
  readonly definitions: readonly Definition[];
}

export const groups = (): Group[] => [
  {
    title: "Run the services",
    definitions: [dev(), watcher(), builder(), edge(), operator(), consoleService(), standby()],
  },
  { title: "Ask the hub", definitions: [...questions(), ...historyQuestions(), sealKeys()] },
  { title: "Look after certificates, with no hub", definitions: [verify(), reloadAgent()] },
  { title: "Change the hub", definitions: [...orders(), ...decisions()] },
  { title: "Run the hub's CA", definitions: authority() },
  { title: "Install with Helm", definitions: installation() },
  { title: "Leave ingress-nginx", definitions: [migrate(), ...cutover()] },
  { title: "Work offline", definitions: [init(), bootstrap(), render()] },
];
