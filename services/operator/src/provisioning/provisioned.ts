import { isDeepStrictEqual } from "node:util";
import { hashOfValue, OWN_GROUP, PROXIES_OF } from "@chancery/model";
import type { Applier, Manifest, ObjectName, Objects, ObjectType } from "@chancery/source";
import { z } from "zod";
import { Blocked } from "../certificates/mode.ts";
import { CONFIG_MAP } from "../object-types.ts";
import { covers } from "./json-shapes.ts";
import { metadataOf, type Plan } from "./plan.ts";
import { wantedService } from "./service.ts";
import { wantedAutoscaler, wantedBootstrap, wantedBudget, wantedDeployment } from "./workload.ts";

/** The hash of what was last applied, which shows when a field is no longer wanted. */
const APPLIED = `${OWN_GROUP}/applied`;

const selecting = z.object({ spec: z.object({ selector: z.looseObject({}) }) });

export interface Wanted {
  readonly labels?: Readonly<Record<string, string>> | undefined;
  readonly annotations?: Readonly<Record<string, string>> | undefined;
  readonly fields: object;
}

/** By kind. */
export type Stored = Readonly<Partial<Record<string, Manifest>>>;

interface Part extends ObjectType {
  wanted(plan: Plan, stored: Stored): Wanted | undefined;
}

/** In the order in which they are written: what a pod needs comes before the Deployment. */
export const PARTS: readonly Part[] = [
  {
    apiVersion: "v1",
    kind: "ServiceAccount",
    plural: "serviceaccounts",
    wanted: () => ({ fields: { automountServiceAccountToken: false } }),
  },
  { ...CONFIG_MAP, wanted: wantedBootstrap },
  { apiVersion: "apps/v1", kind: "Deployment", plural: "deployments", wanted: wantedDeployment },
  { apiVersion: "v1", kind: "Service", plural: "services", wanted: wantedService },
  {
    apiVersion: "policy/v1",
    kind: "PodDisruptionBudget",
    plural: "poddisruptionbudgets",
    wanted: wantedBudget,
  },
  {
    apiVersion: "autoscaling/v2",
    kind: "HorizontalPodAutoscaler",
    plural: "horizontalpodautoscalers",
    wanted: wantedAutoscaler,
  },
];

interface Home {
  readonly objects: Objects;
  readonly applier: Applier;
  readonly name: ObjectName;
  /** The value of `PROXIES_OF` that makes an object this fleet's. */
  readonly mark: string;
}

/** One fleet's objects, as they were read at the start of a turn and have been written since. */
export class Provisioned {
  readonly stored: Partial<Record<string, Manifest>> = {};
  readonly #foreign = new Set<string>();
  readonly #home: Home;

  private constructor(home: Home) {
    this.#home = home;
  }

  static async read(home: Home): Promise<Provisioned> {
    const found = new Provisioned(home);
    const read = async (part: Part) => {
      const object = await home.objects.get(part, home.name);
      if (object?.metadata.annotations?.[PROXIES_OF] === home.mark) found.stored[part.kind] = object;
      else if (object) found.#foreign.add(part.kind);
    };
    await Promise.all(PARTS.map(read));
    return found;
  }

  /** One object that the API server refuses keeps no other from being written. */
  async converge(plan: Plan): Promise<void> {
    const steps = PARTS.map((part) => ({ part, wanted: part.wanted(plan, this.stored) }));
    const taken = steps.find(({ part, wanted }) => wanted && this.#foreign.has(part.kind))?.part.kind;
    if (taken) {
      const { namespace, name } = plan.name;
      const text = `${taken} ${namespace}/${name} is someone else's, and is left alone; delete or rename it`;
      throw new Blocked(`${taken}NotOurs`, text);
    }
    const failures: unknown[] = [];
    for (const { part, wanted } of steps)
      await (wanted ? this.#apply(part, plan, wanted) : this.#delete(part)).catch((error) =>
        failures.push(error),
      );
    if (failures.length > 0) throw failures[0];
  }

  async remove(): Promise<void> {
    for (const part of PARTS.toReversed()) await this.#delete(part);
  }

  async #apply(part: Part, plan: Plan, wanted: Wanted): Promise<void> {
    const { applier, name, mark } = this.#home;
    const stored = this.stored[part.kind];
    const { labels, annotations } = metadataOf(plan, wanted);
    // The scale is left out, or each of an autoscaler's steps would be followed by a write of ours.
    const hash = hashOfValue({ labels, annotations, fields: withoutScale(wanted.fields) });
    const metadata = {
      ...name,
      labels,
      annotations: { ...annotations, [PROXIES_OF]: mark, [APPLIED]: hash },
    };
    const draft = { ...wanted.fields, metadata };
    if (stored?.metadata.deletionTimestamp || (covers(stored, draft) && selectsAlike(stored, draft))) return;
    this.stored[part.kind] = await applier.apply(part, draft, stored);
  }

  async #delete(part: Part): Promise<void> {
    const stored = this.stored[part.kind];
    if (stored && !stored.metadata.deletionTimestamp) await this.#home.objects.delete(part, stored);
    delete this.stored[part.kind];
  }
}

/** Here an addition is drift too: a selector with one more label selects none of the pods. */
function selectsAlike(...objects: readonly [unknown, unknown]): boolean {
  const [a, b] = objects.map((object) => selecting.safeParse(object).data);
  return isDeepStrictEqual(a, b);
}

const withoutScale = (fields: { readonly spec?: object }): object => ({
  ...fields,
  spec: { ...fields.spec, replicas: undefined },
});
