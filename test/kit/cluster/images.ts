import { readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { repositoryRoot } from "../paths.ts";
import type { ToolName } from "../tools/catalog.ts";
import { tools } from "../tools/toolbox.ts";
import type { Mount } from "./jail.ts";

/** What stands in for a container image: local files, and the host's libraries and shell. */
export interface Image {
  /** Local files, by their path in the container. */
  files: Record<string, string>;
  entrypoint: string[];
  /** The folder of its programs, unless that is /usr/local/bin. */
  bin?: string;
}

/** By the last part of the repository's name, whatever the registry and the tag. */
const IMAGES: Record<string, () => Image> = {
  chancery: () => ({
    files: {
      ...nodeFiles(),
      ...Object.fromEntries(
        ["package.json", "dist", "node_modules"].map((name) => [`/app/${name}`, join(repositoryRoot, name)]),
      ),
      "/app/bin/chancery": fileURLToPath(new URL("chancery.sh", import.meta.url)),
    },
    entrypoint: ["chancery"],
    bin: "/app/bin",
  }),
  envoy: () => program("/usr/local/bin/envoy", tools.path("envoy")),
  "echo-basic": () => program("/echo-basic", tools.path("echo-basic")),
  nats: () => program("/usr/local/bin/nats-server", tools.path("nats-server")),
  prometheus: () => program("/usr/local/bin/prometheus", tools.path("prometheus")),
  "all-in-one": () => program("/usr/local/bin/jaeger", tools.path("jaeger")),
  redis: () => withItsLibraries("redis-server"),
  haproxy: () => withItsLibraries("haproxy"),
  coredns: () => ({
    files: {
      ...nodeFiles(),
      "/dns.mjs": fileURLToPath(new URL("dns-server.js", import.meta.url)),
    },
    entrypoint: ["/usr/local/bin/node", "/dns.mjs"],
  }),
};

export function findImage(reference: string): Image {
  const name = reference.replace(/@.*/, "").replace(/.*\//, "").replace(/:.*/, "");
  const image = IMAGES[name];
  if (!image) throw new Error(`no program stands in for the image ${reference}: add it to images.ts`);
  return image();
}

export const mountsOf = ({ files }: Image): Mount[] =>
  Object.entries(files).map(([to, from]) => ({ from, to }));

/** A Node that is built as a shared library, as conda's is, finds that beside its own folder. */
function nodeFiles(): Image["files"] {
  const isShared = (process.config.variables as { node_shared?: boolean }).node_shared;
  return {
    "/usr/local/bin/node": process.execPath,
    ...(isShared && { "/usr/local/lib": join(dirname(process.execPath), "../lib") }),
  };
}

function program(path: string, local: string): Image {
  return { files: { [path]: local }, entrypoint: [path] };
}

/** For a program that finds its libraries by their place beside it. */
function withItsLibraries(tool: ToolName): Image {
  const folder = realpathSync(dirname(tools.path(tool)));
  const isInBin = /^s?bin$/.test(basename(folder));
  const prefix = isInBin ? dirname(folder) : folder;
  // One by one, since only its owner may enter the tool's own folder.
  const files = Object.fromEntries(readdirSync(prefix).map((name) => [`/opt/${name}`, join(prefix, name)]));
  return { files, entrypoint: [tool], bin: isInBin ? `/opt/${basename(folder)}` : "/opt" };
}
