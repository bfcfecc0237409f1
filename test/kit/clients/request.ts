import type { Agent } from "node:http";
import { BACKEND_HEADER, type Echo } from "../servers/backend.ts";
import { exchange, type Reply } from "./exchange.ts";
import { CLIENT_TIMEOUT, requestOptions, type Target } from "./target.ts";

export interface RequestOptions extends Target {
  method?: string;
  body?: string;
  /** Without one, each request has a connection of its own. */
  agent?: Agent;
}

export interface Answer extends Reply {
  /** Which of the kit's backends answered, if any did. */
  backend?: string;
  /** What that backend received. */
  echo?: Echo;
}

/** One HTTP/1.1 request. Any status is an answer, not an error. */
export async function request({ method, body, agent, ...target }: RequestOptions): Promise<Answer> {
  const options = {
    ...(await requestOptions(target)),
    method,
    agent: agent ?? false,
    timeout: CLIENT_TIMEOUT,
  };
  const reply = await exchange(options, body);
  const backend = reply.headers[BACKEND_HEADER]?.toString();
  return { ...reply, backend, echo: backend && reply.body ? JSON.parse(reply.body) : undefined };
}
