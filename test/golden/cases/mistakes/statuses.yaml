Gateway/default/web:
  fleets:
    - east.default.web
  status:
    conditions:
      - type: Accepted
        status: "True"
        reason: ListenersNotValid
        message: "spec.listeners[1].tls.certificateRefs[0]: Secret vault/web is in another namespace; add a
          ReferenceGrant in vault from kind Gateway in default to kind Secret"
      - type: Programmed
        status: "True"
        reason: Programmed
        message: ""
      - type: ResolvedRefs
        status: "False"
        reason: ListenersNotResolved
        message: "spec.listeners[1].tls.certificateRefs[0]: Secret vault/web is in another namespace; add a
          ReferenceGrant in vault from kind Gateway in default to kind Secret"
    listeners:
      - name: http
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
          - type: Programmed
            status: "True"
            reason: Programmed
            message: ""
          - type: ResolvedRefs
            status: "True"
            reason: ResolvedRefs
            message: ""
          - type: Conflicted
            status: "False"
            reason: NoConflicts
            message: ""
      - name: https
        supportedKinds:
          - group: gateway.networking.k8s.io
            kind: HTTPRoute
          - group: gateway.networking.k8s.io
            kind: GRPCRoute
        attachedRoutes: 0
        conditions:
          - type: Accepted
            status: "True"
            reason: Accepted
            message: ""
          - type: Programmed
            status: "False"
            reason: Invalid
            message: "spec.listeners[1].tls.certificateRefs[0]: Secret vault/web is in another namespace; add a
              ReferenceGrant in vault from kind Gateway in default to kind Secret"
          - type: ResolvedRefs
            status: "False"
            reason: RefNotPermitted
            message: "spec.listeners[1].tls.certificateRefs[0]: Secret vault/web is in another namespace; add a
              ReferenceGrant in vault from kind Gateway in default to kind Secret"
          - type: Conflicted
            status: "False"
            reason: NoConflicts
            message: ""
    attachedListenerSets: 0
GatewayClass//chancery:
  fleets: []
  status:
    conditions:
      - type: Accepted
        status: "True"
        reason: Accepted
        message: ""
    supportedFeatures:
      - name: BackendTLSPolicy
      - name: BackendTLSPolicySANValidation
      - name: GRPCRoute
      - name: GRPCRouteNamedRouteRule
      - name: Gateway
      - name: GatewayAddressEmpty
      - name: GatewayBackendClientCertificate
      - name: GatewayFrontendClientCertificateValidation
      - name: GatewayFrontendClientCertificateValidationInsecureFallback
      - name: GatewayHTTPListenerIsolation
      - name: GatewayHTTPSListenerDetectMisdirectedRequests
      - name: GatewayInfrastructure
      - name: GatewayPort8080
      - name: GatewayStaticAddresses
      - name: HTTPRoute
      - name: HTTPRoute303RedirectStatusCode
      - name: HTTPRoute307RedirectStatusCode
      - name: HTTPRoute308RedirectStatusCode
      - name: HTTPRouteBackendProtocolH2C
      - name: HTTPRouteBackendProtocolWebSocket
      - name: HTTPRouteBackendRequestHeaderModification
      - name: HTTPRouteBackendTimeout
      - name: HTTPRouteCORS
      - name: HTTPRouteDestinationPortMatching
      - name: HTTPRouteHostRewrite
      - name: HTTPRouteMethodMatching
      - name: HTTPRouteNamedRouteRule
      - name: HTTPRouteParentRefPort
      - name: HTTPRoutePathRedirect
      - name: HTTPRoutePathRewrite
      - name: HTTPRoutePortRedirect
      - name: HTTPRouteQueryParamMatching
      - name: HTTPRouteRequestMirror
      - name: HTTPRouteRequestMultipleMirrors
      - name: HTTPRouteRequestPercentageMirror
      - name: HTTPRouteRequestTimeout
      - name: HTTPRouteResponseHeaderModification
      - name: HTTPRouteRetry
      - name: HTTPRouteRetryBackendTimeout
      - name: HTTPRouteRetryConnectionError
      - name: HTTPRouteSchemeRedirect
      - name: ListenerSet
      - name: ReferenceGrant
      - name: TCPRoute
      - name: TLSRoute
      - name: TLSRouteModeMixed
      - name: TLSRouteModeTerminate
      - name: UDPRoute
HTTPRoute/default/shop:
  fleets:
    - east.default.web
  status:
    parents:
      - parentRef:
          group: gateway.networking.k8s.io
          kind: Gateway
          name: web
          sectionName: http
        controllerName: chancery.dev/gateway-controller
        conditions:
          - type: Accepted
            status: "True"
            reason: Accepted
            message: ""
          - type: ResolvedRefs
            status: "False"
            reason: BackendNotFound
            message: "spec.rules[1].backendRefs[0]: Service default/shop was refused: spec.ports[0].port: must be a
              number, without quotes"
          - type: PartiallyInvalid
            status: "True"
            reason: UnsupportedValue
            message: 'Dropped Rule, whose requests get 500: spec.rules[0].matches[0].path.value: error parsing regexp:
              invalid or unsupported Perl syntax: `(?!`; write RE2 syntax, which has no lookaround or
              backreferences; until then it matches every path that starts with "/api/"'
      - parentRef:
          group: gateway.networking.k8s.io
          kind: Gateway
          name: web
          sectionName: htps
        controllerName: chancery.dev/gateway-controller
        conditions:
          - type: Accepted
            status: "False"
            reason: NoMatchingParent
            message: "spec.parentRefs[1]: Gateway default/web has no listener named htps; correct sectionName or port"
          - type: ResolvedRefs
            status: "False"
            reason: BackendNotFound
            message: "spec.rules[1].backendRefs[0]: Service default/shop was refused: spec.ports[0].port: must be a
              number, without quotes"
ListenerSet/default/latecomer:
  fleets:
    - east.default.web
  status:
    conditions:
      - type: Accepted
        status: "False"
        reason: ListenersNotValid
        message: "spec.listeners[0].hostname: listener http of Gateway default/web claims every host name on port 80;
          choose another host name, or remove one of the two"
      - type: Programmed
        status: "False"
        reason: ListenersNotValid
        message: "spec.listeners[0].hostname: listener http of Gateway default/web claims every host name on port 80;
          choose another host name, or remove one of the two"
    listeners:
      - name: http
        supportedKinds:
          - group: gateway.networking.k8s.io
            kind: HTTPRoute
          - group: gateway.networking.k8s.io
            kind: GRPCRoute
        attachedRoutes: 0
        conditions:
          - type: Accepted
            status: "False"
            reason: HostnameConflict
            message: "spec.listeners[0].hostname: listener http of Gateway default/web claims every host name on port 80;
              choose another host name, or remove one of the two"
          - type: Programmed
            status: "False"
            reason: HostnameConflict
            message: "spec.listeners[0].hostname: listener http of Gateway default/web claims every host name on port 80;
              choose another host name, or remove one of the two"
          - type: ResolvedRefs
            status: "True"
            reason: ResolvedRefs
            message: ""
          - type: Conflicted
            status: "True"
            reason: HostnameConflict
            message: "spec.listeners[0].hostname: listener http of Gateway default/web claims every host name on port 80;
              choose another host name, or remove one of the two"
Service/default/shop:
  fleets: []
  status:
    conditions:
      - type: Accepted
        status: "False"
        reason: Invalid
        message: "spec.ports[0].port: must be a number, without quotes"
