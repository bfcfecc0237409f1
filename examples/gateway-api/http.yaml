# curl -H 'Host: shop.localhost' localhost:8080/api/orders reaches the Service as /orders.
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  name: shop
spec:
  parentRefs:
    - name: web
      sectionName: http
  hostnames:
    - shop.localhost
  rules:
    - matches:
        - path:
            value: /api
      filters:
        - type: URLRewrite
          urlRewrite:
            path:
              type: ReplacePrefixMatch
              replacePrefixMatch: /
        - type: CORS
          cors:
            allowOrigins:
              - https://app.example.com
            allowMethods:
              - GET
              - POST
      timeouts:
        request: 10s
      backendRefs:
        - name: shop
          port: 80
    - matches:
        - path:
            value: /pay
      backendRefs:
        - name: payments
          port: 443
---
# The proxies speak TLS to this Service, and check its certificate against the public CAs.
# For a CA of your own, name a ConfigMap in caCertificateRefs.
apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata:
  name: payments
spec:
  targetRefs:
    - group: ""
      kind: Service
      name: payments
  validation:
    hostname: payments.example.com
    wellKnownCACertificates: System
---
apiVersion: v1
kind: Service
metadata:
  name: shop
spec:
  ports:
    - port: 80
---
apiVersion: v1
kind: Service
metadata:
  name: payments
spec:
  ports:
    - port: 443
