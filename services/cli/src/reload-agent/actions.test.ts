import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { Child, eventually, tempDir } from "../../../../test/kit/index.ts";
import { listen } from "../../../../test/kit/network/ports.ts";
import { type ActionFlags, actionIn } from "./actions.ts";

const reload = async (flags: Partial<ActionFlags>, ...command: string[]) =>
  actionIn(
    { signal: "HUP", method: "POST", timeout: "30s", ...flags },
    command,
  )(new AbortController().signal);

function fileHolding(text: string): string {
  const file = join(tempDir(), "file");
  writeFileSync(file, text);
  return file;
}

async function start(program: string, ...args: string[]): Promise<Child> {
  const child = new Child(program, args);
  onTestFinished(() => child.kill());
  return child.ready(() => expect(child.stdout).toContain("ready"));
}

/** A master that reports each SIGUSR2, and a worker of the same name that ends with it. */
function startNamed(name: string): Promise<Child> {
  const worker = `process.title = "${name}"; console.log("ready"); process.stdin.resume()`;
  const master = `process.title = "${name}"; process.on("SIGUSR2", () => console.log("reloaded"));
    child_process.spawn(process.execPath, ["-e", ${JSON.stringify(worker)}], { stdio: ["pipe", 1, 2] })`;
  return start(process.execPath, "-e", master);
}

test("takes exactly one way to reload", async () => {
  await expect(reload({})).rejects.toThrow("exactly one of");
  await expect(reload({ pidFile: "pid" }, "true")).rejects.toThrow("exactly one of");
});

test("signals the master of a name, and will not choose between two", async () => {
  const name = `w${randomBytes(10).toString("hex")}`;
  const flags = { process: name, signal: "USR2" } as const;
  await expect(reload(flags)).rejects.toThrow(`no process is named ${name}`);
  const master = await startNamed(name);
  await reload(flags);
  await eventually(() => expect(master.stdout).toContain("reloaded"));
  await startNamed(name);
  await expect(reload(flags)).rejects.toThrow("use --pid-file");
});

test("sends no signal that would kill its target", async () => {
  const child = await start("sh", "-c", "echo ready; exec sleep 600");
  const pidFile = fileHolding(`\ufeff${child.pid}\r\n`);
  await expect(reload({ pidFile })).rejects.toThrow("does not handle SIGHUP");
  expect(child.running).toBe(true);
});

test("a command gets its arguments as they are, and must succeed in time", async () => {
  const file = fileHolding("");
  const script = "fs.writeFileSync(process.argv[1], process.argv[2])";
  await reload({}, process.execPath, "-e", script, file, "$HOME; *");
  expect(readFileSync(file, "utf8")).toBe("$HOME; *");
  await expect(reload({}, "false")).rejects.toThrow("false ended with status 1");
  await expect(reload({}, join(tempDir(), "absent"))).rejects.toThrow("ENOENT");
  await expect(reload({ timeout: "50ms" }, "sleep", "600")).rejects.toThrow("raise --timeout");
});

test("a call must be answered with 2xx in time, and its query is not quoted", async () => {
  const calls: string[] = [];
  const server = createServer(({ method, url = "" }, response) => {
    calls.push(`${method} ${url}`);
    if (url !== "/never") response.writeHead(Number.parseInt(url.slice(1), 10), { location: "/204" }).end();
  });
  const host = `127.0.0.1:${await listen(server, "127.0.0.1")}`;
  onTestFinished(() => server.close().closeAllConnections());

  await reload({ url: `http://${host}/204`, method: "PUT" });
  await expect(reload({ url: `http://${host}/302?token=t` })).rejects.toThrow(/\/302 answered 302$/);
  expect(calls).toEqual(["PUT /204", "POST /302?token=t"]);
  await expect(reload({ url: `http://${host}/never`, timeout: "50ms" })).rejects.toThrow("raise --timeout");
  await expect(reload({ url: `http://me:pw@${host}/204` })).rejects.toThrow("with no user or password");
});
