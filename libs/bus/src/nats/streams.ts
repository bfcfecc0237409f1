import { ErrorCode, NatsError, type StreamInfo } from "nats";
import type { Wire } from "./format.ts";
import { insist } from "./insist.ts";
import type { Connected } from "./link.ts";
import { obtain } from "./provisioning.ts";

const READ_BATCH = 1_000;

/** For `catch`: a stream or message that does not exist is undefined. */
export function unlessNotFound(error: unknown): undefined {
  if (error instanceof NatsError && error.api_error?.code === 404) return undefined;
  throw error;
}

export async function ensureStream(connected: Connected, name: string): Promise<StreamInfo> {
  const { streams } = connected.manager;
  const existing = await insist(() => streams.info(name)).catch(unlessNotFound);
  return existing ?? streams.info(await obtain(connected, "stream", name));
}

/** Gives the message's offset. The client words both a full store and a missing stream as "503". */
export async function store({ jetStream }: Connected, { subject, data, headers }: Wire): Promise<number> {
  const { seq } = await jetStream.publish(subject, data, { headers }).catch((error) => {
    if (!(error instanceof NatsError) || error.code !== ErrorCode.NoResponders) throw error;
    const refusal = error.api_error?.description;
    throw new Error(refusal ? `NATS cannot store it: ${refusal}` : "the stream is missing, or has no leader");
  });
  return seq;
}

/** Each subject's last message. */
export async function readStream(connected: Connected, name: string): Promise<Wire[]> {
  const { state } = await connected.manager.streams.info(name);
  if (state.messages === 0) return [];
  const consumer = await connected.jetStream.consumers.get(name, await obtain(connected, "consumer", name));
  const latest = new Map<string, Wire>();
  for (let pending = state.messages; pending > 0; ) {
    let isAnswering = false;
    for await (const wire of await consumer.fetch({
      max_messages: Math.min(pending, READ_BATCH),
      expires: 5_000,
    })) {
      latest.set(wire.subject, wire);
      // Not just up to where the stream ended: another writer may overwrite what is still unread.
      pending = wire.info.pending;
      isAnswering = true;
    }
    if (!isAnswering) throw new Error(`stream ${name} stopped answering`);
  }
  return [...latest.values()];
}
