import { randomUUID } from "node:crypto";
import { routeOf } from "../hosts.ts";
import type { Scenario } from "./scenario.ts";

/** A route sets a header to a new value, seen in a response. */
export const route: Scenario = {
  name: "route",
  async prepare({ host, visitor }) {
    const header = { name: "x-edition", value: randomUUID() };
    return {
      write: routeOf(host, [{ type: "ResponseHeaderModifier", responseHeaderModifier: { set: [header] } }]),
      isSeen: async () => (await visitor.get()).headers[header.name] === header.value,
    };
  },
};
