// Each folder in cases/ holds manifests and what they must give. Regenerate with `npx vitest run test/golden -u`.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describeResource } from "@chancery/envoy";
import { keyOf } from "@chancery/model";
import { resourceKey } from "@chancery/xds";
import { expect, test } from "vitest";
import { parseAllDocuments, stringify } from "yaml";
import { Built } from "../../services/builder/src/testing/built.ts";

const CASES = fileURLToPath(new URL("cases", import.meta.url));

const sortedYaml = (entries: [string, unknown][]) =>
  stringify(Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1))), {
    aliasDuplicateObjects: false,
    lineWidth: 110,
  });

test.each(readdirSync(CASES))("%s", async (scenario) => {
  const file = (name: string) => join(CASES, scenario, name);
  const manifests = parseAllDocuments(readFileSync(file("input.yaml"), "utf8")).map((document) =>
    document.toJS(),
  );
  const { graph } = new Built(...manifests);

  const resources = Array.from(graph.resources(), ({ fleet, resource }): [string, unknown] => {
    const { dependsOn, origins } = resource;
    return [`${fleet} ${resourceKey(resource)}`, { dependsOn, origins, body: describeResource(resource) }];
  });
  const statuses = Array.from(graph.statuses(), ({ ref, fleets, status }): [string, unknown] => [
    keyOf(ref),
    { fleets, status },
  ]);
  await expect(sortedYaml(resources)).toMatchFileSnapshot(file("resources.yaml"));
  await expect(sortedYaml(statuses)).toMatchFileSnapshot(file("statuses.yaml"));
});
