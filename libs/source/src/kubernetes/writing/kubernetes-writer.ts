import type { Applier } from "../../objects.ts";
import type { Home, SourceWriter } from "../../writer.ts";
import { type Connection, connect, type KubernetesOptions } from "../connection.ts";
import { KubernetesEvents } from "./events.ts";
import { KubernetesListings } from "./listings.ts";
import { KubernetesObjects } from "./objects.ts";
import { KubernetesStatuses } from "./statuses.ts";

export class KubernetesWriter implements SourceWriter {
  readonly home: Home;
  readonly statuses: KubernetesStatuses;
  readonly events: KubernetesEvents;
  readonly objects: KubernetesObjects;
  readonly applier: Applier;
  readonly listings: KubernetesListings;
  readonly #connection: Connection;

  constructor(options: KubernetesOptions) {
    this.#connection = connect(options);
    this.home = { namespace: this.#connection.namespace };
    this.statuses = new KubernetesStatuses(this.#connection);
    this.events = new KubernetesEvents(this.#connection, this.statuses);
    this.objects = new KubernetesObjects(this.#connection);
    this.applier = this.objects;
    this.listings = new KubernetesListings(this.#connection);
  }

  async stop(): Promise<void> {
    this.#connection.close();
    await this.statuses.following;
  }
}
