import { createServer } from "node:https";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  eventually,
  freePort,
  holdWebSocket,
  manifests as m,
  pki,
  request,
  startBackend,
} from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { startAuthService, startGrpcAuthService } from "./auth-services.ts";
import { ALGORITHMS, basic, bearer, htpasswd, ISSUER, keySet, signer } from "./credentials.ts";
import { type Served, serve } from "./served.ts";
import { routeUnder } from "./traffic-policy-manifests.ts";

const address = "127.0.0.1";
const signers = ALGORITHMS.map(signer);
const [own, remote, stranger] = [signer("ES256"), signer("RS256"), signer("ES256")];

const passwords = (name: string, rest = {}) => ({ basicAuth: { secretRef: { name }, ...rest } });
const provider = (keys: object, rest = {}) => ({ issuer: ISSUER, keys, ...rest });
const tokens = (...providers: object[]) => ({ jwt: { providers } });
const inSecret = (name: string) => ({ secretRef: { name } });
const at = (name: string, path: string) => ({
  url: `http://auth.inner${path}`,
  backendRef: { name, port: 80 },
});
const asking = (name: string, rest = {}) => ({ externalAuth: { ...at(name, "/check?a=%20"), ...rest } });
const overGrpc = (name: string) => ({
  externalAuth: { protocol: "GRPC", backendRef: { name, port: 80 }, responseHeaders: ["X-User", "X-Role"] },
});
const verdict = (status: number | string) => ({ cookie: `verdict=${status}` });
const redirecting = { filters: [{ type: "RequestRedirect", requestRedirect: { hostname: "new.test" } }] };

const EVERY_GUARD = {
  basic: passwords("staff"),
  jwt: tokens(provider(inSecret("own"))),
  http: asking("auth"),
  grpc: overGrpc("grpc"),
};

const guarded = (untrustedPort: number) => [
  m.secret("staff", {
    auth: `# staff\r\n${htpasswd({ ada: "lovelace", grace: "hop:per" })}${htpasswd({ ada: "x" })}`,
  }),
  m.secret("admins", { auth: htpasswd({ grace: "hop:per", root: "toor" }) }),
  m.secret("nobody", { auth: "" }),
  m.secret("apr1", { auth: `${htpasswd({ ada: "lovelace" })}bob:$apr1$salt$qHDFfhPC6nITSVHgYbDAK1\n` }),
  m.secret("own", { jwks: keySet(own) }),
  m.secret("every", { jwks: keySet(...signers) }),
  m.secret("no-keys", { jwks: '{"keys": [{"kty": "RSA"}]}' }),
  ...routeUnder("open"),
  ...routeUnder("basic", passwords("staff", { realm: "100% staff", userHeader: "X-User" }), {
    admin: { policy: passwords("admins") },
    moved: redirecting,
  }),
  ...["nobody", "apr1", "missing", "own"].flatMap((name) => routeUnder(`basic-${name}`, passwords(name))),
  ...routeUnder(
    "jwt",
    tokens(
      provider(inSecret("own"), {
        audiences: ["shop"],
        claimHeaders: [
          { claim: "sub", header: "X-User" },
          { claim: "org.role", header: "X-Role" },
        ],
      }),
      provider(at("auth", "/jwks"), { issuer: "remote" }),
    ),
    { both: { policy: tokens(provider(inSecret("own"), { audiences: ["admin"] })) } },
  ),
  ...routeUnder("jwt-every", tokens(provider(inSecret("every"), { forwardToken: true }))),
  ...routeUnder(
    "jwt-from",
    tokens(
      provider(inSecret("own"), { from: [{ header: "X-Token" }, { cookie: "id" }, { queryParameter: "t" }] }),
    ),
  ),
  ...routeUnder("jwt-no-keys", tokens(provider(inSecret("no-keys")))),
  ...routeUnder("jwt-down", tokens(provider(at("down", "/jwks")))),
  ...routeUnder("external", asking("auth", { responseHeaders: ["X-User", "X-Groups", "X-Role"] }), {
    moved: redirecting,
  }),
  ...routeUnder(
    "sign-in",
    asking("auth", {
      method: "POST",
      requestHeaders: ["Cookie"],
      signIn: { url: "https://{host}/start?a=%20" },
    }),
  ),
  ...routeUnder("sign-in-by-path", asking("auth", { signIn: { url: "{scheme}://sso/?rd={path}" } })),
  ...routeUnder("all", { ...passwords("staff"), ...asking("auth") }),
  ...routeUnder("external-slow", asking("auth", { timeout: "100ms" })),
  ...routeUnder("external-down", asking("down")),
  ...routeUnder("external-missing", asking("missing")),
  ...routeUnder("external-untrusted", { externalAuth: { url: `https://localhost:${untrustedPort}/check` } }),
  ...routeUnder("grpc", overGrpc("grpc")),
  ...Object.entries(EVERY_GUARD).flatMap(([name, guard]) =>
    routeUnder(`only-${name}`, guard, {
      moved: redirecting,
      fixed: { policy: { respond: { status: 200 } } },
    }),
  ),
  ...routeUnder("grpc-down", overGrpc("down")),
];

