import { createHash } from "node:crypto";
import type { FastifyReply } from "fastify";

/** The page polls, so what it already has is not sent again. */
export function sendUnlessHeld(reply: FastifyReply, type: string, body: string | Buffer): FastifyReply {
  const etag = `"${createHash("sha256").update(body).digest("base64url").slice(0, 22)}"`;
  reply.headers({ etag, "cache-control": "private, no-cache" });
  const isHeld = reply.request.headers["if-none-match"]?.includes(etag);
  return isHeld ? reply.code(304).send() : reply.type(type).send(body);
}

export const sendJson = (reply: FastifyReply, value: unknown): FastifyReply =>
  sendUnlessHeld(reply, "application/json; charset=utf-8", JSON.stringify(value));
