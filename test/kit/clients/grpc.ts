import { decode, encode, type Message, type MessageName } from "@chancery/proto";
import { Client, credentials } from "@grpc/grpc-js";

/** PEM. The server's name is not checked. */
export interface GrpcTls {
  ca: string;
  cert?: string;
  key?: string;
}

const DEADLINE_MS = 30_000;

export const asIs = (bytes: Buffer) => bytes;

/** A connection of its own. */
export function dial({ address, port }: { address: string; port: number }, tls?: GrpcTls): Client {
  const bytesOf = (pem?: string) => (pem ? Buffer.from(pem) : null);
  const security = tls
    ? credentials.createSsl(bytesOf(tls.ca), bytesOf(tls.key), bytesOf(tls.cert), {
        checkServerIdentity: () => undefined,
      })
    : credentials.createInsecure();
  return new Client(`${address}:${port}`, security, {
    "grpc.enable_http_proxy": 0,
    "grpc.use_local_subchannel_pool": 1,
    "grpc.max_receive_message_length": -1,
    // Node warns of an IP address as the server's name.
    ...(tls && { "grpc.ssl_target_name_override": "edge.test" }),
  });
}

/** One unary call, after which the client is closed. It rejects with the status. */
export function callOnce<Ask extends MessageName, Answer extends MessageName>(
  client: Client,
  [path, ask, answer]: readonly [string, Ask, Answer],
  request: Message<Ask>,
): Promise<Message<Answer>> {
  return new Promise<Message<Answer>>((resolve, reject) => {
    const [bytes, deadline] = [Buffer.from(encode(ask, request)), Date.now() + DEADLINE_MS];
    client.makeUnaryRequest(path, asIs, asIs, bytes, { deadline }, (error, reply) =>
      reply ? resolve(decode(answer, reply)) : reject(error),
    );
  }).finally(() => client.close());
}
