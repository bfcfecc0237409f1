// All that is asked of one proxy.
import { formatAddress } from "@chancery/lifecycle";
import { describeError } from "@chancery/telemetry";
import { type Admin, askAdmin, plainSerial } from "./admin.ts";
import type { Expected, ExpectedFleet } from "./expected.ts";
import { fleetNamed, rivalsFor } from "./fleets.ts";
import { type Handshake, type Hello, handshake } from "./handshake.ts";
import { inTurns } from "./in-turns.ts";
import { describeServed, judge } from "./judge.ts";
import { probesOf, servernameFor } from "./probes.ts";
import type { NamedProxy } from "./proxies.ts";
import { type Finding, unchecked } from "./report.ts";

const HANDSHAKES_AT_ONCE = 4;

type Dial = (port: number, hello: Hello) => Promise<Handshake>;

export interface Patience {
  readonly timeoutMs: number;
  /** Ends a run early, with the rest unchecked. */
  readonly stopping?: AbortSignal;
}

/** A port that cannot be reached is not tried again, or a dead proxy would cost a timeout for each host. */
function dialler({ host, ports }: NamedProxy, { timeoutMs, stopping }: Patience): Dial {
  const dead = new Map<number, Handshake>();
  return async (port, hello) => {
    if (stopping?.aborted) return { outcome: "unreachable", reason: "stopped" };
    const at = { host, port: ports.get(port) ?? port };
    const known = dead.get(port);
    if (known) return known;
    const seen = await handshake(at, hello, timeoutMs);
    if (seen.outcome !== "unreachable") return seen;
    const failure = { ...seen, reason: `cannot reach ${formatAddress(at)}: ${seen.reason}` };
    dead.set(port, failure);
    return failure;
  };
}

/** /certs also lists what is draining, and Envoy's own certificates. Only a handshake shows that one is served. */
async function leftovers(loaded: Admin["loaded"], fleet: ExpectedFleet, found: Finding[], dial: Dial) {
  const { sites } = fleet;
  const wanted = sites.flatMap(({ certificates }) => certificates);
  const known = new Set(
    [...wanted, ...found.flatMap(({ served }) => served ?? [])].map(({ serial }) => plainSerial(serial)),
  );
  const ports = [...new Set(sites.map(({ port }) => port))];
  const suspects = [...loaded].flatMap(([serial, names]) =>
    known.has(serial) ? [] : names.flatMap((hostname) => ports.map((port) => ({ serial, hostname, port }))),
  );
  const findings = await inTurns(
    suspects,
    HANDSHAKES_AT_ONCE,
    async ({ serial, hostname, port }): Promise<Finding[]> => {
      const servername = servernameFor(hostname);
      if (rivalsFor(servername, fleet).length > 0) return [];
      for (const rsaOnly of [false, true]) {
        const seen = await dial(port, { servername, rsaOnly });
        if (seen.outcome !== "served" || plainSerial(seen.chain[0].serialNumber) !== serial) continue;
        const problems = ["a certificate is served that no listener of the source names"];
        return [
          { outcome: "drift", problems, port, hostname, servername, served: describeServed(seen.chain) },
        ];
      }
      return [];
    },
  );
  return findings.flat();
}

async function checkFleet(fleet: ExpectedFleet, loaded: Admin["loaded"] | undefined, dial: Dial) {
  const { sites } = fleet;
  const leaves = sites.flatMap(({ certificates }) => certificates.flatMap(({ chain }) => chain[0] ?? []));
  const fingerprints = new Set(leaves.map(({ fingerprint256 }) => fingerprint256));
  const found = await inTurns(probesOf(sites), HANDSHAKES_AT_ONCE, async (probe) => {
    const seen = await dial(probe.site.port, probe);
    return judge(probe, seen, {
      now: Date.now(),
      loaded,
      fingerprints,
      rivals: rivalsFor(probe.servername, fleet),
    });
  });
  return loaded ? [...found, ...(await leftovers(loaded, fleet, found, dial))] : found;
}

/** Never empty: a proxy of which nothing could be checked is a finding too. */
export async function visit(proxy: NamedProxy, expected: Expected, patience: Patience): Promise<Finding[]> {
  const gaps: Finding[] = [];
  const at = proxy.admin && { host: proxy.admin.host ?? proxy.host, port: proxy.admin.port };
  const admin =
    at &&
    (await askAdmin(at, patience.timeoutMs).catch((error) => {
      gaps.push(
        unchecked(`cannot read the admin interface at ${formatAddress(at)}: ${describeError(error)}`),
      );
      return undefined;
    }));
  if (admin && proxy.fleet !== undefined && admin.fleet !== proxy.fleet)
    gaps.push({
      outcome: "drift",
      problems: [`its node says that it is of fleet ${JSON.stringify(admin.fleet)}`],
    });

  const fleet = proxy.fleet ?? admin?.fleet;
  const wanted = fleetNamed(fleet, expected);
  const found =
    typeof wanted === "string"
      ? [unchecked(wanted)]
      : await checkFleet(wanted, admin?.loaded, dialler(proxy, patience));
  // Several proxies on one host differ only in their ports.
  const [port] = proxy.ports.values();
  const name = port ? formatAddress({ host: proxy.host, port }) : proxy.host;
  return [...gaps, ...found].map((finding) => ({ proxy: name, fleet, ...finding }));
}
