import { generateKeyPairSync } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { classOf, fleet, importRef, serviceExport } from "../../../kit/fleet-manifests.ts";
import { eventually, type Kubernetes, type Manifest, manifests, pki } from "../../../kit/index.ts";
import { endpointsOf, GLOBAL_FLEET, gatewayOf, type Host, listenerSetOf, routeOf, stampOf } from "./hosts.ts";

const SERVICES = ["blue", "green"];
const REST_MS = 2_000;
/** For how many rounds a guest stays. */
const STAY = 3;

/** What one cluster's users do. Each round renews every certificate, edits every route and moves every endpoint. */
export class Site {
  readonly cluster: string;
  /** They are there from first to last. */
  readonly residents: Host[];
  /** Each round one more arrives, with a listener and a Secret of its own, and the oldest leaves. */
  readonly guests: Host[] = [];
  /** While a host's Secret is bad, the one before it. */
  readonly lastGood = new Map<string, Manifest>();
  round = 0;
  readonly #api: Kubernetes;
  readonly #backendPort: number;
  #queue: Promise<unknown> = Promise.resolve();
  #changing: { stop: AbortController; done: Promise<void> } | undefined;

  constructor(cluster: string, api: Kubernetes, backendPort: number) {
    this.cluster = cluster;
    this.#api = api;
    this.#backendPort = backendPort;
    this.residents = [this.#host("local", "web"), this.#host("shop", GLOBAL_FLEET)];
    if (cluster === "eu") this.residents.push({ ...this.#host("pool", GLOBAL_FLEET), isPooled: true });
  }

  get hosts(): Host[] {
    return [...this.residents, ...this.guests];
  }

  async open(): Promise<void> {
    const gateways = ["web", GLOBAL_FLEET].map((name) => gatewayOf(name, this.residents));
    const globalClass = { ...classOf(GLOBAL_FLEET), metadata: { name: GLOBAL_FLEET } };
    await this.#api.apply(manifests.gatewayClass(), fleet(GLOBAL_FLEET, "Global"), globalClass, ...gateways);
    await this.#api.apply(...SERVICES.flatMap((name) => [manifests.service(name), serviceExport(name)]));
    await this.change();
  }

  /** Makes the next round, and gives its number. It waits for an API server that is away. */
  change(): Promise<number> {
    return this.#inTurn(async () => {
      const round = ++this.round;
      const slices = SERVICES.map((name) => endpointsOf(name, this.#backendPort, round));
      await Promise.all([
        this.#apply(...slices),
        ...this.residents.map((host) => this.#edit(host, round)),
        this.guests.length === STAY && this.#dismiss(),
        this.#welcome(round),
      ]);
      return round;
    });
  }

  keepChanging(): void {
    if (this.#changing) return;
    const stop = new AbortController();
    const loop = async () => {
      while (await sleep(REST_MS, true, { signal: stop.signal }).catch(() => false)) await this.change();
    };
    this.#changing = { stop, done: loop() };
    // A failure is thrown by `rest`.
    this.#changing.done.catch(() => {});
  }

  async rest(): Promise<void> {
    const changing = this.#changing;
    this.#changing = undefined;
    changing?.stop.abort();
    await changing?.done;
  }

  isRenewed({ name }: Host): boolean {
    return !this.lastGood.has(name);
  }

  /** Gives the host's Secret a key that does not match. The hub must have the present one by then. */
  spoil(host: Host): Promise<void> {
    return this.#inTurn(async () => {
      const good = await this.#api.get(await this.secretOf(host, 0));
      this.lastGood.set(host.name, good);
      const { privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
      const key = privateKey.export({ type: "pkcs8", format: "pem" }).toString();
      await this.#apply(manifests.tlsSecret(host.name, { ...(await this.#issue(host, this.round)), key }));
    });
  }

  /** The next round renews it again. */
  mend({ name }: Host): void {
    this.lastGood.delete(name);
  }

  async secretOf(host: Host, round: number): Promise<Manifest> {
    return manifests.tlsSecret(host.name, await this.#issue(host, round));
  }

  #issue({ hostname }: Host, round: number) {
    return pki.issue({ names: [hostname, stampOf(round)] });
  }

  #host(label: string, gateway: string): Host {
    const { cluster } = this;
    const name = `${label}-${cluster}`;
    const fleet = gateway === GLOBAL_FLEET ? GLOBAL_FLEET : `${cluster}.default.${gateway}`;
    return { name, hostname: `${name}.example.test`, cluster, gateway, fleet };
  }

  /** The route goes to and fro between the Services, so Envoy's clusters come and go too. */
  async #edit(host: Host, round: number): Promise<void> {
    const backend = (host.isPooled ? importRef : manifests.backendRef)(SERVICES[round % 2]);
    const secrets = this.isRenewed(host) ? [await this.secretOf(host, round)] : [];
    await this.#apply(...secrets, routeOf(host, backend, round));
  }

  async #objectsOf(guest: Host, round: number): Promise<Manifest[]> {
    const route = routeOf(guest, manifests.backendRef(SERVICES[0]), round);
    return [await this.secretOf(guest, round), listenerSetOf(guest), route];
  }

  async #welcome(round: number): Promise<void> {
    const guest = { ...this.#host(`guest-${round}`, round % 2 === 0 ? "web" : GLOBAL_FLEET), isGuest: true };
    await this.#apply(...(await this.#objectsOf(guest, round)));
    this.guests.push(guest);
  }

  async #dismiss(): Promise<void> {
    const [guest] = this.guests.splice(0, 1);
    const remove = (object: Manifest) =>
      this.#api.delete(object).catch((error) => {
        // An earlier try got through, and its answer was lost.
        if (!String(error).includes("answered 404")) throw error;
      });
    const objects = await this.#objectsOf(guest, 0);
    await Promise.all(objects.map((object) => this.#patiently(() => remove(object))));
  }

  async #apply(...objects: Manifest[]): Promise<void> {
    await Promise.all(objects.map((object) => this.#patiently(() => this.#api.apply(object))));
  }

  #patiently(write: () => Promise<unknown>): Promise<unknown> {
    return eventually(write, { timeout: 180_000, interval: 500 });
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}
