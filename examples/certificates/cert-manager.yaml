# cert-manager gets shop.example.com's certificate from Let's Encrypt, over HTTP-01 through the Gateway `web`.
# It must run with gatewayAPI.enabled, and the name must resolve to the proxies.
apiVersion: cert-manager.io/v1
kind: ClusterIssuer
metadata:
  name: letsencrypt
spec:
  acme:
    # Once that works, remove "staging-": production has tight rate limits.
    server: https://acme-staging-v02.api.letsencrypt.org/directory
    privateKeySecretRef:
      name: letsencrypt-account
    solvers:
      - http01:
          gatewayHTTPRoute:
            # Envoy reaches the solver's pod directly, so it needs no NodePort.
            serviceType: ClusterIP
            parentRefs:
              - kind: Gateway
                namespace: default
                name: web
                sectionName: http
---
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: shop
  namespace: default
spec:
  secretName: shop-tls
  dnsNames: [shop.example.com]
  privateKey:
    algorithm: ECDSA
    size: 256
    rotationPolicy: Always
  # With no renewBefore, renewal starts when a third of the lifetime is left, whatever that is.
  issuerRef:
    kind: ClusterIssuer
    name: letsencrypt
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: chancery
spec:
  controllerName: chancery.dev/gateway-controller
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  name: web
  namespace: default
spec:
  gatewayClassName: chancery
  listeners:
    # The solver's route is made in the Certificate's namespace. If that is another, admit it in allowedRoutes.
    - name: http
      protocol: HTTP
      port: 80
    - name: shop
      protocol: HTTPS
      port: 443
      hostname: shop.example.com
      tls:
        certificateRefs:
          - name: shop-tls
---
# The solver's exact path wins over this redirect.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: to-https
  namespace: default
spec:
  parentRefs:
    - name: web
      sectionName: http
  rules:
    - filters:
        - type: RequestRedirect
          requestRedirect:
            scheme: https
            statusCode: 301
