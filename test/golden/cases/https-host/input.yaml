# One HTTPS host from a ListenerSet, with a canary behind it.
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata: { name: web, generation: 1 }
spec:
  gatewayClassName: chancery
  allowedListeners: { namespaces: { from: All } }
  listeners:
    - { name: http, port: 80, protocol: HTTP }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { name: to-https, generation: 1 }
spec:
  parentRefs: [{ name: web }]
  rules:
    - filters: [{ type: RequestRedirect, requestRedirect: { scheme: https, statusCode: 308 } }]
---
apiVersion: gateway.networking.k8s.io/v1
kind: ListenerSet
metadata: { namespace: shop, name: shop, generation: 2 }
spec:
  parentRef: { namespace: default, name: web }
  listeners:
    - name: https
      port: 443
      protocol: HTTPS
      hostname: shop.example.com
      tls: { certificateRefs: [{ name: shop.example.com }] }
---
apiVersion: v1
kind: Secret
metadata: { namespace: shop, name: shop.example.com }
stringData: { tls.crt: the certificate chain }
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: { namespace: shop, name: shop, generation: 3 }
spec:
  parentRefs: [{ kind: ListenerSet, name: shop }]
  rules:
    - backendRefs:
        - { name: shop, port: 80, weight: 9 }
        - { name: shop, port: 81, weight: 1 }
    - matches: [{ path: { value: /reports/ }, method: GET }]
      timeouts: { request: 10m }
      filters:
        - type: RequestHeaderModifier
          requestHeaderModifier: { set: [{ name: X-Discount, value: 10% }] }
      backendRefs: [{ name: shop, port: 80 }]
---
apiVersion: v1
kind: Service
metadata: { namespace: shop, name: shop }
spec:
  ports:
    - { name: stable, port: 80 }
    - { name: canary, port: 81, appProtocol: kubernetes.io/h2c }
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata: { namespace: shop, name: shop-1, labels: { kubernetes.io/service-name: shop } }
addressType: IPv4
ports: [{ name: stable, port: 8080 }]
endpoints: [{ addresses: [10.0.0.1] }]
