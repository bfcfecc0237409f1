import type { raw } from "@chancery/proto";

/** As a manifest's field is written: `a.b[0]["c.d"]`. */
export const fieldAt = (path: raw.Path): string =>
  path
    .map((step, index) => {
      if (typeof step === "number" || !/^@?\w+$/.test(step)) return `[${JSON.stringify(step)}]`;
      return index === 0 ? step : `.${step}`;
    })
    .join("");
