apiVersion: chancery.dev/v1alpha1
kind: Fleet
metadata:
  name: shop
spec:
  merge: Global
---
apiVersion: gateway.networking.k8s.io/v1
kind: GatewayClass
metadata:
  name: chancery
spec:
  controllerName: chancery.dev/gateway-controller
  parametersRef:
    group: chancery.dev
    kind: Fleet
    name: shop
---
apiVersion: gateway.networking.k8s.io/v1
kind: Gateway
metadata:
  namespace: default
  name: web
spec:
  gatewayClassName: chancery
  allowedListeners:
    namespaces:
      from: All
  listeners:
    - name: refused
      port: 8443
      protocol: HTTPS
      tls:
        mode: Terminate
        certificateRefs:
          - name: refused
      hostname: refused.example.test
    - name: deleted
      port: 8443
      protocol: HTTPS
      tls:
        mode: Terminate
        certificateRefs:
          - name: deleted
      hostname: deleted.example.test
    - name: managed
      port: 8443
      protocol: HTTPS
      tls:
        mode: Terminate
        certificateRefs:
          - name: managed
      hostname: managed.example.test
---
apiVersion: v1
kind: Service
metadata:
  namespace: default
  name: app
spec:
  ports:
    - name: http
      port: 80
---
apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  namespace: default
  name: app
  labels:
    kubernetes.io/service-name: app
addressType: IPv4
ports:
  - name: http
    port: 19001
    protocol: TCP
endpoints:
  - addresses:
      - 10.213.0.3
    conditions:
      ready: true
---
apiVersion: multicluster.x-k8s.io/v1beta1
kind: ServiceExport
metadata:
  namespace: default
  name: app
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  namespace: default
  name: app
spec:
  parentRefs:
    - name: web
  rules:
    - backendRefs:
        - name: app
          port: 80
          group: multicluster.x-k8s.io
          kind: ServiceImport
---
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  namespace: default
  name: managed
spec:
  dnsNames:
    - managed.example.test
  managed:
    duration: 6000d
    authorityDuration: 36500d
---
apiVersion: v1
kind: Secret
metadata:
  name: tsig
stringData:
  secret: rD3KX2DQjZLj7CdkQ1pif/sBv737H5KzQbQhcja98mQ=
---
apiVersion: chancery.dev/v1alpha1
kind: TLSCertificate
metadata:
  namespace: default
  name: acme
spec:
  dnsNames:
    - acme.example.test
  acme:
    server: https://127.0.0.1:20704/dir
    caBundle: |
      -----BEGIN CERTIFICATE-----
      MIIBUjCB+aADAgECAgwXjWT84XyvVgJMzpswCgYIKoZIzj0EAwIwGzEZMBcGA1UE
      AxMQQ2hhbmNlcnkgdGVzdCBDQTAeFw0xNzAxMDIwMTAxMDRaFw0zNjEyMjgwMTAx
      MDRaMBsxGTAXBgNVBAMTEENoYW5jZXJ5IHRlc3QgQ0EwWTATBgcqhkjOPQIBBggq
      hkjOPQMBBwNCAAT/CkrMU3MhkOsAzr9eeOIFFLKnxhaF3xxPyK8vokzmEtZChLU7
      86mbZantB5JorTx9JWbndVM7guC1FXc6cxMzoyMwITAPBgNVHRMBAf8EBTADAQH/
      MA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiEAi4srrFK5zLMIgX3h
      WIRnIq4XWNpENy3UnYWthadaHF4CIFp4MZepEtWeYYPcaz7UOlvlZzLYj1obWn5+
      5MOHYsxJ
      -----END CERTIFICATE-----
    dns01:
      rfc2136:
        server: 127.0.0.1:20703
        keyName: chancery
        secretRef:
          name: tsig
          key: secret
      nameServers:
        - 127.0.0.1:20703
