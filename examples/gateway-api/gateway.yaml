# One of each kind of the Gateway API. Serve them: chancery dev --dir examples/gateway-api
# In a cluster, apply every file but endpoints.yaml, and give the Services selectors.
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
spec:
  gatewayClassName: chancery
  allowedListeners:
    namespaces:
      from: Same
  listeners:
    - name: http
      protocol: HTTP
      port: 8080
    - name: passthrough
      protocol: TLS
      port: 8443
      tls:
        mode: Passthrough
---
# More listeners for the same proxies, in an object that another team can own.
apiVersion: gateway.networking.k8s.io/v1
kind: ListenerSet
metadata:
  name: data
spec:
  parentRef:
    name: web
  listeners:
    - name: postgres
      protocol: TCP
      port: 15432
    - name: dns
      protocol: UDP
      port: 15353
