import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { parseAllDocuments, stringify } from "yaml";
import { type Json, manifests as m, repositoryRoot, runChancery, tempDir } from "../kit/index.ts";
import { ingress } from "../kit/ingresses.ts";

const example = readFileSync(join(repositoryRoot, "examples/ingress-nginx/shop.yaml"), "utf8");
const objectsIn = (text: string, version: "1.1" | "1.2" = "1.2"): Json[] =>
  parseAllDocuments(text, { version }).map((document) => document.toJS());

function migrate(content: string | Buffer, ...flags: string[]) {
  const cwd = tempDir("migrate");
  writeFileSync(join(cwd, "input.yaml"), content);
  return runChancery(["migrate", "input.yaml", ...flags], { cwd });
}

describe("the example", () => {
  let plain: Awaited<ReturnType<typeof migrate>>;
  beforeAll(async () => {
    plain = await migrate(example);
  });

  test("gives manifests on standard output, and the report on standard error", async () => {
    expect(plain.status).toBe(0);
    await expect(plain.stdout).toMatchFileSnapshot("golden/shop.yaml");
    await expect(plain.stderr).toMatchFileSnapshot("golden/shop.txt");
  });

  test("gives both as one JSON object", async () => {
    const { stdout, stderr } = await migrate(example, "-o", "json");
    const { manifests, findings } = JSON.parse(stdout);
    expect([manifests, stderr]).toEqual([objectsIn(plain.stdout), ""]);
    expect(findings).toContainEqual({
      verdict: "converted",
      object: "Ingress shop/shop",
      subject: "nginx.ingress.kubernetes.io/proxy-body-size",
      message: "",
    });
  });

  const saved = objectsIn(example).map((object) => ({
    ...object,
    metadata: {
      ...object.metadata,
      uid: "1",
      resourceVersion: "2",
      managedFields: [{}],
      creationTimestamp: "2025-01-01T00:00:00Z",
    },
    status: { loadBalancer: {} },
  }));
  const helm = `---\n# Source: shop/templates/empty.yaml\n---\n${example.replaceAll("  namespace: shop\n", "  labels:\n").replaceAll('"true"', "true")}`;
  const beta = example
    .replace("networking.k8s.io/v1", "extensions/v1beta1")
    .replace("service: { name: shop, port: { name: http } }", "{ serviceName: shop, servicePort: http }");

  test.each<[string, string | Buffer, ...string[]]>([
    [
      "kubectl's List, saved by PowerShell",
      Buffer.from(`\uFEFF${stringify({ apiVersion: "v1", kind: "List", items: saved })}`, "utf16le"),
    ],
    ["Helm's output, with no namespaces", helm, "-n", "shop"],
    ["an old apiVersion, with a BOM and CRLF", `\uFEFF${beta.replaceAll("\n", "\r\n")}`],
  ])("gives the same from %s", async (_, content, ...flags) => {
    expect(await migrate(content, ...flags)).toEqual(plain);
  });

  test.each([
    [
      "  annotations:",
      "  annotation:",
      "input.yaml:15: error: Ingress shop/shop: metadata.annotation: is not a known field",
    ],
    ["kind: Ingress", "kind: ingress", 'input.yaml:11: error: kind: write "Ingress"'],
    [
      "- host: example.com",
      "- host: https://example.com",
      "input.yaml:27: error: Ingress shop/shop: spec.rules[0].host: write a lower-case host name",
    ],
    ["secretName: shop-tls", "secretName: [", "error: is not valid YAML"],
    [
      "ingressClassName: nginx\n  tls",
      "ingressClassName: alb\n  tls",
      "no Ingress of class nginx; choose with --ingress-class among: alb",
    ],
  ])("with %j written as %j gives 2, and no manifests", async (right, wrong, message) => {
    expect(await migrate(example.replace(right, wrong))).toEqual({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining(message),
    });
  });
});

test("what blocks gives 1, and the manifests all the same; users' text stays text", async () => {
  const annotations = { "auth-\u001b[2J": "x" };
  const { status, stdout, stderr } = await migrate(
    m.toYaml(ingress("on", { annotations })),
    "--gateway-class",
    "no",
  );
  expect(status).toBe(1);
  expect(stderr).toContain("blocking      nginx.ingress.kubernetes.io/auth-\\x1b[2J");
  expect(objectsIn(stdout, "1.1").find(({ kind }) => kind === "GatewayClass").metadata.name).toBe("no");
});
