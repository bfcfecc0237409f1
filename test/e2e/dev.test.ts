import { execFile } from "node:child_process";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import {
  Child,
  eventually,
  manifests,
  repositoryRoot,
  startBackend,
  startChancery,
  tempDir,
  tools,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { expectRouted, gatewayOf, routeOf, serviceOf } from "./hosts.ts";

function descendantsOf(pid) {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.flatMap((child) => [Number(child), ...descendantsOf(child)]);
}

const commandOf = (pid) => readFileSync(`/proc/${pid}/comm`, "utf8").trim();

const expectGone = (pids) => expect(pids.filter((pid) => existsSync(`/proc/${pid}`))).toEqual([]);

suite("chancery dev", ["envoy", "network"], () => {
  async function startDev(envoy, { onTestFinished }) {
    const [blue, green] = await Promise.all([startBackend("blue"), startBackend("green")]);
    const objects = (await gatewayOf(["a"], blue)).objects.filter(({ kind }) => kind !== "HTTPRoute");
    const folder = tempDir("dev");
    const routeTo = ({ name }) =>
      writeFileSync(join(folder, "route.yaml"), manifests.toYaml(routeOf("a", name)));
    const logged = manifests.trafficPolicy("logged", "Gateway/web", { accessLogs: [{}] });
    writeFileSync(join(folder, "site.yaml"), manifests.toYaml(...objects, logged, ...serviceOf(green)));
    routeTo(blue);
    const dev = startChancery(["dev", "--xds-port", "0", "--console-port", "0", "--envoy", envoy], {
      cwd: folder,
    });
    onTestFinished(() => Promise.all([dev.stop(), blue.stop(), green.stop()]));
    return { dev, blue, green, routeTo };
  }

  test("follows an edit through a real Envoy, replaces one that dies, and leaves none after SIGINT", async (context) => {
    const { dev, blue, green, routeTo } = await startDev(tools.path("envoy"), context);
    const envoys = [{ address: "127.0.0.1" }];
    await expectRouted(envoys, "a", blue);
    routeTo(green);
    await expectRouted(envoys, "a", green);
    await dev.waitForOutput(/every proxy has the change.*HTTPRoute/);
    await dev.waitForOutput(/access log: .*GET .* 200 /);
    expect(dev.output()).not.toMatch(/downstream connections/);

    const [first] = descendantsOf(dev.pid);
    expect(commandOf(first)).toBe("envoy");
    process.kill(first, "SIGKILL");
    await dev.waitForOutput(/Envoy has ended/);
    await expectRouted(envoys, "a", green);

    const started = descendantsOf(dev.pid);
    dev.signal("SIGINT");
    expect(await dev.exited()).toBe(0);
    expect(started).toHaveLength(1);
    expectGone(started);
  });

  test("says how to attach an Envoy when it cannot start one", async (context) => {
    const { dev } = await startDev(join(tempDir(), "no-envoy"), context);
    await dev.waitForOutput(/chancery bootstrap --fleet local\.default\.web --xds 127\.0\.0\.1:\d+/);
    expect(await dev.stop()).toBe(0);
  });
});

suite("npm start", ["envoy", "network"], () => {
  /** In a process group of its own, as in a terminal. Other tests are using the build, so it is left alone. */
  async function startDemo(env, { onTestFinished }) {
    const demo = new Child("setsid", [process.execPath, "scripts/start.js", "--no-build"], {
      cwd: repositoryRoot,
      env,
    });
    onTestFinished(() => demo.stop());
    await demo.waitFor("invite Ctrl-C", () => expect(demo.stdout).toContain("Ctrl-C"));
    const [, folder] = demo.stdout.match(/each save is served:\n {2}(.+)/);
    onTestFinished(() => rmSync(folder, { recursive: true }));

    async function interrupt() {
      const started = descendantsOf(demo.pid);
      process.kill(-demo.pid, "SIGINT");
      expect(await demo.exited).toBe(0);
      await eventually(() => expectGone(started));
      expect(demo.stdout).not.toContain("Envoy has ended");
    }
    return { demo, folder, interrupt };
  }

  test("rotates a certificate, prints a curl line that works, follows edits, and stops on Ctrl-C", async (context) => {
    const { demo, folder, interrupt } = await startDemo({}, context);
    const [, before, after] = demo.stdout.match(/old serial +(\w+)\n +new serial +(\w+)/);
    expect(after).not.toBe(before);
    const hops = [...demo.stdout.matchAll(/^ {2}(\w+) +\d+\.\d ms$/gm)].map(([, hop]) => hop);
    expect(hops).toEqual(["watcher", "nats", "builder", "redis", "edge", "proxy"]);

    const [line] = demo.stdout.match(/curl .*/);
    const curl = async () =>
      (await promisify(execFile)("sh", ["-c", line], { env: { PATH: process.env.PATH } })).stdout;
    expect(await curl()).toBe("Hello from the demo backend: /\n");

    const [, consoleUrl] = demo.stdout.match(/in the console:\n {2}(.+)/);
    expect(await (await fetch(`${consoleUrl}/api/v1/fleets`)).text()).toContain("local.default.web");

    const route = join(folder, "route.yaml");
    writeFileSync(route, readFileSync(route, "utf8").replace("value: /", "value: /elsewhere"));
    await demo.waitFor("tell of the edit", () => expect(demo.stdout).toMatch(/HTTPRoute.*every proxy has/));
    await eventually(async () => expect(await curl()).toBe(""));
    await interrupt();
  });

  test.for(["CHANCERY_TEST_ENVOY", "CHANCERY_ENVOY"])(
    "says how to attach an Envoy when %s names none",
    async (variable, context) => {
      const { demo, interrupt } = await startDemo({ [variable]: join(tempDir(), "no-envoy") }, context);
      expect(demo.stdout).toMatch(/To attach one:\n.*chancery bootstrap --fleet local\.default\.web --xds/);
      await interrupt();
    },
  );
});
