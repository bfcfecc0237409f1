import { once } from "node:events";
import { createServer } from "node:http";
import { startConsole } from "@chancery/console";
import { createMemoryStore } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fillHub, SMALL } from "../../services/console/src/testing/fill-hub.ts";
import { startBrowser } from "../kit/clients/browser.ts";
import { freePort } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { openTab, rowsOf, soon, textOf } from "./tab.ts";

const FLEET = "eu-west.ingress.public";

suite("the console's page, when things are not as they should be", ["chromium"], () => {
  const store = createMemoryStore();
  let browser, hub;

  beforeAll(async () => {
    [browser, hub] = await Promise.all([startBrowser(), fillHub(store, SMALL)]);
  });
  afterAll(() => Promise.all([browser?.close(), hub?.stop()]));

  async function serve({ onTestFinished }, { port = 0, ...options } = {}) {
    const listen = { host: "127.0.0.1", port };
    const server = await startConsole({ listen, store, telemetry: silentTelemetry(), ...options });
    onTestFinished(() => server.stop());
    return server;
  }

  test("shows markup in a node id, a NACK or a search as text", async (context) => {
    const node = '<img src="/marked" class="marked">';
    const message = '</small><b class="marked">no</b> &amp;';
    const nacks = [{ resource: "listener/<i class=marked>", hash: "h", message, proxies: 1, node }];
    const row = { node, peer: "10.0.0.1:1", connectedAt: 1, protocol: "delta", streams: 1, held: false };
    const rows = [{ ...row, accepted: 1, answered: hub.revisions.at(-1), versions: {}, nacks }];
    await store.reports.proxies(FLEET).post("edge-odd", { edge: "edge-odd", rows }, 120_000);

    const { url } = await serve(context);
    const page = await openTab(browser, `${url}/fleets/${FLEET}?q=${encodeURIComponent(node)}`, context);
    await soon(() => rowsOf(page)).toEqual([
      expect.stringContaining(`${node}\nRefused listener/<i class=marked>: ${message}`),
    ]);
    expect(await page.locator(".marked").count()).toBe(0);
  });

  test("says that its data is stale while the API is away, and recovers by itself", async (context) => {
    const port = await freePort();
    const server = await serve(context, { port });
    const page = await openTab(browser, `${server.url}/fleets`, context, { tolerate: /net::ERR_/ });
    await soon(() => rowsOf(page)).toHaveLength(5);

    await server.stop();
    expect(await page.getByRole("alert").innerText()).toMatch(/cannot be reached.*What you see is stale/s);
    await soon(() => page.getByRole("status").innerText()).toBe("Unreachable");
    expect(await rowsOf(page)).toHaveLength(5);

    await serve(context, { port });
    await soon(() => page.getByRole("alert").count()).toBe(0);
    await soon(() => page.getByRole("status").innerText()).toBe("Live");
  });

  test("says what to start when the hub is empty", async (context) => {
    const { url } = await serve(context, { store: createMemoryStore() });
    const page = await openTab(browser, url, context);
    await soon(() => textOf(page)).toMatch(/No changes yet.*No fleets yet.*Start one with chancery edge/s);
  });

  test("asks for a token, and keeps the right one for this tab alone", async (context) => {
    const { url } = await serve(context, { tokens: { read: "the-right-one" } });
    const page = await openTab(browser, `${url}/fleets?q=staging`, context, { tolerate: /status of 401/ });
    const enter = async (token) => {
      await page.getByLabel("Token").fill(token);
      await page.keyboard.press("Enter");
    };
    await enter("a-wrong-one");
    expect(await page.getByRole("alert").innerText()).toContain("refused that token");
    await enter("the-right-one");
    await soon(() => rowsOf(page)).toHaveLength(1);
    await page.reload();
    await soon(() => rowsOf(page)).toHaveLength(1);

    const other = await page.context().newPage();
    await other.goto(url);
    await other.getByLabel("Token").waitFor();
  });

  test("can be neither read nor framed by a page of another origin, though it can be linked to", async (context) => {
    const { url } = await serve(context);
    const site = createServer((_, response) => {
      response.setHeader("content-type", "text/html");
      response.end(`<iframe src="${url}/fleets"></iframe><a href="${url}/fleets">console</a>`);
    });
    const port = await freePort();
    await once(site.listen(port, "127.0.0.1"), "listening");
    const page = await browser.newPage();
    context.onTestFinished(() => page.close().then(() => void site.close()));

    const refusal = page.waitForEvent("console", (message) => message.text().includes("frame-ancestors"));
    await page.goto(`http://127.0.0.1:${port}`);
    await refusal;
    expect(await page.frames()[1].content()).not.toContain("Chancery");
    for (const mode of ["cors", "no-cors"]) {
      const read = `fetch("${url}/api/v1/status", { mode: "${mode}" }).then(() => "answered", () => "blocked")`;
      expect(await page.evaluate(read)).toBe("blocked");
    }

    await page.getByRole("link").click();
    await soon(() => rowsOf(page)).toHaveLength(5);
  });
});
