/** Control characters other than tab, and half a surrogate pair, which has no UTF-8 form. */
const UNSENDABLE = /[^\P{Cc}\t]|\p{Cs}/u;

/** Why text cannot stand in an HTTP message, and the cure. */
export const headerTextFault = (text: string): string | undefined =>
  UNSENDABLE.test(text) ? "holds a line break or another control character; remove it" : undefined;

/** Of entries with the same name, the Gateway API counts only the first. */
export const firstOfEachName = <Entry extends { readonly name: string }>(
  entries: readonly Entry[],
): Entry[] =>
  entries.filter((entry, index) => entries.findIndex(({ name }) => name === entry.name) === index);

/** Whether it can be the name of a header or of a method. */
export const isToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);
