import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startBrowser } from "../kit/clients/browser.ts";
import { freePort, manifests, startBackend, startChancery, tempDir, tools } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { issueFor, listenerOf, routeOf, serviceOf } from "./hosts.ts";
import { linkIn, openTab, rowsOf, soon, textOf } from "./tab.ts";

suite("the console's page, in chancery dev", ["chromium", "envoy"], () => {
  test("shows a rotation and its waterfall without a reload", async (context) => {
    const [browser, blue] = await Promise.all([startBrowser(), startBackend("blue")]);
    context.onTestFinished(() => Promise.all([browser.close(), blue.stop()]));
    const folder = tempDir("dev");
    const save = (file, ...objects) => {
      writeFileSync(join(folder, ".draft"), manifests.toYaml(...objects));
      renameSync(join(folder, ".draft"), join(folder, file));
    };
    async function rotate() {
      const { secret, serial } = await issueFor("a");
      save("secret.yaml", secret);
      return serial;
    }
    const gateway = manifests.gateway("web", { listeners: [{ ...listenerOf("a"), port: await freePort() }] });
    save("site.yaml", manifests.gatewayClass(), gateway, routeOf("a", "blue"), ...serviceOf(blue));
    await rotate();

    const port = await freePort();
    const flags = ["--xds-port", "0", "--console-port", String(port), "--envoy", tools.path("envoy")];
    const dev = startChancery(["dev", "--dir", folder, ...flags]);
    context.onTestFinished(() => dev.stop());
    await dev.waitForOutput(/serving the console/);
    const page = await openTab(browser, `http://127.0.0.1:${port}`, context);
    await page.evaluate("window.neverReloaded = true");
    await soon(() => textOf(page)).toMatch(/local\.default\.web\s+1\s+all current/);

    await rotate();
    const latest = page.getByRole("region", { name: "Latest changes" });
    await soon(async () => (await rowsOf(latest))[0]).toMatch(
      /Secret\/default\/a in local.*delivered\s+[\d.,]+ (±\S+ )?ms/s,
    );
    await linkIn(latest, "Secret/default/a").first().click();
    await soon(() => textOf(page)).toMatch(
      /1 of 1 accepted.*Watcher.*NATS.*Builder.*Redis.*Edge.*ACKs first.*last/s,
    );

    await linkIn(page, "The object").click();
    await soon(() => textOf(page)).toContain("1 of 1 proxies have it");
    const serial = await rotate();
    await soon(async () => (await textOf(page)).toLowerCase()).toContain(serial.toLowerCase());
    expect(await page.evaluate("window.neverReloaded")).toBe(true);
  });
});
