import { generateKeyPairSync } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { freePort, handshake, startEnvoy } from "../../../test/kit/index.ts";
import { suite } from "../../../test/kit/suite.ts";
import { accepted, check, type Pair, pairOf, REJECTED_BY_ENVOY, SERVABLE } from "./testing/pairs.ts";

async function serve({ cert, key }: Pair) {
  const port = await freePort();
  const context = {
    "@type": "type.googleapis.com/envoy.extensions.transport_sockets.tls.v3.DownstreamTlsContext",
    common_tls_context: {
      tls_certificates: [{ certificate_chain: { inline_string: cert }, private_key: { inline_string: key } }],
    },
  };
  const echo = { "@type": "type.googleapis.com/envoy.extensions.filters.network.echo.v3.Echo" };
  const listener = {
    address: { socket_address: { address: "127.0.0.1", port_value: port } },
    filter_chains: [
      {
        filters: [{ name: "echo", typed_config: echo }],
        transport_socket: { name: "tls", typed_config: context },
      },
    ],
  };
  const envoy = await startEnvoy({ bootstrap: { static_resources: { listeners: [listener] } } });
  onTestFinished(() => envoy.stop());
  await envoy.ready();
  return { address: envoy.address, port, servername: "shop.test" };
}

const BROWSER_SIGNATURES =
  "ecdsa_secp256r1_sha256:ecdsa_secp384r1_sha384:rsa_pss_rsae_sha256:rsa_pkcs1_sha256";

suite("Envoy agrees with the check", ["envoy"], () => {
  test.each(SERVABLE)("it serves %s", async (_, pair) => {
    const { chain, key, serial } = accepted(pair);
    const target = await serve({ cert: chain, key });
    for (const maxVersion of ["TLSv1.2", "TLSv1.3"]) {
      const served = await handshake({ ...target, tls: { maxVersion } });
      expect(served.serial.toLowerCase()).toBe(serial);
    }
  });

  test("it loads Ed25519, and then fails a client that offers what browsers do", async () => {
    const pair = await pairOf(generateKeyPairSync("ed25519"));
    const target = await serve(pair);
    await expect(handshake({ ...target, tls: { sigalgs: BROWSER_SIGNATURES } })).rejects.toThrow(
      /handshake failure/,
    );
    expect(check(pair).ok).toBe(false);
  });

  test.each(REJECTED_BY_ENVOY)("it rejects %s", async (_, pair) => {
    await expect(serve(pair)).rejects.toThrow(/Failed to load|Invalid TLS context|OCSP response is required/);
  });
});
