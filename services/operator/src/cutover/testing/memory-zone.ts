import { RemoteFailure } from "../../remote/remote-failure.ts";
import { ZONE } from "./objects.ts";

/** From "shop.example.test 60 A 192.0.2.1", with "proxied" after it if it is. */
function recordOf(line) {
  const [name, ttl, type, value, proxied] = line.split(" ");
  return { name, ttl: Number(ttl), type, value, ...(proxied && { proxied: true }) };
}

export const CDN = "203.0.113.9";

/** A zone, its provider, its name server, and one outside resolver. */
export class MemoryZone {
  records = [];
  texts = new Map();
  /** What the resolver has cached, in place of the zone. */
  cached;
  isDown = false;
  providerFailure;
  providerCalls = 0;
  onWrite = (_verb, _name) => {};

  set = (...lines) => {
    this.records = lines.map(recordOf);
  };

  lines = () =>
    this.records
      .map(
        ({ name, ttl, type, value, proxied }) =>
          `${name} ${ttl} ${type} ${value}${proxied ? " proxied" : ""}`,
      )
      .sort();

  #answer(name, records) {
    if (this.isDown) throw new RemoteFailure("cannot reach ns (ECONNREFUSED)");
    const labels = name.split(".");
    const wildcards = labels.map((_, index) => ["*", ...labels.slice(index + 1)].join("."));
    const candidates = [name, ...(this.texts.has(name) ? [] : wildcards)];
    const found =
      candidates
        .map((one) => records.filter((record) => record.name === one))
        .find((set) => set.length > 0) ?? [];
    if (found.some(({ proxied }) => proxied)) return [{ name, type: "A", value: CDN, ttl: 300 }];
    return found.flatMap(({ type, value, ttl }) => [
      { name, type, value, ttl },
      ...(type === "CNAME" ? this.#answer(value, records) : []),
    ]);
  }

  #ask = async (name) => this.#answer(name, this.records);

  names = {
    zoneOf: async () => ZONE,
    authoritiesOf: async () => [{ source: "ns", ask: this.#ask }],
    resolvers: [{ source: "resolver", ask: async (name) => this.#answer(name, this.cached ?? this.records) }],
    resolve: this.#ask,
    textsAt: async (name) => this.texts.get(name) ?? [],
  };

  book = {
    read: async (place) => {
      this.providerCalls++;
      if (this.providerFailure) throw this.providerFailure;
      return this.records.flatMap(({ name, ...record }) => (name === place.name ? [record] : []));
    },
    replace: async ({ name }, _before, after) => {
      this.onWrite("replace", name);
      this.records = [
        ...this.records.filter((record) => record.name !== name),
        ...after.map((record) => ({ ...record, name })),
      ];
    },
  };
}
