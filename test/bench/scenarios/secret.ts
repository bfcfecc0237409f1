import { manifests, pki } from "../../kit/index.ts";
import type { Scenario } from "./scenario.ts";

/** A new certificate and key, seen in a full handshake. */
export const secret: Scenario = {
  name: "secret",
  async prepare({ host, visitor }) {
    const leaf = await pki.issue({ names: [host.hostname] });
    return {
      write: manifests.tlsSecret(host.name, leaf),
      isSeen: async () => (await visitor.serial()) === leaf.serial,
    };
  },
};
