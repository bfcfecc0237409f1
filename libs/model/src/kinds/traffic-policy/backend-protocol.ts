import { z } from "zod";

export const backendProtocol = z
  .enum(["HTTP1", "HTTP2"])
  .describe("The version of HTTP to speak to backends. By default, as the Service's `appProtocol` says");
