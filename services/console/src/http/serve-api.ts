import type { FastifyInstance } from "fastify";
import type { z } from "zod";
import {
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
};

const OPENAPI_PATH = "/api/v1/openapi.json";

function parse(schema: z.ZodObject | undefined, given: unknown): object {
  if (!schema) return {};
  const result = schema.safeParse(given, {
    error: ({ input }) => (input === undefined ? "it is required" : undefined),
  });
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => `\`${String(path[0])}\` (${message})`);
  throw new HttpError(400, `Correct the parameter ${faults.join(" and ")}.`);
}

export function serveApi(app: FastifyInstance, answers: Answers): void {
  for (const [name, { path, params, query }] of Object.entries<Route>(ROUTES)) {
    const answer = answers[name as RouteName] as (input: object) => Promise<unknown>;
    app.get(path.replaceAll(/\{(\w+)\}/g, ":$1"), async (request, reply) =>
      sendJson(reply, await answer({ ...parse(query, request.query), ...parse(params, request.params) })),
    );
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
