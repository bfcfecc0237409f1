import { createHash, createSecretKey, generateKeyPairSync, type KeyObject, randomBytes } from "node:crypto";
import { type JWTPayload, SignJWT } from "jose";

export const ISSUER = "https://issuer.test";

export const shaOf = (password: string): string => createHash("sha1").update(password).digest("base64");

export const htpasswd = (users: Record<string, string>): string =>
  Object.entries(users)
    .map(([user, password]) => `${user}:{SHA}${shaOf(password)}\n`)
    .join("");

export const basic = (user: string, password: string) => ({
  authorization: `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`,
});

export const bearer = (token: string) => ({ authorization: `Bearer ${token}` });

const KEYS = {
  RS256: () => generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey,
  ES256: () => generateKeyPairSync("ec", { namedCurve: "P-256" }).privateKey,
  ES512: () => generateKeyPairSync("ec", { namedCurve: "P-521" }).privateKey,
  EdDSA: () => generateKeyPairSync("ed25519").privateKey,
  HS256: (): KeyObject => createSecretKey(randomBytes(32)),
};

export const ALGORITHMS = Object.keys(KEYS) as (keyof typeof KEYS)[];

/** Its `jwk` has the private half too, as people do paste it. */
export function signer(alg: keyof typeof KEYS) {
  const key = KEYS[alg]();
  return {
    jwk: { ...key.export({ format: "jwk" }), alg, kid: alg },
    sign: (claims: JWTPayload = {}) =>
      new SignJWT({ iss: ISSUER, exp: Math.floor(Date.now() / 1000) + 3600, ...claims })
        .setProtectedHeader({ alg, kid: alg })
        .sign(key),
  };
}

export const keySet = (...signers: ReturnType<typeof signer>[]): string =>
  JSON.stringify({ keys: signers.map(({ jwk }) => jwk) });
