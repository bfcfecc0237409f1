import { manifests } from "../../kit/index.ts";
import { plainRouteOf } from "../stage.ts";
import type { Scenario } from "./scenario.ts";

/** An HTTPRoute brings a plain HTTP host whose Service is already there, seen in its first response. */
export const newPlainHost: Scenario = {
  name: "new-plain-host",
  addsHost: true,
  async prepare({ stage, host, visitor }) {
    await stage.kubernetes.apply(
      manifests.service(host.name, { clusterIP: "None" }),
      manifests.endpointSlice(host.name, stage.backends[0]),
    );
    return { write: plainRouteOf(host), isSeen: async () => (await visitor.getPlain()).status === 200 };
  },
};
