# A directory has no controller to find pods, so the endpoints are listed here.
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: shop
  labels:
    kubernetes.io/service-name: shop
addressType: IPv4
ports:
  - port: 3000
endpoints:
  - addresses: [127.0.0.1]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: payments
  labels:
    kubernetes.io/service-name: payments
addressType: IPv4
ports:
  - port: 3443
endpoints:
  - addresses: [127.0.0.1]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: orders
  labels:
    kubernetes.io/service-name: orders
addressType: IPv4
ports:
  - port: 50051
endpoints:
  - addresses: [127.0.0.1]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: vault
  labels:
    kubernetes.io/service-name: vault
addressType: IPv4
ports:
  - port: 8200
endpoints:
  - addresses: [127.0.0.1]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: postgres
  namespace: databases
  labels:
    kubernetes.io/service-name: postgres
addressType: IPv4
ports:
  - port: 5432
endpoints:
  - addresses: [127.0.0.1]
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: dns
  labels:
    kubernetes.io/service-name: dns
addressType: IPv4
ports:
  - port: 5300
    protocol: UDP
endpoints:
  - addresses: [127.0.0.1]
