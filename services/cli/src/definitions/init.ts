import { required } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const init = (): Definition => ({
  usage: "init",
  summary: "make the hub's keys",
  details:
    "Writes seal.pub for watchers, seal.key for edges, and the hub's certificate authority as ca.crt and ca.key. " +
    "It never replaces a key.",
  flags: [required("--out <directory>", "where to write them")],
  example: "chancery init --out ./keys",
  load: () => import("../commands/init.ts"),
});
