import { type Entry, Unusable } from "./unusable.ts";

export interface PemBlock {
  readonly label: string;
  /** Undefined if the block is cut short or is not plain base64. */
  readonly der: Buffer | undefined;
  readonly encrypted: boolean;
}

const MARKER = /-----(BEGIN|END) ([A-Z0-9 ]{1,40})-----/g;
const CUT_MARKER = /-----BEGIN[^-]*-{0,4}$/;
const BASE64 = /^[A-Za-z0-9+/]+={0,2}$/;
const BEGIN_IN_BASE64 = "LS0tLS1CRUdJTi";
const DER_SEQUENCE = 0x30;

export function readPem(entry: Entry, bytes: Uint8Array | undefined): PemBlock[] {
  if (!bytes) throw new Unusable(entry, "is missing; add it, or wait until the certificate is issued");
  const text = Buffer.from(bytes).toString("latin1");
  const blocks = blocksIn(text);
  if (blocks.length === 0) throw new Unusable(entry, whyNotPem(text));
  if (CUT_MARKER.test(text))
    throw new Unusable(entry, "its last block is damaged or cut short; copy it again");
  return blocks;
}

/** An entry that is missing or blank is read from the other, if that holds both key and certificate. */
export function orCombined(
  entry: Uint8Array | undefined,
  other: Uint8Array | undefined,
): Uint8Array | undefined {
  if (
    Buffer.from(entry ?? [])
      .toString()
      .trim() !== ""
  )
    return entry;
  const labels = blocksIn(Buffer.from(other ?? []).toString("latin1")).map(({ label }) => label);
  const holds = (ending: string) => labels.some((label) => label.endsWith(ending));
  return holds("PRIVATE KEY") && holds("CERTIFICATE") ? other : entry;
}

/** Finds every block, whatever surrounds it and however its lines are broken or indented. */
export function blocksIn(text: string): PemBlock[] {
  const blocks: PemBlock[] = [];
  let open: { label: string; start: number } | undefined;

  for (const { 0: marker, 1: side, 2: label = "", index } of text.matchAll(MARKER)) {
    if (side === "END" && open?.label === label) blocks.push(decode(label, text.slice(open.start, index)));
    else if (open || side === "END") blocks.push(decode(open?.label ?? label, ""));
    open = side === "BEGIN" ? { label, start: index + marker.length } : undefined;
  }
  if (open) blocks.push(decode(open.label, ""));
  return blocks;
}

function decode(label: string, body: string): PemBlock {
  // A PEM file that went through JSON or an environment variable may have "\n" spelt out.
  const base64 = body.replace(/\s|\\[rn]/g, "");
  return {
    label,
    der: BASE64.test(base64) ? Buffer.from(base64, "base64") : undefined,
    encrypted: label.startsWith("ENCRYPTED") || base64.startsWith("Proc-Type:4,ENCRYPTED"),
  };
}

function whyNotPem(text: string): string {
  if (text.trim() === "") return "is empty; fill it, or wait until the certificate is issued";
  if (text.includes("B\0E\0G\0I\0N")) return "is UTF-16 text; save it as UTF-8";
  if (text.includes(BEGIN_IN_BASE64)) {
    return "is base64-encoded once too often; data takes base64, and stringData takes the PEM text itself";
  }
  if (text.charCodeAt(0) === DER_SEQUENCE && /[^\s -~]/.test(text)) {
    return "is binary, such as DER or PKCS#12; convert it to PEM";
  }
  return 'is not PEM; it needs a block that starts with "-----BEGIN"';
}
