import { createSocket } from "node:dgram";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { text } from "node:stream/consumers";
import tls from "node:tls";
import { afterAll, beforeAll, expect, test } from "vitest";
import { freePort, manifests as m, pki, startUdpBackend } from "../kit/index.ts";
import { listen } from "../kit/network/ports.ts";
import { suite } from "../kit/suite.ts";
import { type Served, serve } from "./served.ts";

const host = "127.0.0.1";

suite("access lists on TCP, TLS and UDP listeners", ["envoy"], () => {
  const running: { stop(): unknown }[] = [];
  let served: Served;
  let ports: Record<"tcp" | "tls" | "udp", number>;
  let greeted = 0;

  beforeAll(async () => {
    ports = { tcp: await freePort(), tls: await freePort(), udp: await freePort() };
    // It speaks first, as a database or a mail server does.
    const greeter = createServer((socket) => socket.on("error", () => {}).end(`hello ${++greeted}`));
    const [port, udp] = [await listen(greeter, host, await freePort()), await startUdpBackend("udp")];
    const listeners = [
      m.tcpListener({ port: ports.tcp }),
      m.tlsListener({ port: ports.tls, secret: "tls" }),
      m.udpListener({ port: ports.udp }),
    ];
    served = await serve(
      m.tlsSecret("tls", await pki.issue({ names: ["*.tls.test"] })),
      m.listenerSet("streams", { gateway: "web", listeners }),
      m.service("greeter"),
      m.endpointSlice("greeter", { address: host, port }),
      m.service("udp", { ports: [{ name: "http", port: 80, protocol: "UDP" }] }),
      m.endpointSlice("udp", udp),
      m.tcpRoute("tcp", { listenerSet: "streams", backend: "greeter" }),
      m.tlsRoute("any", { listenerSet: "streams", hostnames: ["*.tls.test"], backend: "greeter" }),
      m.tlsRoute("private", { listenerSet: "streams", hostnames: ["private.tls.test"], backend: "greeter" }),
      m.udpRoute("udp", { listenerSet: "streams", backend: "udp" }),
      m.trafficPolicy("all", "Gateway/web", {
        sourceAccess: { allow: ["127.0.0.17/28", "::1"], deny: ["127.0.0.20/30"] },
      }),
      m.trafficPolicy("private", "TLSRoute/private", {
        sourceAccess: { allow: ["127.0.0.18", "127.0.0.21", "127.0.0.2"] },
      }),
    );
    running.push(udp, served, { stop: () => greeter.close() });
  });

  afterAll(() => Promise.all(running.map((one) => one.stop())));

  /** Whether the backend was heard. It gets no connection for a client that does not hear it. */
  async function isGreeted(localAddress: string, servername?: string): Promise<boolean> {
    const [before, ca] = [greeted, await pki.ca()];
    const socket = connect({ host, port: servername ? ports.tls : ports.tcp, localAddress });
    const heard = await text(servername ? tls.connect({ socket, servername, ca }) : socket).catch(() => "");
    expect(greeted - before).toBe(heard ? 1 : 0);
    return heard !== "";
  }

  async function isAnswered(localAddress: string, patience: number): Promise<boolean> {
    const socket = createSocket("udp4");
    await once(socket.bind(0, localAddress), "listening");
    socket.send("?", ports.udp, host);
    return once(socket, "message", { signal: AbortSignal.timeout(patience) })
      .then(Boolean, () => false)
      .finally(() => socket.close());
  }

  test.each([
    ["127.0.0.17", true, false],
    ["127.0.0.18", true, true],
    ["127.0.0.21", false, false],
    ["127.0.0.2", false, false],
  ])("%s passes the Gateway's list: %s; and the route's: %s", async (address, passes, passesBoth) => {
    expect({
      tcp: await isGreeted(address),
      tls: await isGreeted(address, "other.tls.test"),
      udp: await isAnswered(address, passes ? 10_000 : 500),
      private: await isGreeted(address, "private.tls.test"),
    }).toEqual({ tcp: passes, tls: passes, udp: passes, private: passesBoth });
  });
});
