import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMemoryStore } from "@chancery/store";
import { describe, expect, onTestFinished, test } from "vitest";
import { request, tempDir } from "../../../../test/kit/index.ts";
import type { ConsoleOptions } from "../console.ts";
import { serve } from "../testing/served.ts";

const FLEETS = "/api/v1/fleets";
const tokens = { read: "reader-0123456789", write: "writer-0123456789" };

const outside = tempDir("console");
const pageDirectory = tempDir("page");
writeFileSync(join(pageDirectory, "index.html"), "the page");
writeFileSync(join(pageDirectory, "app.js"), "the script");
writeFileSync(join(outside, "other.js"), "not ours");

async function start(options: Partial<ConsoleOptions> = {}) {
  const served = await serve(createMemoryStore(), { pageDirectory, ...options });
  onTestFinished(served.stop);
  const send = (path: string, headers = {}, method = "GET") =>
    request({ address: "127.0.0.1", port: served.address.port, path, headers, method });
  const statusOf = async (...args: Parameters<typeof send>) => (await send(...args)).status;
  return { ...served, send, statusOf };
}

const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

describe("tokens", () => {
  test.each(["0.0.0.0", "::", "console.test", "127.0.0.1.test"])(
    "%s is refused without a read token",
    async (host) => {
      const starting = serve(createMemoryStore(), {
        listen: { host, port: 0 },
        tokens: { write: tokens.write },
      });
      await expect(starting).rejects.toThrow("--read-token-file");
    },
  );

  test("one token cannot be both", async () => {
    await expect(start({ tokens: { ...tokens, write: tokens.read } })).rejects.toThrow(
      "every reader could write",
    );
  });

  test("either token reads, and nothing else does", async () => {
    const { send, statusOf } = await start({ tokens });
    for (const token of Object.values(tokens)) expect(await statusOf(FLEETS, bearer(token))).toBe(200);
    for (const headers of [
      {},
      bearer(""),
      bearer(tokens.read.slice(0, -1)),
      { cookie: `token=${tokens.read}` },
    ]) {
      expect(await send(FLEETS, headers)).toMatchObject({
        status: 401,
        headers: { "www-authenticate": "Bearer" },
      });
    }
    for (const path of ["/%61pi/v1/fleets", "/api/v1/openapi.json", "/api/v2"])
      expect(await statusOf(path)).toBe(401);
    expect(await statusOf(FLEETS, {}, "HEAD")).toBe(401);
  });

  test.each(["POST", "PUT", "PATCH", "DELETE", "OPTIONS"])(
    "%s gets past the guard only with the write token",
    async (method) => {
      const { statusOf } = await start({ tokens });
      expect(await statusOf(FLEETS, {}, method)).toBe(401);
      expect(await statusOf("/", {}, method)).toBe(401);
      expect(await statusOf(FLEETS, bearer(tokens.read), method)).toBe(403);
      expect(await statusOf(FLEETS, bearer(tokens.write), method)).toBe(404);
    },
  );

  test("with a read token alone, nobody writes", async () => {
    const { statusOf } = await start({ tokens: { read: tokens.read } });
    expect(await statusOf(FLEETS, bearer(tokens.read), "POST")).toBe(403);
  });

  test("the page needs none, under any name", async () => {
    const { send } = await start({ tokens });
    expect((await send("/app.js", { host: "console.test" })).body).toBe("the script");
  });
});

describe("another site's page", () => {
  test("cannot reach a console on loopback through a name of its own", async () => {
    const { statusOf } = await start();
    for (const host of ["localhost:1", "127.0.0.1", "[::1]:18080"])
      expect(await statusOf(FLEETS, { host })).toBe(200);
    for (const host of ["other.test", "localhost.other.test", "127.0.0.1.other.test"]) {
      expect([await statusOf(FLEETS, { host }), await statusOf("/", { host })]).toEqual([403, 403]);
    }
  });

  test.each([
    { origin: "https://other.test" },
    { origin: "http://127.0.0.1:1" },
    { origin: "null" },
    { "sec-fetch-site": "cross-site" },
    { "sec-fetch-site": "same-site" },
  ])("is refused with %j, even with a token, but may link to the page", async (site) => {
    const { send, statusOf } = await start({ tokens });
    for (const method of ["GET", "POST", "OPTIONS"]) {
      const { status, headers } = await send(FLEETS, { ...site, ...bearer(tokens.write) }, method);
      expect(status).toBe(403);
      expect(Object.keys(headers).filter((name) => /^access-control|cookie/.test(name))).toEqual([]);
    }
    expect(await statusOf("/changes", site)).toBe(200);
  });

  test("is told apart from our own", async () => {
    const { statusOf, url } = await start();
    expect(await statusOf(FLEETS, { origin: url, "sec-fetch-site": "same-origin" })).toBe(200);
  });

  test.each(["/", FLEETS, "/api/none", "/%zz"])("cannot frame %s, or run a script in it", async (path) => {
    const policy = (await (await start()).send(path)).headers["content-security-policy"];
    expect(policy).toMatch(/^default-src 'self';.* frame-ancestors 'none'/);
    expect(policy).not.toContain("unsafe");
  });
});

test("any other path is a deep link into the page", async () => {
  const { send } = await start();
  for (const path of ["/", "/fleets/eu.shop.web", `/../${outside.split("/").at(-1)}/other.js`]) {
    expect(await send(path)).toMatchObject({
      body: "the page",
      headers: { "content-type": "text/html; charset=utf-8" },
    });
  }
});

test("what the client holds is not sent again", async () => {
  const { send } = await start();
  const { etag } = (await send(FLEETS)).headers;
  expect(await send(FLEETS, { "if-none-match": etag })).toMatchObject({ status: 304, body: "" });
  expect((await send("/api/v1/problems", { "if-none-match": etag })).status).toBe(200);
});

test.each([
  ["/api/v1/nothing", 404, "openapi.json lists"],
  ["/api/v1/fleets/none/proxies", 404, 'no fleet "none"'],
  ["/api/v1/fleets?limit=many", 400, "`limit`"],
  ["/api/v1/traces/abc", 400, "32 hexadecimal digits"],
  ["/api/v1/object?kind=Gateway", 400, "`name` (it is required)"],
  ["/api/v1/object?kind=Pod&name=web", 400, "write one of Namespace"],
  ["/api/v1/explain?url=shop.test", 400, "write a URL such as"],
  ["/api/v1/explain?url=http://shop.test&header=cookie", 400, "NAME: VALUE"],
])("%s gives %i and a sentence", async (path, status, words) => {
  const answer = await (await start()).send(path);
  expect([answer.status, JSON.parse(answer.body)]).toEqual([
    status,
    { error: expect.stringContaining(words) },
  ]);
});

test("requests are counted by route, never by path", async () => {
  const { send, telemetry } = await start();
  for (const path of ["/api/v1/fleets/a", "/api/v1/fleets/b", "/c"]) await send(path);
  const lines = async () => (await telemetry.metrics.scrape()).text.match(/^chancery_.*/gm);
  await expect
    .poll(lines)
    .toEqual([
      'chancery_console_requests_total{route="/api/v1/fleets/:fleet",status="404"} 2',
      'chancery_console_requests_total{route="/*",status="200"} 1',
    ]);
});

test("a port that is taken is named", async () => {
  const { address } = await start();
  await expect(start({ listen: address })).rejects.toThrow(
    `console on 127.0.0.1:${address.port} (EADDRINUSE); choose a free port`,
  );
});
