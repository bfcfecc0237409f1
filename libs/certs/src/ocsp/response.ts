// Reads an OCSP response (RFC 6960, 4.2.1) at least as strictly as Envoy does, since Envoy gets the same bytes.
import { X509Certificate } from "node:crypto";
import { childrenOf, type Element, elementsOf, OBJECT_IDENTIFIER } from "../der.ts";

const [INTEGER, BIT_STRING, OCTET_STRING, ENUMERATED, TIME, SEQUENCE] = [0x02, 0x03, 0x04, 0x0a, 0x18, 0x30];
const [EXPLICIT_0, EXPLICIT_1, EXPLICIT_2] = [0xa0, 0xa1, 0xa2];
const SUCCESSFUL = "00";
/** 1.3.6.1.5.5.7.48.1.1 */
const BASIC_RESPONSE = "2b0601050507300101";
const STATUSES = new Map<number | undefined, Answer["status"]>([
  [0x80, "good"],
  [0xa1, "revoked"],
  [0x82, "unknown"],
]);
const GENERALIZED_TIME = /^(\d{4})(\d\d)(\d\d)(\d\d)(\d\d)(\d\d)Z$/;

/** What a response says of one certificate. Algorithms are the hex of their identifiers. */
export interface Answer {
  readonly hashAlgorithm: string;
  readonly issuerNameHash: Buffer;
  readonly issuerKeyHash: Buffer;
  readonly serial: Buffer;
  readonly status: "good" | "revoked" | "unknown";
  readonly thisUpdate: number;
  readonly nextUpdate: number | undefined;
}

export interface OcspResponse {
  readonly answers: readonly Answer[];
  readonly signed: Buffer;
  readonly signatureAlgorithm: string;
  readonly signature: Buffer;
  readonly certificates: readonly X509Certificate[];
}

/** Gives "unsuccessful" for a responder's error, such as "try later", and undefined for anything malformed. */
export function readResponse(der: Buffer): OcspResponse | "unsuccessful" | undefined {
  try {
    const [status, bytes] = within(only(elementsOf(der)), SEQUENCE, 2);
    if (hexOf(status, ENUMERATED) !== SUCCESSFUL) return "unsuccessful";
    const [type, response] = within(only(within(bytes, EXPLICIT_0)), SEQUENCE, 2);
    if (hexOf(type, OBJECT_IDENTIFIER) !== BASIC_RESPONSE) return undefined;
    return basicResponseIn(only(within(response, OCTET_STRING)));
  } catch {
    return undefined;
  }
}

function basicResponseIn(element: Element): OcspResponse {
  const [data, algorithm, signature, certificates] = within(element, SEQUENCE, 4);
  const [responder, producedAt, answers] = within(data, SEQUENCE, 4);
  tagged(responder, EXPLICIT_1, EXPLICIT_2);
  tagged(producedAt, TIME);
  const bits = tagged(signature, BIT_STRING).content;
  if (bits[0] !== 0) throw new RangeError("a signature is whole bytes");
  const attached = certificates ? within(only(within(certificates, EXPLICIT_0)), SEQUENCE) : [];
  return {
    answers: within(answers, SEQUENCE).map(answerIn),
    signed: tagged(data, SEQUENCE).raw,
    signatureAlgorithm: algorithmIn(algorithm),
    signature: bits.subarray(1),
    certificates: attached.map(({ raw }) => new X509Certificate(raw)),
  };
}

function answerIn(element: Element): Answer {
  const [id, state, thisUpdate, next] = within(element, SEQUENCE, 5);
  const [algorithm, nameHash, keyHash, serial] = within(id, SEQUENCE, 4);
  const status = STATUSES.get(state?.tag);
  if (!status) throw new RangeError("no such status");
  return {
    hashAlgorithm: algorithmIn(algorithm),
    issuerNameHash: tagged(nameHash, OCTET_STRING).content,
    issuerKeyHash: tagged(keyHash, OCTET_STRING).content,
    serial: tagged(serial, INTEGER).content,
    status,
    thisUpdate: timeIn(thisUpdate),
    nextUpdate: next?.tag === EXPLICIT_0 ? timeIn(only(childrenOf(next))) : undefined,
  };
}

function timeIn(element: Element | undefined): number {
  const text = tagged(element, TIME).content.toString("latin1");
  const time = Date.parse(text.replace(GENERALIZED_TIME, "$1-$2-$3T$4:$5:$6Z"));
  if (!GENERALIZED_TIME.test(text) || Number.isNaN(time)) throw new RangeError("no such time");
  return time;
}

function tagged(element: Element | undefined, ...tags: number[]): Element {
  if (!element || !tags.includes(element.tag)) throw new RangeError("an element is missing");
  return element;
}

function within(element: Element | undefined, tag: number, most = Number.POSITIVE_INFINITY): Element[] {
  const children = childrenOf(tagged(element, tag));
  if (children.length > most) throw new RangeError("an element too many");
  return children;
}

function only([element, ...rest]: Element[]): Element {
  if (!element || rest.length > 0) throw new RangeError("not exactly one element");
  return element;
}

const hexOf = (element: Element | undefined, tag: number): string =>
  tagged(element, tag).content.toString("hex");

const algorithmIn = (element: Element | undefined): string =>
  hexOf(within(element, SEQUENCE, 2)[0], OBJECT_IDENTIFIER);
