import { bytesIn, size } from "./values.ts";

export const maxBodySize = size
  .refine((text) => bytesIn(text) > 0, "must be above zero; to lift a limit, list it in spec.disable")
  .describe("A request with a longer body gets 413. Bodies are not buffered");
