import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { repositoryRoot } from "./kit/paths.ts";
import { brokenRules, manifestErrors } from "./layering/check.ts";
import { rules } from "./layering/rules.ts";
import { parseSource } from "./layering/source-file.ts";
import { readWorkspace } from "./layering/workspace.ts";

const packages = readWorkspace(repositoryRoot);

describe("the packages", () => {
  test("keep to their layers", () => {
    expect(brokenRules(packages, rules)).toEqual([]);
  });

  test("declare what they import, and import what they declare", () => {
    expect(manifestErrors(packages)).toEqual([]);
  });

  test("are all built", () => {
    const { references } = JSON.parse(readFileSync(join(repositoryRoot, "tsconfig.json"), "utf8"));
    expect(references.map(({ path }) => path).sort()).toEqual(packages.map(({ folder }) => folder).sort());
  });
});

describe("the checker", () => {
  const changed = (folder, change) =>
    packages.map((found) => (found.folder === folder ? { ...found, ...change(found) } : found));
  const withCode = (folder, code) =>
    changed(folder, ({ files }) => ({ files: [...files, parseSource(`${folder}/src/new.ts`, code)] }));

  const offences = [
    ["services/builder", 'import { startEdge } from "@chancery/edge"', "only the cli composes"],
    ["libs/bus", 'export * from "@chancery/watcher"', "only the cli composes"],
    ["services/edge", 'import "@chancery/cli"', "nothing imports the cli"],
    ["libs/certs", 'import { readFile } from "fs/promises"', "no I/O"],
    ["libs/envoy", 'import { connect, isIP } from "node:net"', "no I/O"],
    ["libs/envoy", 'import net from "node:net"', "no I/O"],
    ["libs/xds", 'import { createLogger } from "@chancery/telemetry"', "no I/O"],
    ["libs/model", "const home = process.env.HOME", "no I/O"],
    ["libs/seal", "await fetch(url)", "no I/O"],
    ["libs/envoy", 'import { createRequire } from "node:module"', "on demand"],
    ["services/watcher", 'const nats = await import("nats")', "NATS"],
    ["services/edge", 'import type { Redis } from "ioredis"', "Redis"],
    ["services/cli", 'import { KubeConfig } from "@kubernetes/client-node/dist/config.js"', "Kubernetes"],
    ["libs/bus", 'export { trace } from "@opentelemetry/api"', "OpenTelemetry"],
    ["services/cli", 'process.once("SIGTERM", stop)', "signals"],
    ["libs/gateway-api", 'type Json = import("@chancery/proto").Json', "no Envoy type"],
    ["services/edge", 'import { renderBootstrap } from "@chancery/envoy"', "serve bytes"],
    ["services/builder", 'import { Unsealer as Opener } from "@chancery/seal"', "sealed"],
    ["services/cli", 'import * as seal from "@chancery/seal"', "sealed"],
  ];

  test.each(offences)("refuses in %s: %s", (folder, code, reason) => {
    expect(brokenRules(withCode(folder, code), rules)).toContainEqual(
      expect.stringMatching(`^${folder}/src/new.ts uses .*, but .*${reason}`),
    );
  });

  test("is shown to fail on every rule", () => {
    expect(rules.filter(({ says }) => !offences.some(([, , reason]) => says.includes(reason)))).toEqual([]);
  });

  test("reads code, not comments or strings", () => {
    const code = `// import "nats"\nconst hint = 'call process.on, or import { x } from "ioredis"'`;
    expect(parseSource("new.ts", code).uses).toEqual([]);
  });

  test("refuses an import that it cannot read", () => {
    expect(() => parseSource("new.ts", "await import(name)")).toThrow("computed name");
  });

  test("finds an undeclared import, and a path into another package", () => {
    const code = 'import "@chancery/model"; import "../../xds/src/index.ts"';
    expect(manifestErrors(withCode("libs/incremental", code))).toEqual(
      expect.arrayContaining([
        "libs/incremental/package.json lacks @chancery/model",
        "libs/incremental/tsconfig.json lacks libs/model",
        expect.stringContaining("new.ts leaves its package for ../../xds/src/index.ts"),
      ]),
    );
  });

  test("finds a needless declaration", () => {
    const padded = changed("libs/incremental", () => ({ dependencies: ["zod"], references: ["proto"] }));
    expect(manifestErrors(padded)).toEqual(
      expect.arrayContaining([
        "libs/incremental/package.json does not need zod",
        "libs/incremental/tsconfig.json does not need proto",
      ]),
    );
  });
});
