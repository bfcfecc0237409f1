import { execFileSync } from "node:child_process";
import { cpSync, existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { issueFor, nameOf, routeOf, serviceOf } from "../e2e/hosts.ts";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import {
  Child,
  eventually,
  freePort,
  handshake,
  manifests,
  repositoryRoot,
  request,
  startBackend,
  tempDir,
  tools,
} from "../kit/index.ts";
import * as raw from "../kit/raw-envoy.ts";
import { suite } from "../kit/suite.ts";

vi.setConfig({ testTimeout: 600_000 });

const BUILD_TOOLS = ["typescript", "esbuild", "tsx", "vitest", "@grpc/grpc-js-xds", "@chancery"];
const INSTALL = "npm install --no-audit --no-fund --prefer-offline";
const read = (path) => readFileSync(join(repositoryRoot, path), "utf8");

/** Without the checkout's programs, or what `npm run` tells its scripts of it. */
const env = {
  ...Object.fromEntries(
    Object.keys(process.env).flatMap((name) =>
      /^npm_(config_local_prefix|package_|lifecycle_)/.test(name) ? [[name, undefined]] : [],
    ),
  ),
  PATH: process.env.PATH.split(":")
    .filter((folder) => !folder.includes("node_modules"))
    .join(":"),
};

async function run(script, cwd) {
  const shell = new Child("sh", ["-ec", script], { cwd, env, name: script });
  if ((await shell.exited) !== 0) throw shell.failure("failed");
}

function copyOf(paths) {
  const copy = tempDir("source");
  for (const path of paths.filter((one) => existsSync(join(repositoryRoot, one))))
    cpSync(join(repositoryRoot, path), join(copy, path), { recursive: true, verbatimSymlinks: true });
  return copy;
}

function emptyProject() {
  const project = tempDir("project");
  writeFileSync(join(project, "package.json"), '{ "private": true }');
  return project;
}

function expectNoBuildTools(root) {
  expect(BUILD_TOOLS.filter((name) => existsSync(join(root, "node_modules", name)))).toEqual([]);
  const links = readdirSync(join(root, "node_modules")).filter((name) =>
    lstatSync(join(root, "node_modules", name)).isSymbolicLink(),
  );
  expect(links).toEqual([]);
}

/** The patch needs Envoy's whole schema, which is a file of its own, as the console's page is. */
async function expectMainJob(command) {
  const [backend, port, folder] = [await startBackend("blue"), await freePort(), tempDir("manifests")];
  const listener = manifests.httpsListener({ port, hostname: nameOf("a"), secret: "a" });
  const patch = manifests.envoyPatch("stamp", {
    patches: [raw.addingHeader(`VirtualHost ${nameOf("a")}`, "x-stamp", "1")],
  });
  const site = [
    fleet("web", "None", { envoyPatches: [{ namespace: "default" }] }),
    classOf("web"),
    manifests.gateway("web", { listeners: [listener] }),
  ];
  writeFileSync(
    join(folder, "site.yaml"),
    manifests.toYaml(...site, patch, routeOf("a", "blue"), ...serviceOf(backend)),
  );
  const flags = ["--xds-port", "0", "--console-port", `${await freePort()}`, "--envoy", tools.path("envoy")];
  const dev = new Child(command, ["dev", ...flags], { cwd: folder, env });
  onTestFinished(() => Promise.all([dev.stop(), backend.stop()]));

  const target = { address: "127.0.0.1", port, servername: nameOf("a") };
  for (const leaf of [await issueFor("a"), await issueFor("a")]) {
    writeFileSync(join(folder, "secret.yaml"), manifests.toYaml(leaf.secret));
    await dev.waitFor("serve the certificate", async () =>
      expect((await handshake(target)).serial).toBe(leaf.serial),
    );
  }
  expect(await request(target)).toMatchObject({ backend: "blue", headers: { "x-stamp": "1" } });

  const textAt = async (path) => (await fetch(`http://127.0.0.1:${flags[3]}/${path}`)).text();
  const [, script] = (await textAt("")).match(/<script[^>]* src="\/?([^"]+)"/);
  expect(await textAt(script)).toContain("/api/v1");
  await eventually(async () => expect(await textAt("api/v1/fleets")).toContain("local.default.web"));
}

suite("the package", ["envoy"], () => {
  let files;

  beforeAll(() => {
    const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
    files = execFileSync("git", listing, { cwd: repositoryRoot, encoding: "utf8" })
      .split("\0")
      .filter(Boolean);
  });

  test("installs from its tarball, with no build tools and no scripts", async () => {
    const [clone, project] = [copyOf(files), emptyProject()];
    await run("npm ci --include=dev --no-audit --no-fund --prefer-offline && npm pack", clone);
    const tarballs = readdirSync(clone).filter((file) => file.endsWith(".tgz"));
    expect(tarballs).toEqual([read("docs/install.md").match(/chancery-[\d.]+tgz/)[0]]);
    await run(
      `mv ${join(clone, tarballs[0])} . && rm -r ${clone} && ${INSTALL} --ignore-scripts ./${tarballs[0]}`,
      project,
    );
    expectNoBuildTools(project);
    expect(existsSync(join(project, "node_modules/chancery/LICENSE"))).toBe(true);
    await expectMainJob(join(project, "node_modules/.bin/chancery"));
  });

  test("installs from a git URL", async () => {
    const [clone, project] = [copyOf(files), emptyProject()];
    await run(
      "git init -q && git add . && git -c user.name=test -c user.email=test@example.test commit -qm All",
      clone,
    );
    await run(`${INSTALL} git+file://${clone}`, project);
    expectNoBuildTools(project);
    await expectMainJob(join(project, "node_modules/.bin/chancery"));
  });

  test("is what the Dockerfile's commands make of the build's context", async () => {
    const admitted = read(".dockerignore")
      .match(/(?<=^!).*/gm)
      .map((pattern) => new RegExp(`^${pattern.replace("*", ".*")}(/|$)`));
    const context = copyOf(
      files.filter(
        (file) => admitted.some((pattern) => pattern.test(file)) && !/\/testing\/|\.test\.ts$/.test(file),
      ),
    );
    const dockerfile = read("deploy/Dockerfile");
    await run(dockerfile.match(/(?<=^RUN ).*/gm).join("\n"), context);

    const app = join(tempDir("image"), "app");
    const [, folder] = dockerfile.match(/^COPY --from=build \/source\/(\S+) \/app$/m);
    await run(`mv ${folder} ${app} && rm -r ${context}`, context);
    expectNoBuildTools(app);
    await expectMainJob(join(app, dockerfile.match(/PATH=\/app\/([^:]+)/)[1], "chancery"));
  });
});
