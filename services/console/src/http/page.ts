import { readdir, readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import type { FastifyInstance } from "fastify";
import { HttpError } from "./http-error.ts";
import { sendUnlessHeld } from "./send.ts";

export const PAGE_ROUTE = "/*";

const INDEX = "index.html";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".map": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".woff2": "font/woff2",
};

/** Any path that is not one of the page's files is a deep link into it. No request's text reaches the file system. */
export function servePage(app: FastifyInstance, directory: string): void {
  app.get<{ Params: { "*": string } }>(PAGE_ROUTE, async ({ params }, reply) => {
    const files = await readdir(directory, { recursive: true }).catch((): string[] => []);
    if (!files.includes(INDEX)) throw new HttpError(404, "The page is not built; run `npm run build`.");
    const file = files.find((name) => name === params["*"] && extname(name) in TYPES) ?? INDEX;
    return sendUnlessHeld(reply, TYPES[extname(file)] ?? "", await readFile(join(directory, file)));
  });
}
