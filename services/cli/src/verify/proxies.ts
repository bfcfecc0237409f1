import { lookup } from "node:dns/promises";
import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type Address, parseAddress } from "@chancery/lifecycle";
import { isFleetName } from "@chancery/model";

export interface NamedProxy {
  /** Where its listeners are reached. */
  readonly host: string;
  /** With no host of its own, it is at the proxy's. */
  readonly admin?: Partial<Address> & Pick<Address, "port">;
  readonly fleet?: string;
  /** From a listener's port to the one at which it is reached. */
  readonly ports: ReadonlyMap<number, number>;
}

const isPort = (text: string) => /^[1-9]\d{0,4}$/.test(text) && Number(text) <= 65535;

/** Reads `HOST[,admin=[HOST:]PORT][,fleet=NAME][,PORT=PORT]...`. */
export function proxyIn(text: string): NamedProxy {
  function reject(cure: string): never {
    throw new Error(`proxy ${JSON.stringify(text)}: ${cure}`);
  }
  const [first = "", ...settings] = text.split(",");
  const host = first.replace(/^\[(.*)\]$/, "$1");
  if (!isIP(host) && !/^\w[\w.-]*$/.test(host))
    reject("start with its host alone, and map a port after it, such as 10.0.0.5,443=8443");

  const ports = new Map<number, number>();
  const proxy: { -readonly [Field in keyof NamedProxy]: NamedProxy[Field] } = { host, ports };
  const given = new Set<string>();
  for (const setting of settings) {
    const [, name = "", value = ""] = /^(\w+)=(.*)$/.exec(setting) ?? [];
    if (given.has(name)) reject(`give ${name}= once`);
    given.add(name);
    if (name === "admin") {
      const address = isPort(value) ? { port: Number(value) } : parseAddress(value);
      proxy.admin = address?.port ? address : reject("write admin=PORT or admin=HOST:PORT");
    } else if (name === "fleet") {
      proxy.fleet = isFleetName(value)
        ? value
        : reject("write fleet=<cluster>.<namespace>.<gateway>, in lower case");
    } else if (isPort(name) && isPort(value)) ports.set(Number(name), Number(value));
    else reject(`${JSON.stringify(setting)} is none of admin=[HOST:]PORT, fleet=NAME and PORT=PORT`);
  }
  return proxy;
}

/** A name stands for a proxy at each of its addresses, as a headless Service's does. */
export async function proxiesAt(proxy: NamedProxy, timeoutMs: number): Promise<NamedProxy[]> {
  if (isIP(proxy.host) || proxy.admin?.host) return [proxy];
  const found = await Promise.race([
    lookup(proxy.host, { all: true }),
    sleep(timeoutMs, undefined, { ref: false }),
  ]);
  if (!found) throw new Error(`no answer within ${timeoutMs / 1000} s`);
  // A dual-stack proxy would count twice, and listeners bind IPv4 by default.
  const ipv4 = found.filter(({ family }) => family === 4);
  const addresses = new Set((ipv4.length > 0 ? ipv4 : found).map(({ address }) => address));
  return [...addresses].sort().map((host) => ({ ...proxy, host }));
}
