import type { Stoppable } from "@chancery/lifecycle";
import { decode, encode, type Message } from "@chancery/proto";

export type CertificateRequest = Omit<Message<"chancery.v1.CertificateRequest">, "format">;
export type CertificateReply = Partial<Omit<Message<"chancery.v1.CertificateReply">, "format">>;
export type CertificateTerms = Message<"chancery.v1.CertificateTerms">;
export type CertificateRefusal = Message<"chancery.v1.CertificateRefusal">;

/** `cluster` is what the bus knows of the asker, and all of `request` is the asker's own word. */
export type Answerer = (cluster: string, request: CertificateRequest) => Promise<CertificateReply>;

/** Where operators ask for their proxies' certificates. Nothing is stored. */
export interface CertificateDesk {
  /** Without a request, it asks for the terms alone. Undefined if nobody serves the desk. */
  ask(cluster: string, request?: CertificateRequest): Promise<CertificateReply | undefined>;
  /** Of all who serve, one answers each request. */
  serve(answerer: Answerer): Stoppable;
}

const FORMAT = 1;
const MAX_REQUEST_BYTES = 8 * 1024;

const NO_REQUEST: CertificateRequest = { uid: "", fleet: "", csr: new Uint8Array() };

export const encodeRequest = (request = NO_REQUEST): Uint8Array =>
  encode("chancery.v1.CertificateRequest", { ...request, format: FORMAT });

export function decodeReply(data: Uint8Array): CertificateReply {
  const { format, ...reply } = decode("chancery.v1.CertificateReply", data);
  if (format !== FORMAT) throw new Error(`the hub's reply is not in format ${FORMAT}`);
  return reply;
}

/** Whatever was sent, and whatever goes wrong, the asker gets a reply. */
export async function answer(answerer: Answerer, cluster: string, data: Uint8Array): Promise<Uint8Array> {
  const reply = await replyTo(answerer, cluster, data).catch(({ message }: Error) =>
    refusal("Unavailable", message),
  );
  return encode("chancery.v1.CertificateReply", { certificate: "", ...reply, format: FORMAT });
}

const refusal = (reason: string, message: string): CertificateReply => ({ refusal: { reason, message } });

async function replyTo(answerer: Answerer, cluster: string, data: Uint8Array): Promise<CertificateReply> {
  if (data.length > MAX_REQUEST_BYTES)
    return refusal(
      "TooLarge",
      `the request has ${data.length} bytes, over the limit of ${MAX_REQUEST_BYTES}`,
    );
  const request = requestIn(data);
  return request
    ? answerer(cluster, request)
    : refusal("BadRequest", `the request is not a CertificateRequest in format ${FORMAT}`);
}

function requestIn(data: Uint8Array): CertificateRequest | undefined {
  try {
    const { format, ...request } = decode("chancery.v1.CertificateRequest", data);
    return format === FORMAT ? request : undefined;
  } catch {
    return undefined;
  }
}

/** The desk within one process. */
export function memoryDesk(): CertificateDesk {
  const answerers = new Set<Answerer>();
  return {
    async ask(cluster, request) {
      const [answerer] = answerers;
      return answerer && decodeReply(await answer(answerer, cluster, encodeRequest(request)));
    },
    serve(answerer) {
      answerers.add(answerer);
      return { stop: async () => void answerers.delete(answerer) };
    },
  };
}
