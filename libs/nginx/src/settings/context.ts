import type { Ingress } from "../input/ingress.ts";
import type { Inventory } from "../input/inventory.ts";
import type { Options } from "./options.ts";

/** What the reader of a group of annotations is given. */
export interface Context {
  readonly ingress: Ingress;
  readonly options: Options;
  /** The controller's ConfigMap. */
  readonly config: Options;
  readonly inventory: Inventory;
}
