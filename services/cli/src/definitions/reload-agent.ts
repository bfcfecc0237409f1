import { flag, serviceFlags, tlsFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const reloadAgent = (): Definition => ({
  usage: "reload-agent [command...]",
  summary: "make a workload reload its certificate files when they change",
  details:
    "Waits until the files are a matching pair, and then signals a process, calls a URL, or runs the command " +
    "after `--` with no shell. It does so once for each change, and retries until that succeeds.",
  flags: [
    ...tlsFlags("", "follow the tls.crt, tls.key and ca.crt here"),
    flag("--pid-file <file>", "signal the process whose id is in this file"),
    flag("--process <name>", "signal the process of this name, and not its children"),
    flag("--signal <name>", "the signal to send").choices(["HUP", "USR1", "USR2"]).default("HUP"),
    flag("--url <url>", "call this URL, which must answer with a 2xx status"),
    flag("--method <method>", "of that call").choices(["POST", "PUT", "GET"]).default("POST"),
    flag("--timeout <duration>", "for the call or the command").default("30s"),
    flag("--state-file <file>", "remember here what was reloaded; without it, each start reloads once"),
    ...serviceFlags("json"),
  ],
  example: "chancery reload-agent --tls-dir /etc/nginx/tls --pid-file /run/nginx.pid",
  load: () => import("../commands/reload-agent.ts"),
});
