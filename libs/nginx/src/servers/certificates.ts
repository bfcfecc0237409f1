import { coversHost } from "@chancery/certs";
import { dnsName } from "@chancery/model";
import type { Inventory } from "../input/inventory.ts";
import { pathOf } from "../input/parse.ts";
import type { Annotated } from "../settings/settings.ts";
import type { Certificate } from "./server.ts";

/** The entry that lists the host, or else any whose certificate is for it. Without one, nginx serves its default. */
function offeredBy(ingress: Annotated, hostname: string, { secrets }: Inventory): Certificate | undefined {
  const entries = ingress.tls
    .filter(({ secretName }) => dnsName.safeParse(secretName).success)
    .map(({ hosts, secretName: name }) => {
      const secret = { namespace: ingress.namespace, name };
      const listed = hosts.map((host) => host.toLowerCase());
      return { secret, listed, names: secrets.get(pathOf(secret))?.names };
    });
  const entry =
    entries.find(({ listed }) => listed.includes(hostname)) ??
    // An entry that lists nothing can only be meant for the Ingress's own hosts.
    entries.find(({ names, listed }) =>
      names ? coversHost(names, hostname) : listed.length === 0 || coversHost(listed, hostname),
    );
  return entry && (!entry.names || coversHost(entry.names, hostname))
    ? { ingress, secret: entry.secret }
    : undefined;
}

/** TLS belongs to the host: the oldest Ingress with a certificate for it gives that to all. */
export function certificateFor(
  hostname: string,
  ingresses: readonly Annotated[],
  inventory: Inventory,
): Certificate | undefined {
  const offers = ingresses.flatMap((ingress) => offeredBy(ingress, hostname, inventory) ?? []);
  const [chosen] = offers;
  for (const { notes, tls } of chosen ? [] : ingresses) {
    if (tls.length > 0)
      notes.approximated(
        `tls ${hostname}`,
        "No Secret here is for this host, so it gets the default certificate",
      );
  }
  if (!chosen) return undefined;

  const path = pathOf(chosen.secret);
  for (const { ingress, secret } of offers.filter(({ secret }) => pathOf(secret) !== path))
    ingress.notes.converted(
      `tls ${hostname}`,
      `The host has Secret ${path} from an older Ingress, so ${secret.name} is not used`,
    );
  // An input with no Secrets at all says nothing of this one.
  if (inventory.secrets.size > 0 && !inventory.secrets.has(path))
    chosen.ingress.notes.approximated(
      `tls ${hostname}`,
      `Secret ${path} is not in the input. While it does not exist the host has no HTTPS, where nginx served its default certificate`,
    );
  return chosen;
}
