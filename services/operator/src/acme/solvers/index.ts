import { acmeChallenge, type Dns01 as Dns01Spec } from "@chancery/model";
import { quote } from "../../remote/remote-failure.ts";
import type { AccountKey } from "../protocol/account-key.ts";
import type { Authorization } from "../protocol/messages.ts";
import { OrderFailure } from "../setbacks.ts";
import type { Proofs } from "../stored/record.ts";
import type { Surroundings } from "../surroundings.ts";
import { Dns01, planDns01 } from "./dns-01.ts";
import { Http01, planHttp01 } from "./http-01.ts";
import type { Demand, Solver } from "./solver.ts";

interface Wanted {
  readonly names: readonly string[];
  readonly dns01: Dns01Spec | undefined;
  readonly key: AccountKey;
}

export const solverOf = (proofs: Proofs, surroundings: Surroundings): Solver =>
  proofs.type === "dns-01" ? new Dns01(proofs, surroundings) : new Http01(proofs, surroundings);

/** Decides what to put where, and changes nothing. */
export async function planProofs(
  authorizations: readonly Authorization[],
  wanted: Wanted,
  surroundings: Surroundings,
): Promise<Proofs> {
  const demands = await Promise.all(authorizations.map((authorization) => demandOf(authorization, wanted)));
  return wanted.dns01 ? planDns01(demands, wanted.dns01, surroundings) : planHttp01(demands, surroundings);
}

async function demandOf(
  { identifier, challenges }: Authorization,
  { names, dns01, key }: Wanted,
): Promise<Demand> {
  const hostname = identifier.value;
  // Otherwise a CA could have us prove, on its own behalf, any name that the credentials reach.
  if (!names.includes(hostname) && !names.includes(`*.${hostname}`)) {
    throw new OrderFailure("OrderFailed", `the CA wants proof of ${quote(hostname)}, which was not ordered`);
  }
  const type = dns01 ? "dns-01" : "http-01";
  const token = challenges.find((challenge) => challenge.type === type)?.token;
  const demand = acmeChallenge.shape.spec.safeParse({
    hostname,
    token,
    keyAuthorization: token && (await key.authorize(token)),
  });
  if (demand.success) return demand.data;
  const cure = `${dns01 ? "remove" : "set"} spec.acme.dns01`;
  throw new OrderFailure("OrderFailed", `the CA offers no usable ${type} challenge for ${hostname}; ${cure}`);
}
