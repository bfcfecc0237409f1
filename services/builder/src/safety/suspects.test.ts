import { expect, test } from "vitest";
import { outcomeOf } from "./canaries.ts";
import { blamable } from "./suspects.ts";

const nack = (resource, message) => ({ resource, message, hash: "1", node: "a", proxies: 1 });
const SECRET = nack("secret/eu/default/a", "Failed to load certificate chain");
const BIND = nack("listener/port-80", "cannot bind '0.0.0.0:80': Address already in use");

test("a refused secret excuses only the refusals that speak of one", () => {
  const [ofSecret, ofRoutes] = [
    nack("listener/port-443", "Failed to load private key"),
    nack("routes/port-80", "bad field"),
  ];
  expect(blamable([SECRET, ofSecret, ofRoutes, BIND])).toEqual([ofRoutes]);
  expect(blamable([ofSecret])).toEqual([ofSecret]);
});

test.each([SECRET, BIND])(
  "a staged change fails on $resource, unless the other proxies refuse that too",
  (refusal) => {
    const canaries = { progress: [{ accepted: 4, answered: 5, proxies: 1 }], nacks: [refusal] };
    expect(outcomeOf([{ revision: 5, nacks: [], canaries }], 5, true)).toEqual({
      state: "refused",
      nack: refusal,
    });
    expect(outcomeOf([{ revision: 5, nacks: [refusal], canaries }], 5, true)).toEqual({ state: "accepted" });
  },
);
