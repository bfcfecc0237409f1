import type { Form } from "@chancery/model";
import type { FleetReport, Nack } from "@chancery/store";
import { Bisection, type Suspect } from "./bisection.ts";
import { ABSENCE_PATIENCE_MS, idOf, only, outcomeOf } from "./canaries.ts";
import type { Holds } from "./holds.ts";
import type { Journal } from "./journal.ts";
import { blamable, lastAccepted, suspectsAmong } from "./suspects.ts";
import type { WantedSecrets } from "./wanted-secrets.ts";

/** A listener of thousands of hosts takes seconds, and a proxy that has gone never answers. */
const STEP_PATIENCE_MS = 60_000;

export interface SearchParts {
  readonly holds: Holds;
  readonly journal: Journal;
  readonly secrets: WantedSecrets;
  readonly originsOf: (resource: string) => readonly string[];
  /** Has the holds applied, and the result committed. */
  readonly onChange: (action?: "hold", note?: string) => void;
  /** Holds a whole stage, of which no one object is to blame. */
  readonly abort: (forms: ReadonlyMap<string, Form>, message: string) => void;
  /** The revision since which the canaries get what they should now. Undefined until that is committed. */
  readonly revision: () => number | undefined;
}

interface Search {
  readonly bisection: Bisection;
  readonly nack: Nack;
  /** The staged forms, if it was a canary that refused. */
  readonly staged: ReadonlyMap<string, Form> | undefined;
  readonly since: number;
  /** A proxy asks for a listener's route tables only after it has accepted the listener, so one look is not enough. */
  wasAccepted: boolean;
}

/** Tries halves of the recent changes on one proxy that refuses, and holds back the object that is to blame. */
export class CulpritSearch {
  readonly #parts: SearchParts;
  #search: Search | undefined;
  /** Refusals for which no object was found. */
  #unexplained = new Set<string>();

  constructor(parts: SearchParts) {
    this.#parts = parts;
  }

  get isUnderWay(): boolean {
    return this.#search !== undefined;
  }

  /** What that proxy gets beyond the others. */
  get forms(): (readonly [string, Form])[] | undefined {
    return this.#search && [...(this.#search.staged ?? []), ...this.#search.bisection.forms];
  }

  abandon(): void {
    this.#search = undefined;
  }

  /** Gives whether there is a refusal to look into. */
  async lookInto(seen: readonly FleetReport[], since: number): Promise<boolean> {
    const { holds, journal, originsOf, secrets, revision } = this.#parts;
    const nacks = blamable(seen.flatMap((report) => (report.revision >= since ? report.nacks : [])));
    this.#unexplained = new Set(
      seen.flatMap((report) => report.nacks.map(idOf)).filter((id) => this.#unexplained.has(id)),
    );
    const nack = nacks.find((one) => !this.#unexplained.has(idOf(one)));
    if (!nack) return false;

    const accepted = lastAccepted(seen);
    const history = accepted === undefined ? [] : await journal.after(accepted);
    if (revision() !== since) return true;
    const lists = suspectsAmong(
      history,
      [...new Set(nacks.flatMap(({ resource }) => originsOf(resource)))],
      holds,
    );
    if (secrets.areThere(lists.flat().map(({ key, fallback }) => [key, fallback])))
      this.begin(nack, lists, undefined);
    return true;
  }

  begin(nack: Nack, lists: readonly (readonly Suspect[])[], staged: Search["staged"]): void {
    const { holds } = this.#parts;
    const search = {
      bisection: new Bisection(lists),
      nack,
      staged,
      since: performance.now(),
      wasAccepted: false,
    };
    holds.stage = undefined;
    if (!search.bisection.isOver) holds.canaries = only(nack.node);
    this.#proceed(search);
  }

  #proceed(search: Search): void {
    this.#search = search;
    if (search.bisection.isOver) this.#conclude(search);
    else this.#parts.onChange();
  }

  step(seen: readonly FleetReport[], since: number): void {
    const search = this.#search;
    if (!search) return;
    const { state } = outcomeOf(seen, since, search.staged !== undefined);
    const waited = performance.now() - search.since;
    if (state === "absent" || state === "pending") {
      search.wasAccepted = false;
      if (waited < (state === "absent" ? ABSENCE_PATIENCE_MS : STEP_PATIENCE_MS)) return;
      // Whichever proxy still refuses begins the next search.
      this.#search = undefined;
      this.#parts.onChange();
    } else if (state === "accepted" && !search.wasAccepted) {
      search.wasAccepted = true;
    } else {
      search.bisection.learn(state === "accepted");
      this.#proceed({ ...search, since: performance.now(), wasAccepted: false });
    }
  }

  #conclude({ bisection: { culprit }, nack, staged }: Search): void {
    const { holds, onChange } = this.#parts;
    const message = `${nack.resource}: ${nack.message}`;
    this.#search = undefined;
    if (culprit) {
      holds.blame(culprit.key, culprit.tried, { form: culprit.fallback, reason: "refused", message });
      onChange("hold", `${culprit.key} was refused by ${nack.node}: ${message}`);
    } else if (staged) {
      this.#parts.abort(staged, `${nack.node} refused ${message}`);
    } else {
      this.#unexplained.add(idOf(nack));
      onChange();
    }
  }
}
