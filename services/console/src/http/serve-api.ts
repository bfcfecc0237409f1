import type { Logger } from "@chancery/telemetry";
import type { FastifyInstance } from "fastify";
import type { z } from "zod";
import {
  type BodyOf,
  COMMANDS,
  type Command,
  type CommandName,
  type OutcomeOf,
  type ParamsOf,
  type QueryOf,
  type ResponseOf,
  ROUTES,
  type Route,
  type RouteName,
} from "../api/index.ts";
import { HttpError } from "./http-error.ts";
import { openApiDocument } from "./openapi.ts";
import { sendJson } from "./send.ts";

export type Answers = {
  readonly [Name in RouteName]: (input: ParamsOf<Name> & QueryOf<Name>) => Promise<ResponseOf<Name>>;
} & { readonly [Name in CommandName]: (body: BodyOf<Name>) => Promise<OutcomeOf<Name>> };

const OPENAPI_PATH = "/api/v1/openapi.json";
const MAX_BODY_BYTES = 4_096;

function parse(schema: z.ZodType<object> | undefined, given: unknown): object {
  if (!schema) return {};
  const result = schema.safeParse(given, {
    error: ({ input }) => (input === undefined ? "it is required" : undefined),
  });
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    ({ path, message }) => `\`${String(path[0] ?? "body")}\` (${message})`,
  );
  throw new HttpError(400, `Correct the parameter ${faults.join(" and ")}.`);
}

export function serveApi(app: FastifyInstance, answers: Answers, log: Logger): void {
  for (const [name, { path, params, query }] of Object.entries<Route>(ROUTES)) {
    const answer = answers[name as RouteName] as (input: object) => Promise<unknown>;
    app.get(path.replaceAll(/\{(\w+)\}/g, ":$1"), async (request, reply) =>
      sendJson(reply, await answer({ ...parse(query, request.query), ...parse(params, request.params) })),
    );
  }
  // A body in JSON is one more thing that another site's form cannot send.
  for (const [name, { path, body }] of Object.entries<Command>(COMMANDS)) {
    const carryOut = answers[name as CommandName] as (body: object) => Promise<unknown>;
    app.post(path, { bodyLimit: MAX_BODY_BYTES }, async (request, reply) => {
      const given = parse(body, request.body);
      const outcome = await carryOut(given);
      log.info({ command: name, ...given, peer: request.ip }, "carried out a command");
      return reply.header("cache-control", "no-store").send(outcome);
    });
  }
  const document = openApiDocument();
  app.get(OPENAPI_PATH, async (_, reply) => sendJson(reply, document));

  const noSuchRoute = async (): Promise<never> => {
    throw new HttpError(404, `The API has no such route; ${OPENAPI_PATH} lists those that it has.`);
  };
  // Or the page would take it for a deep link.
  app.get("/api/*", noSuchRoute);
  app.setNotFoundHandler(noSuchRoute);
}
