import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  type Answer,
  type Backend,
  eventually,
  freePort,
  manifests as m,
  request,
  startBackend,
} from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { filterRoutes } from "./filter-manifests.ts";
import { type Served, serve } from "./served.ts";

const address = "127.0.0.1";

suite("a rule's filters and retries, on a real Envoy", ["envoy"], () => {
  let served: Served;
  let backends: Record<string, Backend>;

  /** What the scripted backend was sent, by path and query. */
  const seen = new Map<string, IncomingMessage[]>();

  /** Answers the nth request for a URL as the nth word of its `do` says, and later ones with 200. */
  function play(incoming: IncomingMessage, response: ServerResponse) {
    const { url = "" } = incoming;
    const earlier = seen.get(url) ?? [];
    seen.set(url, [...earlier, incoming]);
    const step = new URL(url, "http://any").searchParams.get("do")?.split(",")[earlier.length] ?? "200";
    if (step === "reset") incoming.socket.resetAndDestroy();
    else if (step === "stall") response.writeHead(200).flushHeaders();
    else if (step !== "hang") response.writeHead(Number(step), { "access-control-allow-origin": "*" }).end();
  }
  const scripted = createServer({ keepAliveTimeout: 0 }, (incoming, response) =>
    incoming.resume().on("end", () => play(incoming, response)),
  );

  const get = (name: string, path: string, options: object = {}) =>
    request({ ...served.at, host: `${name}.test:${served.at.port}`, path, ...options });
  const outcomeOf = ({ backend, status }: Answer) => backend ?? status;

  async function many(count: number, name: string, path: string): Promise<Answer[]> {
    const answers: Answer[] = [];
    while (answers.length < count)
      answers.push(...(await Promise.all(Array.from({ length: 10 }, () => get(name, path)))));
    return answers;
  }

  /** Within six standard deviations, which chance misses once in 500 million runs. */
  const isAbout = (count: number, part: number, of: number) =>
    Math.abs(count - part * of) <= 6 * Math.sqrt(of * part * (1 - part));

  beforeAll(async () => {
    const started = await Promise.all(["a", "b", "c"].map((name) => startBackend(name, { address })));
    backends = Object.fromEntries(started.map((backend) => [backend.name, backend]));
    const port = await listen(scripted, address, await freePort());
    served = await serve(
      ...started.flatMap((backend) => [m.service(backend.name), m.endpointSlice(backend.name, backend)]),
      m.service("scripted"),
      m.endpointSlice("scripted", { address, port }),
      m.service("half-dead"),
      m.endpointSlice("half-dead", { address, port }),
      m.endpointSlice("half-dead", { address, port: await freePort() }, "dead"),
    );
    served.write("routes", ...filterRoutes());
    await eventually(async () => expect(outcomeOf(await get("alone", "/"))).toBe("a"));
  });

  afterAll(async () => {
    await served.stop();
    scripted.close().closeAllConnections();
    await Promise.all(Object.values(backends).map((backend) => backend.stop()));
  });

  test.each([
    ["/plain/bar?q=/plain", "/xyz/bar?q=/plain"],
    ["/plain", "/xyz"],
    ["/plain/", "/xyz/"],
    ["/slashes/bar", "/xyz/bar"],
    ["/slashes", "/xyz"],
    ["/empty/bar/empty", "/bar/empty"],
    ["/empty/", "/"],
    ["/empty?q", "/?q"],
    ["/a+b/c", "/c"],
    ["/a+b", "/"],
    ["/full/x/y?q=1", "/$1%20%25?q=1"],
    ["/root/x", "/"],
    ["/plainer", "/base/plainer"],
    ["/x/../plain//bar", "/xyz/bar"],
    ["/host/x", "/host/x", "inner.test"],
  ])("%s is rewritten to %s, as explain foretells", async (path, expected, host = undefined) => {
    const { echo } = await get("rewrite", path);
    const receives = `${echo?.headers.host}${echo?.path}`;
    expect(receives).toBe(`${host ?? `rewrite.test:${served.at.port}`}${expected}`);
    expect((await served.explain("rewrite.test", path))?.backends).toMatchObject([{ receives }]);
  });

  describe("mirrors", () => {
    const copiesDuring = async (send: () => Promise<unknown>) => {
      const [b, c] = [backends.b?.requests ?? 0, backends.c?.requests ?? 0];
      await send();
      return () => ({ b: (backends.b?.requests ?? 0) - b, c: (backends.c?.requests ?? 0) - c });
    };

    test("each get the edited request, and neither a failing nor a missing one harms it", async () => {
      const copies = await copiesDuring(async () =>
        expect(await get("mirror", "/all?do=500")).toMatchObject({ status: 200, backend: "a" }),
      );
      await eventually(() => {
        expect(copies().b).toBe(1);
        expect(seen.get("/all?do=500")?.[0]?.headers).toMatchObject({
          host: `mirror.test:${served.at.port}`,
          "x-edit": "made",
        });
      });
      expect((await served.explain("mirror.test", "/all"))?.summary).toMatch(
        /100% of requests are copied to Service default\/b; .* default\/scripted\.$/,
      );
    });

    test.each([
      ["/some", 1 / 2, 0],
      ["/third", 1 / 3, 0],
      ["/share", 1 / 6, 1 / 2],
    ])("of %s get their part", async (path, toB, toC) => {
      const copies = await copiesDuring(() => many(400, "mirror", path));
      await eventually(() =>
        expect(copies()).toSatisfy(({ b, c }) => isAbout(b, toB, 400) && isAbout(c, toC, 400)),
      );
    });
  });

  describe("CORS", () => {
    const corsHeadersOf = ({ headers }: Answer) =>
      Object.fromEntries(
        Object.entries(headers).flatMap(([name, value]) =>
          name.startsWith("access-control-") ? [[name.slice(15), value]] : [],
        ),
      );
    const asking = (origin: string) => ({
      origin,
      "access-control-request-method": "PUT",
      "access-control-request-headers": "x-nine",
    });
    const preflight = (path: string, origin: string) =>
      get("cors", path, { method: "OPTIONS", headers: asking(origin) });

    test.each([
      ["/listed", "https://app.test", true],
      ["/listed", "https://a.b.wild.test", true],
      ["/listed", "http://any.where:8080", true],
      ["/listed", "http://app.test", false],
      ["/listed", "https://app.test:8443", false],
      ["/listed", "https://wild.test", false],
      ["/listed", "https://a.wildxtest", false],
      ["/listed", "https://a.wild.test.other", false],
      ["/nobody", "https://app.test", false],
      ["/any", "https://other.test:1234", true],
      ["/nowhere", "https://app.test", true],
    ])("%s answers a preflight from %s itself (allowed: %s)", async (path, origin, isAllowed) => {
      const answer = await preflight(path, origin);
      expect(outcomeOf(answer)).toBe(200);
      expect(corsHeadersOf(answer)["allow-origin"]).toBe(isAllowed ? origin : undefined);
      expect(await served.explain("cors.test", path, "OPTIONS", asking(origin))).toMatchObject({
        outcome: "answered",
        summary: expect.stringContaining(isAllowed ? "and allows" : "does not allow"),
      });
    });

    test("lists what is listed, and with credentials never says *", async () => {
      const origin = "https://app.test";
      expect(corsHeadersOf(await preflight("/listed", origin))).toEqual({
        "allow-origin": origin,
        "allow-methods": "GET, PUT",
        "allow-headers": "x-one, x-two",
        "expose-headers": "x-three",
        "max-age": "60",
      });
      expect(corsHeadersOf(await preflight("/any", origin))).toEqual({
        "allow-origin": origin,
        "allow-credentials": "true",
        "allow-methods": "PUT",
        "allow-headers": "x-nine",
        "max-age": "5",
      });
    });

    test("overrules a backend that allows everyone", async () => {
      const from = (origin: string) => get("cors", "/listed", { headers: { origin } });
      expect((await from("https://app.test")).headers).toMatchObject({
        "access-control-allow-origin": "https://app.test",
        vary: "Origin",
      });
      expect(corsHeadersOf(await from("https://other.test"))).toEqual({});
    });

    test("gives a rule with no backend nothing else to serve", async () => {
      expect(outcomeOf(await get("cors", "/nowhere"))).toBe(500);
      expect(await served.explain("cors.test", "/nowhere")).toMatchObject({ outcome: "closed", status: 500 });
    });

    test("leaves other rules' preflights to their backends", async () => {
      expect(outcomeOf(await preflight("/other", "https://app.test"))).toBe("a");
    });
  });

  test("a backendRef's filters apply to its share alone, after the rule's", async () => {
    const told = (await many(500, "shares", "/own/x")).map(({ status, echo, headers }) =>
      echo
        ? [echo.backend, echo.path, echo.headers["x-who"], echo.headers["x-rule"], headers["x-from"]].join(
            " ",
          )
        : `${status} ${headers.location ?? ""}`,
    );
    const expected = [
      "a /own/x first kept first",
      "a /second/x  kept ",
      "b /own/x rule kept ",
      "308 https://new.test/own/x",
      "500 ",
    ];
    expect(new Set(told)).toEqual(new Set(expected));
    for (const one of expected)
      expect(told.filter((each) => each === one).length).toSatisfy((count) => isAbout(count, 1 / 5, 500));

    const explained = await served.explain("shares.test", "/own/x");
    expect(explained?.backends.map(({ share, receives, status }) => [share, receives ?? status])).toEqual(
      [undefined, `shares.test:${served.at.port}/second/x`, undefined, 308, 500].map((end) => [0.2, end]),
    );
    expect(await get("shares", "/lone")).toMatchObject({
      backend: "b",
      echo: { path: "/alone", headers: { host: "inner.test" } },
    });
  });

  describe("retries", () => {
    test.concurrent.for([
      ["/codes?do=500,429", 200, 3],
      ["/codes?do=500,500,500", 500, 3],
      ["/codes?do=503", 503, 1],
      ["/codes?do=reset", 200, 2],
      ["/slow?do=hang", 200, 2],
      ["/slow?do=hang,hang", 504, 2],
      ["/whole?do=hang", 504, 1],
      ["/once?do=hang", 504, 1],
    ] as const)("%s gives %i after %i tries", async ([path, status, tries]) => {
      expect((await get("retry", path)).status).toBe(status);
      expect(seen.get(path)).toHaveLength(tries);
    });

    test("backendRequest also ends a response that has begun", async () => {
      await expect(get("retry", "/slow?do=stall")).rejects.toThrow(/aborted/);
    });

    test.each([
      [30, 200],
      [300, 500],
    ])("of a body of %i KiB give %i", async (size, status) => {
      const body = "x".repeat(size * 1024);
      expect((await get("retry", `/codes/body-${size}?do=500`, { method: "POST", body })).status).toBe(
        status,
      );
    });

    test("are not refused when many are needed at once", async () => {
      const answers = await Promise.all(
        Array.from({ length: 30 }, (_, index) => get("retry", `/codes/${index}?do=500,500`)),
      );
      expect(new Set(answers.map(outcomeOf))).toEqual(new Set([200]));
    });

    test("go round an endpoint that takes no connections", async () => {
      expect(new Set((await many(30, "retry", "/dead")).map(outcomeOf))).toEqual(new Set([200]));
    });
  });

  test.each(["running", "fresh"])(
    "a bad pattern, filter or backend fails alone on a %s Envoy",
    async (which) => {
      if (which === "fresh") await served.replaceEnvoy();
      const paths = ["/", `/orders/${"0a-".repeat(12)}/copy`, "/vast/x", "/api/internal", "/admin/users"];
      expect((await Promise.all(paths.map((path) => get("alone", path)))).map(outcomeOf)).toEqual([
        "a",
        "b",
        500,
        500,
        500,
      ]);

      const canary = (await many(400, "alone", "/canary")).map(outcomeOf);
      expect(new Set(canary)).toEqual(new Set(["b", 500]));
      expect(canary.filter((one) => one === 500).length).toSatisfy((count) => isAbout(count, 0.1, 400));
      expect(new Set((await many(100, "alone", "/idle")).map(outcomeOf))).toEqual(new Set(["b"]));
    },
  );
});
