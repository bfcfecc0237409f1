import { once } from "node:events";
import http2 from "node:http2";
import { afterAll, beforeAll, expect, test } from "vitest";
import { dialTls } from "../kit/clients/target.ts";
import { classOf, fleet } from "../kit/fleet-manifests.ts";
import {
  createAuthority,
  eventually,
  handshake,
  holdWebSocket,
  manifests as m,
  pki,
  request,
  startPipeline,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { deploy, expectNothingRejected, inDirectory, statOf } from "./deployment.ts";
import {
  expectRouted,
  expectServed,
  HTTPS_PORT,
  issueFor,
  listenerOf,
  nameOf,
  routeOf,
  targetOf,
} from "./hosts.ts";
import { verify } from "./verifying.ts";

const LAX_PORT = 9443;
const FLEET = "eu.shared";
const IDENTITY = "x-forwarded-client-cert";

suite(
  "listeners that check clients, beside another Gateway's that do not",
  ["nats", "redis", "envoy", "network"],
  () => {
    const [ours, theirs] = [createAuthority("Ours"), createAuthority("Theirs")];
    let pipeline, hub, envoy, member, stranger;

    const as = (client, target = targetOf(envoy, "vault")) => ({
      ...target,
      tls: { cert: client?.cert, key: client?.key },
    });
    const statusOf = (target) =>
      request(target).then(
        ({ status }) => status,
        () => "refused",
      );
    const expectStatus = (target, status) =>
      eventually(async () => expect(await statusOf(target)).toBe(status));

    beforeAll(async () => {
      pipeline = await startPipeline({ env: { CHANCERY_SECRET_GRACE: "0" } });
      hub = await deploy(pipeline, inDirectory, ["open"]);
      [member, stranger] = await Promise.all(
        [ours, theirs].map((ca) => ca.issue({ names: ["spiffe://test/alice"] })),
      );
      const frontend = {
        default: m.clientValidation("clients"),
        perPort: [{ port: LAX_PORT, tls: m.clientValidation("clients", "AllowInsecureFallback") }],
      };
      await hub.source.apply(
        fleet("shared", "Cluster"),
        classOf("shared"),
        m.tlsSecret("any", await pki.issue({ names: [nameOf("*")] })),
        m.caBundle("clients", await ours.ca()),
        m.gateway("web", {
          listeners: [
            listenerOf("open"),
            m.httpsListener({ port: HTTPS_PORT, secret: "any" }),
            m.tlsListener({ port: HTTPS_PORT, hostname: nameOf("unrouted"), secret: "any" }),
          ],
        }),
        m.httpRoute("everything", { gateway: "web", backend: "blue" }),
        m.gateway("guarded", {
          listeners: [listenerOf("vault", "any"), m.httpsListener({ port: LAX_PORT, secret: "any" })],
          tls: { frontend },
        }),
        routeOf("vault", "green", { gateway: "guarded" }),
      );
      envoy = await hub.startProxy({ fleet: FLEET });
      await envoy.ready();
    });

    afterAll(() => pipeline?.stop());

    test("only a client of the CA gets in, and the backend learns who it is", async () => {
      const { backend, echo } = await request({ ...as(member), headers: { [IDENTITY]: "URI=forged" } });
      expect(backend).toBe("green");
      expect(echo.headers[IDENTITY]).toContain("URI=spiffe://test/alice");
      expect(echo.headers[IDENTITY]).not.toContain("forged");
      expect([await statusOf(as(stranger)), await statusOf(as(undefined))]).toEqual(["refused", "refused"]);
    });

    test("the insecure fallback admits anyone, and vouches for no name", async () => {
      const lax = { ...targetOf(envoy, "vault"), port: LAX_PORT, headers: { [IDENTITY]: "URI=forged" } };
      expect((await request(as(undefined, lax))).echo.headers[IDENTITY]).toBeUndefined();
      const shown = (await request(as(stranger, lax))).echo.headers[IDENTITY];
      expect(shown).toContain("Cert=");
      expect(shown).not.toContain("URI=");
    });

    test("no other server name leads to the guarded host", async () => {
      const name = nameOf("vault");
      for (const servername of [nameOf("open"), nameOf("other"), ""]) {
        for (const host of [name, name.toUpperCase(), `${name}.`, `${name}:${HTTPS_PORT}`]) {
          const target = {
            ...targetOf(envoy, "vault"),
            servername,
            host,
            tls: { rejectUnauthorized: false },
          };
          expect(await statusOf(target), `${servername} ${host}`).toBe(421);
        }
      }
    });

    test("a reused connection gets 421 for another listener's host, and a host with no route 404", async () => {
      const socket = await dialTls(as(member), ["h2"]);
      const session = http2.connect(`https://${nameOf("vault")}`, { createConnection: () => socket });
      const statuses = [];
      for (const host of ["vault", "open", "vault"]) {
        const stream = session.request({ ":authority": nameOf(host) }).resume();
        statuses.push((await once(stream, "response"))[0][":status"]);
      }
      session.destroy();
      expect(statuses).toEqual([200, 421, 200]);
      expect(await statusOf({ ...targetOf(envoy, "other"), port: LAX_PORT })).toBe(404);
    });

    test.each(["TLSv1.2", "TLSv1.3"])("no session of %s stands in for a certificate", async (maxVersion) => {
      async function sessionFrom(target) {
        const socket = await dialTls({ ...target, tls: { ...target.tls, maxVersion } }, []);
        socket.write("GET / HTTP/1.1\r\nhost: none\r\n\r\n");
        await once(socket, "data");
        const session = socket.getSession();
        socket.destroy();
        return session;
      }
      for (const earlier of [as(member), as(undefined, targetOf(envoy, "other"))]) {
        const tls = { session: await sessionFrom(earlier), maxVersion };
        expect(await statusOf({ ...targetOf(envoy, "vault"), tls })).toBe("refused");
      }
    });

    test("verify sees every certificate, with none of its own and with no route", async () => {
      const { findings, faults } = await verify(...hub.source.flags, "--cluster", "eu", envoy.address);
      expect(faults).toEqual([]);
      expect(findings.map(({ hostname }) => hostname)).toEqual(
        expect.arrayContaining([nameOf("vault"), nameOf("unrouted")]),
      );
    });

    test("a new CA, and a certificate that comes to overlap, change no listener and keep HTTP/2", async () => {
      const modified = await statOf(envoy, "listener_manager.listener_modified");
      const held = await holdWebSocket(as(member));
      const wider = await pki.issue({ names: [nameOf("open"), nameOf("vault")] });
      await hub.source.apply(m.caBundle("clients", await theirs.ca()), m.tlsSecret("open", wider));
      await expectServed([envoy], "open", wider);
      await expectStatus(as(stranger), 200);

      expect(await statusOf(as(member))).toBe("refused");
      expect(await handshake(targetOf(envoy, "open"))).toMatchObject({ alpn: "h2" });
      expect(await statOf(envoy, "listener_manager.listener_modified")).toBe(modified);
      await held.assertAlive().finally(held.close);
    });

    test("with its CA gone the host is closed, on a running Envoy and on a fresh one", async () => {
      const { secret } = await issueFor("open");
      await hub.source.apply(m.caBundle("clients", ""), secret);
      await expectStatus(as(stranger), 421);
      for (const one of [envoy, await hub.startProxy({ fleet: FLEET, sotw: true })]) {
        await expectRouted([one], "open", hub.blue);
        expect(await statusOf(as(undefined, targetOf(one, "vault")))).toBe(421);
        await expectNothingRejected(one);
      }
    });
  },
);
