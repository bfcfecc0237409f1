import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { allPages, openHub } from "./client.ts";

/** Plays what may stand between a user and the console. */
async function hubBehind(handler, deadlineMs) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return openHub({ console: `http://127.0.0.1:${server.address().port}/prefix/` }, deadlineMs);
}

test("a path prefix is kept, and values stay values", async () => {
  const hub = await hubBehind(({ url }, response) =>
    response.setHeader("content-type", "application/json").end(JSON.stringify({ url })),
  );
  expect(await hub.ask("explain", { url: "a&b", header: ["x:1", "y:2"], fleet: undefined })).toEqual({
    url: "/prefix/api/v1/explain?url=a%26b&header=x%3A1&header=y%3A2",
  });
});

test("an answer that never ends meets the deadline", async () => {
  const hub = await hubBehind(
    (_, response) => response.setHeader("content-type", "application/json").write("{"),
    100,
  );
  await expect(hub.ask("status")).rejects.toMatchObject({
    code: "away",
    message: expect.stringContaining("no answer in 0.1s"),
  });
});

test.for([
  [200, "refused"],
  [302, "refused"],
  [404, "refused"],
  [502, "away"],
])("a web page with status %i counts as %s", async ([status, code]) => {
  const hub = await hubBehind((_, response) =>
    response.writeHead(status, { location: "/login" }).end("<html>"),
  );
  await expect(hub.ask("status")).rejects.toMatchObject({ code });
});

test("a list is read to its end", async () => {
  const all = Array.from({ length: 2_001 }, (_, n) => n);
  const pageAt = async ({ offset, limit }) => ({
    total: all.length,
    items: all.slice(offset, offset + limit),
  });
  expect((await allPages(pageAt)).items).toEqual(all);
});
