import { flag, redisFlags, required, serviceFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const edge = (): Definition => ({
  usage: "edge",
  summary: "stream snapshots to proxies",
  details:
    "Serves xDS v3: ADS and the single-type services, each in delta and state-of-the-world form. Run any number.",
  flags: [
    ...redisFlags("required"),
    flag("--listen <host:port>", "serve xDS here").default("127.0.0.1:18000"),
    required("--unseal-key <file>", "seal.key, from `chancery init`"),
    flag("--insecure", "serve without TLS: whoever can connect can read every private key"),
    ...serviceFlags("json"),
  ],
  example:
    "chancery edge --redis redis://hub:6379 --listen 127.0.0.1:18000 --unseal-key keys/seal.key --insecure",
  load: () => import("../commands/edge.ts"),
});
