# The operator gets shop.example.com's certificate from Let's Encrypt, and the proxies answer its HTTP-01 challenge.
# The name must resolve to the proxies, and port 80 must be open to the internet.
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  name: shop-tls
  namespace: default
spec:
  dnsNames: [shop.example.com]
  acme:
    # Once that works, remove "staging-": production has tight rate limits.
    server: https://acme-staging-v02.api.letsencrypt.org/directory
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
    - name: http
      protocol: HTTP
      port: 80
    # It is served once the operator has written the Secret.
    - name: shop
      protocol: HTTPS
      port: 443
      hostname: shop.example.com
      tls:
        certificateRefs:
          - name: shop-tls
---
# A challenge is answered ahead of this redirect.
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
