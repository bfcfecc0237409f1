import { expect, test } from "vitest";
import { decode, encode } from "./codec.ts";

const SOURCE = "envoy.config.core.v3.DataSource";

test.each([0, 100])(
  "half a surrogate pair before %i more characters is written as U+FFFD, and a whole one is kept",
  (length) => {
    const rest = "a".repeat(length);
    expect(decode(SOURCE, encode(SOURCE, { inline_string: `😀\ud800${rest}` }))).toEqual({
      inline_string: `😀\ufffd${rest}`,
    });
  },
);
