import { afterAll, beforeAll, describe, expect, test } from "vitest";
import {
  eventually,
  freePort,
  handshake,
  holdWebSocket,
  type Leaf,
  manifests as m,
  pki,
  request,
  startBackend,
} from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { type Served, serveMerged } from "./served.ts";
import { verify } from "./verifying.ts";

const address = "127.0.0.1";

suite("a default certificate", ["envoy"], () => {
  const running: { stop(): unknown }[] = [];
  let served: Served;
  let ports: Record<"named" | "hostless", number>;
  let own: Leaf;
  let fallback: Leaf;

  /** Only the Gateway `vault` asks for client certificates. It lies within the wildcard of an open listener. */
  beforeAll(async () => {
    ports = { named: await freePort(), hostless: await freePort() };
    own = await pki.issue({ names: ["shop.test", "*.wild.test", "strict.test"] });
    const backends = await Promise.all(
      ["shop", "wild", "vault", "strict", "rest"].map((name) => startBackend(name)),
    );
    const listenersFor = (name: string, hostname: string, secret = "own") =>
      Object.values(ports).map((port) =>
        m.httpsListener({ name: `${name}-${port}`, hostname, port, secret }),
      );
    const setOf = (name: string, listeners: object[]) => [
      m.listenerSet(name, { gateway: "web", listeners }),
      m.httpRoute(name, { listenerSet: name, backend: name }),
    ];
    served = await serveMerged(
      m.tlsSecret("own", own),
      m.caBundle("clients", await pki.ca()),
      ...backends.flatMap((one) => [m.service(one.name), m.endpointSlice(one.name, one)]),
      ...setOf("shop", listenersFor("shop", "shop.test")),
      ...setOf("wild", [
        ...listenersFor("wild", "*.wild.test"),
        ...listenersFor("late", "late.wild.test", "missing"),
      ]),
      ...setOf("strict", listenersFor("strict", "strict.test")),
      ...setOf("rest", [m.httpsListener({ port: ports.hostless, secret: "own" })]),
      m.trafficPolicy("strict", "ListenerSet/strict", { tlsVersions: { min: "1.3" } }),
      m.gateway("vault", {
        listeners: listenersFor("vault", "vault.wild.test"),
        tls: { frontend: { default: m.clientValidation("clients") } },
      }),
      m.httpRoute("vault", { gateway: "vault", backend: "vault" }),
    );
    running.push(served, ...backends);
  });

  afterAll(() => Promise.all(running.map((one) => one.stop())));

  const at = (port: number, servername = "") => ({
    address,
    port,
    servername,
    tls: { rejectUnauthorized: false },
  });

  async function answerTo(host: string, port: number, servername?: string) {
    const { backend, status } = await request({ ...at(port, servername), host });
    return backend ?? status;
  }

  async function issueDefault() {
    fallback = await pki.issue({ names: ["default.test"] });
    const policy = { defaultCertificate: { secretRef: { name: "default" } } };
    served.write(
      "default",
      m.tlsSecret("default", fallback),
      m.trafficPolicy("default", "ListenerSet/shop", policy),
    );
    await eventually(async () => expect((await handshake(at(ports.named))).serial).toBe(fallback.serial));
  }

  test("without one, a client that names no host is not served", async () => {
    await expect(handshake(at(ports.named))).rejects.toThrow();
    expect(await answerTo("shop.test", ports.hostless)).toBe(421);
  });

  test("adding and renewing one drains nothing", async () => {
    const held = [
      await holdWebSocket(at(ports.named, "shop.test")),
      await holdWebSocket(at(ports.hostless, "a.test")),
    ];
    await issueDefault();
    held.push(await eventually(() => holdWebSocket({ ...at(ports.named), host: "shop.test" })));
    await issueDefault();
    // Once Envoy has ended the connections of a chain that is replaced now, it would have ended these.
    const witness = await holdWebSocket(at(ports.named, "strict.test"));
    served.write("witness", m.trafficPolicy("witness", "ListenerSet/strict", { requestId: "Preserve" }));
    await eventually(() => expect(witness.assertAlive()).rejects.toThrow());
    for (const one of held) await one.assertAlive().finally(one.close);
  });

  test("`verify` checks it too", async () => {
    const { findings } = await verify("--dir", served.dir, address);
    expect(findings).toContainEqual(
      expect.objectContaining({
        port: ports.named,
        hostname: "*",
        source: expect.objectContaining({ secret: "default/default" }),
        outcome: "ok",
      }),
    );
  });

  describe.each(["running", "fresh"])("on a %s Envoy", (age) => {
    beforeAll(() => (age === "fresh" ? served.replaceEnvoy() : undefined));

    test("it is shown for no name and for an unknown one, unless a listener for every name has its own", async () => {
      const serialAt = async (port: number, name?: string) => (await handshake(at(port, name))).serial;
      expect(await serialAt(ports.named)).toBe(fallback.serial);
      expect(await serialAt(ports.named, "unknown.test")).toBe(fallback.serial);
      expect(await serialAt(ports.named, "shop.test")).toBe(own.serial);
      expect(await serialAt(ports.hostless)).toBe(own.serial);
    });

    test.each(["", "unknown.test"])(
      "with the server name '%s', requests go by Host, and round no check",
      async (name) => {
        for (const [port, rest] of [
          [ports.named, 404],
          [ports.hostless, "rest"],
        ] as const) {
          const hosts = ["shop.test", "SHOP.test:443", "a.wild.test", "other.test"];
          expect(await Promise.all(hosts.map((host) => answerTo(host, port, name)))).toEqual([
            "shop",
            "shop",
            "wild",
            rest,
          ]);
          for (const host of ["vault.wild.test", "VAULT.wild.test.", "late.wild.test", "strict.test"]) {
            expect(await answerTo(host, port, name), host).toBe(421);
          }
        }
      },
    );

    test("a client that names a host reaches only that host's listener", async () => {
      expect(await answerTo("a.wild.test", ports.named, "shop.test")).toBe(421);
      expect(await answerTo("strict.test", ports.named, "strict.test")).toBe("strict");
      const { cert, key } = await pki.issue({ names: ["alice"] });
      const vault = { address, port: ports.named, servername: "vault.wild.test" };
      expect((await request({ ...vault, tls: { cert, key } })).backend).toBe("vault");
      await expect(request(vault)).rejects.toThrow();
    });
  });
});
