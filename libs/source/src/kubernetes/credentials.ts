import { readFile } from "node:fs/promises";
import type { OutgoingHttpHeaders } from "node:http";
import type { RequestOptions } from "node:https";
import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { KubeConfig } from "@kubernetes/client-node";
import { fixedOptionsOf } from "./fixed-credentials.ts";
import { type Access, readAccess } from "./kubeconfig.ts";

/** Where the API server is and how to be let in. Files are read for each call, so a rotation needs no restart. */
export class Credentials {
  /** Where our own objects go. */
  readonly namespace: string;
  readonly #file: string | undefined;
  /** Kept while the kubeconfig stays the same, since it caches the tokens of exec plugins. */
  #loaded: { access: Access; config: Promise<KubeConfig> } | undefined;

  constructor(kubeconfig: string | undefined) {
    this.#file = kubeconfig;
    this.namespace = readAccess(kubeconfig).namespace;
  }

  async current(): Promise<{ server: string; options: RequestOptions; isProxied: boolean }> {
    const access = readAccess(this.#file);
    const given = (await fixedOptionsOf(access)) ?? (await this.#optionsFromLibrary(access));
    const headers: OutgoingHttpHeaders = { Accept: "application/json", "User-Agent": "chancery" };
    const options = { ...given, headers: Object.assign(headers, given.headers) };

    // The library ignores this field of a kubeconfig.
    const { tokenFile } = access.user;
    if (tokenFile) {
      const token = await readFile(resolve(access.directory, tokenFile), "utf8");
      options.headers.Authorization = `Bearer ${token.trim()}`;
    }
    const { server, "proxy-url": proxy } = access.cluster;
    return { server: server.replace(/\/+$/, ""), options, isProxied: Boolean(proxy) };
  }

  async #optionsFromLibrary(access: Access): Promise<RequestOptions> {
    if (!this.#loaded || !isDeepStrictEqual(this.#loaded.access, access)) {
      this.#loaded = { access, config: load(access) };
    }
    const options = { headers: {} };
    await (await this.#loaded.config).applyToHTTPSOptions(options);
    return options;
  }
}

async function load({ cluster, user, directory }: Access): Promise<KubeConfig> {
  const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
  // The library takes plain HTTP, as from "kubectl proxy", only with this flag.
  const plain = cluster.server.startsWith("http:") && { "insecure-skip-tls-verify": true };
  const name = "current";
  const config = new KubeConfig();
  config.loadFromString(
    JSON.stringify({
      "current-context": name,
      contexts: [{ name, context: { cluster: name, user: name } }],
      clusters: [{ name, cluster: { ...cluster, ...plain } }],
      users: [{ name, user }],
    }),
  );
  config.makePathsAbsolute(directory);
  return config;
}
