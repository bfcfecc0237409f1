kind: TCPRoute
metadata:
  name: tcp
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
          status: "True"
          reason: ResolvedRefs
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: chancery.dev/ProxiesAccepted
          status: "True"
          reason: Accepted
          message: Every connected proxy has accepted this generation
          lastTransitionTime: 2026-12-31T01:01:24Z
