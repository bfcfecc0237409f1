import { expect, test } from "vitest";
import { suite } from "../kit/suite.ts";
import { certificateCases } from "./cases/certificate.ts";
import { configurationCases } from "./cases/configuration.ts";
import { envoyCases } from "./cases/envoy.ts";
import { hubCases } from "./cases/hub.ts";
import { identityCases } from "./cases/identity.ts";
import { renewalCases } from "./cases/renewal.ts";
import { verifyCases } from "./cases/verify.ts";
import { workloadCases } from "./cases/workload.ts";
import { expectPromtoolAccepts, yamlFile } from "./promtool.ts";
import { panelQueries, RULES_FILE, read, rules } from "./shipped.ts";

const cases = {
  ...certificateCases,
  ...renewalCases,
  ...identityCases,
  ...verifyCases,
  ...configurationCases,
  ...hubCases,
  ...workloadCases,
  ...envoyCases,
};
const alerts = rules.map(({ alert }) => alert);

test("every alert has a severity, and links to an entry of its own in the runbook", () => {
  const entries = Array.from(read("docs/runbook.md").matchAll(/^### (.*)$/gm), ([, heading]) => heading);
  expect(entries).toEqual(alerts);
  for (const { alert, labels, annotations } of rules) {
    expect(["warning", "critical"]).toContain(labels.severity);
    expect(annotations.runbook_url).toBe(`docs/runbook.md#${alert.toLowerCase()}`);
  }
});

test("every alert has a case in which it fires, and one in which it does not", () => {
  expect(Object.keys(cases)).toEqual(alerts);
  for (const alert of alerts) {
    expect(new Set(cases[alert].map(({ fires }) => fires.length > 0)).size, alert).toBe(2);
  }
});

suite("promtool", ["promtool"], () => {
  test("accepts the rules", () => {
    expectPromtoolAccepts(["check", "rules", "--lint-fatal", RULES_FILE]);
  });

  test("parses every query of the dashboard", () => {
    const asRules = panelQueries.map(({ expr }, index) => ({ record: `query_${index}`, expr }));
    expectPromtoolAccepts(["check", "rules", yamlFile({ groups: [{ name: "dashboard", rules: asRules }] })]);
  });

  for (const rule of rules) {
    test(`finds that ${rule.alert} fires when it should, and only then`, () => {
      const tests = cases[rule.alert].map(({ when, series, every = "1m", at = "20m", fires }) => ({
        name: when,
        interval: every,
        input_series: Object.entries(series).map(([series, values]) => ({ series, values })),
        alert_rule_test: [
          {
            alertname: rule.alert,
            eval_time: at,
            exp_alerts: fires.map(({ summary, ...labels }) => ({
              exp_labels: { ...labels, ...rule.labels },
              exp_annotations: { ...rule.annotations, summary },
            })),
          },
        ],
      }));
      // Alone, or a case that spans a week would have every other rule evaluated through it too.
      const rule_files = [yamlFile({ groups: [{ name: "alone", rules: [rule] }] })];
      const evaluation_interval = tests[0].interval;
      expectPromtoolAccepts(["test", "rules", yamlFile({ rule_files, evaluation_interval, tests })]);
    });
  }
});
