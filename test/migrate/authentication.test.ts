import { createServer, type IncomingMessage } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { basic, htpasswd } from "../e2e/credentials.ts";
import { freePort, hostAddress, manifests as m, startBackend } from "../kit/index.ts";
import { ingress, nginxConfigMap, nginxDeployment, opaqueSecret } from "../kit/ingresses.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { ask, OFFICE, observe, type Question } from "./asking.ts";
import { type SideBySide, startSideBySide } from "./side-by-side.ts";

const SSO = "http://sso.team.svc.cluster.local:4180";
const exempt = { "enable-global-auth": "false" };
const password = { "auth-type": "basic", "auth-secret": "users", "auth-realm": "100% staff" };
const asking = {
  "auth-url": `${SSO}/own?group=a%20b`,
  "auth-response-headers": "X-User, Authorization, X-Role",
};

const ANNOTATIONS = {
  global: {},
  open: exempt,
  staff: { ...password, ...exempt },
  "staff-inside": { ...password, ...exempt, "allowlist-source-range": OFFICE },
  both: password,
  own: asking,
  posting: { ...asking, "auth-method": "POST" },
  rewritten: { ...asking, "rewrite-target": "/inner" },
  cookies: { ...asking, "auth-always-set-cookie": "true" },
  signin: { ...asking, "auth-signin": "https://login.example/start?app=shop" },
  "signin-path": { ...asking, "auth-signin": "https://$host/oauth2/start?rd=$escaped_request_uri" },
  "signin-url": { ...asking, "auth-signin": "$scheme://login.example/?rd=$scheme://$host$request_uri" },
  "signin-named": {
    ...asking,
    "auth-signin": "https://login.example/",
    "auth-signin-redirect-param": "next",
  },
  down: { "auth-url": "http://down.default.svc/" },
  oauth: { "auth-url": "http://$host/oauth2/auth", "auth-response-headers": "X-User" },
};

/** The service answers with the status that this cookie names, and else with 401. */
const judged = (status: number, headers = {}): Question => ({
  headers: { cookie: `verdict=${status}`, ...headers },
});
const ann = basic("ann", "open:sesame");

/** The host's name; the backend and its path, or the status; and the rest of the request. */
const CASES: [host: keyof typeof ANNOTATIONS, outcome: string, question?: Question][] = [
  ["open", "a /x?y=1"],
  ["global", "401"],
  ["global", "a /x?y=1", judged(200, { "x-user": "root" })],
  ["staff", "401"],
  ["staff", "a /x?y=1", { headers: ann }],
  ["staff", "401", { headers: basic("ann", "her second line") }],
  ["staff", "401", { headers: basic("Ann", "open:sesame") }],
  ["staff", "401", { headers: basic("#bob", "left") }],
  ["staff", "401", { headers: { authorization: "Basic !" } }],
  ["staff-inside", "403", { headers: ann }],
  ["staff-inside", "401", { from: OFFICE }],
  ["staff-inside", "a /x?y=1", { from: OFFICE, headers: ann }],
  ["both", "401", judged(200)],
  ["both", "403", judged(403, ann)],
  ["both", "a /x?y=1", judged(200, ann)],
  ["own", "401"],
  ["own", "403", judged(403)],
  ["own", "500", judged(302)],
  ["own", "500", judged(404)],
  ["own", "500", judged(503)],
  ["own", "a /x?y=1", judged(202, { "x-role": "root", "x-real-ip": OFFICE, authorization: "Bearer mine" })],
  ["own", "a /x?y=1", { ...judged(204), method: "PUT", body: "x".repeat(100_000) }],
  ["posting", "a /x?y=1", judged(200)],
  ["rewritten", "a /inner?y=1", judged(200)],
  ["cookies", "401"],
  ["signin", "403", judged(403)],
  ["signin", "a /x?y=1", judged(200)],
  ["down", "500", judged(200)],
  ["oauth", "401"],
  ["oauth", "a /x?y=1", judged(202)],
];

