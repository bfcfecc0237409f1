// Subjects and payloads on NATS. A new format gets new subjects and streams, so releases can overlap.
import { isDnsLabel, type Position } from "@chancery/model";
import { decode, encode } from "@chancery/proto";
import { headers, type MsgHdrs } from "nats";
import type { ClusterMessage } from "../bus.ts";

const FORMAT = 1;
const STREAM_PREFIX = `chancery-v${FORMAT}_`;
const TRACEPARENT = "traceparent";

const root = (cluster: string): string => `chancery.v${FORMAT}.${cluster}`;

export const streamOf = (cluster: string): string => STREAM_PREFIX + cluster;

export function clusterOfStream(stream: string): string | undefined {
  const cluster = stream.slice(STREAM_PREFIX.length);
  return stream.startsWith(STREAM_PREFIX) && isDnsLabel(cluster) ? cluster : undefined;
}

export const heartbeatSubject = (cluster: string): string => `${root(cluster)}.heartbeat`;

export const republishSubject = (cluster: string): string => `${root(cluster)}.republish`;

export const streamSubjects = (cluster: string): string[] => [
  `${root(cluster)}.object.>`,
  heartbeatSubject(cluster),
];

/** A token per part of the key. Dots and an empty namespace become `_`, which no Kubernetes name holds. */
export function objectSubject(cluster: string, key: string): string {
  const tokens = key.split("/").map((part) => part.replaceAll(".", "_") || "_");
  return `${root(cluster)}.object.${tokens.join(".")}`;
}

export interface Wire {
  readonly subject: string;
  readonly data: Uint8Array;
  readonly headers?: MsgHdrs | undefined;
}

export function toWire(cluster: string, message: ClusterMessage): Wire {
  if (message.type === "heartbeat") {
    return {
      subject: heartbeatSubject(cluster),
      data: encode("chancery.v1.Heartbeat", { ...message, format: FORMAT }),
    };
  }
  const traced = headers();
  traced.set(TRACEPARENT, message.traceparent);
  const data = encode("chancery.v1.ObjectUpdate", { ...message, format: FORMAT });
  return { subject: objectSubject(cluster, message.key), data, headers: traced };
}

function checked<T extends { format: number; position?: Position }>({ format, position, ...rest }: T) {
  if (format !== FORMAT || !position) throw new Error(`the message is not in format ${FORMAT}`);
  return { ...rest, position };
}

export function fromWire(cluster: string, { subject, data, headers }: Wire): ClusterMessage {
  if (subject === heartbeatSubject(cluster)) {
    return { type: "heartbeat", ...checked(decode("chancery.v1.Heartbeat", data)) };
  }
  const update = checked(decode("chancery.v1.ObjectUpdate", data));
  return { type: "update", ...update, traceparent: headers?.get(TRACEPARENT) ?? "" };
}

export const encodeRepublishRequest = (above: Position): Uint8Array =>
  encode("chancery.v1.RepublishRequest", { format: FORMAT, above });

export function decodeRepublishRequest(data: Uint8Array): Position {
  const { format, above } = decode("chancery.v1.RepublishRequest", data);
  return checked({ format, position: above }).position;
}
