import type { Stoppable } from "@chancery/lifecycle";
import { checkHubFile, type HubFile, hashOf } from "@chancery/model";
import {
  DecisionFollower,
  HubClock,
  type HubFileReport,
  type Rulings,
  SILENT_AFTER_MS,
  type Store,
  SUBJECTS,
} from "@chancery/store";
import { type Logger, now } from "@chancery/telemetry";

export interface HubFileSource {
  /** The last content that was good. */
  readonly current: HubFile;
  /** What is wrong with the file now. */
  readonly fault: string | undefined;
}

export interface PolicyParts {
  readonly id: string;
  readonly store: Store;
  readonly log: Logger;
  readonly hubFile: HubFileSource | undefined;
  /** First called when the rulings can be relied on. */
  readonly onChange: () => void;
}

const hashOfFile = (json: string): string => json && hashOf(json);

/**
 * The hub's decisions as a builder keeps them: followed, added to, and written back to a store that has lost them.
 * The hub file in effect is one of them, and changes only when every builder holds the same one. So files that
 * reach the builders at different times cannot make a fleet flap.
 */
export class Policy implements Stoppable {
  readonly rulings: Rulings;
  readonly #parts: PolicyParts;
  readonly #follower: DecisionFollower;
  readonly #clock: HubClock;
  #isReady = false;
  #checked: { hubFile: HubFile | undefined; isKnown: boolean } = { hubFile: undefined, isKnown: true };

  constructor(parts: PolicyParts) {
    this.#parts = parts;
    this.#clock = new HubClock(parts.store.reports);
    this.#follower = new DecisionFollower(parts.store.decisions, {
      log: parts.log,
      onChange: () => this.#isReady && parts.onChange(),
      afterRead: () => this.#keep(),
    });
    this.rulings = this.#follower.rulings;
  }

  get report(): HubFileReport {
    return {
      held: hashOfFile(this.#ownFile),
      inEffect: hashOfFile(this.rulings.decided(SUBJECTS.hubFile)),
      fault: this.#parts.hubFile?.fault ?? "",
    };
  }

  /** False while a newer release's hub file is in effect. Its new field may forbid what this builder would build. */
  get knowsEveryField(): boolean {
    const { hubFile } = this.rulings;
    if (hubFile === this.#checked.hubFile) return this.#checked.isKnown;
    const checked = hubFile && checkHubFile(hubFile);
    this.#checked = { hubFile, isKnown: checked?.ok ?? true };
    if (checked?.ok === false) {
      const { field } = checked.refusal;
      this.#parts.log.warn(
        { field },
        "the hub file in effect is a newer release's, so the global fleets are left to others; upgrade this builder",
      );
    }
    return this.#checked.isKnown;
  }

  /** The same on every builder, whatever its own clock says. */
  hubTime(): number {
    return this.#clock.toHub(now());
  }

  /** Holds here at once, unless another builder turns out to have been first. */
  bind(cluster: string, uid: string): void {
    this.rulings.merge([this.rulings.propose(SUBJECTS.binding(cluster), uid, this.hubTime())]);
    this.#parts.log.info({ cluster, uid }, "bound a cluster's name to its UID");
    void this.#follower.refresh();
  }

  async refresh(): Promise<void> {
    if (!(await this.#follower.refresh())) throw new Error("the hub's decisions cannot be read");
  }

  stop(): Promise<void> {
    return this.#follower.stop();
  }

  get #ownFile(): string {
    return JSON.stringify(this.#parts.hubFile?.current) ?? "";
  }

  async #keep(): Promise<void> {
    const { store, onChange } = this.#parts;
    await this.#clock.sample();
    const isNews = await this.#offerOwnFile();
    const { unstored } = this.#follower;
    if (isNews || !this.#isReady) {
      this.#isReady = true;
      onChange();
    }
    if (unstored.length > 0) await store.decisions.record(unstored);
  }

  async #offerOwnFile(): Promise<boolean> {
    const { id, store, log } = this.#parts;
    const [{ rulings }, own, { held, inEffect }] = [this, this.#ownFile, this.report];
    if (!rulings.isKnown) return rulings.merge([rulings.propose(SUBJECTS.hubFile, own, this.hubTime())]);
    if (held === inEffect) return false;

    const others = (await store.reports.builders.read()).filter(
      ({ notice, ageMs }) => notice.id !== id && ageMs < SILENT_AFTER_MS,
    );
    // A report from before the file in effect says nothing of what its builder holds now.
    const agrees = (report: HubFileReport | undefined) =>
      report?.held === held && report.inEffect === inEffect;
    if (!others.every(({ notice }) => agrees(notice.hubFile))) return false;
    log.info(
      own ? "put a new hub file into effect" : "no builder has a hub file now, so any cluster may join",
    );
    const filed = rulings.filedSubjects();
    rulings.merge([rulings.overrule(SUBJECTS.hubFile, own, this.hubTime())]);
    // A standby has heard of the file's entries as decisions, and only a later one undoes those.
    const stillFiled = new Set(rulings.filedSubjects());
    const dropped = filed.filter((subject) => !stillFiled.has(subject) && !rulings.decided(subject));
    rulings.merge(dropped.map((subject) => rulings.overrule(subject, "", this.hubTime())));
    return true;
  }
}
