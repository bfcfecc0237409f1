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

/** With its roots as Node takes them, however they were pasted. */
function issuerOf({ spec: { acme } }: TLSCertificate): AcmeIssuer {
  if (!acme) throw new Error("spec.acme is required in mode ACME");
  if (acme.caBundle === undefined) return acme;
  const caBundle = certificatesIn(Buffer.from(acme.caBundle)).join("");
  if (caBundle) return { ...acme, caBundle };
  throw new Blocked(
    "InvalidSpec",
    "spec.acme.caBundle: holds no whole certificate; paste the root's PEM again",
  );
}
