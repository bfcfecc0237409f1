// It checks nothing, and knows only the changes that the scenarios make.
import { readFileSync } from "node:fs";
import { decode, encode, splitFields } from "@chancery/proto";
import { MESSAGE_OF, RESOURCE_TYPES, typeUrlFor } from "@chancery/xds";
import { serveAds } from "./ads.js";
import { watch } from "./watch.js";

const GATEWAY_API = "apis/gateway.networking.k8s.io/v1";

const { address, configuration, template, api } = JSON.parse(process.env.FLOOR);
const saved = JSON.parse(readFileSync(configuration, "utf8"));
const decoded = (byName) => Object.entries(byName).map(([name, text]) => [name, Buffer.from(text, "base64")]);
const held = Object.fromEntries(Object.entries(saved).map(([url, all]) => [url, new Map(decoded(all))]));
const put = await serveAds(address, held);

/** For each type, the name and bytes of the resource that tells of the template host. */
const models = Object.fromEntries(
  RESOURCE_TYPES.filter((type) => typeUrlFor(type) in held).map((type) => [
    type,
    [...held[typeUrlFor(type)]].find(([, bytes]) => bytes.includes(template)),
  ]),
);
const [listenerName, listener] = models.listener;
const chain = splitFields(listener).find(({ bytes }) => Buffer.from(bytes).includes(template)).bytes;

const renamed = (bytes, host) =>
  Buffer.from(Buffer.from(bytes).toString("latin1").replaceAll(template, host), "latin1");

function change(type, { metadata: { name: host } }, edit = () => {}) {
  const [name, bytes] = models[type];
  const message = decode(MESSAGE_OF[type], renamed(bytes, host));
  edit(message);
  put(typeUrlFor(type), name.replace(template, host), encode(MESSAGE_OF[type], message));
}

await watch(api, "api/v1", "secrets", (secret) =>
  change("secret", secret, ({ tls_certificate }) => {
    tls_certificate.certificate_chain = { inline_bytes: secret.data["tls.crt"] };
    tls_certificate.private_key = { inline_bytes: secret.data["tls.key"] };
  }),
);

await watch(api, "apis/discovery.k8s.io/v1", "endpointslices", (slice) =>
  change("endpoints", slice, ({ endpoints: [{ lb_endpoints }] }) => {
    const socket_address = { address: slice.endpoints[0].addresses[0], port_value: slice.ports[0].port };
    lb_endpoints[0].endpoint.address = { socket_address };
  }),
);

await watch(api, GATEWAY_API, "httproutes", (route) =>
  change("routes", route, ({ virtual_hosts }) => {
    const headers = route.spec.rules[0].filters?.[0]?.responseHeaderModifier.set ?? [];
    const forwarding = virtual_hosts.flatMap(({ routes }) => routes).find((one) => one.route);
    forwarding.response_headers_to_add = headers.map(({ name, value }) => ({ header: { key: name, value } }));
  }),
);

await watch(api, GATEWAY_API, "listenersets", ({ spec: { listeners } }) => {
  const [{ name }] = listeners;
  change("cluster", { metadata: { name } });
  // Protobuf reads joined messages as one, so this adds a chain.
  const url = typeUrlFor("listener");
  put(url, listenerName, Buffer.concat([held[url].get(listenerName), renamed(chain, name)]));
});

console.log("serving");
