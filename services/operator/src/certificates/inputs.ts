import { keyOf, type ObjectRef } from "@chancery/model";
import type { Following, ObjectName, Objects, ObjectType, Selection } from "@chancery/source";
import { CONFIG_MAP, SECRET } from "../object-types.ts";
import type { ReportFeed } from "../status/report-feed.ts";
import type { Report } from "../status/reports.ts";
import { Dependencies } from "./dependencies.ts";
import { OUR_LABELS } from "./own-objects.ts";

const ANY_REPORT = "reports";

const idOf = ({ kind }: ObjectType, { namespace, name }: ObjectName) => `${kind}/${namespace}/${name}`;

export interface Reader {
  readonly objects: Objects;
  reportOn(ref: ObjectRef): Report | "unknown" | undefined;
}

/** Notes what each turn reads, and wakes its certificate when any of that changes. */
export class Inputs {
  readonly #objects: Objects;
  readonly #feed: ReportFeed;
  readonly #wake: (key: string) => void;
  readonly #dependencies = new Dependencies();
  #followings: readonly Following[] | undefined;

  constructor(objects: Objects, feed: ReportFeed, wake: (key: string) => void) {
    this.#objects = objects;
    this.#feed = feed;
    this.#wake = wake;
    feed.subscribe((keys) => {
      for (const id of [ANY_REPORT, ...keys.map((key) => `report ${key}`)]) this.#changed(id);
    });
  }

  /** Forgets what the key's last turn read. */
  readerFor(key: string): Reader {
    // Not sooner, so that a cluster with no TLSCertificate need not grant these.
    this.#followings ??= [this.#follow(SECRET, {}), this.#follow(CONFIG_MAP, { labels: OUR_LABELS })];
    this.forget(key);
    const objects = this.#objects;
    return {
      objects: {
        get: (type, name) => {
          this.#dependencies.add(key, idOf(type, name));
          return objects.get(type, name);
        },
        follow: objects.follow.bind(objects),
        create: objects.create.bind(objects),
        update: objects.update.bind(objects),
        annotate: objects.annotate.bind(objects),
        writeStatus: objects.writeStatus.bind(objects),
        delete: objects.delete.bind(objects),
      },
      reportOn: (ref) => {
        const { isCaughtUp, reports } = this.#feed;
        this.#dependencies.add(key, isCaughtUp ? `report ${keyOf(ref)}` : ANY_REPORT);
        const report = isCaughtUp ? reports.of(keyOf(ref)) : "unknown";
        return report === "withdrawn" ? undefined : report;
      },
    };
  }

  changed(type: ObjectType, name: ObjectName): void {
    this.#changed(idOf(type, name));
  }

  forget(key: string): void {
    this.#dependencies.forget(key);
  }

  stop(): void {
    for (const following of this.#followings ?? []) following.stop();
  }

  /** No data is fetched, and only names and versions are kept. */
  #follow(type: ObjectType, selection: Selection): Following {
    return this.#objects.follow(type, { ...selection, metadataOnly: true }, (name) =>
      this.changed(type, name),
    );
  }

  #changed(id: string): void {
    for (const key of this.#dependencies.readersOf(id)) this.#wake(key);
  }
}
