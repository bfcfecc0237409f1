import type { RuleSettings } from "@chancery/gateway-api";
import { bytesIn } from "@chancery/model";
import { pack } from "@chancery/proto";
import type { RouteFilter } from "../filters/route-filters.ts";

const LIBRARIES = {
  Brotli: pack("envoy.extensions.compression.brotli.compressor.v3.Brotli", {}),
  // Envoy's own window of 4 KiB is an eighth of what other servers use.
  Gzip: pack("envoy.extensions.compression.gzip.compressor.v3.Gzip", { window_bits: { value: 15 } }),
  Zstd: pack("envoy.extensions.compression.zstd.compressor.v3.Zstd", {}),
};

/** Not `text/event-stream`: a compressor may hold an event back until it has more. */
const USUAL_TYPES = [
  "application/javascript",
  "application/json",
  "application/xhtml+xml",
  "application/xml",
  "image/svg+xml",
  "text/css",
  "text/html",
  "text/javascript",
  "text/plain",
  "text/xml",
];

export function compressionFilters({ compression }: RuleSettings): RouteFilter[] {
  if (!compression) return [];
  const { algorithms, minSize, contentTypes = USUAL_TYPES } = compression;
  return [...new Set(algorithms)].map((algorithm, index) => {
    const name = algorithm.toLowerCase();
    return {
      name: `compression/${name}`,
      typed_config: pack("envoy.extensions.filters.http.compressor.v3.Compressor", {
        compressor_library: { name, typed_config: LIBRARIES[algorithm] },
        choose_first: index === 0,
        response_direction_config: {
          common_config: { min_content_length: { value: bytesIn(minSize) }, content_type: contentTypes },
        },
      }),
    };
  });
}
