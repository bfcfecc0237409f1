import { hashOfValue } from "@chancery/model";
import { getOwn, type Mark, putOwn } from "../../certificates/own-objects.ts";
import { ACME_CHALLENGE } from "../../object-types.ts";
import { proxiesAccepted } from "../../status/proxies-accepted.ts";
import type { HttpProofs } from "../stored/record.ts";
import type { Surroundings } from "../surroundings.ts";
import type { Delay, Demand, Solver } from "./solver.ts";

type Challenge = HttpProofs["challenges"][number];

/** A CA may give a token again, and a name of its own keeps the last report on it from counting. */
export function planHttp01(demands: readonly Demand[], { name, now }: Surroundings): HttpProofs {
  const prefix = name.slice(0, 40).replace(/[.-]+$/, "");
  return {
    type: "http-01",
    challenges: demands.map((spec) => ({ name: `${prefix}-${hashOfValue([name, spec, now()])}`, spec })),
  };
}

/** Has the proxies answer, through an AcmeChallenge for each name. */
export class Http01 implements Solver {
  readonly #challenges: readonly Challenge[];
  readonly #surroundings: Surroundings;
  readonly #mark: Mark;

  constructor({ challenges }: HttpProofs, surroundings: Surroundings) {
    this.#challenges = challenges;
    this.#surroundings = surroundings;
    this.#mark = { annotation: "chancery.dev/challenge-of", value: surroundings.name };
  }

  async present(): Promise<void> {
    const { objects, namespace } = this.#surroundings;
    for (const { name, spec } of this.#challenges) {
      if (await this.#get(name)) continue;
      await putOwn(objects, ACME_CHALLENGE, undefined, this.#mark, { metadata: { namespace, name }, spec });
    }
  }

  async delay(): Promise<Delay | undefined> {
    const delays = this.#challenges.flatMap((challenge) => this.#delayOf(challenge) ?? []);
    return delays.find(({ reason }) => reason) ?? delays[0];
  }

  async withdraw(): Promise<void> {
    for (const { name } of this.#challenges) {
      const stored = await this.#get(name);
      if (stored) await this.#surroundings.objects.delete(ACME_CHALLENGE, stored);
    }
  }

  #delayOf({ name, spec: { hostname, token } }: Challenge): Delay | undefined {
    const { reportOn, namespace } = this.#surroundings;
    const waiting = `Waiting for the proxies to answer the challenge for ${hostname}`;
    const report = reportOn({ kind: "AcmeChallenge", namespace, name });
    if (report?.content !== token) return { message: waiting };

    const refusal = report.status.conditions?.find(
      ({ type, status }) => type === "Accepted" && status === "False",
    );
    if (refusal) return { reason: refusal.reason, message: refusal.message };
    const { status, message } = proxiesAccepted(report);
    return status === "True" ? undefined : { message: `${waiting}. ${message}` };
  }

  #get(name: string) {
    const { objects, namespace } = this.#surroundings;
    return getOwn(objects, ACME_CHALLENGE, { namespace, name }, this.#mark, "delete it");
  }
}
