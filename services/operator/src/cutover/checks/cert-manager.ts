import { parseDocument } from "yaml";
import type { Controller } from "../facts/facts.ts";
import { type Certificate, conditionOf, type Solver, titleOf } from "../facts/shapes.ts";
import { certificatesOf, named, ownerOf } from "../plan/certificates.ts";
import { refersTo, sharesAddress } from "../plan/gateway-side.ts";
import { isTrue, serving } from "../plan/ingress-side.ts";
import { findIssuer, hasForeignIssuer, issuerNameOf, solversOf, worksWithoutNginx } from "../plan/issuers.ts";
import { type Check, type Finding, fail, type Plan, warn } from "./check.ts";

const handoverOf = ({ metadata }: Certificate, { handovers }: Plan) =>
  handovers.find(({ name }) => name === metadata.name);

const nextIssuerNameOf = (certificate: Certificate, plan: Plan) =>
  handoverOf(certificate, plan)?.successor ?? issuerNameOf(certificate);

function gatewaySolversOf(certificate: Certificate, plan: Plan) {
  const issuer = findIssuer(nextIssuerNameOf(certificate, plan), plan.environs);
  const solvers: (Solver | undefined)[] = issuer ? solversOf(certificate, issuer) : [];
  return solvers.flatMap((solver) => solver?.http01?.gatewayHTTPRoute ?? []);
}

export const issuers: Check = {
  name: "issuer",
  healthy: "no certificate will need nginx to be renewed",
  *find(plan) {
    const { hosts, estate } = plan;
    const followed = certificatesOf(hosts, estate);
    for (const certificate of followed) {
      const { secretName } = certificate.spec;
      if (hosts.some(({ secret }) => secret === secretName) && !named(estate.secrets, secretName)) {
        yield fail(`${titleOf(certificate)} has not been issued; see its status`);
      }
      if (!hasForeignIssuer(certificate)) yield* faultsOfIssuer(certificate, plan);
    }
    for (const lost of estate.certificates.filter((one) => ownerOf(one, plan) && !followed.includes(one))) {
      yield warn(
        `${titleOf(lost)} serves no host that moves, and goes with its Ingress; to keep it, remove its ownerReferences`,
      );
    }
  },
};

function* faultsOfIssuer(certificate: Certificate, plan: Plan): Iterable<Finding> {
  const { environs, hosts, neighbours } = plan;
  const wanted = nextIssuerNameOf(certificate, plan);
  const issuer = findIssuer(wanted, environs);
  const lead = `${titleOf(certificate)}: ${wanted.kind} ${wanted.name}`;
  if (!issuer) return yield fail(`${lead} does not exist; create it`);
  if (conditionOf(issuer.status, "Ready")?.status !== "True")
    yield fail(`${lead} is not Ready; see its status`);

  const solvers = gatewaySolversOf(certificate, plan);
  const isSelfSufficient = worksWithoutNginx(certificate, issuer);
  const unmoved = (certificate.spec.dnsNames ?? []).filter(
    (name) => !hosts.some((host) => host.name === name),
  );
  const staying = unmoved.find((name) => serving(name, neighbours).length > 0);
  if (staying && (solvers.length > 0 || !isSelfSufficient)) {
    yield fail(
      `${titleOf(certificate)} is also for ${staying}, which stays with nginx, and one HTTP-01 solver cannot reach both; move its Ingress too`,
    );
  } else if (!isSelfSufficient) {
    yield fail(
      `${lead} answers challenges only through an Ingress; add a second issuer with the same ACME account and a gatewayHTTPRoute solver, as \`chancery migrate\` does`,
    );
  } else if (unmoved.length > 0 && solvers.length > 0) {
    yield warn(
      `${titleOf(certificate)} is also for ${unmoved[0]}, which does not move, and clean-up will wait for its challenge; point it at the Gateway, or drop the name`,
    );
  }

  const addresses = hosts.flatMap((host) => host.addresses.Gateway);
  const reachable = [
    ...environs.gateways.filter((gateway) => sharesAddress(gateway, addresses)),
    ...hosts.flatMap(({ name }) => plan.gatewaySideOf(name).parents),
  ].filter(({ spec }) => spec.listeners.some(({ port }) => port === 80));
  for (const { parentRefs = [] } of solvers) {
    const isReached = parentRefs.some((reference) =>
      reachable.some((parent) => refersTo(reference, certificate, parent)),
    );
    // With none, cert-manager takes the Certificate's owner.
    if (isReached || (parentRefs.length === 0 && handoverOf(certificate, plan)?.heir)) continue;
    yield fail(
      `${lead}: gatewayHTTPRoute.parentRefs: name a Gateway that listens on port 80 at ${addresses[0] ?? "the new address"}`,
    );
  }
}

function isOn({ args, config }: Controller, flag: string, ...settings: string[][]): boolean {
  const given = args.findLast((arg) => arg.split("=")[0] === flag);
  if (given) return isTrue(given.split("=")[1] ?? "true");
  return settings.some((path) => parseDocument(config).getIn(path) === true);
}

export const certManager: Check = {
  name: "cert-manager",
  healthy: "cert-manager has what it needs of the Gateway API",
  *find(plan) {
    const heirs = plan.handovers.flatMap(({ heir }) => heir?.kind ?? []);
    const solves = certificatesOf(plan.hosts, plan.estate).some(
      (one) => gatewaySolversOf(one, plan).length > 0,
    );
    if (heirs.length === 0 && !solves) return;
    const { certManagers, crdsSince } = plan.environs;
    if (certManagers.length === 0) {
      yield warn(
        "no running pod of cert-manager was found; make sure that it has --enable-gateway-api, and started after the CRDs",
      );
    }
    const needsSets = heirs.includes("ListenerSet");
    for (const controller of certManagers) {
      const { title, startedAt } = controller;
      if (!isOn(controller, "--enable-gateway-api", ["gatewayAPI", "enabled"], ["enableGatewayAPI"])) {
        yield fail(`${title} has no Gateway support; set gatewayAPI.enabled, or pass --enable-gateway-api`);
      }
      if (needsSets && !takesListenerSets(controller)) {
        yield fail(
          `${title} ignores ListenerSets; set gatewayAPI.enableListenerSet and the feature gate ListenerSets`,
        );
      }
      const late = ["httproutes", ...(needsSets ? ["listenersets"] : [])].find(
        (plural) => Date.parse(crdsSince[plural] ?? "") > Date.parse(startedAt),
      );
      if (late)
        yield fail(
          `${title} started before the CRD of ${late} was installed, and looks only once; restart it`,
        );
    }
  },
};

const takesListenerSets = (controller: Controller): boolean =>
  isOn(
    controller,
    "--enable-gateway-api-listenerset",
    ["gatewayAPI", "enableListenerSet"],
    ["enableGatewayAPIListenerSet"],
  ) &&
  (controller.args.some((arg) => arg.includes("ListenerSets=true")) ||
    parseDocument(controller.config).getIn(["featureGates", "ListenerSets"]) === true);
