import { createLogger } from "@chancery/telemetry";
import { manifests, pki } from "../../../../../test/kit/index.ts";
import { advance } from "../advance.ts";
import * as commands from "../commands.ts";
import { Reader } from "../facts/reader.ts";
import { MemoryCluster } from "./memory-cluster.ts";
import { MemoryZone } from "./memory-zone.ts";
import { ENVOY, gateway, HOST, ingress, NGINX, object, platform, route, ZONE } from "./objects.ts";

export const [MINUTE, HOUR] = [60_000, 3_600_000];

const NAME = { namespace: "default", name: "shop" };
const MAX_TURNS = 40;
const leaf = await pki.issue({ names: [`*.${ZONE}`, ZONE] });

/** One Ingress, its Gateway and its zone, ready for a cutover, with a clock that moves only when told. */
export class World {
  cluster = new MemoryCluster();
  zone = new MemoryZone();
  now = Date.parse("2026-06-01T00:00:00Z");
  hasProvider = true;
  /** Whether ingress-nginx gives a restored Ingress its address. */
  isNginxPrompt = true;
  /** Changes what a load balancer answers. */
  answer = (_address, _url) => ({});
  probed = [];
  /** Every write but those of the status. */
  writes = [];
  phases = [];
  /** Called before every write, and may throw. */
  onWrite = (_write) => {};
  #statuses = new Map();

  constructor(hosts = [HOST]) {
    const secret = manifests.tlsSecret("shop-tls", leaf);
    this.cluster.put(...platform(), ingress("shop", hosts), gateway(hosts), route(hosts), secret);
    this.zone.set(...hosts.map((host) => `${host} 60 A ${NGINX}`));
    this.cluster.onWrite = this.zone.onWrite = (verb, what) => {
      if (verb === "update" && what.startsWith("Cutover")) return;
      this.onWrite(`${verb} ${what}`);
      if (verb !== "status") this.writes.push(`${verb} ${what}`);
    };
  }

  get status() {
    return this.cluster.find("Cutover", "shop").status;
  }

  get host() {
    return this.status.hosts[0];
  }

  findings = (outcome) =>
    this.status.checks.filter((check) => check.outcome === outcome).map(({ message }) => message);

  start(spec = {}) {
    if (this.cluster.find("Cutover", "shop"))
      this.cluster.patch("Cutover", "shop", { spec: { to: "Gateway", ...spec } });
    else this.cluster.put(object("Cutover", "shop", { spec: { ingresses: ["shop"], ...spec } }));
    return this.settle();
  }

  async abort() {
    await commands.abort(this.cluster, NAME);
    return this.settle();
  }

  async confirm(host = HOST) {
    await commands.confirm(this.cluster, host);
    return this.settle();
  }

  wait(milliseconds) {
    this.now += milliseconds;
    return this.settle();
  }

  /** Takes turns until one changes nothing, and gives the phase. */
  async settle() {
    for (let turns = 0; turns < MAX_TURNS; turns++) {
      this.#playControllers();
      if (!(await this.turn()).hasProgressed) return this.status.phase;
    }
    throw new Error(`It never settles: ${this.status.message}`);
  }

  async turn(signal = new AbortController().signal) {
    const { objects, listings } = this.cluster;
    const now = () => this.now;
    const book = this.hasProvider ? this.zone.book : undefined;
    const senses = {
      reader: new Reader(objects, listings),
      names: this.zone.names,
      book,
      now,
      probe: this.#probe,
    };
    const means = { objects, now, signal, log: createLogger("silent"), sensesFor: async () => senses };
    const outcome = await advance(this.cluster.find("Cutover", "shop"), means);
    if (this.phases.at(-1) !== outcome.status.phase) this.phases.push(outcome.status.phase);
    return outcome;
  }

  /** As cert-manager would, once it has issued for the present spec. */
  issue() {
    const { generation } = this.cluster.find("Certificate", "shop-tls").metadata;
    const conditions = [{ type: "Ready", status: "True", observedGeneration: generation }];
    this.cluster.patch("Certificate", "shop-tls", { status: { conditions } });
    return this.settle();
  }

  #probe = async ({ address, url }) => {
    this.probed.push(url.href);
    const isKnown = address === ENVOY || this.cluster.all("Ingress").length > 0;
    const certificate =
      url.protocol === "https:" ? { serial: "01", fingerprint: "AA", coversHost: true } : undefined;
    return { address, status: isKnown ? 200 : 404, certificate, ...this.answer(address, url.href) };
  };

  /** The operator's other job, and ingress-nginx. */
  #playControllers() {
    for (const { metadata, status } of this.cluster.all("Ingress")) {
      if (status) this.#statuses.set(metadata.name, status);
      else if (this.isNginxPrompt && this.#statuses.has(metadata.name))
        this.cluster.patch("Ingress", metadata.name, { status: this.#statuses.get(metadata.name) });
    }
    for (const { metadata } of this.cluster.all("TLSCertificate")) {
      const annotations = { "chancery.dev/certificate": metadata.name };
      if (!this.cluster.find("Secret", metadata.name))
        this.cluster.put(object("Secret", metadata.name, {}, { annotations }));
    }
  }
}
