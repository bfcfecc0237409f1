import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { formatProblem, readManifests } from "../index.ts";
import { documents, service, writeFiles } from "../testing/files.ts";

async function read(files: Record<string, string | Buffer>) {
  const directory = writeFiles(files);
  const { records, problems } = await readManifests([directory]);
  return {
    names: records.map(({ ref }) => ref.name),
    objects: records.map(({ object }) => object),
    problems: problems.map((problem) => formatProblem(problem).replaceAll(`${directory}/`, "")),
  };
}

const two = documents(service("a"), service("b"));
const bare = ["a", "b"].map((name) => ({ metadata: { name }, spec: { ports: [{ port: 80 }] } }));
const items = bare.map((item) => ({ apiVersion: "v1", kind: "Service", ...item }));
const anchors = `apiVersion: v1
kind: List
items:
  - &a {apiVersion: v1, kind: Service, metadata: {name: a}, spec: {ports: [{port: 80}]}}
  - {<<: *a, metadata: {name: b}}
`;

test.each<[string, string | Buffer]>([
  ["empty documents and comments", `---\n# nothing\n---\n${two}...\n---\n`],
  ["a byte order mark and CRLF", `\uFEFF${two.replaceAll("\n", "\r\n")}`],
  ["files with byte order marks, joined", documents(`\uFEFF${service("a")}`, `\uFEFF${service("b")}`)],
  ["UTF-16LE", Buffer.from(`\uFEFF${two}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\uFEFF${two}`, "utf16le").swap16()],
  ["UTF-16 with no mark", Buffer.from(two, "utf16le")],
  ["a List in JSON with tabs", JSON.stringify({ apiVersion: "v1", kind: "List", items }, null, "\t")],
  ["a typed list", JSON.stringify({ apiVersion: "v1", kind: "ServiceList", items: bare })],
  ["a bare array", JSON.stringify(items)],
  ["anchors and merge keys", anchors],
])("reads %s", async (_, content) => {
  const plain = await read({ "all.yaml": two });
  expect(plain).toMatchObject({ names: ["a", "b"], problems: [] });
  expect(await read({ "all.yaml": content })).toEqual(plain);
});

test("finds manifests at any depth and in any case, and skips hidden files and editors' leftovers", async () => {
  const skipped = [".x.yaml", ".git/x.yaml", "x.yaml~", "#x.yaml#", ".#x.yaml", "x.yaml.swp", "x.txt"];
  const files = { "a.YAML": service("a"), "sub/dir/b.Yml": service("b") };
  expect(await read({ ...files, ...Object.fromEntries(skipped.map((file) => [file, "{"])) })).toMatchObject({
    names: ["a", "b"],
    problems: [],
  });
});

test("only warns of files that are not manifests", async () => {
  const { problems } = await read({
    "Chart.yaml": "apiVersion: v2\nname: shop\n",
    "kustomization.yaml": "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n",
    "patch.json": '[{"op": "remove", "path": "/spec"}]',
    "values.yaml": "kind: DaemonSet\nreplicas: 2\n",
  });
  expect(problems.map((problem) => problem.split(": ", 2).join(" "))).toEqual([
    "Chart.yaml warning",
    "patch.json warning",
    "values.yaml warning",
  ]);
});

test.each<[string, string | Buffer, string]>([
  ["a Markdown fence", `\`\`\`yaml\n${service("a")}\`\`\`\n`, "f.yaml:1: error: holds a Markdown code fence"],
  ["a tab", `${service("a")}\tx: hunter2\n`, "f.yaml:8: error: is not valid YAML or JSON"],
  [
    "a missing separator",
    service("a") + service("b"),
    "f.yaml:8: error: is not valid YAML or JSON: this key is repeated",
  ],
  ["a bad block header", `${service("a")}key: |hunter2\n`, "f.yaml:8: error: is not valid YAML"],
  [
    "an unquoted wildcard",
    service("*.hunter2"),
    "f.yaml:4: error: is not valid YAML: an alias needs an earlier anchor",
  ],
  [
    "an alias inside its anchor",
    `${service("a")}x: &x [*x]\n`,
    "f.yaml:8: error: is not valid YAML: an alias",
  ],
  ["Latin-1", Buffer.from(`${service("a")}# hunter2 é\n`, "latin1"), "f.yaml:8: error: is not UTF-8"],
  ["a stray separator", documents(service("a"), "- hunter2\n"), "f.yaml:9: error: cannot tell which object"],
  [
    "a bad name",
    documents(service("a"), service("B")),
    "f.yaml:12: error: cannot tell which object this is: metadata.name",
  ],
])("reports %s by line, quotes nothing, and takes nothing from that file", async (_, content, problem) => {
  const { names, problems } = await read({ "f.yaml": content, "g.yaml": service("g") });
  expect(names).toEqual(["g"]);
  expect(problems).toEqual([expect.stringContaining(problem)]);
  expect(problems.join()).not.toContain("hunter2");
});

test("reports a refusal at the line of its field, and keeps the neighbours", async () => {
  const secret =
    "apiVersion: v1\nkind: Secret\nmetadata: {name: s}\ndata:\n  ca.crt: ''\n  tls.key: hunter2!\n";
  const { names, problems } = await read({ "f.yaml": documents(service("a"), service("b", "http"), secret) });
  expect(names).toEqual(["a", "b", "s"]);
  expect(problems).toEqual([
    "f.yaml:15: error: Service default/b: spec.ports[0].port: must be a number",
    expect.stringContaining('f.yaml:22: error: Secret default/s: data["tls.key"]: is not base64'),
  ]);
});

test("uses the first of two definitions, and names both", async () => {
  const { objects, problems } = await read({
    "c.yaml": service("a", 1),
    "b.yaml": service("a", 2),
    "a.yaml": service("a", 1),
  });
  expect(objects).toMatchObject([{ spec: { ports: [{ port: 1 }] } }]);
  expect(problems).toEqual([
    "b.yaml:1: error: Service default/a is also defined at a.yaml:1, and that one is used; remove or rename one",
    "c.yaml:1: warning: Service default/a is also defined, the same way, at a.yaml:1; remove one",
  ]);
});

test("takes files of any name, standard input and looping links, and reports a missing path", async () => {
  const directory = writeFiles({ "a.txt": service("a"), "b.yaml": service("b") });
  symlinkSync(directory, join(directory, "loop"));
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([service("c")]) as never);
  onTestFinished(() => stdin.mockRestore());

  const paths = ["a.txt", ".", "b.yaml", "nope"].map((name) => join(directory, name));
  const { records, problems } = await readManifests([...paths, "-"]);
  expect(records.map(({ ref }) => ref.name).sort()).toEqual(["a", "b", "c"]);
  expect(problems.map(formatProblem)).toEqual([
    `${directory}/nope: error: cannot be read: no such file or directory`,
  ]);
});

test("a problem cannot send control characters to a terminal", () => {
  expect(formatProblem({ file: "a\x1b[2J\n", message: "m", severity: "error" })).toBe(
    "a\\x1b[2J\\x0a: error: m",
  );
});
