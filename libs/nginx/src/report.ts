import { sortedBy } from "./order.ts";

/** Mildest first. */
export const VERDICTS = ["converted", "approximated", "blocking"] as const;

export type Verdict = (typeof VERDICTS)[number];

export interface Finding {
  readonly verdict: Verdict;
  /** Such as `Ingress shop/web`. */
  readonly object: string;
  /** An annotation, a ConfigMap's key or a field. */
  readonly subject: string;
  /** It never quotes an annotation's value, which may hold a credential. */
  readonly message: string;
}

/** What is said of one object. */
export type Notes = Record<Verdict, (subject: string, message: string) => void>;

/** Gives one finding for each subject: everything that was said of it at its gravest verdict. */
export class Report {
  readonly #said = new Map<string, Omit<Finding, "message"> & { messages: Set<string> }>();

  about(object: string): Notes {
    const noteAs = (verdict: Verdict) => (subject: string, message: string) => {
      const key = `${object}\n${subject}`;
      const earlier = this.#said.get(key);
      if (earlier?.verdict === verdict) earlier.messages.add(message);
      else if (!earlier || VERDICTS.indexOf(verdict) > VERDICTS.indexOf(earlier.verdict))
        this.#said.set(key, { verdict, object, subject, messages: new Set([message]) });
    };
    return {
      converted: noteAs("converted"),
      approximated: noteAs("approximated"),
      blocking: noteAs("blocking"),
    };
  }

  get findings(): Finding[] {
    return sortedBy(this.#said, ([key]) => key).map(([, { messages, ...finding }]) => ({
      ...finding,
      message: [...messages].filter(Boolean).join(". "),
    }));
  }
}
