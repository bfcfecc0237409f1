import { afterAll, beforeAll } from "vitest";
import { startBind } from "../../../../../test/kit/servers/bind.ts";
import { startPebble } from "../../../../../test/kit/servers/pebble.ts";
import { applicant, dns01For, secretWith } from "./applicant.ts";

export const DAY = 86_400_000;

/** BIND and Pebble for one suite. */
export function authorities({ zones = { "shop.test": [] }, ...options } = {}) {
  const servers = {};
  beforeAll(async () => {
    servers.bind = await startBind({ zones });
    servers.pebble = await startPebble({ dns: servers.bind, ...options });
  });
  afterAll(() => Promise.all([servers.bind?.stop(), servers.pebble?.stop()]));

  /** An applicant who may update the zones. `added` counts at the CA from now on. */
  async function open(settings) {
    const { bind, pebble } = servers;
    const user = applicant(settings);
    await user.apply(secretWith("tsig", { secret: bind.key.secret }));
    const before = Object.fromEntries(
      ["accounts", "orders", "replacements", "validations"].map((what) => [what, pebble.count(what)]),
    );
    return {
      ...user,
      ...servers,
      added: (what) => pebble.count(what) - before[what],
      specOf: (dnsNames, acme) => ({ dnsNames, acme: { ...pebble.issuer, dns01: dns01For(bind), ...acme } }),
    };
  }
  return open;
}
