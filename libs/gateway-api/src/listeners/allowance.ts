import type { Listener } from "@chancery/model";
import type { ManagedGateway } from "../gateways.ts";
import { ANY_HOST, type NameSet, narrowTo } from "../hostnames.ts";
import { type Problem, problem } from "../problem.ts";
import { takesWholePort } from "./protocols.ts";

/** The names that a listener may claim. Only the hub file, in a global fleet, makes them other than its own. */
export function allowedPartOf(
  { port, protocol, hostname = ANY_HOST }: Listener,
  field: string,
  { ref, fleet, allowedHostnames, allowedPorts }: ManagedGateway,
): { readonly claimed: NameSet; readonly barred?: Problem } {
  if (allowedPorts?.every((open) => open.port !== port || open.protocol !== protocol)) {
    const open = allowedPorts.map((one) => `${one.protocol} on ${one.port}`).join(", ");
    const text = `fleet ${fleet} has only ${open}; use one of those, or add this one in the hub file`;
    return { claimed: [], barred: problem("PortUnavailable", `${field}.port`, text) };
  }
  if (takesWholePort({ protocol })) {
    // It would get every member's traffic to that port, whatever the name.
    if (allowedPorts || allowedHostnames.includes(ANY_HOST)) return { claimed: [ANY_HOST] };
    const text = `cluster ${ref.cluster} may not take a whole port of fleet ${fleet}; list ${protocol} on ${port} among the fleet's ports in the hub file`;
    return { claimed: [], barred: problem("PortUnavailable", `${field}.port`, text) };
  }
  const claimed = narrowTo(allowedHostnames, hostname);
  if (claimed.length > 0) return { claimed };
  const text = `cluster ${ref.cluster} may not serve ${hostname} in fleet ${fleet}; allow it in the hub file`;
  return { claimed, barred: problem("HostnameNotAllowed", `${field}.hostname`, text) };
}
