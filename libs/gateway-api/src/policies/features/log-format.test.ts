import { expect, it } from "vitest";
import { logFormatFault } from "./log-format.ts";

it.each([
  "",
  "100%%",
  "%%%DURATION%%%",
  "%DURATION%%PROTOCOL%",
  "%REQ(X-A?:PATH):10%",
  "%START_TIME(%s.%3f)%",
])("takes %j", (format) => expect(logFormatFault(format)).toBeUndefined());

it.each([
  ["100%", "the % at character 4 starts no operator; write %% for the sign"],
  ["%duration%", "the % at character 1 starts no operator"],
  ["%REQ(a%", "the % at character 1 starts no operator"],
  ["%DURATON%", "%DURATON% is not a supported operator"],
  ["%ENVIRONMENT(HOME)%", "%ENVIRONMENT% is not a supported operator"],
  ["%REQ%", "write it as in %REQ(User-Agent)%"],
  ["%REQ(a?b?c)%", "write it as in %REQ(User-Agent)%"],
  ["%DURATION:3%", "write it as in %DURATION%"],
  ["%START_TIME(%n)%", "%START_TIME(%n)% is not understood"],
])("refuses %j", (format, fault) => expect(logFormatFault(format)).toContain(fault));