const TOLD = ["host", "cookie", "authorization", "x-real-ip", "x-forwarded-for"].concat([
  "x-original-url",
  "x-original-method",
  "x-auth-request-redirect",
]);

suite(
  "authentication on nginx, and on Envoy after a migration",
  ["nginx", "envoy", "nats", "redis", "network"],
  () => {
    const running: { stop(): unknown }[] = [];
    const asked: IncomingMessage[] = [];
    let rig: SideBySide;

    beforeAll(async () => {
      const backend = await startBackend("a");
      const sso = createServer((request, response) => {
        asked.push(request);
        const status = Number(request.headers.cookie?.replace("verdict=", "") ?? 401);
        const headers = { "x-user": "ann", authorization: "Bearer issued", "www-authenticate": "Bearer" };
        response.writeHead(status, { ...headers, "set-cookie": "session=renewed" }).end();
      });
      const port = await listen(sso, hostAddress, await freePort());
      running.push(backend, { stop: () => sso.close() });
      const users = { ann: "open:sesame", "#bob": "left" };
      rig = await startSideBySide([
        nginxDeployment(),
        nginxConfigMap({ "global-auth-url": `${SSO}/global`, "global-auth-response-headers": "X-User" }),
        opaqueSecret("users", { auth: `${htpasswd(users)}\n${htpasswd({ ann: "her second line" })}` }),
        m.service("a"),
        m.endpointSlice("a", backend),
        m.service("down"),
        m.endpointSlice("down", { address: hostAddress, port: await freePort() }),
        m.service("team/sso", { ports: [{ name: "http", port: 4180 }] }),
        m.endpointSlice("team/sso", { address: hostAddress, port }),
        ...Object.entries(ANNOTATIONS).map(([name, annotations]) => ingress(name, { annotations })),
        ingress("proxy", {
          host: "oauth.test",
          namespace: "team",
          paths: ["/oauth2 sso:http"],
          annotations: exempt,
          day: 2,
        }),
      ]);
      running.push(rig);
    });

    afterAll(async () => {
      for (const part of running.reverse()) await part.stop();
    });

    /** All that the client, the backend and the service see of one request. */
    async function seenThrough(address: string, host: string, question?: Question) {
      asked.length = 0;
      const answer = await ask(address, `http://${host}.test/x?y=1`, question);
      const hasCookies = answer.status === 200 || host === "cookies";
      return {
        ...observe(answer),
        challenge: answer.status === 401 && answer.headers["www-authenticate"],
        cookies: hasCookies && answer.headers["set-cookie"],
        // On its own host nginx asks through itself, and so gives its own address.
        questions: asked.map(({ method, url, headers }) => [
          `${method} ${url}`,
          TOLD.map((name) => (host === "oauth" && /-(ip|for)$/.test(name) ? "" : headers[name])),
        ]),
      };
    }

    test("nothing blocks", () => {
      expect(rig.migration.findings.filter(({ verdict }) => verdict === "blocking")).toEqual([]);
    });

    test.for(CASES)("%s gives %s (%#)", async ([host, outcome, question]) => {
      const nginx = await seenThrough(rig.nginx, host, question);
      expect(nginx.outcome).toBe(outcome);
      expect(await seenThrough(rig.envoy, host, question)).toEqual(nginx);
    });

    test.for([
      ["signin", "https://login.example/start?app=shop&rd=http://signin.test/x?y=1"],
      ["signin-path", "https://signin-path.test/oauth2/start?rd=/x?y=1"],
      ["signin-url", "http://login.example/?rd=http://signin-url.test/x?y=1"],
      ["signin-named", "https://login.example/?next=http://signin-named.test/x?y=1"],
    ])("%s sends a stranger to %s", async ([host, location]) => {
      for (const { status, headers } of await rig.both((address) =>
        ask(address, `http://${host}.test/x?y=1`),
      ))
        expect([status, decodeURIComponent(`${headers.location}`), headers["set-cookie"]]).toEqual([
          302,
          location,
          ["session=renewed"],
        ]);
    });
  },
);
