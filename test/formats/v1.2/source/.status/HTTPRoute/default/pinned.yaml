kind: HTTPRoute
metadata:
  name: pinned
  namespace: default
status:
  parents:
    - parentRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        name: annex
      controllerName: chancery.dev/gateway-controller
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: ResolvedRefs
          status: "False"
          reason: BackendNotFound
          message: "spec.rules[0].backendRefs[0]: Service default/gone does not exist; create it, or correct the name"
          lastTransitionTime: 2026-12-31T01:01:24Z
        - type: chancery.dev/ProxiesAccepted
          status: "False"
          reason: Held
          message: "In fleet eu.default.annex: held back, since it was rolled back by fixture; run chancery release"
          lastTransitionTime: 2026-12-31T01:01:28Z
