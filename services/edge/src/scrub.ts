const MAX_LENGTH = 2_000;

const PEM = /-----BEGIN[\s\S]*?(-----END[^-]*-----|$)/g;
const HEX = /[0-9a-f]{24,}/gi;
const BASE64 = /[A-Za-z0-9+/]{12,}={0,2}/g;
/** A resource's name, or a message's: what the reader needs, and what a piece of a key hardly ever looks like. */
const WORDS = /^([a-z0-9/]+|([A-Z][a-z]{2,}\d?)+)$/;

/** Envoy may quote the message that it rejects, key and all, and may cut the quote anywhere. */
export const scrub = (text: string): string =>
  text
    .slice(0, MAX_LENGTH)
    .replace(PEM, "[redacted]")
    .replace(HEX, "[redacted]")
    .replace(BASE64, (run) => (WORDS.test(run) ? run : "[redacted]"));
