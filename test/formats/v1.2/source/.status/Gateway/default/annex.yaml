kind: Gateway
metadata:
  name: annex
  namespace: default
status:
  conditions:
    - type: Accepted
      status: "True"
      reason: Accepted
      message: ""
      lastTransitionTime: 2026-12-31T01:01:17Z
    - type: Programmed
      status: "True"
      reason: Programmed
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
  listeners:
    - name: http
      supportedKinds:
        - group: gateway.networking.k8s.io
          kind: HTTPRoute
        - group: gateway.networking.k8s.io
          kind: GRPCRoute
      attachedRoutes: 4
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: Programmed
          status: "True"
          reason: Programmed
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: ResolvedRefs
          status: "True"
          reason: ResolvedRefs
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: Conflicted
          status: "False"
          reason: NoConflicts
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
    - name: tcp
      supportedKinds:
        - group: gateway.networking.k8s.io
          kind: TCPRoute
      attachedRoutes: 1
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: Programmed
          status: "True"
          reason: Programmed
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: ResolvedRefs
          status: "True"
          reason: ResolvedRefs
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: Conflicted
          status: "False"
          reason: NoConflicts
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
    - name: tls
      supportedKinds:
        - group: gateway.networking.k8s.io
          kind: TLSRoute
      attachedRoutes: 1
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: Programmed
          status: "True"
          reason: Programmed
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: ResolvedRefs
          status: "True"
          reason: ResolvedRefs
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: Conflicted
          status: "False"
          reason: NoConflicts
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
    - name: udp
      supportedKinds:
        - group: gateway.networking.k8s.io
          kind: UDPRoute
      attachedRoutes: 1
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: Programmed
          status: "True"
          reason: Programmed
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: ResolvedRefs
          status: "True"
          reason: ResolvedRefs
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
        - type: Conflicted
          status: "False"
          reason: NoConflicts
          message: ""
          lastTransitionTime: 2026-12-31T01:01:17Z
  attachedListenerSets: 0
