/**
 * Worst first. Drift: what is served differs from the source. Invalid: it does not, but clients will fail.
 * Unchecked: nothing could be learnt.
 */
export const OUTCOMES = ["drift", "invalid", "unchecked", "ok"] as const;

export type Outcome = (typeof OUTCOMES)[number];

/** One handshake, or what kept some from being made. */
export interface Finding {
  readonly outcome: Outcome;
  readonly problems: readonly string[];
  /** Absent if it concerns the source. */
  readonly proxy?: string;
  readonly fleet?: string;
  /** The listener's port and host name. */
  readonly port?: number;
  readonly hostname?: string;
  readonly servername?: string;
  readonly source?: { readonly secret: string; readonly serial: string };
  readonly served?: {
    readonly serial: string;
    readonly key: string;
    readonly notAfter: string;
    readonly chainLength: number;
  };
  /** Whether /certs lists the source's certificate. Absent if the admin interface was not read. */
  readonly loaded?: boolean;
}

export interface Report {
  readonly outcome: Outcome;
  readonly finishedAt: string;
  readonly counts: Readonly<Record<Outcome, number>>;
  readonly findings: readonly Finding[];
}

export const unchecked = (problem: string): Finding => ({ outcome: "unchecked", problems: [problem] });

export function reportOf(findings: readonly Finding[], now: number): Report {
  const counts = { drift: 0, invalid: 0, unchecked: 0, ok: 0 };
  for (const { outcome } of findings) counts[outcome]++;
  const outcome = OUTCOMES.find((one) => counts[one] > 0) ?? "unchecked";
  return { outcome, finishedAt: new Date(now).toISOString(), counts, findings };
}

export function subjectOf({ proxy = "the source", hostname, port }: Finding): string {
  return hostname === undefined ? proxy : `${hostname}:${port} on ${proxy}`;
}
