import { Option } from "commander";
import { flag, outputFlag, redisFlags, required } from "../flags.ts";
import type { Definition } from "./definition.ts";

const caDirFlag = (): Option => required("--ca-dir <directory>", "the folder that `chancery init` wrote");

const folderFlags = (lifetime: string): Option[] => [
  required("--out <directory>", "where to write tls.crt, tls.key and ca.crt"),
  flag("--lifetime <duration>", "how long it lasts, from 10s").default(lifetime),
];

const stepFlags = (): Option[] => [
  caDirFlag(),
  ...redisFlags("optional"),
  new Option("--force", "do not ask Redis whether it is safe"),
];

const RENEWAL =
  "To renew, run it again: the three files change in one step, and are picked up with no restart.";

export const authority = (): Definition[] => [
  {
    usage: "issue-edge",
    summary: "write an edge's certificate folder",
    details: `For the edge's --tls-dir. Edges may share one. ${RENEWAL}`,
    flags: [caDirFlag(), ...folderFlags("365d")],
    example: "chancery issue-edge --ca-dir ./keys --out ./edge-tls",
    load: () => import("../commands/issue-edge.ts"),
  },
  {
    usage: "issue-standby",
    summary: "write a standby's certificate folder",
    details: `For the --tls-dir of \`standby\`. Only the proxies of that cluster's own fleets believe it. ${RENEWAL}`,
    flags: [caDirFlag(), required("--cluster <name>", "the cluster that it runs in"), ...folderFlags("365d")],
    example: "chancery issue-standby --ca-dir ./keys --cluster eu --out ./standby-tls",
    load: () => import("../commands/issue-standby.ts"),
  },
  {
    usage: "issue-proxy",
    summary: "write the certificate folder of a proxy on a VM",
    details: `For the --tls-dir of \`bootstrap\`. It needs no hub and no cluster. ${RENEWAL}`,
    flags: [
      caDirFlag(),
      required("--fleet <name>", "the only fleet that it may ask for"),
      required("--name <name>", "the proxy's name, by which it can be revoked"),
      flag(
        "--cluster <name>",
        "the cluster whose endpoints it prefers; by default, the one in the fleet's name",
      ),
      ...folderFlags("30d"),
    ],
    example: "chancery issue-proxy --ca-dir ./keys --fleet eu.default.web --name vm-1 --out /etc/envoy/tls",
    load: () => import("../commands/issue-proxy.ts"),
  },
  {
    usage: "ca status",
    summary: "say whether the next step in replacing the hub's CA is safe",
    details:
      "The steps are `ca add`, `ca switch` and `ca drop`. This compares the folder with what every builder, edge and " +
      "connected proxy uses, and exits 1 while any is behind.",
    flags: [caDirFlag(), ...redisFlags("required"), outputFlag("text")],
    example: "chancery ca status --ca-dir ./keys --redis redis://hub:6379",
    load: () => import("../commands/ca-status.ts"),
  },
  {
    usage: "ca add",
    summary: "make the next CA, and have it trusted",
    details: "Adds a new CA to ca.crt, with its key in ca.key.next. The old one still signs.",
    flags: [caDirFlag()],
    example: "chancery ca add --ca-dir ./keys",
    load: () => import("../commands/ca-add.ts"),
  },
  {
    usage: "ca switch",
    summary: "sign with the next CA",
    details:
      "Makes ca.key.next the ca.key, and keeps the old key as ca.key.old. It refuses until every builder and edge " +
      "trusts the new CA.",
    flags: stepFlags(),
    example: "chancery ca switch --ca-dir ./keys --redis redis://hub:6379",
    load: () => import("../commands/ca-switch.ts"),
  },
  {
    usage: "ca drop",
    summary: "stop trusting the old CA",
    details:
      "Takes the old CA out of ca.crt, and renames its key, which you may then delete. It refuses while any builder, " +
      "edge or connected proxy relies on it.",
    flags: stepFlags(),
    example: "chancery ca drop --ca-dir ./keys --redis redis://hub:6379",
    load: () => import("../commands/ca-drop.ts"),
  },
];
