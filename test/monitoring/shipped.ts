// What deploy/monitoring and the docs say, as data.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { repositoryRoot } from "../kit/index.ts";

export const read = (path) => readFileSync(join(repositoryRoot, path), "utf8");

export const RULES_FILE = "deploy/monitoring/alerts.yaml";

export const rules = parse(read(RULES_FILE)).groups.flatMap((group) => group.rules);

export const dashboard = JSON.parse(read("deploy/monitoring/dashboard.json"));

/** With Grafana's own variables filled in. */
export const panelQueries = dashboard.panels.flatMap(({ title, targets = [] }) =>
  targets.map(({ expr, legendFormat = "" }) => ({
    title,
    expr: expr.replace(/\$__\w+/g, "5m"),
    legendFormat,
  })),
);

const quotedIn = (cell) => Array.from(cell.matchAll(/`(\w+)`/g), ([, word]) => word);

/** The manual's table of metrics. */
export const documentedMetrics = () =>
  read("docs/observability.md")
    .split("\n")
    .filter((line) => line.startsWith("| `chancery_"))
    .map((line) => {
      const [, name, service, type, labels] = line.split("|").map((cell) => cell.trim());
      return { name: quotedIn(name)[0], service, type, labels: quotedIn(labels).sort() };
    });
