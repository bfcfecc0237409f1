const SECONDS_IN: Record<string, number> = { s: 1, m: 60, h: 3_600, d: 86_400 };

/** An operator looks every 2 s, and renews after a third. */
const SHORTEST_SECONDS = 10;
const LONGEST_DAYS = 3650;

/** A certificate's lifetime, in seconds. */
export function lifetimeIn(flag: string, text: string): number {
  const [, amount, unit = ""] = /^(\d+)([smhd])$/.exec(text) ?? [];
  const seconds = Number(amount) * (SECONDS_IN[unit] ?? 0);
  if (seconds >= SHORTEST_SECONDS && seconds <= LONGEST_DAYS * 86_400) return seconds;
  throw new Error(
    `${flag} ${JSON.stringify(text)}: write a whole number and its unit, such as 30d or 12h, from ${SHORTEST_SECONDS}s to ${LONGEST_DAYS}d`,
  );
}
