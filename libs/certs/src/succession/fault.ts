import type { Refusal, SealedSecret } from "@chancery/model";
import type { Entry } from "../unusable.ts";

export type Certificate = SealedSecret["certificate"];

/** Something that makes clients fail, and so keeps a certificate from replacing one that works. */
export const fault = (entry: Entry, message: string): Refusal => ({ field: `data["${entry}"]`, message });

/** A time as messages give it, to the second. */
export const timeOf = (time: string | number): string => new Date(time).toISOString().replace(/\.\d+/, "");
