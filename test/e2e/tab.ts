import { expect } from "vitest";

/** Waits for the page, which asks again only every few seconds. */
export const soon = (probe) => expect.poll(probe, { timeout: 30_000, interval: 50 });

/** A fresh tab. Its test fails if it logs an error that `tolerate` does not match, or asks another origin. */
export async function openTab(browser, url, { onTestFinished }, { tolerate = /^$/, ...options } = {}) {
  const context = await browser.newContext(options);
  const page = await context.newPage();
  const { origin } = new URL(url);
  const complaints: string[] = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => {
    if (message.type() === "error" && !tolerate.test(message.text())) complaints.push(message.text());
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) complaints.push(`asked for ${request.url()}`);
  });
  onTestFinished(async () => {
    await context.close();
    expect(complaints).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** The text of each row of the tables in a page, or in a part of it. */
export const rowsOf = (part): Promise<string[]> => part.locator("tbody tr").allInnerTexts();

export const textOf = (page): Promise<string> => page.locator("main").innerText();

export const linkIn = (part, name) => part.getByRole("link", { name, exact: true });
