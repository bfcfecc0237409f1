import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Child } from "../child.ts";
import { accepts, freePort } from "../network/ports.ts";
import { tempDir } from "../paths.ts";
import { tools } from "../tools/toolbox.ts";

export interface Upstream {
  address: string;
  port: number;
  /** Where it answers `/readyz`, on loopback. Without it, it counts as ready. */
  opsPort?: number;
  /** The version of PROXY protocol that it is sent. */
  proxyProtocol?: 1 | 2;
}

export interface Haproxy {
  address: string;
  port: number;
  output(): string;
  kill(): Promise<void>;
  /** Brings it back on the same port. */
  start(): Promise<void>;
  stop(): Promise<void>;
}

/** A TCP load balancer that takes the ready upstreams in turn, with no stickiness. */
export async function startHaproxy(upstreams: readonly Upstream[]): Promise<Haproxy> {
  const [address, port, file] = ["127.0.0.1", await freePort(), join(tempDir("haproxy"), "haproxy.cfg")];
  const servers = upstreams.map(({ address, port, opsPort, proxyProtocol }, index) =>
    [
      `server s${index} ${address}:${port}`,
      opsPort ? `check addr 127.0.0.1 port ${opsPort}` : "",
      proxyProtocol ? { 1: "send-proxy", 2: "send-proxy-v2" }[proxyProtocol] : "",
    ].join(" "),
  );
  const configuration = `
    global
      maxconn 200
      nbthread 1
    listen balanced
      mode tcp
      bind ${address}:${port}
      balance roundrobin
      timeout connect 2s
      timeout check 5s
      timeout client 1h
      timeout server 1h
      option redispatch 1
      option httpchk GET /readyz
      default-server inter 1s fall 2 rise 1
      ${servers.join("\n")}\n`;
  writeFileSync(file, configuration);

  const launch = () => new Child(tools.path("haproxy"), ["-db", "-f", file]).ready(() => accepts(port));
  let haproxy = await launch();
  return {
    address,
    port,
    output: () => haproxy.output,
    kill: () => haproxy.kill(),
    async start() {
      if (!haproxy.running) haproxy = await launch();
    },
    stop: () => haproxy.kill(),
  };
}