suite("authentication, as a client of a real Envoy sees it", ["envoy"], () => {
  const running: { stop(): unknown }[] = [];
  const greeted: string[] = [];
  let served: Served;
  let service: Awaited<ReturnType<typeof startAuthService>>;

  type Headers = Record<string, string>;
  const get = (name: string, headers: Headers = {}, path = "/", rest = {}) =>
    request({ ...served.at, host: `${name}.test`, path, headers, ...rest });
  const status = async (...args: Parameters<typeof get>) => (await get(...args)).status;
  const told = async (...args: Parameters<typeof get>) => {
    const answer = await get(...args);
    expect(answer.status).toBe(200);
    return answer.echo?.headers;
  };

  beforeAll(async () => {
    const [echo, grpc] = [await startBackend("echo", { address }), await startGrpcAuthService()];
    service = await startAuthService(keySet(remote));
    const { cert, key } = await pki.issue({ names: ["localhost"] });
    const untrusted = createServer(
      { cert, key, SNICallback: (name, done) => done(null, void greeted.push(name)) },
      (_, response) => response.end(),
    );
    running.push(echo, grpc, service, { stop: () => untrusted.close() });
    const servers = { echo, grpc, auth: service, down: { address, port: await freePort() } };
    served = await serve(
      ...Object.entries(servers).flatMap(([name, server]) => [
        m.service(name),
        m.endpointSlice(name, server),
      ]),
      ...routeUnder("before"),
    );
    running.push(served);
    served.write("guarded", ...guarded(await listen(untrusted, address, await freePort())));
    await eventually(async () => expect(await status("open")).toBe(200));
  });

  afterAll(() => Promise.all(running.map((one) => one.stop())));

  describe.for(["running", "fresh"])("on a %s Envoy", (age) => {
    beforeAll(() => (age === "fresh" ? served.replaceEnvoy() : undefined));

    test("a password is asked for, and only the right one passes", async () => {
      const asked = await get("basic");
      expect([asked.status, asked.headers["www-authenticate"]]).toEqual([401, 'Basic realm="100% staff"']);
      for (const wrong of [basic("ada", "x"), basic("eve", "lovelace"), basic("ada", ""), bearer("x")])
        expect(await status("basic", wrong)).toBe(401);
      expect(await status("basic", basic("grace", "hop:per"))).toBe(200);
      expect(await status("basic", {}, "/moved")).toBe(401);
      expect(await status("basic-nobody", basic("ada", "lovelace"))).toBe(401);
    });

    test("the backend learns the true user, and not the password", async () => {
      const headers = await told("basic", { ...basic("ada", "lovelace"), "x-user": "root", x_user: "root" });
      expect(headers).toMatchObject({ "x-user": "ada" });
      for (const name of ["authorization", "x_user"]) expect(headers).not.toHaveProperty(name);
    });

    test("a route's guard and its rule's must both pass", async () => {
      const users = [basic("ada", "lovelace"), basic("root", "toor"), basic("grace", "hop:per")];
      expect(await Promise.all(users.map((user) => status("basic", user, "/admin")))).toEqual([
        401, 401, 200,
      ]);
      const audiences = await Promise.all(
        [["shop"], ["admin"], ["shop", "admin"]].map((aud) => own.sign({ aud })),
      );
      const passed = await Promise.all(
        audiences.map(async (one) => (await status("jwt", bearer(one), "/both")) === 200),
      );
      expect(passed).toEqual([false, false, true]);
      expect(await status("all", basic("ada", "lovelace"))).toBe(401);
      expect(await status("all", verdict(200))).toBe(401);
      expect(await status("all", { ...basic("ada", "lovelace"), ...verdict(200) })).toBe(200);
    });

    test("only a sound token of one of the providers passes", async () => {
      const sound = await own.sign({ aud: "shop" });
      expect(await status("jwt", bearer(sound))).toBe(200);
      expect(await status("jwt", bearer(await remote.sign({ iss: "remote" })))).toBe(200);
      const unsigned = `${Buffer.from('{"alg":"none"}').toString("base64url")}.${sound.split(".")[1]}.`;
      for (const token of [
        unsigned,
        await stranger.sign({ aud: "shop" }),
        await remote.sign({ aud: "shop" }),
        await own.sign({ aud: "shop", exp: 1 }),
        await own.sign({ aud: "shop", iss: "other" }),
      ])
        expect(await status("jwt", bearer(token))).toBe(401);
      expect(await status("jwt")).toBe(401);
      expect(await status("jwt", {}, `/?access_token=${sound}`)).toBe(401);
      expect(await status("jwt", bearer(await own.sign({ aud: "other" })))).toBe(403);
    });

    test("each kind of key verifies, and a token is forwarded on request", async () => {
      for (const { sign } of signers) {
        const sent = bearer(await sign());
        expect(await told("jwt-every", sent)).toMatchObject(sent);
      }
    });

    test("claims reach the backend, and neither forged ones nor the token", async () => {
      const forged = { "x-user": "root", "x-role": "root", x_role: "root" };
      const whole = await own.sign({ aud: "shop", sub: "ada", org: { role: "clerk" } });
      expect(await told("jwt", { ...forged, ...bearer(whole) })).toMatchObject({
        "x-user": "ada",
        "x-role": "clerk",
      });
      for (const bare of [await own.sign({ aud: "shop" }), await remote.sign({ iss: "remote" })]) {
        const headers = await told("jwt", { ...forged, ...bearer(bare) });
        for (const name of [...Object.keys(forged), "authorization"])
          expect(headers).not.toHaveProperty(name);
      }
    });

    test("a token is taken from where the policy says", async () => {
      const token = await own.sign();
      expect(await told("jwt-from", { "x-token": token })).not.toHaveProperty("x-token");
      expect(await status("jwt-from", { cookie: `id=${token}` })).toBe(200);
      expect((await get("jwt-from", {}, `/a?b=c%20d%26&t=${token}`)).echo?.path).toBe("/a?b=c%20d%26");
      expect((await get("jwt-from", {}, `/a?%74=${token}`)).echo?.path).toBe("/a");
      expect((await get("jwt-from", { "x-token": token }, "/a?z=1&b&z=2")).echo?.path).toBe("/a?z=1&b&z=2");
      expect(await status("jwt-from", bearer(token))).toBe(401);
    });

    test("a service is asked for exactly its URL, and told of the request", async () => {
      const forged = { "x-original-url": "/public", "x-forwarded-uri": "/public", "x-real-ip": "10.0.0.1" };
      const sent = { ...verdict(202), ...forged, "x-other": "kept" };
      const body = "x".repeat(300_000);
      expect(await status("external", sent, "/a?b=c", { method: "PUT", body })).toBe(200);
      const { method, url, headers } = service.asked.at(-1) ?? {};
      expect([method, url, headers?.["content-length"]]).toEqual(["GET", "/check?a=%20", undefined]);
      expect(headers).toMatchObject({
        host: "auth.inner",
        "x-other": "kept",
        "x-original-url": expect.stringMatching(/^http:\/\/external\.test(:\d+)?\/a\?b=c$/),
        "x-original-method": "PUT",
        "x-auth-request-redirect": "/a?b=c",
        "x-forwarded-uri": "/a?b=c",
        "x-real-ip": address,
      });

      await told("sign-in", sent);
      expect(service.asked.at(-1)?.method).toBe("POST");
      expect(service.asked.at(-1)?.headers).not.toHaveProperty("x-other");
    });

    test("the backend gets the service's listed headers, and no forged ones", async () => {
      const headers = await told("external", {
        ...verdict(200),
        "x-user": "root",
        "x-role": "root",
        x_user: "root",
      });
      expect(headers).toMatchObject({ "x-user": "ada", "x-groups": "one, two" });
      for (const name of ["x-role", "x_user", "x-unlisted"]) expect(headers).not.toHaveProperty(name);
    });

    test("a session that the service renews reaches the client", async () => {
      expect((await get("external", verdict(200))).headers["set-cookie"]).toEqual(["a=1", "b=2"]);
    });

    test("its 401 and 403 go to the client, and anything else is a 500", async () => {
      expect(await get("external")).toMatchObject({
        status: 401,
        body: "the service's words",
        headers: { "www-authenticate": "Bearer", "set-cookie": ["a=1", "b=2"] },
      });
      const answers = await Promise.all([403, 302, 404, 503].map((one) => status("external", verdict(one))));
      expect(answers).toEqual([403, 500, 500, 500]);
      expect(await status("external", {}, "/moved")).toBe(401);
      expect(await status("external", verdict(204), "/moved")).toBe(302);
    });

    test("a WebSocket is guarded too", async () => {
      const target = { ...served.at, host: "external.test" };
      await expect(holdWebSocket(target)).rejects.toThrow(/401/);
      (await holdWebSocket({ ...target, headers: verdict(200) })).close();
    });

    test.for(Object.keys(EVERY_GUARD))(
      "%s guards redirects, fixed answers, preflights and upgrades",
      async (name) => {
        const host = `only-${name}`;
        const preflight = { origin: "https://app.test", "access-control-request-method": "GET" };
        const answers = [
          await status(host, {}, "/moved"),
          await status(host, {}, "/fixed"),
          await status(host, preflight, "/", { method: "OPTIONS" }),
          await status(host, { connection: "upgrade", upgrade: "websocket" }),
        ];
        expect(answers).toEqual(Array(4).fill(name === "grpc" ? 403 : 401));
      },
    );

    test("signIn turns a 401 into a redirect that leads back", async () => {
      const answer = await get("sign-in", {}, "/a%20b?c=d&e=%25");
      const { pathname, host, searchParams } = new URL(`${answer.headers.location}`);
      expect([answer.status, pathname]).toEqual([302, "/start"]);
      expect(Object.fromEntries(searchParams)).toEqual({ a: " ", rd: `http://${host}/a%20b?c=d&e=%25` });
      expect(await status("sign-in", verdict(403))).toBe(403);
      expect((await get("sign-in-by-path", {}, "/a?b")).headers.location).toBe("http://sso/?rd=%2Fa%3Fb");
    });

    test("a gRPC service decides, and names the user", async () => {
      expect(await status("grpc")).toBe(403);
      const headers = await told("grpc", { "x-word": "open-sesame", "x-user": "root", "x-role": "root" });
      expect(headers).toMatchObject({ "x-user": "grace" });
      expect(headers).not.toHaveProperty("x-role");
    });

    test("what cannot be checked is closed", async () => {
      const sent = { ...basic("ada", "lovelace"), ...verdict(200), "x-word": "open-sesame" };
      const closed = [
        ...["basic-apr1", "basic-missing", "basic-own", "jwt-no-keys"],
        ...["external-down", "external-missing", "grpc-down"],
      ];
      for (const name of closed) expect(await status(name, sent), name).toBe(500);
      expect(await status("external-slow", verdict("never"))).toBe(500);
      expect(await status("jwt-down", bearer(await remote.sign()))).toBe(401);
    });

    test("a host that no public root vouches for is greeted by name, and not believed", async () => {
      greeted.length = 0;
      await eventually(async () => {
        expect(await status("external-untrusted")).toBe(500);
        expect(greeted).toContain("localhost");
      });
    });
  });

  test("Envoy finds nothing deprecated, and no script breaks", () => {
    expect(served.envoy().output()).not.toMatch(/deprecated|\[lua\]/i);
  });

  test("adding authentication changes no listener, and ends no connection", async () => {
    const listeners = () =>
      served.envoy().stats(/^listener_manager\.listener_(added|modified|in_place_updated)$/);
    const before = await listeners();
    const held = await holdWebSocket({ ...served.at, host: "before.test" });
    const everything = { ...passwords("staff"), ...tokens(provider(inSecret("own"))), ...asking("auth") };
    served.write("later", m.trafficPolicy("later", "HTTPRoute/before", everything));
    await eventually(async () => expect(await status("before")).toBe(401));
    await held.assertAlive();
    held.close();
    expect(Object.keys(before)).toHaveLength(3);
    expect(await listeners()).toEqual(before);
  });

  test("a changed password takes effect, and a spoilt or deleted Secret closes the route at once", async () => {
    const route = routeUnder("changing", passwords("changing"));
    const becomes = async (auth: string | undefined, expected: number[]) => {
      served.write("changing", ...route, ...(auth ? [m.secret("changing", { auth })] : []));
      const tried = () =>
        Promise.all(["old", "new"].map((password) => status("changing", basic("ada", password))));
      await eventually(async () => expect(await tried()).toEqual(expected));
    };
    await becomes(htpasswd({ ada: "old" }), [200, 401]);
    await becomes(htpasswd({ ada: "new" }), [401, 200]);
    await becomes("ada:new", [500, 500]);
    await becomes(htpasswd({ ada: "old" }), [200, 401]);
    await becomes(undefined, [500, 500]);
  });
});
