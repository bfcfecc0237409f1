import { Option } from "commander";
import { flag, required } from "../flags.ts";
import { writeFlags } from "./decisions.ts";
import type { Definition } from "./definition.ts";
import { hubFlags } from "./questions.ts";

const fleetFlag = () => required("--fleet <name>", "the fleet, as `chancery status` names it");

const byFlag = (): Option => flag("--by <name>", "who you are, for the record; by default, user@host");

const orderFlags = (): Option[] => [
  byFlag(),
  new Option("--note <text>", "why, for the history"),
  ...writeFlags(),
];

const objectFlags = (verb: string): Option[] => [
  new Option("--object <kind/namespace/name>", `${verb} only this object`),
  new Option("--cluster <name>", "the cluster that holds it, if several do"),
];

export const historyQuestions = (): Definition[] => [
  {
    usage: "history",
    summary: "show what a fleet holds back, and who changed what",
    details:
      "Lists the latest changes and orders, newest first. Endpoints and certificates are not among them. " +
      "The exit status is 1 if a change is held back that needs a person.",
    flags: [fleetFlag(), flag("--limit <count>", "show this many").default("20"), ...hubFlags()],
    example: "chancery history --fleet eu.default.web",
    load: () => import("../commands/history.ts"),
  },
  {
    usage: "diff [from] [to]",
    summary: "show how a fleet's objects differ between two revisions",
    details: "With no revision it shows the last change, and with one, all that has changed since.",
    flags: [fleetFlag(), ...hubFlags()],
    example: "chancery diff --fleet eu.default.web",
    load: () => import("../commands/diff.ts"),
  },
];

export const orders = (): Definition[] => [
  {
    usage: "rollback [revision]",
    summary: "serve a fleet, or one object, as it was",
    details:
      "With no revision it undoes the last change, and each further one goes a change further back. It holds until `release`, " +
      "and a fleet's rollback freezes it too. Endpoints, certificates and grants stay current.",
    flags: [fleetFlag(), ...objectFlags("roll back"), ...orderFlags()],
    example: 'chancery rollback --fleet eu.default.web --note "checkout answers 404"',
    load: () => import("../commands/rollback.ts"),
  },
  {
    usage: "freeze",
    summary: "hold back a fleet's changes",
    details: "Until `release`, the fleet takes no change but those of endpoints, certificates and grants.",
    flags: [fleetFlag(), ...orderFlags()],
    example: 'chancery freeze --fleet eu.default.web --note "year-end"',
    load: () => import("../commands/freeze.ts"),
  },
  {
    usage: "release",
    summary: "let through what a fleet holds back",
    details:
      "Ends a freeze and every rollback, lets a mass deletion through, and tries again what was refused or failed. " +
      "A fleet with a rollout stages all of that. If only a rollout is under way, it ends the bake at once.",
    flags: [fleetFlag(), ...objectFlags("release"), ...orderFlags()],
    example: "chancery release --fleet eu.default.web",
    load: () => import("../commands/release.ts"),
  },
  {
    usage: "certs block <fingerprint>",
    summary: "stop serving a leaked key, everywhere",
    details:
      "The fingerprint is the SHA-256 of the public key, which `certs -o json` shows. Every certificate for that key is " +
      "withdrawn at once, whatever is held back. The command prints an entry for the hub file, and `check` warns until it is there.",
    flags: [new Option("--lift", "serve it again instead"), byFlag(), ...writeFlags()],
    example:
      "chancery certs block $(openssl pkey -in leaked.key -pubout -outform der | sha256sum | cut -c-64)",
    load: () => import("../commands/certs-block.ts"),
  },
];
