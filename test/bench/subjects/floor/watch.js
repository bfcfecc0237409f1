import { once } from "node:events";
import { get } from "node:https";
import { createInterface } from "node:readline";
import { json } from "node:stream/consumers";

/** Hands over each object of a collection that changes from now on. */
export async function watch({ url, token, ca }, group, plural, onChange) {
  const open = async (query) => {
    const path = `${url}/${group}/namespaces/default/${plural}?${query}`;
    return (await once(get(path, { ca, headers: { authorization: `Bearer ${token}` } }), "response"))[0];
  };
  const { metadata } = await json(await open("limit=1"));
  const input = await open(`watch=1&timeoutSeconds=86400&resourceVersion=${metadata.resourceVersion}`);
  createInterface({ input })
    .on("line", (line) => onChange(JSON.parse(line).object))
    .on("close", () => {
      throw new Error(`The watch of ${plural} ended`);
    });
}
