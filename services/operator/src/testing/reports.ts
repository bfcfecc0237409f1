import { CONTROLLER_NAME, GATEWAY_GROUP } from "@chancery/model";

export const PROXIES = "chancery.dev/ProxiesAccepted";

export const condition = (type, status = "True", fields = {}) => ({
  type,
  status,
  reason: type,
  message: "",
  ...fields,
});

export const parentRef = (name) => ({ group: GATEWAY_GROUP, kind: "Gateway", name });

export const parent = (name, conditions = [condition("Accepted")], controllerName = CONTROLLER_NAME) => ({
  parentRef: parentRef(name),
  controllerName,
  conditions,
});

export const verdict = (state, accepted = 0, connected = 0, error = undefined) => ({
  state,
  accepted,
  connected,
  error,
});

/** As a builder publishes it. Without fields, a tombstone. */
export const update = (key, fleet, sequence, fields) => ({
  key,
  fleet,
  position: { epoch: 1, sequence },
  status: fields
    ? JSON.stringify({ generation: 1, fleets: fleet ? [fleet] : [], status: {}, warnings: [], ...fields })
    : "",
});
