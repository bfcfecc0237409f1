import { chancery } from "./chancery.ts";
import { floor } from "./floor.ts";

export type { Subject } from "./subject.ts";

/** The floor serves what Chancery has rendered, so it comes second. */
export const subjects = [chancery, floor];
