export const OBJECT = { cluster: "eu", kind: "Secret", namespace: "default", name: "a" };

export const fleetWith = (counts, fields = {}) => ({
  fleet: "web",
  committed: true,
  resources: ["secret/eu/default/a"],
  uptake: { accepted: 0, refused: 0, pending: 0, starting: 0, unknown: 0, nacks: [], ...counts },
  laggards: [],
  ...fields,
});

/** By default, its one proxy has accepted the content `new`. */
export const reportWith = (fields = {}) => ({
  object: OBJECT,
  hash: "new",
  problems: [],
  advice: [],
  fleets: [fleetWith({ accepted: 1 })],
  ...fields,
});
