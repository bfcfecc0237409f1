import type { Option } from "commander";
import { flag, natsFlags, redisFlags, serviceFlags } from "../flags.ts";
import type { Definition } from "./definition.ts";

export const secretGraceFlag = (): Option =>
  flag("--secret-grace <duration>", "how long a deleted Secret is still served, or 0").default("5m");

export const prometheusFlag = (): Option =>
  flag("--prometheus <url>", "ask this server the abort queries of rollouts");

export const builder = (): Definition => ({
  usage: "builder",
  summary: "turn objects into xDS snapshots in Redis",
  details:
    "Reads every cluster from NATS, and commits each fleet's changes as they arrive. " +
    "Builders that use the same Redis share the fleets, and take over from each other.",
  flags: [
    ...natsFlags("required"),
    ...redisFlags("required"),
    flag("--hub <file>", "which clusters may join, and the global fleets; followed as it changes"),
    flag(
      "--ca-dir <directory>",
      "sign the proxies' certificates with the ca.key and ca.crt here; followed as they change",
    ),
    flag("--proxy-certificate-lifetime <duration>", "how long those last, from 10s").default("30d"),
    secretGraceFlag(),
    prometheusFlag(),
    ...serviceFlags("json"),
  ],
  example: "chancery builder --nats nats://hub:4222 --redis redis://hub:6379",
  load: () => import("../commands/builder.ts"),
});
