---
apiVersion: v1
kind: Namespace
metadata:
  name: chancery-gateways
  labels:
    chancery.dev/migrated-from: ingress-nginx
---
apiVersion: chancery.dev/v1alpha1
kind: Fleet
metadata:
  name: chancery
  labels:
    chancery.dev/migrated-from: ingress-nginx
spec:
  merge: Cluster
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: chancery
  labels:
    chancery.dev/migrated-from: ingress-nginx
spec:
  controllerName: chancery.dev/gateway-controller
  parametersRef:
    group: chancery.dev
    kind: Fleet
    name: chancery
---
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  name: chancery-default
  namespace: chancery-gateways
  labels:
    chancery.dev/migrated-from: ingress-nginx
spec:
  dnsNames:
    - ingress.local
  managed:
    selfSigned: true
---
apiVersion: chancery.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: chancery-default-gateway
  namespace: chancery-gateways
  labels:
    chancery.dev/migrated-from: ingress-nginx
spec:
  targetRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: chancery-default
  proxyProtocol: {}
  headersWithUnderscores: Drop
  requestId: Preserve
  clientIdleTimeout: 75s
  hsts:
    maxAge: 365d
    includeSubdomains: true
  defaultCertificate:
    secretRef:
      name: chancery-default
---
apiVersion: chancery.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: chancery-gateway
  namespace: chancery-gateways
  labels:
    chancery.dev/migrated-from: ingress-nginx
spec:
  targetRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: chancery
  proxyProtocol: {}
  headersWithUnderscores: Drop
  requestId: Preserve
  clientIdleTimeout: 75s
---
apiVersion: chancery.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: shop
  namespace: shop
  labels:
    chancery.dev/migrated-from: ingress-nginx
  annotations:
    chancery.dev/ingress: shop/shop
spec:
  targetRefs:
    - group: gateway.networking.k8s.io
      kind: HTTPRoute
      name: shop
  sourceAccess:
    deny:
      - 203.0.113.0/24
  maxBodySize: 8Mi
  requestIdleTimeout: 60s
  backendIdleTimeout: 60s
  retry:
    attempts: 2
  loadBalancing:
    algorithm: RoundRobin
  forwardedHeaders:
    forwardedFor: Replace
    set:
      - X-Real-IP
      - X-Forwarded-Host
      - X-Forwarded-Port
      - X-Forwarded-Scheme
      - X-Scheme
      - X-Original-Forwarded-For
      - X-Original-Forwarded-Host
---
apiVersion: chancery.dev/v1alpha1
kind: TrafficPolicy
metadata:
  name: shop-gateway
  namespace: shop
  labels:
    chancery.dev/migrated-from: ingress-nginx
  annotations:
    chancery.dev/ingress: shop/shop
spec:
  targetRefs:
    - group: gateway.networking.k8s.io
      kind: Gateway
      name: shop
  proxyProtocol: {}
  headersWithUnderscores: Drop
  requestId: Preserve
  clientIdleTimeout: 75s
  hsts:
    maxAge: 365d
    includeSubdomains: true
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: chancery
  namespace: chancery-gateways
  labels:
    chancery.dev/migrated-from: ingress-nginx
spec:
  gatewayClassName: chancery
  listeners:
    - name: http
      port: 80
      protocol: HTTP
      allowedRoutes:
        namespaces:
          from: All
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: chancery-default
  namespace: chancery-gateways
  labels:
    chancery.dev/migrated-from: ingress-nginx
spec:
  gatewayClassName: chancery
  listeners:
    - name: https
      port: 443
      protocol: HTTPS
      tls:
        certificateRefs:
          - name: chancery-default
      allowedRoutes:
        namespaces:
          from: All
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: shop
  namespace: shop
  labels:
    chancery.dev/migrated-from: ingress-nginx
  annotations:
    chancery.dev/ingress: shop/shop
spec:
  gatewayClassName: chancery
  listeners:
    - name: tls-example.com
      hostname: example.com
      port: 443
      protocol: HTTPS
      tls:
        certificateRefs:
          - name: shop-tls
    - name: tls-www.example.com
      hostname: www.example.com
      port: 443
      protocol: HTTPS
      tls:
        certificateRefs:
          - name: shop-tls
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: shop
  namespace: shop
  labels:
    chancery.dev/migrated-from: ingress-nginx
  annotations:
    chancery.dev/ingress: shop/shop
    external-dns.alpha.kubernetes.io/controller: chancery-cutover
    external-dns.kubernetes.io/controller: chancery-cutover
spec:
  parentRefs:
    - name: shop
      sectionName: tls-example.com
  hostnames:
    - example.com
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      filters:
        - type: RequestHeaderModifier
          requestHeaderModifier:
            remove:
              - proxy
              - x-envoy-external-address
        - type: ResponseHeaderModifier
          responseHeaderModifier:
            remove:
              - server
      backendRefs:
        - name: shop
          port: 80
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: shop-http
  namespace: shop
  labels:
    chancery.dev/migrated-from: ingress-nginx
  annotations:
    chancery.dev/ingress: shop/shop
    external-dns.alpha.kubernetes.io/controller: chancery-cutover
    external-dns.kubernetes.io/controller: chancery-cutover
spec:
  parentRefs:
    - name: chancery
      namespace: chancery-gateways
      sectionName: http
  hostnames:
    - example.com
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      filters:
        - type: RequestRedirect
          requestRedirect:
            scheme: https
            hostname: example.com
            statusCode: 308
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: shop-www-example-com-redirects
  namespace: shop
  labels:
    chancery.dev/migrated-from: ingress-nginx
  annotations:
    chancery.dev/ingress: shop/shop
    external-dns.alpha.kubernetes.io/controller: chancery-cutover
    external-dns.kubernetes.io/controller: chancery-cutover
spec:
  parentRefs:
    - name: shop
      sectionName: tls-www.example.com
    - name: chancery
      namespace: chancery-gateways
      sectionName: http
  hostnames:
    - www.example.com
  rules:
    - matches:
        - path:
            type: PathPrefix
            value: /
      filters:
        - type: RequestRedirect
          requestRedirect:
            hostname: example.com
            statusCode: 308
---
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: letsencrypt-gateway
  labels:
    chancery.dev/migrated-from: ingress-nginx
  annotations:
    chancery.dev/replaces-issuer: letsencrypt
spec:
  acme:
    solvers:
      - http01:
          gatewayHTTPRoute:
            parentRefs:
              - group: gateway.networking.k8s.io
                kind: Gateway
                namespace: chancery-gateways
                name: chancery
                sectionName: http
            serviceType: ClusterIP
    server: https://acme-v02.api.letsencrypt.org/directory
    privateKeySecretRef:
      name: letsencrypt-account
