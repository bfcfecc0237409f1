import { manifests } from "../../kit/index.ts";
import type { Scenario } from "./scenario.ts";

/** A Service's one endpoint moves to the other backend, seen in who answers. */
export const endpoints: Scenario = {
  name: "endpoints",
  async prepare({ stage, host, visitor }) {
    const [blue, green] = stage.backends;
    const next = (await visitor.get()).backend === blue.name ? green : blue;
    return {
      write: manifests.endpointSlice(host.name, next),
      isSeen: async () => (await visitor.get()).backend === next.name,
    };
  },
};
