import type { Message } from "@chancery/proto";

/**
 * Where every resource comes from. Never change it: Envoy keys a secret's provider by these bytes, and new ones
 * make an empty provider that asks for nothing. The zero timeout keeps a listener from going live unconfigured.
 */
export const ADS: Message<"envoy.config.core.v3.ConfigSource"> = {
  ads: {},
  initial_fetch_timeout: {},
  resource_api_version: "V3",
};
