import { exchange } from "../../../kit/clients/exchange.ts";
import { type Chancery, eventually, freePort, startChancery } from "../../../kit/index.ts";
import { type Link, startLink } from "./link.ts";

export type Peer = "api" | "nats" | "redis";

const PRELOAD = new URL("preload.js", import.meta.url);

const ask = async (port: number, path: string) => (await exchange({ host: "127.0.0.1", port, path })).body;

/** One of Chancery's processes, on a host whose links and clock the suite controls. */
export class Service {
  readonly name: string;
  readonly links: Partial<Record<Peer, Link>>;
  readonly opsPort: number;
  readonly #controlPort: number;
  readonly #args: string[];
  readonly #runs: Chancery[] = [];
  #clockShift = 0;

  private constructor(name: string, args: string[], links: Service["links"], ports: number[]) {
    this.name = name;
    this.links = links;
    [this.opsPort, this.#controlPort] = ports;
    this.#args = [...args, "--ops-listen", `127.0.0.1:${this.opsPort}`];
  }

  /** It is not yet started. `peers` has the ports of the servers that it dials. */
  static async prepare(name: string, args: string[], peers: Partial<Record<Peer, number[]>>) {
    const links: Service["links"] = {};
    for (const [peer, ports] of Object.entries(peers)) links[peer as Peer] = await startLink(ports);
    return new Service(name, args, links, [await freePort(), await freePort()]);
  }

  get process(): Chancery {
    return this.#runs[this.#runs.length - 1];
  }

  async start(): Promise<void> {
    const detours = Object.assign({}, ...Object.values(this.links).map((link) => link.detours));
    const host = { detours, controlPort: this.#controlPort, clockShift: this.#clockShift };
    const env = { NODE_OPTIONS: `--import=${PRELOAD}`, PLAYED_HOST: JSON.stringify(host) };
    this.#runs.push(startChancery(this.#args, { env }));
    await this.process.waitForLog(`${this.#args[0]} started`, 120_000);
  }

  /** Steps its clock to so many milliseconds from the machine's. That outlasts a restart. */
  async shiftClock(shift: number): Promise<void> {
    this.#clockShift = shift;
    await ask(this.#controlPort, `/clock/${shift}`);
  }

  /** After a full garbage collection. */
  async memory(): Promise<NodeJS.MemoryUsage> {
    return JSON.parse(await ask(this.#controlPort, "/memory"));
  }

  /** Summed over its labels. */
  async metric(name: string): Promise<number> {
    const lines = (await ask(this.opsPort, "/metrics")).matchAll(/^(\w+)(?:\{.*\})? (\S+)$/gm);
    return [...lines].reduce((sum, line) => sum + (line[1] === name ? Number(line[2]) : 0), 0);
  }

  output(): string {
    return this.#runs.map((run) => run.output()).join("");
  }

  async stop(): Promise<void> {
    await this.process?.kill();
    await Promise.all(Object.values(this.links).map((link) => link.stop()));
  }
}

/** The one with the most of something, so that a fault never hits a replica that was idle. */
export function busiest<S extends Service>(services: readonly S[], metric: string): Promise<S> {
  return eventually(
    async () => {
      const values = await Promise.all(services.map((service) => service.metric(metric)));
      const most = Math.max(...values);
      if (most === 0) throw new Error(`${metric} is 0 on ${services.map(({ name }) => name).join(" and ")}`);
      return services[values.indexOf(most)];
    },
    { timeout: 120_000, interval: 200 },
  );
}
