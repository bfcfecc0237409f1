// What makes a spec impossible though each of its fields is well formed.
import { z } from "zod";
import { dnsName } from "../names.ts";
import {
  type Declared,
  managedTermsOf,
  modeOf,
  namesOf,
  secretNameOf,
  stateNameOf,
} from "./tls-certificate-spec.ts";

const MIN_DURATION_SECONDS = 3;
const MAX_DURATION_DAYS = 36_500;
/** So that a whole leaf fits in the sixth of a root's life that follows its last signature. */
const LEAVES_PER_ROOT = 6;

interface Contradiction {
  readonly path: (string | number)[];
  readonly message: string;
}

const at = (path: Contradiction["path"], message: string): Contradiction => ({
  path: ["spec", ...path],
  message,
});

const LONG_NAME: Contradiction = {
  path: ["metadata", "name"],
  message: "is too long for the Secret that is named after it; shorten it",
};

const isTooLong = (name: string): boolean => name.length > (dnsName.maxLength ?? 0);

export function contradictionIn(certificate: Declared): Contradiction | undefined {
  const { acme, managed, podSelector, dnsNames } = certificate.spec;
  const mode = modeOf(certificate);
  const unused = `has no effect in mode ${mode}; remove it, or change spec.mode`;
  if (acme && mode !== "ACME") return at(["acme"], unused);
  if (managed && mode !== "Managed") return at(["managed"], unused);
  if (podSelector && Object.keys(podSelector.matchLabels).length === 0) {
    return at(["podSelector", "matchLabels"], "would select every pod; add a label");
  }
  const address = dnsNames.findIndex((name) => z.ipv4().safeParse(name).success);
  if (address >= 0) return at(["dnsNames", address], "is an IP address; move it to spec.ipAddresses");
  if (mode === "External") return undefined;
  if (namesOf(certificate).length === 0) {
    const message = "is empty; give a name to issue for, or set spec.mode to External to watch over a Secret";
    return at(["dnsNames"], message);
  }
  return mode === "Managed" ? contradictionInManaged(certificate) : contradictionInAcme(certificate);
}

function contradictionInAcme({ metadata, spec }: Declared): Contradiction | undefined {
  if (!spec.acme) return at(["acme"], "is required in mode ACME; add it");
  const other = (["ipAddresses", "uris"] as const).find((field) => spec[field].length > 0);
  if (other) return at([other], "mode ACME orders only DNS names; remove it, or use mode Managed");
  const wildcard = spec.dnsNames.findIndex((name) => name.startsWith("*."));
  if (wildcard >= 0 && !spec.acme.dns01) {
    return at(
      ["dnsNames", wildcard],
      "HTTP-01 cannot prove a wildcard; set spec.acme.dns01, or list each host",
    );
  }
  const state = stateNameOf(metadata.name);
  if (spec.secretName === state) return at(["secretName"], "is where the order is kept; choose another");
  return isTooLong(state) ? LONG_NAME : undefined;
}

function contradictionInManaged(certificate: Declared): Contradiction | undefined {
  const { authority, duration, renewBefore, authorityDuration } = managedTermsOf(certificate);
  const fault = (field: string, message: string) => at(["managed", field], message);
  if (duration < MIN_DURATION_SECONDS) return fault("duration", `must be at least ${MIN_DURATION_SECONDS}s`);
  for (const [field, seconds] of Object.entries({ duration, authorityDuration })) {
    if (seconds > MAX_DURATION_DAYS * 86_400) return fault(field, `must be at most ${MAX_DURATION_DAYS}d`);
  }
  if (renewBefore === 0 || renewBefore > duration * 0.9) {
    return fault("renewBefore", "must be above zero, and at most nine tenths of the duration");
  }
  if (authority === undefined) {
    const named = certificate.spec.managed?.authority;
    return named ? fault("authority", "has no effect beside selfSigned; remove one of the two") : undefined;
  }
  if (authority === secretNameOf(certificate)) {
    return fault("authority", "is also the name of the certificate's Secret; choose another");
  }
  if (authorityDuration < duration * LEAVES_PER_ROOT) {
    return fault("authorityDuration", `must be at least ${LEAVES_PER_ROOT} times the duration; lengthen it`);
  }
  return isTooLong(authority) ? LONG_NAME : undefined;
}
