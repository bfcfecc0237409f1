import type { Script } from "./script.ts";

/** Where the script notes, under its guard's name, that a request may pass. */
export const VERDICTS = "chancery.auth";
/** Where it keeps the service's cookies for the answer. A service may renew a session at any request. */
const COOKIES = "chancery.auth.cookies";

/**
 * Asks an HTTP service as nginx's `auth_request` does. Envoy's `ext_authz` cannot: it asks with the client's method and
 * host, takes only 200 for a yes where oauth2-proxy says 202, and cannot turn a 401 into a redirect.
 */
export const SUBREQUEST: Script = {
  id: "external-auth",
  source: `
local FRAMING = {
  ["connection"] = true, ["content-length"] = true, ["expect"] = true, ["te"] = true,
  ["transfer-encoding"] = true, ["upgrade"] = true,
}

local function list(values)
  return type(values) == "table" and values or { values }
end

local function escaped(text)
  return (text:gsub("[^%w._~-]", function(byte) return string.format("%%%02X", byte:byte()) end))
end

local function question(handle, settings, request)
  local wanted, asked = settings:get("requestHeaders"), {}
  for name, value in pairs(handle:headers()) do
    if not (name:find("^:") or name:find("^x%-envoy%-") or FRAMING[name]) and (not wanted or wanted[name]) then
      asked[name] = asked[name] or {}
      table.insert(asked[name], value)
    end
  end
  local client = handle:streamInfo():downstreamRemoteAddress():match("^%[?(.-)%]?:%d+$")
  for name, value in pairs({
    [":method"] = settings:get("method"), [":authority"] = settings:get("host"), [":path"] = settings:get("path"),
    ["x-original-url"] = request.url, ["x-original-method"] = request.method, ["x-original-uri"] = request.path,
    ["x-auth-request-redirect"] = request.path, ["x-real-ip"] = client, ["x-forwarded-for"] = client,
    ["x-forwarded-proto"] = request.scheme, ["x-forwarded-host"] = request.host,
    ["x-forwarded-method"] = request.method, ["x-forwarded-uri"] = request.path,
  }) do
    asked[name:gsub("-", "_")] = nil
    asked[name] = value
  end
  return asked
end

-- Gives nothing if the request may pass, and otherwise the client's answer.
local function refusal(handle)
  local settings, headers = handle:filterContext(), handle:headers()
  local request = {
    scheme = headers:get("x-forwarded-proto"), host = headers:get(":authority"),
    method = headers:get(":method"), path = headers:get(":path"),
  }
  request.url = request.scheme .. "://" .. request.host .. request.path
  local answer, body = handle:httpCall(settings:get("cluster"), question(handle, settings, request), nil, {
    timeout_ms = settings:get("timeoutMs"), return_duplicate_headers = true, send_xff = false,
  })
  -- What the handle gave out before the call is no longer valid.
  settings, headers = handle:filterContext(), handle:headers()
  local status = answer[":status"]

  if status:find("^2") then
    for name in pairs(settings:get("responseHeaders") or {}) do
      headers:remove(name)
      for _, value in ipairs(list(answer[name])) do headers:add(name, value) end
    end
    local notes = handle:streamInfo():dynamicMetadata()
    if answer["set-cookie"] then notes:set("${COOKIES}", settings:get("guard"), list(answer["set-cookie"])) end
    notes:set("${VERDICTS}", settings:get("guard"), true)
    return
  end
  if status ~= "401" and status ~= "403" then error("the service answered " .. status) end

  local reply, signIn = { [":status"] = status, ["set-cookie"] = answer["set-cookie"] }, settings:get("signIn")
  if status == "401" and signIn then
    reply[":status"] = "302"
    reply["location"] = signIn:gsub("{(%a+)}", {
      scheme = request.scheme, host = request.host, path = escaped(request.path), url = escaped(request.url),
    })
    return reply
  end
  reply["www-authenticate"], reply["content-type"] = answer["www-authenticate"], answer["content-type"]
  return reply, body
end

function envoy_on_request(handle)
  local ok, reply, body = pcall(refusal, handle)
  if not ok then
    handle:logDebug("external authentication failed: " .. tostring(reply))
    handle:respond({ [":status"] = "500" }, nil)
  elseif reply then
    handle:respond(reply, body)
  end
end

function envoy_on_response(handle)
  local cookies = handle:streamInfo():dynamicMetadata():get("${COOKIES}") or {}
  for _, cookie in ipairs(cookies[handle:filterContext():get("guard")] or {}) do
    handle:headers():add("set-cookie", cookie)
  end
end
`,
};
