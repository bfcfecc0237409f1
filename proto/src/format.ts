/** Not damage: whoever meets this must neither take it for absent nor write over it. */
export class NewerFormat extends Error {}

/** Gives one of our messages without its format number, if that is the one expected. */
export function inFormat<T extends { format: number }>(
  expected: number,
  what: string,
  { format, ...rest }: T,
): Omit<T, "format"> {
  if (format === expected) return rest;
  if (format < expected) throw new Error(`${what} is not in format ${expected}`);
  throw new NewerFormat(
    `${what} is in format ${format}, and this release reads format ${expected}; upgrade this service`,
  );
}
