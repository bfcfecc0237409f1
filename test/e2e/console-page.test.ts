import { startConsole } from "@chancery/console";
import { createMemoryStore, Rulings, WHOLE_FLEET } from "@chancery/store";
import { silentTelemetry } from "@chancery/telemetry";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fillHub, LARGE, TROUBLE } from "../../services/console/src/testing/fill-hub.ts";
import { startBrowser } from "../kit/clients/browser.ts";
import { suite } from "../kit/suite.ts";
import { linkIn, openTab, rowsOf, soon, textOf } from "./tab.ts";

const FLEET_NAME = "eu-west.ingress.public";
const FLEET = `/fleets/${FLEET_NAME}`;
const CHECKOUT = "/object?kind=HTTPRoute&namespace=shop&name=checkout";

suite("the console's page, on a hub of 10,000 proxies and 5,000 certificates", ["chromium"], () => {
  const store = createMemoryStore();
  let browser, hub, server;

  beforeAll(async () => {
    [browser, hub] = await Promise.all([startBrowser(), fillHub(store, LARGE)]);
    const listen = { host: "127.0.0.1", port: 0 };
    const traceUrl = "https://tracing.example.test/trace/{traceId}";
    server = await startConsole({ listen, store, traceUrl, telemetry: silentTelemetry() });
  });
  afterAll(() => Promise.all([browser?.close(), hub?.stop(), server?.stop()]));

  const open = (path, context, options = {}) => openTab(browser, server.url + path, context, options);

  test("opens every view from its address, and fits each into a narrow window", async (context) => {
    const views = {
      "/?hop=nats&window=6h": /10,000.*5,000.*NATS watcher to builder.*stale: its watcher/s,
      "/changes?feed=endpoints": /Hops, then ACKs\s+\d+ s ago\s+EndpointSlice.*1–50 of 750/s,
      [`${CHECKOUT}&cluster=us-east`]: /2,997 of 3,000 proxies have it.*envoy-us-east-\w+\s+behind/s,
      "/fleets": /us-east\.ingress\.public\s+3,000\s+3 behind/,
      [`${FLEET}?offset=3950`]: /3,951–4,000 of 4,000/,
      [`${FLEET}/configuration?type=listener`]: /listener\s+port-443/,
      [`${FLEET}/resource?type=secret&name=eu-west/shop/checkout`]: /BEGIN CERTIFICATE/,
      [`${FLEET}/revisions`]: /HTTPRoute\/shop\/checkout in eu-west\s+2 changed/,
      [`${FLEET}/diff?from=${hub.revisions[0]}`]: /- +"timeout": "10s".*\+ +"timeout": "25s"/s,
      "/certificates?state=expired": /Secret\/payments\/api in eu-west\s+expired/,
      "/problems?severity=warning": /there is no Service.*Correct the object/s,
      "/checks": /fails.*staging: its watcher has been silent.*Expected: .*Check that/s,
      "/nowhere": /There is nothing at \/nowhere/,
    };
    const page = await open("/checks", context, { viewport: { width: 400, height: 800 } });
    for (const [path, text] of Object.entries(views)) {
      await page.goto(server.url + path);
      await soon(() => textOf(page)).toMatch(text);
      expect(await page.evaluate("document.documentElement.scrollWidth"), path).toBe(400);
    }
  });

  test("freezes and releases a fleet in the name that is given", async (context) => {
    const page = await open(`${FLEET}/history`, context, { viewport: { width: 400, height: 800 } });
    page.on("dialog", (dialog) => dialog.accept("on-call"));
    await page.getByRole("button", { name: "Freeze" }).click();
    await soon(() => textOf(page)).toMatch(/Frozen by on-call.*freeze\s+on-call/s);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(400);
    await page.getByRole("button", { name: "Release", exact: true }).click();
    await soon(() => textOf(page)).toMatch(/release\s+on-call/);
    await soon(() => textOf(page)).not.toContain("Frozen by");
  });

  test("shows what a change did, and rolls back to before it", async (context) => {
    const object = "eu-west/HTTPRoute/shop/checkout";
    const form = (host) => JSON.stringify({ object: { spec: { hostnames: [host] } } });
    const [good, bad] = [form("good.test"), form("bad.test")];
    const change = (revision, before, after, at) => {
      const changes = [{ object, before, after }];
      return { id: `${revision}`, at, row: { revision, at, action: "change", by: "eu-west", changes } };
    };
    const [first, second] = hub.revisions;
    const steps = [change(first, "", good, Date.now() - 2000), change(second, good, bad, Date.now() - 1000)];
    await store.reports.history(FLEET_NAME).put(steps);

    const page = await open(`${FLEET}/history?q=checkout`, context);
    page.on("dialog", (dialog) => dialog.accept("on-call"));
    await linkIn(page, "Diff").first().click();
    await soon(() => textOf(page)).toMatch(/HTTPRoute\/shop\/checkout.*- +"good.test".*\+ +"bad.test"/s);

    await page.goBack();
    await page.getByRole("button", { name: "Roll back to here" }).last().click();
    await soon(() => textOf(page)).toContain("Frozen by on-call");
    const { standing } = new Rulings((await store.decisions.read()).decisions).ordersFor(FLEET_NAME);
    expect(standing.get(WHOLE_FLEET)).toMatchObject({ revision: first, forms: { [object]: good } });

    await page.getByRole("button", { name: "Release", exact: true }).click();
    await soon(() => textOf(page)).not.toContain("Frozen by");
  });

  test("leads from the overview to the refusing proxies in one click", async (context) => {
    const page = await open("/", context);
    await linkIn(page, "2 refusing").click();
    await soon(() => rowsOf(page)).toEqual(Array(2).fill(expect.stringContaining(TROUBLE.nack)));
  });

  test("leads from a change to its waterfall, and on to the tracing back end", async (context) => {
    const page = await open("/changes", context);
    await page.locator("tbody a").first().click();
    const acks = /ACKs first [\d.]+ ms · median [\d.]+ ms · last [\d.]+ ms/;
    const perEdge = [/^Edge edge-\S+\s+[\d.]+ ±0\.\d ms/, acks];
    const hops = [/^Source.*estimated\s+~\d+ ms/, /^Watcher/, /^NATS.*±0\.6 ms/, /^Builder/, /^Redis/];
    await soon(() => rowsOf(page.locator(".waterfall"))).toEqual(
      [...hops, ...perEdge, ...perEdge, ...perEdge].map((row) => expect.stringMatching(row)),
    );
    const [traceId] = page.url().match(/[0-9a-f]{32}/);
    expect(await page.getByRole("link", { name: "tracing back end" }).getAttribute("href")).toBe(
      `https://tracing.example.test/trace/${traceId}`,
    );
  });

  test("pages and searches on the server, and keeps both in the address", async (context) => {
    const page = await open("/certificates", context);
    await linkIn(page, "Next").click();
    await soon(() => textOf(page)).toContain("51–100 of 5,000");
    await soon(async () => (await rowsOf(page)).map((row) => row.includes("valid"))).toEqual(
      Array(50).fill(true),
    );

    await page.getByRole("searchbox").fill("checkout.shop.us-east");
    const found = [expect.stringContaining("Secret/shop/checkout in us-east")];
    await soon(() => rowsOf(page)).toEqual(found);
    await page.reload();
    await soon(() => rowsOf(page)).toEqual(found);
    expect(await page.getByRole("searchbox").inputValue()).toBe("checkout.shop.us-east");

    await page.goBack();
    await soon(() => textOf(page)).toContain("1–50 of 5,000");
    expect(await page.getByRole("searchbox").inputValue()).toBe("");
    await page.getByRole("searchbox").fill("no such name");
    await soon(() => textOf(page)).toContain("Nothing matches");
  });

  test("narrows the certificates to one day of the timeline", async (context) => {
    const page = await open("/certificates", context);
    await page.locator(".expiry svg a").first().click();
    await soon(() => rowsOf(page)).toEqual([expect.stringMatching(/search\/cart in eu-west\s+expiring/)]);
  });

  test("asks which cluster is meant when several hold a name", async (context) => {
    const page = await open(CHECKOUT, context, { tolerate: /status of 409/ });
    await linkIn(page, "In ap-south").click();
    await soon(() => textOf(page)).toContain("In fleet ap-south.ingress.public");
  });

  test("explains a request", async (context) => {
    const page = await open("/explain", context);
    await page.getByLabel("URL").fill("checkout.shop.eu-west.example.com/basket");
    await page.keyboard.press("Enter");
    await soon(() => textOf(page)).toMatch(
      /Secret\/shop\/checkout.*spec\.rules\[0\].*100%\s+10\.4\.0\.10:8080/s,
    );
  });

  test("works by keyboard alone", async (context) => {
    const page = await open("/checks", context);
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await page.getByText("Live").waitFor();
    await press("?");
    expect(await page.getByRole("dialog").innerText()).toContain("Next page");
    await press("Escape", "3", "/");
    await page.keyboard.type("t.ingress.public");
    await soon(() => rowsOf(page)).toHaveLength(2);
    await press("Escape", "j", "j", "k", "Enter");
    await soon(() => textOf(page)).toContain("1–50 of 4,000");
    await press("]", "]");
    await soon(() => textOf(page)).toContain("101–150 of 4,000");
    await press("[");
    await soon(() => page.url()).toBe(`${server.url}${FLEET}?offset=50`);
  });

  test("keeps the focus, the scroll and typed text through a refresh", async (context) => {
    const page = await open("/changes", context);
    await soon(() => rowsOf(page)).toHaveLength(50);
    await page.getByRole("searchbox").fill("eu-west ");
    // Until the results are drawn, the browser would move the scroll to follow the rows that they replace.
    await soon(async () => (await rowsOf(page)).every((row) => row.includes("eu-west"))).toBe(true);
    await page.evaluate("scrollTo(0, 300)");
    for (let turn = 0; turn < 2; turn++) await page.waitForResponse(/changes\?q=eu-west/);
    expect(await page.evaluate("[document.activeElement.value, scrollY]")).toEqual(["eu-west ", 300]);
  });

  test("follows the system's theme until another is chosen", async (context) => {
    const page = await open("/checks", context, { colorScheme: "dark" });
    const isDark = async () => {
      const colour = await page.evaluate("getComputedStyle(document.documentElement).backgroundColor");
      return Number(colour.match(/\d+/)) < 128;
    };
    expect(await isDark()).toBe(true);
    await page.emulateMedia({ colorScheme: "light" });
    await soon(isDark).toBe(false);
    await page.getByRole("button", { name: "Dark" }).click();
    await page.reload();
    expect(await isDark()).toBe(true);
  });
});
