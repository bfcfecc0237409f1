import { flag, outputFlag } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const render = (): Definition => ({
  usage: "render <path...>",
  summary: "print the Envoy resources and statuses that manifests give",
  details:
    "Works offline on files, directories, or - for standard input. Private keys are redacted. " +
    "Problems go to standard error, and make the exit status 1.",
  flags: [
    flag("--cluster <name>", "the cluster that the manifests belong to").default("local"),
    flag("--hub <file>", "the hub file, to show this cluster's part of its global fleets"),
    outputFlag("yaml"),
  ],
  example: "chancery render ./manifests",
  load: () => import("../commands/render.ts"),
});
