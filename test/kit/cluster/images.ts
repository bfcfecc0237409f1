import { fileURLToPath } from "node:url";
import { tools } from "../tools/toolbox.ts";

/** What stands in for a container image: local files, and the host's libraries and shell. */
export interface Image {
  /** Local files, by their path in the container. */
  files: Record<string, string>;
  entrypoint: string[];
}

/** By the last part of the repository's name, whatever the registry and the tag. */
const IMAGES: Record<string, () => Image> = {
  envoy: () => program("/usr/local/bin/envoy", tools.path("envoy")),
  "echo-basic": () => program("/echo-basic", tools.path("echo-basic")),
  coredns: () => ({
    files: {
      "/node": process.execPath,
      "/dns.mjs": fileURLToPath(new URL("dns-server.js", import.meta.url)),
    },
    entrypoint: ["/node", "/dns.mjs"],
  }),
};

export function findImage(reference: string): Image {
  const name = reference.replace(/@.*/, "").replace(/.*\//, "").replace(/:.*/, "");
  const image = IMAGES[name];
  if (!image) throw new Error(`no program stands in for the image ${reference}: add it to images.ts`);
  return image();
}

function program(path: string, local: string): Image {
  return { files: { [path]: local }, entrypoint: [path] };
}
