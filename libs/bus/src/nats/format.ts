// Subjects and payloads on NATS. A new format gets new subjects and streams, so releases can overlap.
import { isDnsLabel, type Position } from "@chancery/model";
import { decode, encode, inFormat } from "@chancery/proto";
import { headers, type MsgHdrs } from "nats";
import type { Bulletin, ClusterMessage, NameRefusal, StatusUpdate } from "../bus.ts";

const FORMAT = 1;
const STREAM_PREFIX = `chancery-v${FORMAT}_`;
const TRACEPARENT = "traceparent";

const root = (cluster: string): string => `chancery.v${FORMAT}.${cluster}`;

export const streamOf = (cluster: string): string => STREAM_PREFIX + cluster;

export function clusterOfStream(stream: string): string | undefined {
  const cluster = stream.slice(STREAM_PREFIX.length);
  return stream.startsWith(STREAM_PREFIX) && isDnsLabel(cluster) ? cluster : undefined;
}

/** A cluster that claims a name. Its UID is in each subject that it writes, so a clone overwrites nothing. */
export interface Claimant {
  readonly cluster: string;
  readonly uid: string;
}

export const heartbeatSubject = ({ cluster, uid }: Claimant): string => `${root(cluster)}.heartbeat.${uid}`;

export const uidOfSubject = (subject: string): string => subject.split(".")[4] ?? "";

export function clusterOfSubject(subject: string): string | undefined {
  const cluster = subject.split(".")[2] ?? "";
  return isDnsLabel(cluster) ? cluster : undefined;
}

export const csrSubject = (cluster: string): string => `${root(cluster)}.csr`;

export const refusalSubject = (cluster: string): string => `${root(cluster)}.refusal`;

export const bulletinSubject = (cluster: string): string => `${root(cluster)}.bulletin`;

export const republishSubject = (cluster: string): string => `${root(cluster)}.republish`;

export const streamSubjects = (cluster: string): string[] => [
  `${root(cluster)}.object.>`,
  heartbeatSubject({ cluster, uid: "*" }),
];

/** Dots and an empty part become `_`, which no Kubernetes name holds. */
const tokens = (parts: string[]): string => parts.map((part) => part.replaceAll(".", "_") || "_").join(".");

/** Without a key, it matches all of the claimant's objects. */
export const objectSubject = ({ cluster, uid }: Claimant, key?: string): string =>
  `${root(cluster)}.object.${uid}.${key === undefined ? ">" : tokens(key.split("/"))}`;

export const statusStreamOf = (cluster: string): string => `chancery-v${FORMAT}-status_${cluster}`;

export const statusSubjects = (cluster: string): string[] => [`${root(cluster)}.status.>`];

export const statusSubject = (cluster: string, { fleet, key }: Pick<StatusUpdate, "fleet" | "key">): string =>
  `${root(cluster)}.status.${tokens([fleet, ...key.split("/")])}`;

export interface Wire {
  readonly subject: string;
  readonly data: Uint8Array;
  readonly headers?: MsgHdrs | undefined;
}

export function toWire(claimant: Claimant, message: ClusterMessage): Wire {
  if (message.type === "heartbeat") {
    return {
      subject: heartbeatSubject(claimant),
      data: encode("chancery.v1.Heartbeat", { ...message, format: FORMAT }),
    };
  }
  const traced = headers();
  traced.set(TRACEPARENT, message.traceparent);
  const data = encode("chancery.v1.ObjectUpdate", { ...message, format: FORMAT });
  return { subject: objectSubject(claimant, message.key), data, headers: traced };
}

function checked<T extends { format: number; position?: Position }>(message: T) {
  const { position } = message;
  const rest = inFormat(FORMAT, "a message on NATS", message);
  if (!position) throw new Error("the message has no position");
  return { ...rest, position };
}

export function fromWire(cluster: string, { subject, data, headers }: Wire): ClusterMessage {
  if (subject === heartbeatSubject({ cluster, uid: uidOfSubject(subject) })) {
    return { type: "heartbeat", ...checked(decode("chancery.v1.Heartbeat", data)) };
  }
  const update = checked(decode("chancery.v1.ObjectUpdate", data));
  return { type: "update", ...update, traceparent: headers?.get(TRACEPARENT) ?? "" };
}

export const encodeRepublishRequest = (above: Position, uid: string): Uint8Array =>
  encode("chancery.v1.RepublishRequest", { format: FORMAT, above, uid });

export function decodeRepublishRequest(data: Uint8Array): { above: Position; uid: string } {
  const { format, above, uid } = decode("chancery.v1.RepublishRequest", data);
  return { above: checked({ format, position: above }).position, uid };
}

export const encodeRefusal = (refusal: NameRefusal): Uint8Array =>
  encode("chancery.v1.NameRefusal", { ...refusal, format: FORMAT });

export const decodeRefusal = (data: Uint8Array): NameRefusal =>
  inFormat(FORMAT, "a message on NATS", decode("chancery.v1.NameRefusal", data));

export const encodeBulletin = (bulletin: Bulletin): Uint8Array =>
  encode("chancery.v1.Bulletin", { ...bulletin, format: FORMAT });

export const decodeBulletin = (data: Uint8Array): Bulletin =>
  inFormat(FORMAT, "a message on NATS", decode("chancery.v1.Bulletin", data));

export const encodeStatus = (update: StatusUpdate): Uint8Array =>
  encode("chancery.v1.StatusUpdate", { ...update, format: FORMAT });

export const decodeStatus = (data: Uint8Array): StatusUpdate =>
  checked(decode("chancery.v1.StatusUpdate", data));
