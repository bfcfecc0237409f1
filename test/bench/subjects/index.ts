import { chancery } from "./chancery.ts";

export type { Subject } from "./subject.ts";

export const subjects = [chancery];
