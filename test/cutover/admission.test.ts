import { readFileSync } from "node:fs";
import { join } from "node:path";
import { KubernetesWriter } from "@chancery/source";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { operated } from "../../services/operator/src/testing/operated.ts";
import { eventually, repositoryRoot, startKubernetes } from "../kit/index.ts";
import { suite } from "../kit/suite.ts";
import { ingress, ingressClass } from "./objects.ts";

const shipped = parseAllDocuments(
  readFileSync(join(repositoryRoot, "deploy/admission/ingress-class.yaml"), "utf8"),
).map((document) => document.toJS());

const API = "/apis/networking.k8s.io/v1";
const MERGE_PATCH = { "content-type": "application/merge-patch+json" };
const NGINX = "k8s.io/ingress-nginx";

const field = (ingressClassName) => ({ spec: { ingressClassName } });
const annotation = (name) => ({ metadata: { annotations: { "kubernetes.io/ingress.class": name } } });

suite("the admission policy", ["kubernetes"], () => {
  let kubernetes;

  /** Gives "allowed", or the refusal's words. Nothing is stored. */
  async function attempt(method, path, body) {
    const reply = await kubernetes.request(
      method,
      `${API}/${path}?dryRun=All`,
      body,
      method === "PATCH" ? MERGE_PATCH : {},
    );
    return reply.status < 300 ? "allowed" : JSON.parse(reply.body).message;
  }
  const edit = (name, patch) => attempt("PATCH", `namespaces/default/ingresses/${name}`, patch);
  const expectSoon = (act, words) =>
    eventually(async () => expect(await act()).toContain(words), { interval: 100 });

  beforeAll(async () => {
    kubernetes = await startKubernetes();
    const classless = { ingressClassName: undefined };
    await kubernetes.apply(
      ingress("named"),
      ingress("idle"),
      ingress("annotated", classless, annotation("nginx").metadata),
      ingress("classless", classless),
    );
    for (const name of ["named", "annotated", "classless"]) {
      const status = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }] } };
      await kubernetes.request(
        "PATCH",
        `${API}/namespaces/default/ingresses/${name}/status`,
        { status },
        MERGE_PATCH,
      );
    }
    await kubernetes.apply(
      ingressClass("nginx", NGINX, true),
      ingressClass("inner", NGINX),
      ingressClass("other", "example.com/other"),
    );
    await kubernetes.apply(...shipped);
    await expectSoon(() => edit("named", field("other")), "chancery cutover");
    await expectSoon(() => edit("classless", field("other")), "chancery cutover");
  });

  afterAll(() => kubernetes?.stop());

  test.each([
    ["named", field("other"), "Keep the class, and run: chancery cutover plan default/named"],
    ["named", field(null), "class nginx is serving this Ingress"],
    ["annotated", annotation("other"), "chancery cutover plan default/annotated"],
    ["annotated", field("other"), "chancery cutover plan default/annotated"],
    ["classless", field("inner"), "the default class nginx is serving this Ingress"],
    ["classless", annotation("other"), "Pin it to"],
    ["classless", field("nginx"), "allowed"],
    ["classless", { metadata: { labels: { team: "a" } } }, "allowed"],
    ["annotated", { ...annotation(null), ...field("nginx") }, "allowed"],
    ["named", { metadata: { labels: { team: "a" } } }, "allowed"],
    ["idle", field("other"), "allowed"],
  ])("on Ingress %s, %j: %s", async (name, patch, words) => {
    expect(await edit(name, patch)).toContain(words);
  });

  test("the default class cannot change until no Ingress relies on it", async () => {
    const changes = [
      () => attempt("PATCH", "ingressclasses/nginx", ingressClass("nginx", NGINX, false)),
      () => attempt("PATCH", "ingressclasses/inner", ingressClass("inner", NGINX, true)),
      () => attempt("POST", "ingressclasses", ingressClass("new", NGINX, true)),
      () => attempt("DELETE", "ingressclasses/nginx"),
    ];
    for (const change of changes) await expectSoon(change, "have not been counted");

    await operated((log) => new KubernetesWriter({ kubeconfig: kubernetes.kubeconfig, log })).start();
    const cure =
      "1 Ingress(es) rely on the default class, such as default/classless. Pin each to the old class";
    for (const change of changes) await expectSoon(change, cure);
    expect(await attempt("POST", "ingressclasses", ingressClass("new", NGINX))).toBe("allowed");
    expect(await attempt("PATCH", "ingressclasses/nginx", { metadata: { labels: { team: "a" } } })).toBe(
      "allowed",
    );

    await kubernetes.apply(ingress("classless"));
    for (const change of changes) await expectSoon(change, "allowed");
  });
});
