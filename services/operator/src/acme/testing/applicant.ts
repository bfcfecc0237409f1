import { setTimeout as sleep } from "node:timers/promises";
import { Conflict } from "@chancery/source";
import { silentTelemetry } from "@chancery/telemetry";
import { manifests } from "../../../../../test/kit/index.ts";
import { RENEWAL_REQUESTED } from "../../certificates/certificate-secret.ts";
import { issue } from "../../certificates/issue.ts";
import { encoded } from "../../certificates/own-objects.ts";
import { readCertificate } from "../../certificates/spec.ts";
import { SECRET } from "../../object-types.ts";
import { inDirectory } from "../../testing/certificates.ts";
import { AcmeMode } from "../acme-mode.ts";

const MAX_TURNS = 300;

export const secretWith = (name, entries) => ({
  apiVersion: "v1",
  kind: "Secret",
  metadata: { name },
  data: encoded(entries),
});

/** `spec.acme.dns01` for this server, with its key in the Secret `tsig`. */
export const dns01For = (bind) => ({
  rfc2136: { server: bind.server, keyName: bind.key.name, secretRef: { name: "tsig", key: "secret" } },
  nameServers: [bind.server],
});

/** Gives the mode its turns by hand, on a clock that can skip. Each turn has a new mode, as after a restart. */
export function applicant({ cloudflareApi = "" } = {}) {
  const user = inDirectory();
  let skipped = 0;
  const now = () => Date.now() + skipped;

  function turn(spec, { name = "shop", ...surroundings } = {}) {
    const { certificate, fault } = readCertificate(manifests.tlsCertificate(name, spec));
    if (!certificate) throw new Error(fault);
    return issue(new AcmeMode({ cloudflareApi, now }, { review() {} }), {
      certificate,
      objects: user.objects,
      log: silentTelemetry().log,
      signal: new AbortController().signal,
      neighbours: () => [certificate],
      reportOn: () => undefined,
      ...surroundings,
    });
  }

  function skipTo(time) {
    skipped += Math.max(time - now(), 0);
  }

  /** Takes turns until the certificate is there, or something fails. */
  async function settle(spec, options) {
    for (let turns = 0; turns < MAX_TURNS; turns++) {
      const finding = await turn(spec, options).catch((error) => {
        if (error instanceof Conflict) return { progress: error.message, callAt: now() };
        throw error;
      });
      if (!finding.progress) return finding;
      // Ever more of the wait is real, so a slow CA does not run the clock out.
      await sleep(10 * turns);
      if (turns < 10) skipTo(finding.callAt);
    }
    throw new Error(`still under way after ${MAX_TURNS} turns`);
  }

  const requestRenewal = () =>
    user.objects.annotate(SECRET, { namespace: "default", name: "shop" }, { [RENEWAL_REQUESTED]: "" });
  return { ...user, now, skipTo, turn, settle, requestRenewal };
}

/** Surroundings that die at one step: just before the source's nth write, or just after it. */
export function dyingAt(step, objects) {
  const life = new AbortController();
  let steps = 0;
  function pass() {
    if (steps++ === step) life.abort();
    life.signal.throwIfAborted();
  }
  const guarded =
    (verb) =>
    async (...args) => {
      pass();
      const result = await objects[verb](...args);
      pass();
      return result;
    };
  const writes = Object.fromEntries(["create", "update", "delete"].map((verb) => [verb, guarded(verb)]));
  return { signal: life.signal, objects: { get: objects.get.bind(objects), ...writes } };
}
