import { RELEASE } from "./release.ts";
import { durationIn } from "./values.ts";

export interface BuilderFlags {
  readonly secretGrace: string;
  readonly prometheus?: string;
}

function prometheusIn(text: string): URL {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text);
  throw new Error("--prometheus: write its URL, such as http://prometheus:9090");
}

/** A standby must render as the hub's builders do, or moving to it would replace every listener. */
export const builderSettingsIn = ({ secretGrace, prometheus }: BuilderFlags) => ({
  bindAddress: "0.0.0.0",
  release: RELEASE,
  secretGraceMs: /^0(ms|s|m|h)?$/.test(secretGrace) ? 0 : durationIn("--secret-grace", secretGrace),
  ...(prometheus !== undefined && { prometheus: prometheusIn(prometheus) }),
});
