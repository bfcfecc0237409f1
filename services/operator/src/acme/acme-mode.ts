import { certificatesIn } from "@chancery/certs";
import type { AcmeIssuer, TLSCertificate } from "@chancery/model";
import type { ObjectName } from "@chancery/source";
import { Blocked, type Mode, type Outcome, type Turn } from "../certificates/mode.ts";
import { AcmeTurn } from "./acme-turn.ts";
import { Ledger } from "./stored/ledger.ts";
import type { AcmeOptions } from "./surroundings.ts";
import type { Sweeper } from "./sweeper.ts";

/** Gets certificates from an ACME CA. It keeps nothing in memory, so every turn is a resumption. */
export class AcmeMode implements Mode {
  readonly #options: AcmeOptions;
  readonly #sweeper: Pick<Sweeper, "review">;

  constructor(options: AcmeOptions, sweeper: Pick<Sweeper, "review">) {
    this.#options = options;
    this.#sweeper = sweeper;
  }

  termsOf({ spec: { acme } }: TLSCertificate): object {
    return { server: acme?.server, profile: acme?.profile };
  }

  async advance(turn: Turn): Promise<Outcome> {
    const { certificate, state, objects, log, signal, reportOn } = turn;
    const issuer = issuerOf(certificate);
    const { namespace, name } = certificate.metadata;
    const surroundings = { ...this.#options, namespace, name, objects, log, signal, reportOn };
    return new AcmeTurn(turn, issuer, await Ledger.open(state), surroundings).take();
  }

  async release(name: ObjectName): Promise<void> {
    this.#sweeper.review(name);
  }
}

/** Refuses what no order could get. */
function issuerOf({ spec }: TLSCertificate): AcmeIssuer {
  const invalid = (field: string, message: string) => new Blocked("InvalidSpec", `spec.${field}: ${message}`);
  if (!spec.acme) throw invalid("acme", "is required in mode ACME; add it");
  for (const field of ["ipAddresses", "uris"] as const) {
    if (spec[field].length > 0)
      throw invalid(field, "mode ACME orders only DNS names; remove it, or use mode Managed");
  }
  const wildcard = spec.dnsNames.findIndex((name) => name.startsWith("*."));
  if (wildcard >= 0 && !spec.acme.dns01) {
    throw invalid(
      `dnsNames[${wildcard}]`,
      "HTTP-01 cannot prove a wildcard; set spec.acme.dns01, or list each host",
    );
  }
  if (spec.acme.caBundle === undefined) return spec.acme;
  const caBundle = certificatesIn(Buffer.from(spec.acme.caBundle)).join("");
  if (!caBundle) throw invalid("acme.caBundle", "holds no whole certificate; paste the root's PEM again");
  return { ...spec.acme, caBundle };
}
