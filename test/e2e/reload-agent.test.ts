import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { eventually, handshake, pki, runChancery, startChancery, startLoad, tempDir } from "../kit/index.ts";
import { startNginx } from "../kit/servers/nginx.ts";
import { suite } from "../kit/suite.ts";
import { expectFlawless } from "./hosts.ts";

const HOST = "files.example.test";
const TOLD = "told the workload to reload";

const issue = () => pki.issue({ names: [HOST] });

/** Lays files out as the kubelet does, and replaces them all by one rename. */
function mount(first) {
  const dir = tempDir("mount");
  let previous;
  function swap({ cert, key }) {
    const version = mkdtempSync(join(dir, "..version"));
    writeFileSync(join(version, "tls.crt"), cert);
    writeFileSync(join(version, "tls.key"), key);
    symlinkSync(basename(version), join(dir, "..data_tmp"));
    renameSync(join(dir, "..data_tmp"), join(dir, "..data"));
    if (previous) rmSync(previous, { recursive: true });
    previous = version;
  }
  swap(first);
  for (const name of ["tls.crt", "tls.key"]) symlinkSync(`..data/${name}`, join(dir, name));
  return { dir, swap };
}

suite("chancery reload-agent beside nginx", ["nginx"], () => {
  const parts = [];
  afterEach(() => Promise.all(parts.splice(0).map((part) => part.stop())));

  async function workload() {
    const first = await issue();
    const { dir, swap } = mount(first);
    const nginx = await startNginx(dir);
    parts.push(nginx);
    const target = { address: nginx.address, port: nginx.port, servername: HOST };
    return {
      first,
      dir,
      swap,
      nginx,
      target,
      startAgent(...args) {
        parts.push(startChancery(["reload-agent", "--tls-dir", dir, ...args]));
        return parts.at(-1);
      },
      expectServed: ({ serial }) =>
        eventually(async () => expect(await handshake(target)).toMatchObject({ serial, trusted: true })),
    };
  }

  test("reloads once for each whole new pair, and no request fails", async () => {
    const { dir, swap, nginx, target, startAgent, expectServed } = await workload();
    const agent = startAgent("--pid-file", nginx.pidFile);
    await eventually(() => expect(nginx.reloads()).toBe(1));
    // nginx closes idle connections when it reloads, so lasting ones would prove nothing about the agent.
    const load = await startLoad({ ...target, protocols: ["http1-new-connection"], concurrency: 2 });

    let leaf;
    for (let rotation = 0; rotation < 5; rotation++) {
      leaf = await issue();
      swap(leaf);
      await expectServed(leaf);
    }

    const next = await issue();
    writeFileSync(join(dir, "tls.crt"), next.cert);
    await agent.waitForLog(({ problem }) => /does not match/.test(problem));
    swap({ cert: `\ufeff${leaf.cert.replaceAll("\n", "\r\n")}`, key: leaf.key });
    writeFileSync(join(dir, "tls.crt"), next.cert.slice(0, 300));
    await agent.waitForLog(({ problem }) => /cut short/.test(problem));
    writeFileSync(join(dir, "tls.crt"), next.cert);
    writeFileSync(join(dir, "tls.key"), next.key);
    await expectServed(next);

    await expectFlawless([load]);
    await agent.stop();
    expect(nginx.reloads()).toBe(7);
    expect(agent.logs().filter(({ msg }) => msg === TOLD)).toHaveLength(7);
    expect(nginx.output()).not.toContain("[emerg]");
    expect(agent.output()).not.toContain("PRIVATE KEY");
  });

  test("with a state file, a restart reloads only if the files changed meanwhile", async () => {
    const { first, swap, nginx, startAgent, expectServed } = await workload();
    const agent = startAgent("--state-file", join(tempDir(), "state"), "--", ...nginx.reloadCommand);
    await agent.waitForLog(TOLD);
    await agent.stop();
    swap({ cert: first.cert.replaceAll("\n", "\r\n"), key: first.key });
    await agent.restart();
    await agent.waitForLog("already has these files");
    expect(await agent.stop()).toBe(0);

    const missed = await issue();
    swap(missed);
    await agent.restart();
    await expectServed(missed);
    await eventually(() => expect(nginx.reloads()).toBe(2));
  });

  test("retries a failed reload, but never onto a torn pair", async () => {
    const { dir, swap, nginx, startAgent, expectServed } = await workload();
    const later = join(tempDir(), "run");
    const [leaf, other] = [await issue(), await issue()];
    swap(leaf);
    const agent = startAgent("--pid-file", join(later, "pid"), "--ops-listen", "127.0.0.1:0");
    await agent.waitForLog(({ err }) => /has the workload started/.test(err));
    const { address } = await agent.waitForLog("serving metrics");
    const scrape = async () => (await fetch(`http://${address}/metrics`)).text();
    expect(await scrape()).toContain("chancery_reload_pending 1");

    writeFileSync(join(dir, "tls.key"), other.key);
    await agent.waitForLog(({ err }) => /does not match/.test(err));
    mkdirSync(later);
    symlinkSync(nginx.pidFile, join(later, "pid"));
    expect(nginx.reloads()).toBe(0);

    writeFileSync(join(dir, "tls.key"), leaf.key);
    await expectServed(leaf);
    await agent.waitForLog(TOLD);
    expect(await scrape()).toContain("chancery_reload_pending 0");
    expect(await scrape()).toContain('chancery_reloads_total{outcome="done"} 1');
  });

  test("does not take another file for its state", async () => {
    const { dir } = mount(await issue());
    const args = ["reload-agent", "--tls-dir", dir, "--state-file", join(dir, "tls.key"), "--", "true"];
    expect(await runChancery(args)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/holds something else/),
    });
  });
});
