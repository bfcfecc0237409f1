import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { requestOptions, type Target } from "../kit/clients/target.ts";

const answerTo = async (request: http.ClientRequest) =>
  ((await once(request, "response")) as [IncomingMessage])[0];

/** Gives the status. */
export async function upload(target: Target, bytes: number, framing: "declared" | "chunked") {
  const request = http.request({ ...(await requestOptions(target)), method: "POST", agent: false });
  if (framing === "declared") request.setHeader("content-length", bytes);
  request.write(Buffer.alloc(bytes - 1));
  request.end(Buffer.alloc(1));
  return (await answerTo(request)).resume().statusCode;
}

/** The answer's body, not decoded. */
export async function bytesOf(target: Target) {
  const response = await answerTo(http.get({ ...(await requestOptions(target)), agent: false }));
  return { headers: response.headers, bytes: await buffer(response) };
}
