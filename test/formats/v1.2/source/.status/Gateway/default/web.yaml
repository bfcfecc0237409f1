kind: Gateway
metadata:
  name: web
  namespace: default
status:
  conditions:
    - type: Accepted
      status: "True"
      reason: Accepted
      message: ""
      lastTransitionTime: 2026-12-31T01:01:18Z
    - type: Programmed
      status: "True"
      reason: Programmed
      message: ""
      lastTransitionTime: 2026-12-31T01:01:18Z
    - type: ResolvedRefs
      status: "False"
      reason: ListenersNotResolved
      message: 'spec.listeners[0].tls.certificateRefs[0]: Secret default/refused is served from its last good certificate: data["tls.key"]: does not match any certificate in tls.crt; update the two together. spec.listeners[1].tls.certificateRefs[0]: Secret default/deleted is served from its last good certificate: it was deleted, and its certificate is withdrawn at 2027-01-01T01:01:29.095Z; create it again before then, or stop referring to it'
      lastTransitionTime: 2026-12-31T01:01:28Z
    - type: chancery.dev/ProxiesAccepted
      status: "True"
      reason: Accepted
      message: Every connected proxy has accepted this generation
      lastTransitionTime: 2026-12-31T01:01:20Z
  listeners:
    - name: refused
      supportedKinds:
        - group: gateway.networking.k8s.io
          kind: HTTPRoute
        - group: gateway.networking.k8s.io
          kind: GRPCRoute
      attachedRoutes: 1
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: Programmed
          status: "True"
          reason: Programmed
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: ResolvedRefs
          status: "False"
          reason: InvalidCertificateRef
          message: 'spec.listeners[0].tls.certificateRefs[0]: Secret default/refused is served from its last good certificate: data["tls.key"]: does not match any certificate in tls.crt; update the two together'
          lastTransitionTime: 2026-12-31T01:01:28Z
        - type: Conflicted
          status: "False"
          reason: NoConflicts
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
    - name: deleted
      supportedKinds:
        - group: gateway.networking.k8s.io
          kind: HTTPRoute
        - group: gateway.networking.k8s.io
          kind: GRPCRoute
      attachedRoutes: 1
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: Programmed
          status: "True"
          reason: Programmed
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: ResolvedRefs
          status: "False"
          reason: InvalidCertificateRef
          message: "spec.listeners[1].tls.certificateRefs[0]: Secret default/deleted is served from its last good certificate: it was deleted, and its certificate is withdrawn at 2027-01-01T01:01:29.095Z; create it again before then, or stop referring to it"
          lastTransitionTime: 2026-12-31T01:01:29Z
        - type: Conflicted
          status: "False"
          reason: NoConflicts
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
    - name: managed
      supportedKinds:
        - group: gateway.networking.k8s.io
          kind: HTTPRoute
        - group: gateway.networking.k8s.io
          kind: GRPCRoute
      attachedRoutes: 1
      conditions:
        - type: Accepted
          status: "True"
          reason: Accepted
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: Programmed
          status: "True"
          reason: Programmed
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: ResolvedRefs
          status: "True"
          reason: ResolvedRefs
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
        - type: Conflicted
          status: "False"
          reason: NoConflicts
          message: ""
          lastTransitionTime: 2026-12-31T01:01:18Z
  attachedListenerSets: 0
