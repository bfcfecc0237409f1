import { flag, redisFlags, serviceFlags, tlsFlags, traceUrlFlag } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const consoleService = (): Definition => ({
  usage: "console",
  summary: "serve the web page and the API that the other commands ask",
  details:
    "Reads Redis, and nothing else. On loopback it needs no token. On any other address it needs one to read, " +
    "and another to change anything. Without --tls-dir it speaks plain HTTP.",
  flags: [
    ...redisFlags("required"),
    flag("--listen <host:port>", "serve here; port 0 picks a free one").default("127.0.0.1:18080"),
    ...tlsFlags("", "serve HTTPS, with the tls.crt and tls.key here"),
    flag("--read-token-file <file>", "require this token for reading"),
    flag("--write-token-file <file>", "require this token for changes; it may read too"),
    traceUrlFlag(),
    ...serviceFlags("json"),
  ],
  example: "chancery console --redis redis://hub:6379 --listen 127.0.0.1:18080",
  load: () => import("../commands/console.ts"),
});
