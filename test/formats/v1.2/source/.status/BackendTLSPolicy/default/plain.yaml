kind: BackendTLSPolicy
metadata:
  name: plain
  namespace: default
status:
  ancestors:
    - ancestorRef:
        group: gateway.networking.k8s.io
        kind: Gateway
        namespace: default
        name: annex
      controllerName: chancery.dev/gateway-controller
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: ResolvedRefs
          status: "True"
          reason: ResolvedRefs
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: chancery.dev/ProxiesAccepted
          status: "True"
          reason: Accepted
          message: Every connected proxy has accepted this generation
          lastTransitionTime: 2026-12-31T01:01:24Z
