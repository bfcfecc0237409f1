import { once } from "node:events";
import { connect } from "node:net";
import { expect } from "vitest";
import { eventually } from "../kit/index.ts";

/** The bytes as they are, in hex, and as they would look at any offset inside base64. */
export function encodingsOf(bytes) {
  const inBase64 = ["base64", "base64url"].flatMap((encoding) =>
    [0, 1, 2].map((offset) => bytes.subarray(offset).toString(encoding).slice(0, -4)),
  );
  return [bytes, bytes.toString("hex"), ...inBase64];
}

/** Records every message that passes through NATS, whether or not a stream keeps it. */
export async function tap({ address, port }) {
  const chunks = [];
  const socket = connect(port, address).on("data", (chunk) => chunks.push(chunk));
  await once(socket, "data");
  socket.write('CONNECT {"headers":true,"verbose":false}\r\nSUB > 1\r\nPING\r\n');
  await eventually(() => expect(String(Buffer.concat(chunks))).toContain("PONG"));
  return { bytes: () => Buffer.concat(chunks), stop: () => socket.destroy() };
}
