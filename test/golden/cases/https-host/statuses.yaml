Gateway/default/web:
  fleets:
    - east.default.web
  status:
    conditions:
      - type: Accepted
        status: "True"
        reason: Accepted
        message: ""
        observedGeneration: 1
      - type: Programmed
        status: "True"
        reason: Programmed
        message: ""
        observedGeneration: 1
      - type: ResolvedRefs
        status: "True"
        reason: ResolvedRefs
        message: ""
        observedGeneration: 1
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
            observedGeneration: 1
          - type: Programmed
            status: "True"
            reason: Programmed
            message: ""
            observedGeneration: 1
          - type: ResolvedRefs
            status: "True"
            reason: ResolvedRefs
            message: ""
            observedGeneration: 1
          - type: Conflicted
            status: "False"
            reason: NoConflicts
            message: ""
            observedGeneration: 1
    attachedListenerSets: 1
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
HTTPRoute/default/to-https:
  fleets:
    - east.default.web
  status:
    parents:
      - parentRef:
          group: gateway.networking.k8s.io
          kind: Gateway
          name: web
        controllerName: chancery.dev/gateway-controller
        conditions:
          - type: Accepted
            status: "True"
            reason: Accepted
            message: ""
            observedGeneration: 1
          - type: ResolvedRefs
            status: "True"
            reason: ResolvedRefs
            message: ""
            observedGeneration: 1
HTTPRoute/shop/shop:
  fleets:
    - east.default.web
  status:
    parents:
      - parentRef:
          group: gateway.networking.k8s.io
          kind: ListenerSet
          name: shop
        controllerName: chancery.dev/gateway-controller
        conditions:
          - type: Accepted
            status: "True"
            reason: Accepted
            message: ""
            observedGeneration: 3
          - type: ResolvedRefs
            status: "True"
            reason: ResolvedRefs
            message: ""
            observedGeneration: 3
ListenerSet/shop/shop:
  fleets:
    - east.default.web
  status:
    conditions:
      - type: Accepted
        status: "True"
        reason: Accepted
        message: ""
        observedGeneration: 2
      - type: Programmed
        status: "True"
        reason: Programmed
        message: ""
        observedGeneration: 2
    listeners:
      - name: https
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
            observedGeneration: 2
          - type: Programmed
            status: "True"
            reason: Programmed
            message: ""
            observedGeneration: 2
          - type: ResolvedRefs
            status: "True"
            reason: ResolvedRefs
            message: ""
            observedGeneration: 2
          - type: Conflicted
            status: "False"
            reason: NoConflicts
            message: ""
            observedGeneration: 2
