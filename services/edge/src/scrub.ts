const MAX_LENGTH = 2_000;

/** Envoy may quote the message that it rejects, key and all, and may cut the quote anywhere. */
export const scrub = (text: string): string =>
  text
    .replace(/-----BEGIN[\s\S]*?(-----END[^-]*-----|$)/g, "[redacted]")
    .replace(/[A-Za-z0-9+/]{40,}={0,2}/g, "[redacted]")
    .slice(0, MAX_LENGTH);
