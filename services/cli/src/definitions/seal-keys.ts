import { outputFlag, redisFlags, required } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const sealKeys = (): Definition => ({
  usage: "seal-keys",
  summary: "say whether an old seal key can go",
  details:
    "Reads every fleet in Redis, also those that no edge has loaded, and exits 1 while any Secret is sealed to another key than this one.",
  flags: [...redisFlags("required"), required("--seal-key <file>", "the new seal.pub"), outputFlag("text")],
  example: "chancery seal-keys --redis redis://hub:6379 --seal-key new/seal.pub",
  load: () => import("../commands/seal-keys.ts"),
});
