import { z } from "zod";
import { COMMANDS, type Command, Failure, ROUTES, type Route } from "../api/index.ts";

function jsonSchemaOf(schema: z.ZodType, io: "input" | "output") {
  const { $schema: _, ...rest } = z.toJSONSchema(schema, { io });
  return rest;
}

function parametersOf(place: "path" | "query", schema: z.ZodObject | undefined) {
  const { properties = {}, required = [] } = schema ? jsonSchemaOf(schema, "input") : {};
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: required.includes(name),
    schema: property,
  }));
}

const json = (description: string, schema: object) => ({
  description,
  content: { "application/json": { schema } },
});

const FAILURE = json("Why there is no answer", { $ref: "#/components/schemas/Failure" });

const operationOf = (operationId: string, { summary, params, query, response }: Route) => ({
  operationId,
  summary,
  parameters: [...parametersOf("path", params), ...parametersOf("query", query)],
  responses: {
    200: json("The answer", jsonSchemaOf(response, "output")),
    304: { description: "The answer is still the one that If-None-Match names" },
    default: FAILURE,
  },
});

const commandOf = (operationId: string, { summary, body, response }: Command) => ({
  operationId,
  summary,
  requestBody: { required: true, ...json("What to act on", jsonSchemaOf(body, "input")) },
  responses: { 200: json("What was done", jsonSchemaOf(response, "output")), default: FAILURE },
});

export const openApiDocument = () => ({
  openapi: "3.1.0",
  info: {
    title: "Chancery console",
    version: "1",
    description: "Times are milliseconds since 1970 on the hub's clock. Durations are milliseconds.",
  },
  // The empty entry is for loopback, where no token is needed.
  security: [{ token: [] }, {}],
  paths: Object.fromEntries([
    ...Object.entries(ROUTES).map(([name, route]) => [route.path, { get: operationOf(name, route) }]),
    ...Object.entries(COMMANDS).map(([name, command]) => [command.path, { post: commandOf(name, command) }]),
  ]),
  components: {
    schemas: { Failure: jsonSchemaOf(Failure, "output") },
    securitySchemes: { token: { type: "http", scheme: "bearer" } },
  },
});
