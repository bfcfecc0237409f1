chancery:v1:fleets:
  set:
    - eu.default.annex
    - shop
chancery:v1:{cluster:eu}:accepted:
  hash:
    Gateway/default/web: '{"object":{"kind":"Gateway","metadata":{"name":"web","namespace":"default"},"spec":{"gatewayClassName":"chancery","listeners":[{"name":"refused","port":8443,"protocol":"HTTPS","hostname":"refused.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"refused"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"deleted","port":8443,"protocol":"HTTPS","hostname":"deleted.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"deleted"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"managed","port":8443,"protocol":"HTTPS","hostname":"managed.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"managed"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}}],"allowedListeners":{"namespaces":{"from":"All"}}}},"since":{"epoch":1798619226834,"sequence":19}}'
    Secret/default/deleted: '{"object":{"kind":"Secret","metadata":{"name":"deleted","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIBVzCB/6ADAgECAgwZSHkVZZg/v6ylih4wCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgZml4dHVyZTAgFw0yMDAxMDEwMDAwMDBaGA8yMTI1MDEwMTAw\nMDAwMFowHzEdMBsGA1UEAxMUZGVsZXRlZC5leGFtcGxlLnRlc3QwWTATBgcqhkjO\nPQIBBggqhkjOPQMBBwNCAASw3dF8Y+hXrt5JNnQvYc1V3ZjnMRy7rR/MV/KaTrsF\nhBUlWb044QTgtSs7LZSE20a2LMCp8vobUvsS39k0N8yHoyMwITAfBgNVHREEGDAW\nghRkZWxldGVkLmV4YW1wbGUudGVzdDAKBggqhkjOPQQDAgNHADBEAiAR4RExzJ0W\nMVlWW0MKHoSIkGvt5eWpBtKS3QGSs5XDuAIgKhqYGqncN5bRBQ5xlaxZqIfuFaMz\n0wX7eK15jwvTabI=\n-----END
      CERTIFICATE-----\n","serial":"1948791565983fbfaca58a1e","names":["deleted.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2020-01-01T00:00:00.000Z","notAfter":"2125-01-01T00:00:00.000Z","reachesRoot":false,"warnings":["the
      chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of
      \"Chancery fixture\" to tls.crt, or put it in ca.crt if it is a private
      root"]},"sealedKey":{"keyId":"uGyfuGeY_WeoX1ow9RVKKaGAbf4JSHS71wPRTw7d1v8","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6InVHeWZ1R2VZX1dlb1gxb3c5UlZLS2FHQWJmNEpTSFM3MXdQUlR3N2QxdjgiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoiZGVsZXRlZCIsImVwayI6eyJ4IjoiNFlCamNfVEpaQW1sMW03RUdDMzJQRU8xbnJmeVVxcHI3b3V2U05RRF9RbyIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..z9_lKOqRxS1AsTop.XJhDB1dZiZjhHW2E-b8R2CPBQutLS3ZeE_0zXgGwnp9GvkiVeOQ1dNOJUXEsMG4VqQkQknykTCN0l10-wzMKmMn7g3E_hmnDcG0UNxQFXL2vl1BraKm0LPYHiSU3Kpn-n5iLR2Xvp6wG-mobb8AAue-0m1K5iitnFjIdBLY9Zb74jSD8u33_6H7PRPHnw8CZFIPWuMFt2KYVpyQFqHwxp4MIJ762EQpSFHZrkUOPO8qsMI-wSH9Pa4Tssa51DzR5Y7v83FLbDIZQLu-J5nXQkOy6SCh1vrlJKSfTtyNBvUOr2c4XcnVibXccaxraxifrZA.MzInpmzj0nXq307irHZz_g"}},"withdrawAt":1798705632205,"since":{"epoch":1798619226834,"sequence":2}}'
    Secret/default/refused: '{"object":{"kind":"Secret","metadata":{"name":"refused","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIBWDCB/6ADAgECAgweVJJ/sgxciEXzcEYwCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgZml4dHVyZTAgFw0yMDAxMDEwMDAwMDBaGA8yMTI1MDEwMTAw\nMDAwMFowHzEdMBsGA1UEAxMUcmVmdXNlZC5leGFtcGxlLnRlc3QwWTATBgcqhkjO\nPQIBBggqhkjOPQMBBwNCAAS95g1x1uwo/QkPHzkEW0HK60ry3b1LwaTZ7o4hOU/Z\n+cKAWrYk7Y3Y9l8S9BoYZLCNqZmFneJ2ePkgYw2sWANEoyMwITAfBgNVHREEGDAW\nghRyZWZ1c2VkLmV4YW1wbGUudGVzdDAKBggqhkjOPQQDAgNIADBFAiEAwADccr+x\nn4/jR9y0k10gaI6uuZYtkjamXMk2PVWGpqcCIGHCRlxO2xRmnxT8xRrkdbeD4M11\nNK2SrMSrb9fNjJbv\n-----END
      CERTIFICATE-----\n","serial":"1e54927fb20c5c8845f37046","names":["refused.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2020-01-01T00:00:00.000Z","notAfter":"2125-01-01T00:00:00.000Z","reachesRoot":false,"warnings":["the
      chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of
      \"Chancery fixture\" to tls.crt, or put it in ca.crt if it is a private
      root"]},"sealedKey":{"keyId":"uGyfuGeY_WeoX1ow9RVKKaGAbf4JSHS71wPRTw7d1v8","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6InVHeWZ1R2VZX1dlb1gxb3c5UlZLS2FHQWJmNEpTSFM3MXdQUlR3N2QxdjgiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoicmVmdXNlZCIsImVwayI6eyJ4IjoiRjQza0Jpc21MLXpfLWJoZUVzZFYzekh6eWhNamFsX1A2RWo2MDJsamkxVSIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..ihRiCw3ZlBavdQyT.SQouiMMYgMg5TE-FEAigToeg8I4IdNbhz544KUyD9DMHEtPZLjIUTPsOLEpZPR4F1_7v8UAHblHAocH-xBTHWOGZoug7GOFngNLpoopSLvyaqCypxcD6q9oqVFmtvnJdXXi5cmuASsNOO2AYFFfDulGQiEKVGgAcKNXw_7MVgYrRAkdn6vFq2knf3wyqMkeHxJCRTdWqBMXWdHTBwFufGG4yduKnI6W77LK64x8gLrzF2_BDxHPegX9eYMhQA9InN6b7PDJ-QFASD0oEBLAbOlxxLcLdIAtb6GBRp0Eg1PdPHV9LY0qZGTjZI4YGCAz8qQ.bt-xjV8iQuB5eV6e8Rg8XQ"}},"since":{"epoch":1798619226834,"sequence":1},"refused":{"refusal":{"field":"data[\"tls.key\"]","message":"does
      not match any certificate in tls.crt; update the two together"}}}'
    TLSCertificate/default/managed: '{"object":{"kind":"TLSCertificate","metadata":{"name":"managed","namespace":"default"},"spec":{"dnsNames":["managed.example.test"],"ipAddresses":[],"uris":[],"keyType":"ECDSA
      P-256","managed":{"selfSigned":false,"usages":["Server"],"duration":"6000d","authorityDuration":"36500d"}}},"since":{"epoch":1798619226834,"sequence":29}}'
    TCPRoute/default/tcp: '{"object":{"kind":"TCPRoute","metadata":{"name":"tcp","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}]}]}},"since":{"epoch":1798619226834,"sequence":26}}'
    GRPCRoute/default/grpc: '{"object":{"kind":"GRPCRoute","metadata":{"name":"grpc","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"hostnames":["grpc.test"],"rules":[{"matches":[],"filters":[],"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798619226834,"sequence":24}}'
    ServiceExport/default/app: '{"object":{"kind":"ServiceExport","metadata":{"name":"app","namespace":"default"}},"since":{"epoch":1798619226834,"sequence":11}}'
    EndpointSlice/default/app: '{"object":{"kind":"EndpointSlice","metadata":{"name":"app","namespace":"default","labels":{"kubernetes.io/service-name":"app"}},"addressType":"IPv4","ports":[{"name":"http","port":19001,"protocol":"TCP"}],"endpoints":[{"addresses":["10.213.0.3"],"conditions":{"ready":true}}]},"since":{"epoch":1798619226834,"sequence":5}}'
    Service/default/plain: '{"object":{"kind":"Service","metadata":{"name":"plain","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"TCP"}]}},"since":{"epoch":1798619226834,"sequence":9}}'
    Gateway/default/annex: '{"object":{"kind":"Gateway","metadata":{"name":"annex","namespace":"default"},"spec":{"gatewayClassName":"annex","listeners":[{"name":"http","port":8090,"protocol":"HTTP","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"tcp","port":8091,"protocol":"TCP","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"tls","port":8092,"protocol":"TLS","hostname":"managed.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"managed"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"udp","port":8093,"protocol":"UDP","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}}],"allowedListeners":{"namespaces":{"from":"All"}}}},"since":{"epoch":1798619226834,"sequence":20}}'
    Fleet//shop: '{"object":{"kind":"Fleet","metadata":{"name":"shop","namespace":""},"spec":{"merge":"Global"}},"since":{"epoch":1798619226834,"sequence":13}}'
    EnvoyPatch/default/mark: '{"object":{"kind":"EnvoyPatch","metadata":{"name":"mark","namespace":"default"},"spec":{"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"patches":[{"type":"RouteConfiguration","operations":[{"op":"add","path":"/response_headers_to_add","value":[{"header":{"key":"x-patched","value":"yes"}}]}]}]}},"since":{"epoch":1798619226834,"sequence":18}}'
    HTTPRoute/default/verified: '{"object":{"kind":"HTTPRoute","metadata":{"name":"verified","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"hostnames":["verified.test"],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"","kind":"Service","name":"plain","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798619226834,"sequence":22}}'
    Service/default/app: '{"object":{"kind":"Service","metadata":{"name":"app","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"TCP"}]}},"since":{"epoch":1798619226834,"sequence":8}}'
    BackendTLSPolicy/default/plain: '{"object":{"kind":"BackendTLSPolicy","metadata":{"name":"plain","namespace":"default"},"spec":{"targetRefs":[{"group":"","kind":"Service","name":"plain"}],"validation":{"hostname":"plain.test","caCertificateRefs":[{"group":"","kind":"ConfigMap","name":"backends"}],"subjectAltNames":[]}}},"since":{"epoch":1798619226834,"sequence":12}}'
    GatewayClass//chancery: '{"object":{"kind":"GatewayClass","metadata":{"name":"chancery","namespace":""},"spec":{"controllerName":"chancery.dev/gateway-controller","parametersRef":{"group":"chancery.dev","kind":"Fleet","name":"shop"}}},"since":{"epoch":1798619226834,"sequence":15}}'
    TLSCertificate/default/acme: '{"object":{"kind":"TLSCertificate","metadata":{"name":"acme","namespace":"default"},"spec":{"dnsNames":["acme.example.test"],"ipAddresses":[],"uris":[],"keyType":"ECDSA
      P-256","acme":{"server":"https://127.0.0.1:20704/dir","caBundle":"-----BEGIN
      CERTIFICATE-----\nMIIBUjCB+aADAgECAgwVQIlMb9YnfR8k4+AwCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgdGVzdCBDQTAeFw0xNzAxMDEwODI2NTZaFw0zNjEyMjcwODI2\nNTZaMBsxGTAXBgNVBAMTEENoYW5jZXJ5IHRlc3QgQ0EwWTATBgcqhkjOPQIBBggq\nhkjOPQMBBwNCAARpFOzSMtzPapgX2BW2bu7mUkhCqLEkdCMejzWwmvmCUGbE7q39\neu+4pfYEUYAa5MRB1c1bKgRa/M05KV1hOXtMoyMwITAPBgNVHRMBAf8EBTADAQH/\nMA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiEAokQeBL2EsJYGrf5/\n3tb1QMFAkTXPqwBjiWO0I19VG00CIH/APhuWc3YK1Z0VKnEsXWmCnPITEl2uu2ms\nEji6pk4l\n-----END
      CERTIFICATE-----\n","dns01":{"rfc2136":{"server":"127.0.0.1:20703","keyName":"chancery","algorithm":"hmac-sha256","secretRef":{"name":"tsig","key":"secret"}},"nameServers":["127.0.0.1:20703"]}}}},"since":{"epoch":1798619226834,"sequence":28}}'
    UDPRoute/default/udp: '{"object":{"kind":"UDPRoute","metadata":{"name":"udp","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"datagrams","port":80,"weight":1}]}]}},"since":{"epoch":1798619226834,"sequence":27}}'
    Secret/default/managed: '{"object":{"kind":"Secret","metadata":{"name":"managed","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIB5DCCAYqgAwIBAgIQZlvDums3l99/6aGdExKQIjAKBggqhkjOPQQDAjAvMS0w\nKwYDVQQDEyRDaGFuY2VyeSA2Y2Y4N2UwZiBkZWZhdWx0L21hbmFnZWQtY2EwHhcN\nMjYxMjMwMDgyMjA4WhcNNDMwNjA0MDgyNzA4WjAfMR0wGwYDVQQDExRtYW5hZ2Vk\nLmV4YW1wbGUudGVzdDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABFrTLXED1usO\nb2nJQ3Ows5ZSh5erf3mqf4SVRBsw2Az0t+f4C7Hy1LCluWYKulXw3nKd/KaIKkdc\nE6OTaFIvC/SjgZcwgZQwDAYDVR0TAQH/BAIwADAOBgNVHQ8BAf8EBAMCB4AwEwYD\nVR0lBAwwCgYIKwYBBQUHAwEwHwYDVR0RBBgwFoIUbWFuYWdlZC5leGFtcGxlLnRl\nc3QwHQYDVR0OBBYEFAorC+kW+wBbgKvbDJ5xU9hcRdvBMB8GA1UdIwQYMBaAFPcJ\nnYgeAyZfspDJ67uiHDIjA+54MAoGCCqGSM49BAMCA0gAMEUCICGZdUfkXdXehjJQ\nemTy30PokNAQpKFrrnCKUg6V8ZBoAiEAuz9FWVgWkFk0f60Mm7u5xvZrXWfWFlU9\nPcKep2b5EXI=\n-----END
      CERTIFICATE-----\n","serial":"665bc3ba6b3797df7fe9a19d13129022","names":["managed.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2026-12-30T08:22:08.000Z","notAfter":"2043-06-04T08:27:08.000Z","reachesRoot":true,"warnings":[]},"sealedKey":{"keyId":"uGyfuGeY_WeoX1ow9RVKKaGAbf4JSHS71wPRTw7d1v8","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6InVHeWZ1R2VZX1dlb1gxb3c5UlZLS2FHQWJmNEpTSFM3MXdQUlR3N2QxdjgiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoibWFuYWdlZCIsImVwayI6eyJ4IjoiRk1YRFE0aXBLRGRDMmhhRk9qMkVzSHVVVFRlQkwzamh5MUM1ZWFxaFczWSIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..25AAp2Ee1x7K3ygF.oZZo-YgOmsziQ3bD9ECU1RDqLr15c_37rtI3Yw4eUp8EM0M_ZGwNOW-cO4E7rFq-ni2c8ukJalW64cWuLNT3K--HE-KrpdvnHo77h1nnXbL10S6uB6b7d3j6kD0oVZTPkbEmkkbY7sfzBFyV2FjjcoOFvTvZYKDH8ZftogVPbIt3MdeKXud0w3pH3W0x886kcwydeUPJBYjpouAyl8JhkX39h2oGVUW8-6EY1UsK0Tg9F5IUgXIJg7tR2vHWFH4Nnd_XdQoGVwAEt8Z6PbPJKU7XNo6F7Mpp2q-TeUCfgVdF3xipgfnztiZlHPgLvP9sRg.MY-Ue37PKnDmSexLbtMQyQ"}},"since":{"epoch":1798619226834,"sequence":30}}'
    GatewayClass//annex: '{"object":{"kind":"GatewayClass","metadata":{"name":"annex","namespace":""},"spec":{"controllerName":"chancery.dev/gateway-controller","parametersRef":{"group":"chancery.dev","kind":"Fleet","name":"annex"}}},"since":{"epoch":1798619226834,"sequence":16}}'
    EndpointSlice/default/plain: '{"object":{"kind":"EndpointSlice","metadata":{"name":"plain","namespace":"default","labels":{"kubernetes.io/service-name":"plain"}},"addressType":"IPv4","ports":[{"name":"http","port":19001,"protocol":"TCP"}],"endpoints":[{"addresses":["10.213.0.3"],"conditions":{"ready":true}}]},"since":{"epoch":1798619226834,"sequence":6}}'
    TLSRoute/default/tls: '{"object":{"kind":"TLSRoute","metadata":{"name":"tls","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}]}],"hostnames":["managed.example.test"]}},"since":{"epoch":1798619226834,"sequence":25}}'
    ConfigMap/default/backends: '{"object":{"kind":"ConfigMap","metadata":{"name":"backends","namespace":"default"},"certificates":["-----BEGIN
      CERTIFICATE-----\nMIIBUjCB+aADAgECAgwVQIlMb9YnfR8k4+AwCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgdGVzdCBDQTAeFw0xNzAxMDEwODI2NTZaFw0zNjEyMjcwODI2\nNTZaMBsxGTAXBgNVBAMTEENoYW5jZXJ5IHRlc3QgQ0EwWTATBgcqhkjOPQIBBggq\nhkjOPQMBBwNCAARpFOzSMtzPapgX2BW2bu7mUkhCqLEkdCMejzWwmvmCUGbE7q39\neu+4pfYEUYAa5MRB1c1bKgRa/M05KV1hOXtMoyMwITAPBgNVHRMBAf8EBTADAQH/\nMA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiEAokQeBL2EsJYGrf5/\n3tb1QMFAkTXPqwBjiWO0I19VG00CIH/APhuWc3YK1Z0VKnEsXWmCnPITEl2uu2ms\nEji6pk4l\n-----END
      CERTIFICATE-----\n"],"warnings":[]},"since":{"epoch":1798619226834,"sequence":4}}'
    HTTPRoute/default/guarded: '{"object":{"kind":"HTTPRoute","metadata":{"name":"guarded","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"hostnames":["guarded.test"],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798619226834,"sequence":23}}'
    HTTPRoute/default/app: '{"object":{"kind":"HTTPRoute","metadata":{"name":"app","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"web"}],"hostnames":[],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"multicluster.x-k8s.io","kind":"ServiceImport","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798619226834,"sequence":21}}'
    Secret/default/users: '{"object":{"kind":"Credentials","metadata":{"name":"users","namespace":"default"},"entries":{"auth":{"fingerprint":"a7799edb49278b1c","size":256,"keyId":"uGyfuGeY_WeoX1ow9RVKKaGAbf4JSHS71wPRTw7d1v8","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6InVHeWZ1R2VZX1dlb1gxb3c5UlZLS2FHQWJmNEpTSFM3MXdQUlR3N2QxdjgiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoidXNlcnMiLCJlbnRyeSI6ImF1dGgiLCJlcGsiOnsieCI6IkU3UV82TlU2R0ZqVXlvckNwZHd4TERtWC1tWDJjNmFSZ0Utd3dxVGc2UWsiLCJjcnYiOiJYMjU1MTkiLCJrdHkiOiJPS1AifX0..GV7uVS-MZJPkx4Kp.RAJ0UFCpKEbxIUS3ScYND3uT077Ijdxfeq3Dz84AgeXLwuAo_gw.DLkTo3J7dOeeTiT8lmXG2A"}}},"since":{"epoch":1798619226834,"sequence":3}}'
    EndpointSlice/default/datagrams: '{"object":{"kind":"EndpointSlice","metadata":{"name":"datagrams","namespace":"default","labels":{"kubernetes.io/service-name":"datagrams"}},"addressType":"IPv4","ports":[{"name":"http","port":19001,"protocol":"UDP"}],"endpoints":[{"addresses":["10.213.0.3"],"conditions":{"ready":true}}]},"since":{"epoch":1798619226834,"sequence":7}}'
    Service/default/datagrams: '{"object":{"kind":"Service","metadata":{"name":"datagrams","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"UDP"}]}},"since":{"epoch":1798619226834,"sequence":10}}'
    Fleet//annex: '{"object":{"kind":"Fleet","metadata":{"name":"annex","namespace":""},"spec":{"merge":"None","envoyPatches":[{"namespace":"default"}]}},"since":{"epoch":1798619226834,"sequence":14}}'
    TrafficPolicy/default/guarded: '{"object":{"kind":"TrafficPolicy","metadata":{"name":"guarded","namespace":"default"},"spec":{"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"guarded"}],"basicAuth":{"secretRef":{"name":"users"}}}},"since":{"epoch":1798619226834,"sequence":17}}'
chancery:v1:{cluster:eu}:accepted:since:
  hash:
    ConfigMap/default/backends: 1798619226834 4
    EndpointSlice/default/app: 1798619226834 5
    EndpointSlice/default/plain: 1798619226834 6
    EndpointSlice/default/datagrams: 1798619226834 7
    Service/default/app: 1798619226834 8
    Service/default/plain: 1798619226834 9
    Service/default/datagrams: 1798619226834 10
    ServiceExport/default/app: 1798619226834 11
    BackendTLSPolicy/default/plain: 1798619226834 12
    Fleet//shop: 1798619226834 13
    Fleet//annex: 1798619226834 14
    GatewayClass//chancery: 1798619226834 15
    GatewayClass//annex: 1798619226834 16
    TrafficPolicy/default/guarded: 1798619226834 17
    EnvoyPatch/default/mark: 1798619226834 18
    Gateway/default/web: 1798619226834 19
    Gateway/default/annex: 1798619226834 20
    HTTPRoute/default/app: 1798619226834 21
    HTTPRoute/default/verified: 1798619226834 22
    HTTPRoute/default/guarded: 1798619226834 23
    GRPCRoute/default/grpc: 1798619226834 24
    TLSRoute/default/tls: 1798619226834 25
    TCPRoute/default/tcp: 1798619226834 26
    UDPRoute/default/udp: 1798619226834 27
    TLSCertificate/default/acme: 1798619226834 28
    TLSCertificate/default/managed: 1798619226834 29
    Secret/default/refused: 1798619226834 1
    Secret/default/deleted: 1798619226834 2
    Secret/default/users: 1798619226834 3
    Secret/default/managed: 1798619226834 30
chancery:v1:{cluster:eu}:objects:all:
  hash:
    Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMyrQNzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2
      VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRp
      ZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyLiBzcGVjLmxpc3RlbmVyc1sxXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOi
      BTZWNyZXQgZGVmYXVsdC9kZWxldGVkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGl0IHdhcyBkZWxldGVkLCBhbmQg
      aXRzIGNlcnRpZmljYXRlIGlzIHdpdGhkcmF3biBhdCAyMDI2LTEyLTMxVDA4OjI3OjEyLjIwNVo7IGNyZWF0ZSBpdCBhZ2FpbiBiZWZvcmUgdGhlbi
      wgb3Igc3RvcCByZWZlcnJpbmcgdG8gaXQyvgFzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9y
      ZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IG
      NlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyMu0Bc3BlYy5saXN0ZW5lcnNbMV0udGxzLmNlcnRpZmljYXRlUmVm
      c1swXTogU2VjcmV0IGRlZmF1bHQvZGVsZXRlZCBpcyBzZXJ2ZWQgZnJvbSBpdHMgbGFzdCBnb29kIGNlcnRpZmljYXRlOiBpdCB3YXMgZGVsZXRlZC
      wgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0zMVQwODoyNzoxMi4yMDVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3Jl
      IHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9w
    Secret/default/deleted: !!binary |-
      CAESEDJmYzc4ZjEyNjQwOTY5ZDAiggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0zMV
      QwODoyNzoxMi4yMDVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0zMVQwODoyNzoxMi4yMDVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQk8KGDE5NDg3OTE1NjU5ODNmYmZhY2E1OGExZRIUZGVsZXRlZC5leGFtcGxlLnRl
      c3QaC0VDRFNBIFAtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIG
      EgcHVibGljIHJvb3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9m
      ICJDaGFuY2VyeSBmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQk8KGDFlNTQ5MjdmYjIwYzVjODg0NWYzNzA0NhIUcmVmdXNlZC5leGFtcGxlLnRlc3QaC0VDRFNBIF
      AtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIGEgcHVibGljIHJv
      b3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9mICJDaGFuY2VyeS
      BmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
    TLSCertificate/default/managed: !!binary |-
      CAESEGU0ZDNkNTgxNTM4ODBlMTA=
    TCPRoute/default/tcp: !!binary |-
      CAESEDZkOGRlM2IxNzI5ZmVkOWI6EGV1LmRlZmF1bHQuYW5uZXg=
    GRPCRoute/default/grpc: !!binary |-
      CAESEDE2NWEzYWI2ZWY3ZGIxMjc6EGV1LmRlZmF1bHQuYW5uZXg=
    ServiceExport/default/app: !!binary |-
      CAESEDg2NDQyNjc2OTZjMWM4MmE=
    EndpointSlice/default/app: !!binary |-
      CAESEDBhYTE3YzE0MzIxZWUwYWQ6EGV1LmRlZmF1bHQuYW5uZXg6BHNob3A=
    Service/default/plain: !!binary |-
      CAESEGIwZmY3MDBlMzdlYTdkOTM6EGV1LmRlZmF1bHQuYW5uZXg=
    Gateway/default/annex: !!binary |-
      CAESEDA3NjVjYTIzOGY4MmU3YTQ6EGV1LmRlZmF1bHQuYW5uZXg=
    EnvoyPatch/default/mark: !!binary |-
      CAESEDU4ODUxMmEwZWJjYTM2NmM6EGV1LmRlZmF1bHQuYW5uZXg=
    Fleet//shop: !!binary |-
      CAESEDQzYjU4MGVlNWVlZWIxZjA=
    HTTPRoute/default/verified: !!binary |-
      CAESEDE2OTc5NjE4NGFjNTdiMTY6EGV1LmRlZmF1bHQuYW5uZXg=
    Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjE6EGV1LmRlZmF1bHQuYW5uZXg6BHNob3A=
    BackendTLSPolicy/default/plain: !!binary |-
      CAESEDNmODI1MTRkZWIzZDdhODg6EGV1LmRlZmF1bHQuYW5uZXg=
    GatewayClass//chancery: !!binary |-
      CAESEGU2YjhhYjZkNjBkYzZkYTk=
    TLSCertificate/default/acme: !!binary |-
      CAESEGQ3MGRlNWIwNTE3MzYwOTQ=
    UDPRoute/default/udp: !!binary |-
      CAESEGQzNGFiNTMzYmYyMmM3YzI6EGV1LmRlZmF1bHQuYW5uZXg=
    Secret/default/managed: !!binary |-
      CAESEGI4Yjg5NTlkNDJmZDdlZjM6EGV1LmRlZmF1bHQuYW5uZXg6BHNob3BCVwogNjY1YmMzYmE2YjM3OTdkZjdmZTlhMTlkMTMxMjkwMjISFG1hbm
      FnZWQuZXhhbXBsZS50ZXN0GgtFQ0RTQSBQLTI1NiEAADitYCx6QikAADvdyNuAQg==
    GatewayClass//annex: !!binary |-
      CAESEDhjZTNkMGY2NTM5NTlmNGI=
    EndpointSlice/default/plain: !!binary |-
      CAESEDNhNzljMDQ2OGE1YTZkNGI6EGV1LmRlZmF1bHQuYW5uZXg=
    TLSRoute/default/tls: !!binary |-
      CAESEGE2M2QxYjJjYmI4OWVhZGY6EGV1LmRlZmF1bHQuYW5uZXg=
    ConfigMap/default/backends: !!binary |-
      CAESEGRjNzM4N2E0ZWVmMjZiOTQ6EGV1LmRlZmF1bHQuYW5uZXg=
    HTTPRoute/default/guarded: !!binary |-
      CAESEDQzMTAwM2EyZWZiZDVlOGE6EGV1LmRlZmF1bHQuYW5uZXg=
    HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTY6BHNob3A=
    Secret/default/users: !!binary |-
      CAESEDViYjVlYTVlNDE2ZjJiYjI6EGV1LmRlZmF1bHQuYW5uZXg=
    EndpointSlice/default/datagrams: !!binary |-
      CAESEDUzZWViOTBkZmNlMTlhOWI6EGV1LmRlZmF1bHQuYW5uZXg=
    Service/default/datagrams: !!binary |-
      CAESEGYzYjM1MmFiMTc4ZDljODc6EGV1LmRlZmF1bHQuYW5uZXg=
    Fleet//annex: !!binary |-
      CAESEDEyZGQ3NTE4ZDVkYTdjNzg=
    TrafficPolicy/default/guarded: !!binary |-
      CAESEDhiYWRjNTZhODI4ZTNjYWI6EGV1LmRlZmF1bHQuYW5uZXg=
chancery:v1:{cluster:eu}:objects:all:version:
  string: "1798619232256"
chancery:v1:{cluster:eu}:objects:certificates:
  hash:
    Secret/default/deleted: !!binary |-
      CAESEDJmYzc4ZjEyNjQwOTY5ZDAiggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0zMV
      QwODoyNzoxMi4yMDVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0zMVQwODoyNzoxMi4yMDVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQk8KGDE5NDg3OTE1NjU5ODNmYmZhY2E1OGExZRIUZGVsZXRlZC5leGFtcGxlLnRl
      c3QaC0VDRFNBIFAtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIG
      EgcHVibGljIHJvb3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9m
      ICJDaGFuY2VyeSBmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
    Secret/default/managed: !!binary |-
      CAESEGI4Yjg5NTlkNDJmZDdlZjM6EGV1LmRlZmF1bHQuYW5uZXg6BHNob3BCVwogNjY1YmMzYmE2YjM3OTdkZjdmZTlhMTlkMTMxMjkwMjISFG1hbm
      FnZWQuZXhhbXBsZS50ZXN0GgtFQ0RTQSBQLTI1NiEAADitYCx6QikAADvdyNuAQg==
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQk8KGDFlNTQ5MjdmYjIwYzVjODg0NWYzNzA0NhIUcmVmdXNlZC5leGFtcGxlLnRlc3QaC0VDRFNBIF
      AtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIGEgcHVibGljIHJv
      b3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9mICJDaGFuY2VyeS
      BmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
chancery:v1:{cluster:eu}:objects:certificates:version:
  string: "1798619232257"
chancery:v1:{cluster:eu}:objects:cutovers:version:
  string: "1798619228329"
chancery:v1:{cluster:eu}:objects:problems:
  hash:
    Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMyrQNzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2
      VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRp
      ZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyLiBzcGVjLmxpc3RlbmVyc1sxXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOi
      BTZWNyZXQgZGVmYXVsdC9kZWxldGVkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGl0IHdhcyBkZWxldGVkLCBhbmQg
      aXRzIGNlcnRpZmljYXRlIGlzIHdpdGhkcmF3biBhdCAyMDI2LTEyLTMxVDA4OjI3OjEyLjIwNVo7IGNyZWF0ZSBpdCBhZ2FpbiBiZWZvcmUgdGhlbi
      wgb3Igc3RvcCByZWZlcnJpbmcgdG8gaXQyvgFzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9y
      ZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IG
      NlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyMu0Bc3BlYy5saXN0ZW5lcnNbMV0udGxzLmNlcnRpZmljYXRlUmVm
      c1swXTogU2VjcmV0IGRlZmF1bHQvZGVsZXRlZCBpcyBzZXJ2ZWQgZnJvbSBpdHMgbGFzdCBnb29kIGNlcnRpZmljYXRlOiBpdCB3YXMgZGVsZXRlZC
      wgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0zMVQwODoyNzoxMi4yMDVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3Jl
      IHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9w
    Secret/default/deleted: !!binary |-
      CAESEDJmYzc4ZjEyNjQwOTY5ZDAiggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0zMV
      QwODoyNzoxMi4yMDVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0zMVQwODoyNzoxMi4yMDVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQk8KGDE5NDg3OTE1NjU5ODNmYmZhY2E1OGExZRIUZGVsZXRlZC5leGFtcGxlLnRl
      c3QaC0VDRFNBIFAtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIG
      EgcHVibGljIHJvb3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9m
      ICJDaGFuY2VyeSBmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQk8KGDFlNTQ5MjdmYjIwYzVjODg0NWYzNzA0NhIUcmVmdXNlZC5leGFtcGxlLnRlc3QaC0VDRFNBIF
      AtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIGEgcHVibGljIHJv
      b3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9mICJDaGFuY2VyeS
      BmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
chancery:v1:{cluster:eu}:objects:problems:version:
  string: "1798619232257"
chancery:v1:{cluster:eu}:position:
  hash:
    epoch: "1798619226834"
    sequence: "32"
chancery:v1:{cluster:us}:accepted:
  hash:
    Fleet//shop: '{"object":{"kind":"Fleet","metadata":{"name":"shop","namespace":""},"spec":{"merge":"Global"}},"since":{"epoch":1798619225534,"sequence":4}}'
    HTTPRoute/default/app: '{"object":{"kind":"HTTPRoute","metadata":{"name":"app","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"web"}],"hostnames":[],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"multicluster.x-k8s.io","kind":"ServiceImport","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798619225534,"sequence":7}}'
    Gateway/default/web: '{"object":{"kind":"Gateway","metadata":{"name":"web","namespace":"default"},"spec":{"gatewayClassName":"chancery","listeners":[{"name":"http","port":8080,"protocol":"HTTP","hostname":"shop.example.test","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}}],"allowedListeners":{"namespaces":{"from":"All"}}}},"since":{"epoch":1798619225534,"sequence":6}}'
    ServiceExport/default/app: '{"object":{"kind":"ServiceExport","metadata":{"name":"app","namespace":"default"}},"since":{"epoch":1798619225534,"sequence":3}}'
    EndpointSlice/default/app: '{"object":{"kind":"EndpointSlice","metadata":{"name":"app","namespace":"default","labels":{"kubernetes.io/service-name":"app"}},"addressType":"IPv4","ports":[{"name":"http","port":19002,"protocol":"TCP"}],"endpoints":[{"addresses":["10.213.0.4"],"conditions":{"ready":true}}]},"since":{"epoch":1798619225534,"sequence":1}}'
    GatewayClass//chancery: '{"object":{"kind":"GatewayClass","metadata":{"name":"chancery","namespace":""},"spec":{"controllerName":"chancery.dev/gateway-controller","parametersRef":{"group":"chancery.dev","kind":"Fleet","name":"shop"}}},"since":{"epoch":1798619225534,"sequence":5}}'
    Service/default/app: '{"object":{"kind":"Service","metadata":{"name":"app","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"TCP"}]}},"since":{"epoch":1798619225534,"sequence":2}}'
chancery:v1:{cluster:us}:accepted:since:
  hash:
    EndpointSlice/default/app: 1798619225534 1
    Service/default/app: 1798619225534 2
    ServiceExport/default/app: 1798619225534 3
    Fleet//shop: 1798619225534 4
    GatewayClass//chancery: 1798619225534 5
    Gateway/default/web: 1798619225534 6
    HTTPRoute/default/app: 1798619225534 7
chancery:v1:{cluster:us}:objects:all:
  hash:
    EndpointSlice/default/app: !!binary |-
      CAESEDA3YjkxMTlmNTQ0YThiMjY6BHNob3A=
    Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjE6BHNob3A=
    ServiceExport/default/app: !!binary |-
      CAESEDg2NDQyNjc2OTZjMWM4MmE=
    Fleet//shop: !!binary |-
      CAESEDQzYjU4MGVlNWVlZWIxZjA=
    GatewayClass//chancery: !!binary |-
      CAESEGU2YjhhYjZkNjBkYzZkYTk=
    Gateway/default/web: !!binary |-
      CAESEDNjMWUzN2ZhNzBmOWQ0NTM6BHNob3A=
    HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTY6BHNob3A=
chancery:v1:{cluster:us}:objects:all:version:
  string: "1798619228329"
chancery:v1:{cluster:us}:objects:certificates:version:
  string: "1798619226286"
chancery:v1:{cluster:us}:objects:cutovers:version:
  string: "1798619226286"
chancery:v1:{cluster:us}:objects:problems:version:
  string: "1798619226286"
chancery:v1:{cluster:us}:position:
  hash:
    epoch: "1798619225534"
    sequence: "7"
chancery:v1:{fleet:eu.default.annex}:head:stable:
  hash:
    weight: "4934"
    commit: !!binary |-
      CAEQgdK9sKw0Gg8KAmV1EgkI0sW9sKw0EB4iKAoGc2VjcmV0Eh4xNzk4NjE5MjI4NDE3LTBhNGNmYTUxZTUxYjQ2ZWIiKQoHY2x1c3RlchIeMTc5OD
      YxOTIyODQxNy1lMDI4OTYwMjdjNjlmMzU3IisKCWVuZHBvaW50cxIeMTc5ODYxOTIyODQxNy01MWYxZWE4N2JkYjU3MDBlIioKCGxpc3RlbmVyEh4x
      Nzk4NjE5MjI4NDE3LTQyZjVlNDFlYjZlNjA3ZDIiKAoGcm91dGVzEh4xNzk4NjE5MjI4NDE3LTM5NTdkMGMyNTVlNTQwYzMqZAoXZXUvU2VjcmV0L2
      RlZmF1bHQvdXNlcnMSEDE2ZTFkNDMyMTZmZjJlOTAaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYt
      MDEqagodZXUvQ29uZmlnTWFwL2RlZmF1bHQvYmFja2VuZHMSEGRjNzM4N2E0ZWVmMjZiOTQaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMD
      kwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqaQocZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBIQMGFhMTdjMTQzMjFlZTBhZBo3MDAtYWNiMDE5
      NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSprCh5ldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvcGxhaW4SEDNhNz
      ljMDQ2OGE1YTZkNGIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqbwoiZXUvRW5kcG9pbnRT
      bGljZS9kZWZhdWx0L2RhdGFncmFtcxIQNTNlZWI5MGRmY2UxOWE5Yho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMW
      RlZjc1YzdjNi0wMSpjChZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwEhBiMTI1NDA1ODBlYjg3M2YxGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZk
      YTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmUKGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhIQYjBmZjcwMGUzN2VhN2Q5Mxo3MDAtYWNiMDE5NW
      ExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSppChxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW1zEhBmM2IzNTJh
      YjE3OGQ5Yzg3GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKm4KIWV1L0JhY2tlbmRUTFNQb2
      xpY3kvZGVmYXVsdC9wbGFpbhIQM2Y4MjUxNGRlYjNkN2E4OBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1
      YzdjNi0wMSptCiBldS9UcmFmZmljUG9saWN5L2RlZmF1bHQvZ3VhcmRlZBIQOGJhZGM1NmE4MjhlM2NhYho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZW
      ZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpnChpldS9FbnZveVBhdGNoL2RlZmF1bHQvbWFyaxIQNTg4NTEyYTBlYmNhMzY2Yxo3MDAt
      YWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSplChhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXgSEDA3Nj
      VjYTIzOGY4MmU3YTQaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqagodZXUvSFRUUFJvdXRl
      L2RlZmF1bHQvdmVyaWZpZWQSEDE2OTc5NjE4NGFjNTdiMTYaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NW
      M3YzYtMDEqaQocZXUvSFRUUFJvdXRlL2RlZmF1bHQvZ3VhcmRlZBIQNDMxMDAzYTJlZmJkNWU4YRo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVm
      ZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpmChlldS9HUlBDUm91dGUvZGVmYXVsdC9ncnBjEhAxNjVhM2FiNmVmN2RiMTI3GjcwMC1hY2IwMT
      k1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmQKF2V1L1RDUFJvdXRlL2RlZmF1bHQvdGNwEhA2ZDhkZTNiMTcy
      OWZlZDliGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmQKF2V1L1VEUFJvdXRlL2RlZmF1bH
      QvdWRwEhBkMzRhYjUzM2JmMjJjN2MyGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmYKGWV1
      L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQSEDA1OGIzZmU1NzA3MjMxYTIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4Mj
      FkZWY3NWM3YzYtMDEqZgoZZXUvU2VjcmV0L2RlZmF1bHQvZGVsZXRlZBIQODIwN2MyZWZhM2I3YmFhMho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZj
      NzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSppChxldS9TZXJ2aWNlRXhwb3J0L2RlZmF1bHQvYXBwEhA4NjQ0MjY3Njk2YzFjODJhGjcwMC
      1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKlsKDmV1L0ZsZWV0Ly9zaG9wEhA0M2I1ODBlZTVlZWVi
      MWYwGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKlwKD2V1L0ZsZWV0Ly9hbm5leBIQMTJkZD
      c1MThkNWRhN2M3OBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpmChlldS9HYXRld2F5Q2xh
      c3MvL2NoYW5jZXJ5EhBlNmI4YWI2ZDYwZGM2ZGE5GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LT
      AxKmMKFmV1L0dhdGV3YXlDbGFzcy8vYW5uZXgSEDhjZTNkMGY2NTM5NTlmNGIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlk
      OWQ4MjFkZWY3NWM3YzYtMDEqYwoWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYhIQNDI4ZjYwNWExZWVlY2M5Yxo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZW
      ZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSplChhldS9IVFRQUm91dGUvZGVmYXVsdC9hcHASEGUzMjgxMzIwNWM4ZDBkMTYaNzAwLWFj
      YjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqZAoXZXUvVExTUm91dGUvZGVmYXVsdC90bHMSEGE2M2QxYj
      JjYmI4OWVhZGYaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqawoeZXUvVExTQ2VydGlmaWNh
      dGUvZGVmYXVsdC9hY21lEhBkNzBkZTViMDUxNzM2MDk0GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2
      M2LTAxKm4KIWV1L1RMU0NlcnRpZmljYXRlL2RlZmF1bHQvbWFuYWdlZBIQZTRkM2Q1ODE1Mzg4MGUxMBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZj
      NzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpmChlldS9TZWNyZXQvZGVmYXVsdC9tYW5hZ2VkEhBmNTNjYWI3MzEwYzU0MTZlGjcwMC0xYW
      QyMzZkMWNjODI0OWEzODk4M2M1YjU5YzQwNmE3Zi1iNjkwMTU2MGJkYmI5ZDU3LTAxMjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBm
      Yy04NWUxOGI4NTgzNzQ3MWQ2LTAxOSXFkPZgLHpC
    revision: "1798619228417"
chancery:v1:{fleet:eu.default.annex}:index:stable:
  hash:
    secret/_ca/eu/default/backends: 1798619228417-6e3389f4303102ec 8674c7c507412b98
    endpoints/eu/default/plain/80/http1: 1798619228417-6993e9cc7cf8c604 4f9662c5544091a3
    endpoints/eu/default/app/80/http1: 1798619228417-72f920bbe05b67ba b43f22d5f62932a5
    endpoints/eu/default/app/80/h2c: 1798619228417-e668123cc870e02a b99ff2769856337d
    endpoints/eu/default/app/80/tcp: 1798619228417-86d444029b319757 d1115885e33f7cd5
    endpoints/udp-port-8093: 1798619228417-9912a42cef60a5d3 f8defd8a99ac3b8c
    cluster/eu/default/plain/80/http1: 1798619228417-d979aef120fc881f 8f65ee011ab58680
    cluster/eu/default/app/80/http1: 1798619228417-9189a9107cb96a07 7ee7df85f41b49be
    cluster/eu/default/app/80/h2c: 1798619228417-4627e08517bc88d4 1ceacd85cc6e7b02
    cluster/eu/default/app/80/tcp: 1798619228417-923d547a91f11987 c45b9551b66568c4
    listener/port-8090: 1798619228417-62a3cb261307ed1a 7d8850af8490c125
    listener/port-8091: 1798619228417-6dc8e657e2a9e95e d40d2dbe3fcb6eee
    routes/port-8090: 1798619228417-47b9d6d6c974bbe7 703d95ede53cdce0
    cluster/udp-port-8093: 1798619228417-ecc66d3a151a488c ffc18f82a7ca18b6
    listener/udp-port-8093: 1798619228417-a093fc77e1fad4e7 539f30d15c7cc355
    secret/eu/default/managed: 1798619228417-072ae8d4f3753480 6430a5c617f6d448
    listener/port-8092: 1798619228417-1806d881bbcfea4d 31a7a3ba76584411
chancery:v1:{fleet:eu.default.annex}:log:stable:
  stream:
    1798619228417-0:
      previous: "0"
      commit: !!binary |-
        CAEQgdK9sKw0Gg8KAmV1EgkI0sW9sKw0EB4iKAoGc2VjcmV0Eh4xNzk4NjE5MjI4NDE3LTBhNGNmYTUxZTUxYjQ2ZWIiKQoHY2x1c3RlchIeMTc5
        ODYxOTIyODQxNy1lMDI4OTYwMjdjNjlmMzU3IisKCWVuZHBvaW50cxIeMTc5ODYxOTIyODQxNy01MWYxZWE4N2JkYjU3MDBlIioKCGxpc3RlbmVy
        Eh4xNzk4NjE5MjI4NDE3LTQyZjVlNDFlYjZlNjA3ZDIiKAoGcm91dGVzEh4xNzk4NjE5MjI4NDE3LTM5NTdkMGMyNTVlNTQwYzMqZAoXZXUvU2Vj
        cmV0L2RlZmF1bHQvdXNlcnMSEDE2ZTFkNDMyMTZmZjJlOTAaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3
        NWM3YzYtMDEqagodZXUvQ29uZmlnTWFwL2RlZmF1bHQvYmFja2VuZHMSEGRjNzM4N2E0ZWVmMjZiOTQaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2Vm
        Yzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqaQocZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBIQMGFhMTdjMTQzMjFlZTBhZBo3
        MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSprCh5ldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQv
        cGxhaW4SEDNhNzljMDQ2OGE1YTZkNGIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqbwoi
        ZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2RhdGFncmFtcxIQNTNlZWI5MGRmY2UxOWE5Yho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEw
        OTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpjChZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwEhBiMTI1NDA1ODBlYjg3M2YxGjcwMC1hY2IwMTk1YTFi
        Yzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmUKGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhIQYjBmZjcwMGUzN2Vh
        N2Q5Mxo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSppChxldS9TZXJ2aWNlL2RlZmF1bHQv
        ZGF0YWdyYW1zEhBmM2IzNTJhYjE3OGQ5Yzg3GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAx
        Km4KIWV1L0JhY2tlbmRUTFNQb2xpY3kvZGVmYXVsdC9wbGFpbhIQM2Y4MjUxNGRlYjNkN2E4OBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVm
        ZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSptCiBldS9UcmFmZmljUG9saWN5L2RlZmF1bHQvZ3VhcmRlZBIQOGJhZGM1NmE4MjhlM2NhYho3
        MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpnChpldS9FbnZveVBhdGNoL2RlZmF1bHQvbWFy
        axIQNTg4NTEyYTBlYmNhMzY2Yxo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSplChhldS9H
        YXRld2F5L2RlZmF1bHQvYW5uZXgSEDA3NjVjYTIzOGY4MmU3YTQaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFk
        ZWY3NWM3YzYtMDEqagodZXUvSFRUUFJvdXRlL2RlZmF1bHQvdmVyaWZpZWQSEDE2OTc5NjE4NGFjNTdiMTYaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4
        Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqaQocZXUvSFRUUFJvdXRlL2RlZmF1bHQvZ3VhcmRlZBIQNDMxMDAzYTJlZmJkNWU4
        YRo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpmChlldS9HUlBDUm91dGUvZGVmYXVsdC9n
        cnBjEhAxNjVhM2FiNmVmN2RiMTI3GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmQKF2V1
        L1RDUFJvdXRlL2RlZmF1bHQvdGNwEhA2ZDhkZTNiMTcyOWZlZDliGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIx
        ZGVmNzVjN2M2LTAxKmQKF2V1L1VEUFJvdXRlL2RlZmF1bHQvdWRwEhBkMzRhYjUzM2JmMjJjN2MyGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3
        NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmYKGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQSEDA1OGIzZmU1NzA3MjMxYTIaNzAwLWFj
        YjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqZgoZZXUvU2VjcmV0L2RlZmF1bHQvZGVsZXRlZBIQODIw
        N2MyZWZhM2I3YmFhMho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSppChxldS9TZXJ2aWNl
        RXhwb3J0L2RlZmF1bHQvYXBwEhA4NjQ0MjY3Njk2YzFjODJhGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVm
        NzVjN2M2LTAxKlsKDmV1L0ZsZWV0Ly9zaG9wEhA0M2I1ODBlZTVlZWViMWYwGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05
        ZDlkODIxZGVmNzVjN2M2LTAxKlwKD2V1L0ZsZWV0Ly9hbm5leBIQMTJkZDc1MThkNWRhN2M3OBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVm
        ZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpmChlldS9HYXRld2F5Q2xhc3MvL2NoYW5jZXJ5EhBlNmI4YWI2ZDYwZGM2ZGE5GjcwMC1hY2Iw
        MTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmMKFmV1L0dhdGV3YXlDbGFzcy8vYW5uZXgSEDhjZTNkMGY2
        NTM5NTlmNGIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqYwoWZXUvR2F0ZXdheS9kZWZh
        dWx0L3dlYhIQNDI4ZjYwNWExZWVlY2M5Yxo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpl
        ChhldS9IVFRQUm91dGUvZGVmYXVsdC9hcHASEGUzMjgxMzIwNWM4ZDBkMTYaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlk
        OWQ4MjFkZWY3NWM3YzYtMDEqZAoXZXUvVExTUm91dGUvZGVmYXVsdC90bHMSEGE2M2QxYjJjYmI4OWVhZGYaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4
        Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqawoeZXUvVExTQ2VydGlmaWNhdGUvZGVmYXVsdC9hY21lEhBkNzBkZTViMDUxNzM2
        MDk0GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKm4KIWV1L1RMU0NlcnRpZmljYXRlL2Rl
        ZmF1bHQvbWFuYWdlZBIQZTRkM2Q1ODE1Mzg4MGUxMBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1Yzdj
        Ni0wMSpmChlldS9TZWNyZXQvZGVmYXVsdC9tYW5hZ2VkEhBmNTNjYWI3MzEwYzU0MTZlGjcwMC0xYWQyMzZkMWNjODI0OWEzODk4M2M1YjU5YzQw
        NmE3Zi1iNjkwMTU2MGJkYmI5ZDU3LTAxMjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy04NWUxOGI4NTgzNzQ3MWQ2LTAxOSXF
        kPZgLHpC
      changes: '[["secret\/_ca\/eu\/default\/backends","1798619228417-6e3389f4303102ec
        8674c7c507412b98",""],["endpoints\/eu\/default\/plain\/80\/http1","1798619228417-6993e9cc7cf8c604
        4f9662c5544091a3",""],["endpoints\/eu\/default\/app\/80\/http1","1798619228417-72f920bbe05b67ba
        b43f22d5f62932a5",""],["endpoints\/eu\/default\/app\/80\/h2c","1798619228417-e668123cc870e02a
        b99ff2769856337d",""],["endpoints\/eu\/default\/app\/80\/tcp","1798619228417-86d444029b319757
        d1115885e33f7cd5",""],["endpoints\/udp-port-8093","1798619228417-9912a42cef60a5d3
        f8defd8a99ac3b8c",""],["cluster\/eu\/default\/plain\/80\/http1","1798619228417-d979aef120fc881f
        8f65ee011ab58680",""],["cluster\/eu\/default\/app\/80\/http1","1798619228417-9189a9107cb96a07
        7ee7df85f41b49be",""],["cluster\/eu\/default\/app\/80\/h2c","1798619228417-4627e08517bc88d4
        1ceacd85cc6e7b02",""],["cluster\/eu\/default\/app\/80\/tcp","1798619228417-923d547a91f11987
        c45b9551b66568c4",""],["listener\/port-8090","1798619228417-62a3cb261307ed1a
        7d8850af8490c125",""],["listener\/port-8091","1798619228417-6dc8e657e2a9e95e
        d40d2dbe3fcb6eee",""],["routes\/port-8090","1798619228417-47b9d6d6c974bbe7
        703d95ede53cdce0",""],["cluster\/udp-port-8093","1798619228417-ecc66d3a151a488c
        ffc18f82a7ca18b6",""],["listener\/udp-port-8093","1798619228417-a093fc77e1fad4e7
        539f30d15c7cc355",""],["secret\/eu\/default\/managed","1798619228417-072ae8d4f3753480
        6430a5c617f6d448",""],["listener\/port-8092","1798619228417-1806d881bbcfea4d 31a7a3ba76584411",""]]'
      weight: "4934"
chancery:v1:{fleet:eu.default.annex}:owner:
  string: reserved for builders that know TrafficPolicy
chancery:v1:{fleet:eu.default.annex}:reach:
  hash:
    eu/HTTPRoute/default/guarded: !!binary |-
      CAESEDQzMTAwM2EyZWZiZDVlOGEYgdK9sKw0IhByb3V0ZXMvcG9ydC04MDkwKp0BCAESHGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2d1YXJkZWQaEGV1Lm
      RlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSe7lLvZgLHpCUQAAAACAsTFAWQYBMPZgLHpCYSXF
      kPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    eu/EnvoyPatch/default/mark: !!binary |-
      CAESEDU4ODUxMmEwZWJjYTM2NmMYgdK9sKw0IhByb3V0ZXMvcG9ydC04MDkwKpsBCAESGmV1L0Vudm95UGF0Y2gvZGVmYXVsdC9tYXJrGhBldS5kZW
      ZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6QklBni72YCx6QlEAAAAAIOU1QFmT/C/2YCx6QmElxZD2
      YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/EndpointSlice/default/datagrams: !!binary |-
      CAESEDUzZWViOTBkZmNlMTlhOWIYgdK9sKw0IhdlbmRwb2ludHMvdWRwLXBvcnQtODA5MyqjAQgBEiJldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvZG
      F0YWdyYW1zGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6QkkLjS72YCx6QlEAAAAAQK0k
      QFl1Mi/2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/Service/default/datagrams: !!binary |-
      CAESEGYzYjM1MmFiMTc4ZDljODcYgdK9sKw0IhdlbmRwb2ludHMvdWRwLXBvcnQtODA5MyqdAQgBEhxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW
      1zGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6QkmvkS72YCx6QlEAAAAAYPIkQFlCOS/2
      YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/Gateway/default/annex: !!binary |-
      CAESEDA3NjVjYTIzOGY4MmU3YTQYgdK9sKw0IhJsaXN0ZW5lci9wb3J0LTgwOTAiEmxpc3RlbmVyL3BvcnQtODA5MSIQcm91dGVzL3BvcnQtODA5MC
      IVY2x1c3Rlci91ZHAtcG9ydC04MDkzIhZsaXN0ZW5lci91ZHAtcG9ydC04MDkzIhJsaXN0ZW5lci9wb3J0LTgwOTIqmQEIARIYZXUvR2F0ZXdheS9k
      ZWZhdWx0L2FubmV4GhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6QknO4C72YCx6QlEAAA
      AAQOIxQFny/i/2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/EndpointSlice/default/plain: !!binary |-
      CAESEDNhNzljMDQ2OGE1YTZkNGIYgdK9sKw0IiNlbmRwb2ludHMvZXUvZGVmYXVsdC9wbGFpbi84MC9odHRwMSqfAQgBEh5ldS9FbmRwb2ludFNsaW
      NlL2RlZmF1bHQvcGxhaW4aEGV1LmRlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSaiLLvZgLHpC
      UQAAAAAAtyRAWWAxL/ZgLHpCYSXFkPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    eu/EndpointSlice/default/app: !!binary |-
      CAESEDBhYTE3YzE0MzIxZWUwYWQYgdK9sKw0IiFlbmRwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiH2VuZHBvaW50cy9ldS9kZWZhdWx0L2
      FwcC84MC9oMmMiH2VuZHBvaW50cy9ldS9kZWZhdWx0L2FwcC84MC90Y3AqnQEIARIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBoQZXUuZGVm
      YXVsdC5hbm5leCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmNB1Uy89WAsekJJdYku9mAsekJRAAAAAKC9JEBZYi8v9mAsekJhJcWQ9m
      AsekJpsiGT9mAsekJxAAAAAAByAUB4gdK9sKw0iAEB
    eu/Secret/default/users: !!binary |-
      CAESEDViYjVlYTVlNDE2ZjJiYjIYgdK9sKw0IhByb3V0ZXMvcG9ydC04MDkwKpgBCAESF2V1L1NlY3JldC9kZWZhdWx0L3VzZXJzGhBldS5kZWZhdW
      x0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6QkkJgy72YCx6QlEAAAAA4AglQFlQKy/2YCx6QmElxZD2YCx6
      QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/TLSRoute/default/tls: !!binary |-
      CAESEGE2M2QxYjJjYmI4OWVhZGYYgdK9sKw0IhJsaXN0ZW5lci9wb3J0LTgwOTIqmAEIARIXZXUvVExTUm91dGUvZGVmYXVsdC90bHMaEGV1LmRlZm
      F1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSVPnLvZgLHpCUQAAAAAwkTJAWWYQMPZgLHpCYSXFkPZg
      LHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    eu/TrafficPolicy/default/guarded: !!binary |-
      CAESEDhiYWRjNTZhODI4ZTNjYWIYgdK9sKw0IhByb3V0ZXMvcG9ydC04MDkwKqEBCAESIGV1L1RyYWZmaWNQb2xpY3kvZGVmYXVsdC9ndWFyZGVkGh
      BldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6QkmbnS72YCx6QlEAAAAAEJk1QFks9y/2YCx6
      QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/HTTPRoute/default/verified: !!binary |-
      CAESEDE2OTc5NjE4NGFjNTdiMTYYgdK9sKw0IhByb3V0ZXMvcG9ydC04MDkwKp4BCAESHWV1L0hUVFBSb3V0ZS9kZWZhdWx0L3ZlcmlmaWVkGhBldS
      5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6QkmX4y72YCx6QlEAAAAA4MsxQFlVADD2YCx6QmEl
      xZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjEYgdK9sKw0IiFlbmRwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiH2VuZHBvaW50cy9ldS9kZWZhdWx0L2
      FwcC84MC9oMmMiH2VuZHBvaW50cy9ldS9kZWZhdWx0L2FwcC84MC90Y3AiH2NsdXN0ZXIvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiHWNsdXN0ZXIv
      ZXUvZGVmYXVsdC9hcHAvODAvaDJjIh1jbHVzdGVyL2V1L2RlZmF1bHQvYXBwLzgwL3RjcCqXAQgBEhZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwGhBldS
      5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6Qkn9jS72YCx6QlEAAAAAAKkkQFlFMy/2YCx6QmEl
      xZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/Service/default/plain: !!binary |-
      CAESEGIwZmY3MDBlMzdlYTdkOTMYgdK9sKw0IiNlbmRwb2ludHMvZXUvZGVmYXVsdC9wbGFpbi84MC9odHRwMSIhY2x1c3Rlci9ldS9kZWZhdWx0L3
      BsYWluLzgwL2h0dHAxKpkBCAESGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhoQZXUuZGVmYXVsdC5hbm5leCogYWNiMDE5NWExYmM4NDYzNzhjZWZj
      NzVmZGEwOTAwZmNB1Uy89WAsekJJ348u9mAsekJRAAAAAED2JEBZkTcv9mAsekJhJcWQ9mAsekJpsiGT9mAsekJxAAAAAAByAUB4gdK9sKw0iAEB
    eu/ConfigMap/default/backends: !!binary |-
      CAESEGRjNzM4N2E0ZWVmMjZiOTQYgdK9sKw0Ih5zZWNyZXQvX2NhL2V1L2RlZmF1bHQvYmFja2VuZHMqngEIARIdZXUvQ29uZmlnTWFwL2RlZmF1bH
      QvYmFja2VuZHMaEGV1LmRlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCScuGLvZgLHpCUQAAAABg
      0iRAWV4tL/ZgLHpCYSXFkPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    eu/BackendTLSPolicy/default/plain: !!binary |-
      CAESEDNmODI1MTRkZWIzZDdhODgYgdK9sKw0IiFjbHVzdGVyL2V1L2RlZmF1bHQvcGxhaW4vODAvaHR0cDEqogEIARIhZXUvQmFja2VuZFRMU1BvbG
      ljeS9kZWZhdWx0L3BsYWluGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6QklXli72YCx6
      QlEAAAAAoLIkQFnsOy/2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    eu/UDPRoute/default/udp: !!binary |-
      CAESEGQzNGFiNTMzYmYyMmM3YzIYgdK9sKw0IhdlbmRwb2ludHMvdWRwLXBvcnQtODA5MyqYAQgBEhdldS9VRFBSb3V0ZS9kZWZhdWx0L3VkcBoQZX
      UuZGVmYXVsdC5hbm5leCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmNB1Uy89WAsekJJUegu9mAsekJRAAAAAJDAMkBZWhQw9mAsekJh
      JcWQ9mAsekJpsiGT9mAsekJxAAAAAAByAUB4gdK9sKw0iAEB
    eu/GRPCRoute/default/grpc: !!binary |-
      CAESEDE2NWEzYWI2ZWY3ZGIxMjcYgdK9sKw0IhByb3V0ZXMvcG9ydC04MDkwKpoBCAESGWV1L0dSUENSb3V0ZS9kZWZhdWx0L2dycGMaEGV1LmRlZm
      F1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSbfmLvZgLHpCUQAAAACAZzJAWS8NMPZgLHpCYSXFkPZg
      LHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    eu/TCPRoute/default/tcp: !!binary |-
      CAESEDZkOGRlM2IxNzI5ZmVkOWIYgdK9sKw0IhJsaXN0ZW5lci9wb3J0LTgwOTEqmAEIARIXZXUvVENQUm91dGUvZGVmYXVsdC90Y3AaEGV1LmRlZm
      F1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSdfnLvZgLHpCUQAAAADAuDJAWWMTMPZgLHpCYSXFkPZg
      LHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    eu/Secret/default/managed: !!binary |-
      CAESEGI4Yjg5NTlkNDJmZDdlZjMYgdK9sKw0IhlzZWNyZXQvZXUvZGVmYXVsdC9tYW5hZ2VkKrkBCAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZW
      QaEGV1LmRlZmF1bHQuYW5uZXgqIDFhZDIzNmQxY2M4MjQ5YTM4OTgzYzViNTljNDA2YTdmMiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBm
      Y0G+X272YCx6QkmTDHH2YCx6QlEADIiCWbMOQFl/aIz2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDQ=
chancery:v1:{fleet:eu.default.annex}:reach:version:
  string: "1798619229402"
chancery:v1:{fleet:eu.default.annex}:resources:
  hash:
    1ceacd85cc6e7b02: !!binary |-
      CAES2wEKFWV1L2RlZmF1bHQvYXBwLzgwL2gyYxADGggKBhoAIgAwAiICCAUqBAiAgAIwAVIaChgSBgj/////DxoGCP////8PIgYI/////w+iAowBCj
      ZlbnZveS5leHRlbnNpb25zLnVwc3RyZWFtcy5odHRwLnYzLkh0dHBQcm90b2NvbE9wdGlvbnMSUgpKdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5l
      eHRlbnNpb25zLnVwc3RyZWFtcy5odHRwLnYzLkh0dHBQcm90b2NvbE9wdGlvbnMSBBoCEgAaH2VuZHBvaW50cy9ldS9kZWZhdWx0L2FwcC84MC9oMm
      MiFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    d40d2dbe3fcb6eee: !!binary |-
      CAESrAEKCXBvcnQtODA5MRIOCgwSBzAuMC4wLjAYmz8qBAiAgAIaiAEaewoDdGNwInQKSnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW5zaW
      9ucy5maWx0ZXJzLm5ldHdvcmsudGNwX3Byb3h5LnYzLlRjcFByb3h5EiYKCXBvcnQtODA5MRIVZXUvZGVmYXVsdC9hcHAvODAvdGNwOgIIAzoJcG9y
      dC04MDkxGh1jbHVzdGVyL2V1L2RlZmF1bHQvYXBwLzgwL3RjcCIYZXUvR2F0ZXdheS9kZWZhdWx0L2FubmV4IhdldS9UQ1BSb3V0ZS9kZWZhdWx0L3
      RjcA==
    4f9662c5544091a3: !!binary |-
      CAESNQoZZXUvZGVmYXVsdC9wbGFpbi84MC9odHRwMRIYEhYKFAoSChASCjEwLjIxMy4wLjMYuZQBIh5ldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvcG
      xhaW4iGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbg==
    b43f22d5f62932a5: !!binary |-
      CAESMwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDESGBIWChQKEgoQEgoxMC4yMTMuMC4zGLmUASIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcC
      IWZXUvU2VydmljZS9kZWZhdWx0L2FwcA==
    7ee7df85f41b49be: !!binary |-
      CAESTQoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSGgoYEgYI/////w8aBgj/////DyIGCP////8PGiFlbm
      Rwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    539f30d15c7cc355: !!binary |-
      CAESiQIKDXVkcC1wb3J0LTgwOTMSEAoOCAESBzAuMC4wLjAYnT9K0wEKA3VkcBrLAQpMdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb2
      5zLmZpbHRlcnMudWRwLnVkcF9wcm94eS52My5VZHBQcm94eUNvbmZpZxJ7Cg11ZHAtcG9ydC04MDkzMgUKAwioRkpjGmESXwoFcm91dGUSVgpDdHlw
      ZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLmZpbHRlcnMudWRwLnVkcF9wcm94eS52My5Sb3V0ZRIPCg11ZHAtcG9ydC04MDkzagYYCi
      ABMAGSAQcqBQoDCKhGGhVjbHVzdGVyL3VkcC1wb3J0LTgwOTMiGGV1L0dhdGV3YXkvZGVmYXVsdC9hbm5leA==
    b99ff2769856337d: !!binary |-
      CAESMQoVZXUvZGVmYXVsdC9hcHAvODAvaDJjEhgSFgoUChIKEBIKMTAuMjEzLjAuMxi5lAEiHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAiFm
      V1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    7d8850af8490c125: !!binary |-
      CAESzQMKCXBvcnQtODA5MBIOCgwSBzAuMC4wLjAYmj8qBAiAgAIaqQMamwMKBGh0dHAikgMKZXR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW
      5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyEqgCEglwb3J0LTgwOTAa
      EwoGGgAiADACEglwb3J0LTgwOTAqagoNcm91dGUtZmlsdGVycyJVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy
      5odHRwLmZpbHRlcl9jaGFpbi52My5GaWx0ZXJDaGFpbkNvbmZpZzABOAEqUgoGcm91dGVyIkgKQnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0
      ZW5zaW9ucy5maWx0ZXJzLmh0dHAucm91dGVyLnYzLlJvdXRlchICIAFCChABWgYSBFRMUy9KEhICCGQaBAiAgAQiBAiAgEAoAXICCAG6AQsKCXdlYn
      NvY2tldPIBAggBiAIBkAICygICCDzoAgH4AgE6CXBvcnQtODA5MBoQcm91dGVzL3BvcnQtODA5MCIYZXUvR2F0ZXdheS9kZWZhdWx0L2FubmV4
    8674c7c507412b98: !!binary |-
      CAESqAQKF19jYS9ldS9kZWZhdWx0L2JhY2tlbmRzIowECokEGoYELS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJVakNCK2FBREFnRUNBZ3
      dWUUlsTWI5WW5mUjhrNCtBd0NnWUlLb1pJemowRUF3SXdHekVaTUJjR0ExVUUKQXhNUVEyaGhibU5sY25rZ2RHVnpkQ0JEUVRBZUZ3MHhOekF4TURF
      d09ESTJOVFphRncwek5qRXlNamN3T0RJMgpOVFphTUJzeEdUQVhCZ05WQkFNVEVFTm9ZVzVqWlhKNUlIUmxjM1FnUTBFd1dUQVRCZ2NxaGtqT1BRSU
      JCZ2dxCmhrak9QUU1CQndOQ0FBUnBGT3pTTXR6UGFwZ1gyQlcyYnU3bVVraENxTEVrZENNZWp6V3dtdm1DVUdiRTdxMzkKZXUrNHBmWUVVWUFhNU1S
      QjFjMWJLZ1JhL00wNUtWMWhPWHRNb3lNd0lUQVBCZ05WSFJNQkFmOEVCVEFEQVFILwpNQTRHQTFVZER3RUIvd1FFQXdJQ0JEQUtCZ2dxaGtqT1BRUU
      RBZ05JQURCRkFpRUFva1FlQkwyRXNKWUdyZjUvCjN0YjFRTUZBa1RYUHF3QmppV08wSTE5VkcwMENJSC9BUGh1V2MzWUsxWjBWS25Fc1hXbUNuUElU
      RWwydXUybXMKRWppNnBrNGwKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQoiHWV1L0NvbmZpZ01hcC9kZWZhdWx0L2JhY2tlbmRz
    6430a5c617f6d448: !!binary |-
      CAES6gUKEmV1L2RlZmF1bHQvbWFuYWdlZBLTBQrQBRrNBS0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCNURDQ0FZcWdBd0lCQWdJUVpsdk
      R1bXMzbDk5LzZhR2RFeEtRSWpBS0JnZ3Foa2pPUFFRREFqQXZNUzB3Ckt3WURWUVFERXlSRGFHRnVZMlZ5ZVNBMlkyWTROMlV3WmlCa1pXWmhkV3gw
      TDIxaGJtRm5aV1F0WTJFd0hoY04KTWpZeE1qTXdNRGd5TWpBNFdoY05ORE13TmpBME1EZ3lOekE0V2pBZk1SMHdHd1lEVlFRREV4UnRZVzVoWjJWaw
      pMbVY0WVcxd2JHVXVkR1Z6ZERCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkZyVExYRUQxdXNPCmIybkpRM093czVaU2g1ZXJmM21x
      ZjRTVlJCc3cyQXowdCtmNEM3SHkxTENsdVdZS3VsWHczbktkL0thSUtrZGMKRTZPVGFGSXZDL1NqZ1pjd2daUXdEQVlEVlIwVEFRSC9CQUl3QURBT0
      JnTlZIUThCQWY4RUJBTUNCNEF3RXdZRApWUjBsQkF3d0NnWUlLd1lCQlFVSEF3RXdId1lEVlIwUkJCZ3dGb0lVYldGdVlXZGxaQzVsZUdGdGNHeGxM
      blJsCmMzUXdIUVlEVlIwT0JCWUVGQW9yQytrVyt3QmJnS3ZiREo1eFU5aGNSZHZCTUI4R0ExVWRJd1FZTUJhQUZQY0oKbllnZUF5WmZzcERKNjd1aU
      hESWpBKzU0TUFvR0NDcUdTTTQ5QkFNQ0EwZ0FNRVVDSUNHWmRVZmtYZFhlaGpKUQplbVR5MzBQb2tOQVFwS0Zycm5DS1VnNlY4WkJvQWlFQXV6OUZX
      VmdXa0ZrMGY2ME1tN3U1eHZaclhXZldGbFU5ClBjS2VwMmI1RVhJPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiIZZXUvU2VjcmV0L2RlZmF1bH
      QvbWFuYWdlZCrWBQordUd5ZnVHZVlfV2VvWDFvdzlSVktLYUdBYmY0SlNIUzcxd1BSVHc3ZDF2OBKmBWV5SmhiR2NpT2lKRlEwUklMVVZUSWl3aVpX
      NWpJam9pUVRJMU5rZERUU0lzSW10cFpDSTZJblZIZVdaMVIyVlpYMWRsYjFneGIzYzVVbFpMUzJGSFFXSm1ORXBUU0ZNM01YZFFVbFIzTjJReGRqZ2
      lMQ0ptYjNKdFlYUWlPakVzSW1Oc2RYTjBaWElpT2lKbGRTSXNJbTVoYldWemNHRmpaU0k2SW1SbFptRjFiSFFpTENKdVlXMWxJam9pYldGdVlXZGxa
      Q0lzSW1Wd2F5STZleUo0SWpvaVJrMVlSRkUwYVhCTFJHUkRNbWhoUms5cU1rVnpTSFZWVkZSbFFrd3phbWg1TVVNMVpXRnhhRmN6V1NJc0ltTnlkaU
      k2SWxneU5UVXhPU0lzSW10MGVTSTZJazlMVUNKOWZRLi4yNUFBcDJFZTF4N0szeWdGLm9aWm8tWWdPbXN6aVEzYkQ5RUNVMVJEcUxyMTVjXzM3cnRJ
      M1l3NGVVcDhFTTBNX1pHd05PVy1jTzRFN3JGcS1uaTJjOHVrSmFsVzY0Y1d1TE5UM0stLUhFLUtycGR2bkhvNzdoMW5uWGJMMTBTNnVCNmI3ZDNqNm
      tEMG9WWlRQa2JFbWtrYlk3c2Z6QkZ5VjJGampjb09GdlR2WllLREg4WmZ0b2dWUGJJdDNNZGVLWHVkMHczcEgzVzB4ODg2a2N3eWRlVVBKQllqcG91
      QXlsOEpoa1gzOWgyb0dWVVc4LTZFWTFVc0swVGc5RjVJVWdYSUpnN3RSMnZIV0ZINE5uZF9YZFFvR1Z3QUV0OFo2UGJQSktVN1hObzZGN01wcDJxLV
      RlVUNmZ1ZkRjN4aXBnZm56dGlabEhQZ0x2UDlzUmcuTVktVWUzN1BLbkRtU2V4TGJ0TVF5UQ==
    ffc18f82a7ca18b6: !!binary |-
      CAESJQoNdWRwLXBvcnQtODA5MxADGggKBhoAIgAwAlIICgYSBAiAgAEaF2VuZHBvaW50cy91ZHAtcG9ydC04MDkzIhhldS9HYXRld2F5L2RlZmF1bH
      QvYW5uZXg=
    8f65ee011ab58680: !!binary |-
      CAEShgIKGWV1L2RlZmF1bHQvcGxhaW4vODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSGgoYEgYI/////w8aBgj/////DyIGCP////8Pwg
      GzAQoDdGxzGqsBClB0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlVwc3RyZWFtVGxz
      Q29udGV4dBJXCkkKBAgDEAQiCGh0dHAvMS4xQjcKEnoQCAISDAoKcGxhaW4udGVzdBIhChdfY2EvZXUvZGVmYXVsdC9iYWNrZW5kcxIGGgAiADACEg
      pwbGFpbi50ZXN0GiNlbmRwb2ludHMvZXUvZGVmYXVsdC9wbGFpbi84MC9odHRwMRoec2VjcmV0L19jYS9ldS9kZWZhdWx0L2JhY2tlbmRzIiFldS9C
      YWNrZW5kVExTUG9saWN5L2RlZmF1bHQvcGxhaW4iGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbg==
    f8defd8a99ac3b8c: !!binary |-
      CAESLwoNdWRwLXBvcnQtODA5MxIeEhwKFAoSChASCjEwLjIxMy4wLjMYuZQBIgQIwIQ9IiJldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvZGF0YWdyYW
      1zIhxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW1zIhdldS9VRFBSb3V0ZS9kZWZhdWx0L3VkcA==
    703d95ede53cdce0: !!binary |-
      CAES+AkKCXBvcnQtODA5MBJdCglncnBjLnRlc3QSCWdycGMudGVzdBpFCgMKAS8SHAoVZXUvZGVmYXVsdC9hcHAvODAvaDJjQgDCAQByIGV1L0dSUE
      NSb3V0ZS9kZWZhdWx0L2dycGMvcnVsZS8wEoEICgxndWFyZGVkLnRlc3QSDGd1YXJkZWQudGVzdBq1BAoDCgEvEhsKF2V1L2RlZmF1bHQvYXBwLzgw
      L2h0dHAxQgAiSApGChFjaGFuY2VyeS5wb2xpY2llcxIxCi8KIGV1L1RyYWZmaWNQb2xpY3kvZGVmYXVsdC9ndWFyZGVkEgsaCWJhc2ljQXV0aGqhAw
      oNcm91dGUtZmlsdGVycxKPAwo2dHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5jb25maWcucm91dGUudjMuRmlsdGVyQ29uZmlnEtQCCtECClt0eXBl
      Lmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmZpbHRlcl9jaGFpbi52My5GaWx0ZXJDaGFpbkNvbmZpZ1BlclJvdX
      RlEvEBCu4BCnEKG2Jhc2ljLWF1dGgvMjljOGVlZWE1NzdkODE4NBJSCkl0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVy
      cy5odHRwLmJhc2ljX2F1dGgudjMuQmFzaWNBdXRoEgUKAxoBIwp5CgtjcmVkZW50aWFscxJqClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dG
      Vuc2lvbnMuZmlsdGVycy5odHRwLmhlYWRlcl9tdXRhdGlvbi52My5IZWFkZXJNdXRhdGlvbhITChEKDwoNYXV0aG9yaXphdGlvbnIjZXUvSFRUUFJv
      dXRlL2RlZmF1bHQvZ3VhcmRlZC9ydWxlLzB6qgMKG2Jhc2ljLWF1dGgvMjljOGVlZWE1NzdkODE4NBKKAwpRdHlwZS5nb29nbGVhcGlzLmNvbS9lbn
      ZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5iYXNpY19hdXRoLnYzLkJhc2ljQXV0aFBlclJvdXRlErQCCqUCEiD/////////////////////MDEz
      OGIyNTk5Mjc0MWNiMxqAAgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCg
      oKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoK
      CgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCg
      oKCgoKCgoKCgoKCgoKCgoSClJlc3RyaWN0ZWQSagoNdmVyaWZpZWQudGVzdBINdmVyaWZpZWQudGVzdBpKCgMKAS8SHQoZZXUvZGVmYXVsdC9wbGFp
      bi84MC9odHRwMUIAciRldS9IVFRQUm91dGUvZGVmYXVsdC92ZXJpZmllZC9ydWxlLzASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzcAEaHWNsdX
      N0ZXIvZXUvZGVmYXVsdC9hcHAvODAvaDJjGh9jbHVzdGVyL2V1L2RlZmF1bHQvYXBwLzgwL2h0dHAxGiFjbHVzdGVyL2V1L2RlZmF1bHQvcGxhaW4v
      ODAvaHR0cDEiGmV1L0Vudm95UGF0Y2gvZGVmYXVsdC9tYXJrIhlldS9HUlBDUm91dGUvZGVmYXVsdC9ncnBjIhhldS9HYXRld2F5L2RlZmF1bHQvYW
      5uZXgiHGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2d1YXJkZWQiHWV1L0hUVFBSb3V0ZS9kZWZhdWx0L3ZlcmlmaWVkIhdldS9TZWNyZXQvZGVmYXVsdC91
      c2VycyIgZXUvVHJhZmZpY1BvbGljeS9kZWZhdWx0L2d1YXJkZWQ6hQQKEDAxMzhiMjU5OTI3NDFjYjMSEGV1L2RlZmF1bHQvdXNlcnMaBGF1dGgggA
      IqK3VHeWZ1R2VZX1dlb1gxb3c5UlZLS2FHQWJmNEpTSFM3MXdQUlR3N2QxdjgyqANleUpoYkdjaU9pSkZRMFJJTFVWVElpd2laVzVqSWpvaVFUSTFO
      a2REVFNJc0ltdHBaQ0k2SW5WSGVXWjFSMlZaWDFkbGIxZ3hiM2M1VWxaTFMyRkhRV0ptTkVwVFNGTTNNWGRRVWxSM04yUXhkamdpTENKbWIzSnRZWF
      FpT2pFc0ltTnNkWE4wWlhJaU9pSmxkU0lzSW01aGJXVnpjR0ZqWlNJNkltUmxabUYxYkhRaUxDSnVZVzFsSWpvaWRYTmxjbk1pTENKbGJuUnllU0k2
      SW1GMWRHZ2lMQ0psY0dzaU9uc2llQ0k2SWtVM1VWODJUbFUyUjBacVZYbHZja053WkhkNFRFUnRXQzF0V0RKak5tRlNaMFV0ZDNkeFZHYzJVV3NpTE
      NKamNuWWlPaUpZTWpVMU1Ua2lMQ0pyZEhraU9pSlBTMUFpZlgwLi5HVjd1VlMtTVpKUGt4NEtwLlJBSjBVRkNwS0VieElVUzNTY1lORDN1VDA3N0lq
      ZHhmZXEzRHo4NEFnZVhMd3VBb19ndy5ETGtUbzNKN2RPZWVUaVQ4bG1YRzJB
    d1115885e33f7cd5: !!binary |-
      CAESMQoVZXUvZGVmYXVsdC9hcHAvODAvdGNwEhgSFgoUChIKEBIKMTAuMjEzLjAuMxi5lAEiHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAiFm
      V1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    31a7a3ba76584411: !!binary |-
      CAES1AMKCXBvcnQtODA5MhIOCgwSBzAuMC4wLjAYnD8qBAiAgAJKZgoNdGxzLWluc3BlY3RvchpVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95Lm
      V4dGVuc2lvbnMuZmlsdGVycy5saXN0ZW5lci50bHNfaW5zcGVjdG9yLnYzLlRsc0luc3BlY3RvchrIAgobSgN0bHNaFG1hbmFnZWQuZXhhbXBsZS50
      ZXN0GoUBCgN0Y3AifgpKdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay50Y3BfcHJveHkudjMuVGNwUH
      JveHkSMAoJcG9ydC04MDkyEhVldS9kZWZhdWx0L2FwcC84MC90Y3A6AggDqAECsgEECICAAjJ9CgN0bHMadgpSdHlwZS5nb29nbGVhcGlzLmNvbS9l
      bnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5Eb3duc3RyZWFtVGxzQ29udGV4dBIgCh4yHAoSZXUvZGVmYXVsdC9tYW5hZ2
      VkEgYaACIAMAI6HnBvcnQtODA5Mi9tYW5hZ2VkLmV4YW1wbGUudGVzdEoCCB4aHWNsdXN0ZXIvZXUvZGVmYXVsdC9hcHAvODAvdGNwGhlzZWNyZXQv
      ZXUvZGVmYXVsdC9tYW5hZ2VkIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXgiF2V1L1RMU1JvdXRlL2RlZmF1bHQvdGxz
    c45b9551b66568c4: !!binary |-
      CAESSwoVZXUvZGVmYXVsdC9hcHAvODAvdGNwEAMaCAoGGgAiADACIgIIBSoECICAAjABUhoKGBIGCP////8PGgYI/////w8iBgj/////DxofZW5kcG
      9pbnRzL2V1L2RlZmF1bHQvYXBwLzgwL3RjcCIWZXUvU2VydmljZS9kZWZhdWx0L2FwcA==
chancery:v1:{fleet:eu.default.annex}:uses:
  hash:
    8674c7c507412b98: "1"
    4f9662c5544091a3: "1"
    b43f22d5f62932a5: "1"
    b99ff2769856337d: "1"
    d1115885e33f7cd5: "1"
    f8defd8a99ac3b8c: "1"
    8f65ee011ab58680: "1"
    7ee7df85f41b49be: "1"
    1ceacd85cc6e7b02: "1"
    c45b9551b66568c4: "1"
    7d8850af8490c125: "1"
    d40d2dbe3fcb6eee: "1"
    703d95ede53cdce0: "1"
    ffc18f82a7ca18b6: "1"
    539f30d15c7cc355: "1"
    6430a5c617f6d448: "1"
    31a7a3ba76584411: "1"
chancery:v1:{fleet:shop}:head:stable:
  hash:
    weight: "4632"
    commit: !!binary |-
      CAEQptK9sKw0Gg8KAmV1EgkI0sW9sKw0EB4aDwoCdXMSCQi+u72wrDQQByIoCgZzZWNyZXQSHjE3OTg2MTkyMjg0NTQtZjI2OWYxNDA3ODQyNzBlYS
      IpCgdjbHVzdGVyEh4xNzk4NjE5MjI4NDU0LWVmNTE3ZTAxNzljOWJhNGYiKwoJZW5kcG9pbnRzEh4xNzk4NjE5MjI4NDU0LWZhMTFiMTdkYWUzNjI1
      YTkiKgoIbGlzdGVuZXISHjE3OTg2MTkyMjg0NTQtYzI0ZGFjN2RmNzA3OWNhYiIoCgZyb3V0ZXMSHjE3OTg2MTkyMjg0NTQtMzdmZmJlMDU2MmQxOG
      ViNipmChlldS9TZWNyZXQvZGVmYXVsdC9yZWZ1c2VkEhAwNThiM2ZlNTcwNzIzMWEyGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBm
      Yy05ZDlkODIxZGVmNzVjN2M2LTAxKmYKGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQSEDgyMDdjMmVmYTNiN2JhYTIaNzAwLWFjYjAxOTVhMWJjOD
      Q2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqaQocZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBIQMGFhMTdjMTQzMjFl
      ZTBhZBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpjChZldS9TZXJ2aWNlL2RlZmF1bHQvYX
      BwEhBiMTI1NDA1ODBlYjg3M2YxGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmMKFmV1L0dh
      dGV3YXkvZGVmYXVsdC93ZWISEDQyOGY2MDVhMWVlZWNjOWMaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NW
      M3YzYtMDEqZQoYZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwEhBlMzI4MTMyMDVjOGQwZDE2GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5
      MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmQKF2V1L1NlY3JldC9kZWZhdWx0L3VzZXJzEhAxNmUxZDQzMjE2ZmYyZTkwGjcwMC1hY2IwMTk1YTFiYz
      g0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmoKHWV1L0NvbmZpZ01hcC9kZWZhdWx0L2JhY2tlbmRzEhBkYzczODdhNGVl
      ZjI2Yjk0GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmsKHmV1L0VuZHBvaW50U2xpY2UvZG
      VmYXVsdC9wbGFpbhIQM2E3OWMwNDY4YTVhNmQ0Yho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0w
      MSpvCiJldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvZGF0YWdyYW1zEhA1M2VlYjkwZGZjZTE5YTliGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NW
      ZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmUKGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhIQYjBmZjcwMGUzN2VhN2Q5Mxo3MDAtYWNiMDE5
      NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSppChxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW1zEhBmM2IzNT
      JhYjE3OGQ5Yzg3GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmkKHGV1L1NlcnZpY2VFeHBv
      cnQvZGVmYXVsdC9hcHASEDg2NDQyNjc2OTZjMWM4MmEaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3Yz
      YtMDEqbgohZXUvQmFja2VuZFRMU1BvbGljeS9kZWZhdWx0L3BsYWluEhAzZjgyNTE0ZGViM2Q3YTg4GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3
      NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKlsKDmV1L0ZsZWV0Ly9zaG9wEhA0M2I1ODBlZTVlZWViMWYwGjcwMC1hY2IwMTk1YTFiYzg0Nj
      M3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKlwKD2V1L0ZsZWV0Ly9hbm5leBIQMTJkZDc1MThkNWRhN2M3OBo3MDAtYWNiMDE5
      NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpmChlldS9HYXRld2F5Q2xhc3MvL2NoYW5jZXJ5EhBlNmI4YWI2ZD
      YwZGM2ZGE5GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmMKFmV1L0dhdGV3YXlDbGFzcy8v
      YW5uZXgSEDhjZTNkMGY2NTM5NTlmNGIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqbQogZX
      UvVHJhZmZpY1BvbGljeS9kZWZhdWx0L2d1YXJkZWQSEDhiYWRjNTZhODI4ZTNjYWIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZj
      LTlkOWQ4MjFkZWY3NWM3YzYtMDEqZwoaZXUvRW52b3lQYXRjaC9kZWZhdWx0L21hcmsSEDU4ODUxMmEwZWJjYTM2NmMaNzAwLWFjYjAxOTVhMWJjOD
      Q2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqZQoYZXUvR2F0ZXdheS9kZWZhdWx0L2FubmV4EhAwNzY1Y2EyMzhmODJlN2E0
      GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmoKHWV1L0hUVFBSb3V0ZS9kZWZhdWx0L3Zlcm
      lmaWVkEhAxNjk3OTYxODRhYzU3YjE2GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmkKHGV1
      L0hUVFBSb3V0ZS9kZWZhdWx0L2d1YXJkZWQSEDQzMTAwM2EyZWZiZDVlOGEaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOW
      Q4MjFkZWY3NWM3YzYtMDEqZgoZZXUvR1JQQ1JvdXRlL2RlZmF1bHQvZ3JwYxIQMTY1YTNhYjZlZjdkYjEyNxo3MDAtYWNiMDE5NWExYmM4NDYzNzhj
      ZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpkChdldS9UTFNSb3V0ZS9kZWZhdWx0L3RscxIQYTYzZDFiMmNiYjg5ZWFkZho3MDAtYW
      NiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpkChdldS9UQ1BSb3V0ZS9kZWZhdWx0L3RjcBIQNmQ4ZGUz
      YjE3MjlmZWQ5Yho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpkChdldS9VRFBSb3V0ZS9kZW
      ZhdWx0L3VkcBIQZDM0YWI1MzNiZjIyYzdjMho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpr
      Ch5ldS9UTFNDZXJ0aWZpY2F0ZS9kZWZhdWx0L2FjbWUSEGQ3MGRlNWIwNTE3MzYwOTQaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMG
      ZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqbgohZXUvVExTQ2VydGlmaWNhdGUvZGVmYXVsdC9tYW5hZ2VkEhBlNGQzZDU4MTUzODgwZTEwGjcwMC1hY2Iw
      MTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmYKGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZWQSEGY1M2NhYj
      czMTBjNTQxNmUaNzAwLTFhZDIzNmQxY2M4MjQ5YTM4OTgzYzViNTljNDA2YTdmLWI2OTAxNTYwYmRiYjlkNTctMDEyNzAwLWFjYjAxOTVhMWJjODQ2
      Mzc4Y2VmYzc1ZmRhMDkwMGZjLWIyNGNiNDkxNzkyNDQ5YWMtMDE5M2iS9mAsekI=
    revision: "1798619228454"
chancery:v1:{fleet:shop}:index:stable:
  hash:
    listener/port-8080: 1798619228454-e0fe8502c7c9d840 278be5a41efe5a68
    routes/port-8080: 1798619228454-40c9d3aadeb0323a ad5d6501196d04f3
    secret/eu/default/refused: 1798619228454-817608872974f86d 74085672eb9238ce
    secret/eu/default/deleted: 1798619228454-c6df3b716ac3f009 8c44f59458991d2f
    endpoints/eu+us/default/app/80/http1: 1798619228454-b579e7e5d43fa91b ea97b9091758f2d1
    endpoints/eu/default/app/80/http1: 1798619228454-72f920bbe05b67ba b43f22d5f62932a5
    cluster/eu+us/default/app/80/http1: 1798619228454-533b481f62c32b3f 21502486c0d6ee02
    cluster/eu/default/app/80/http1: 1798619228454-9189a9107cb96a07 7ee7df85f41b49be
    listener/port-8443: 1798619228454-96ca3ecc2839c464 7df641d9e928bbe9
    routes/port-8443/refused.example.test: 1798619228454-15df7eb15d1ac519 9c580dec2fd85dd4
    routes/port-8443/deleted.example.test: 1798619228454-e8bb3e463a8ba650 2e5d761fd7183301
    secret/eu/default/managed: 1798619228454-072ae8d4f3753480 6430a5c617f6d448
    routes/port-8443/managed.example.test: 1798619228454-8e03db61b9f11e19 371faf9fd892c99e
chancery:v1:{fleet:shop}:log:stable:
  stream:
    1798619228454-0:
      previous: "0"
      commit: !!binary |-
        CAEQptK9sKw0Gg8KAmV1EgkI0sW9sKw0EB4aDwoCdXMSCQi+u72wrDQQByIoCgZzZWNyZXQSHjE3OTg2MTkyMjg0NTQtZjI2OWYxNDA3ODQyNzBl
        YSIpCgdjbHVzdGVyEh4xNzk4NjE5MjI4NDU0LWVmNTE3ZTAxNzljOWJhNGYiKwoJZW5kcG9pbnRzEh4xNzk4NjE5MjI4NDU0LWZhMTFiMTdkYWUz
        NjI1YTkiKgoIbGlzdGVuZXISHjE3OTg2MTkyMjg0NTQtYzI0ZGFjN2RmNzA3OWNhYiIoCgZyb3V0ZXMSHjE3OTg2MTkyMjg0NTQtMzdmZmJlMDU2
        MmQxOGViNipmChlldS9TZWNyZXQvZGVmYXVsdC9yZWZ1c2VkEhAwNThiM2ZlNTcwNzIzMWEyGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZk
        YTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmYKGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQSEDgyMDdjMmVmYTNiN2JhYTIaNzAwLWFjYjAx
        OTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqaQocZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBIQMGFh
        MTdjMTQzMjFlZTBhZBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpjChZldS9TZXJ2aWNl
        L2RlZmF1bHQvYXBwEhBiMTI1NDA1ODBlYjg3M2YxGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2
        LTAxKmMKFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWISEDQyOGY2MDVhMWVlZWNjOWMaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZj
        LTlkOWQ4MjFkZWY3NWM3YzYtMDEqZQoYZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwEhBlMzI4MTMyMDVjOGQwZDE2GjcwMC1hY2IwMTk1YTFiYzg0
        NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmQKF2V1L1NlY3JldC9kZWZhdWx0L3VzZXJzEhAxNmUxZDQzMjE2ZmYyZTkw
        GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmoKHWV1L0NvbmZpZ01hcC9kZWZhdWx0L2Jh
        Y2tlbmRzEhBkYzczODdhNGVlZjI2Yjk0GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmsK
        HmV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9wbGFpbhIQM2E3OWMwNDY4YTVhNmQ0Yho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAw
        ZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpvCiJldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvZGF0YWdyYW1zEhA1M2VlYjkwZGZjZTE5YTliGjcwMC1h
        Y2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmUKGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhIQYjBm
        ZjcwMGUzN2VhN2Q5Mxo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSppChxldS9TZXJ2aWNl
        L2RlZmF1bHQvZGF0YWdyYW1zEhBmM2IzNTJhYjE3OGQ5Yzg3GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVm
        NzVjN2M2LTAxKmkKHGV1L1NlcnZpY2VFeHBvcnQvZGVmYXVsdC9hcHASEDg2NDQyNjc2OTZjMWM4MmEaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2Vm
        Yzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqbgohZXUvQmFja2VuZFRMU1BvbGljeS9kZWZhdWx0L3BsYWluEhAzZjgyNTE0ZGViM2Q3
        YTg4GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKlsKDmV1L0ZsZWV0Ly9zaG9wEhA0M2I1
        ODBlZTVlZWViMWYwGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKlwKD2V1L0ZsZWV0Ly9h
        bm5leBIQMTJkZDc1MThkNWRhN2M3OBo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpmChll
        dS9HYXRld2F5Q2xhc3MvL2NoYW5jZXJ5EhBlNmI4YWI2ZDYwZGM2ZGE5GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlk
        ODIxZGVmNzVjN2M2LTAxKmMKFmV1L0dhdGV3YXlDbGFzcy8vYW5uZXgSEDhjZTNkMGY2NTM5NTlmNGIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2Vm
        Yzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqbQogZXUvVHJhZmZpY1BvbGljeS9kZWZhdWx0L2d1YXJkZWQSEDhiYWRjNTZhODI4ZTNj
        YWIaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqZwoaZXUvRW52b3lQYXRjaC9kZWZhdWx0
        L21hcmsSEDU4ODUxMmEwZWJjYTM2NmMaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqZQoY
        ZXUvR2F0ZXdheS9kZWZhdWx0L2FubmV4EhAwNzY1Y2EyMzhmODJlN2E0GjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlk
        ODIxZGVmNzVjN2M2LTAxKmoKHWV1L0hUVFBSb3V0ZS9kZWZhdWx0L3ZlcmlmaWVkEhAxNjk3OTYxODRhYzU3YjE2GjcwMC1hY2IwMTk1YTFiYzg0
        NjM3OGNlZmM3NWZkYTA5MDBmYy05ZDlkODIxZGVmNzVjN2M2LTAxKmkKHGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2d1YXJkZWQSEDQzMTAwM2EyZWZi
        ZDVlOGEaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqZgoZZXUvR1JQQ1JvdXRlL2RlZmF1
        bHQvZ3JwYxIQMTY1YTNhYjZlZjdkYjEyNxo3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpk
        ChdldS9UTFNSb3V0ZS9kZWZhdWx0L3RscxIQYTYzZDFiMmNiYjg5ZWFkZho3MDAtYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5
        ZDgyMWRlZjc1YzdjNi0wMSpkChdldS9UQ1BSb3V0ZS9kZWZhdWx0L3RjcBIQNmQ4ZGUzYjE3MjlmZWQ5Yho3MDAtYWNiMDE5NWExYmM4NDYzNzhj
        ZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSpkChdldS9VRFBSb3V0ZS9kZWZhdWx0L3VkcBIQZDM0YWI1MzNiZjIyYzdjMho3MDAt
        YWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmMtOWQ5ZDgyMWRlZjc1YzdjNi0wMSprCh5ldS9UTFNDZXJ0aWZpY2F0ZS9kZWZhdWx0L2Fj
        bWUSEGQ3MGRlNWIwNTE3MzYwOTQaNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLTlkOWQ4MjFkZWY3NWM3YzYtMDEqbgohZXUv
        VExTQ2VydGlmaWNhdGUvZGVmYXVsdC9tYW5hZ2VkEhBlNGQzZDU4MTUzODgwZTEwGjcwMC1hY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBm
        Yy05ZDlkODIxZGVmNzVjN2M2LTAxKmYKGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZWQSEGY1M2NhYjczMTBjNTQxNmUaNzAwLTFhZDIzNmQxY2M4
        MjQ5YTM4OTgzYzViNTljNDA2YTdmLWI2OTAxNTYwYmRiYjlkNTctMDEyNzAwLWFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjLWIyNGNi
        NDkxNzkyNDQ5YWMtMDE5M2iS9mAsekI=
      changes: '[["listener\/port-8080","1798619228454-e0fe8502c7c9d840
        278be5a41efe5a68",""],["routes\/port-8080","1798619228454-40c9d3aadeb0323a
        ad5d6501196d04f3",""],["secret\/eu\/default\/refused","1798619228454-817608872974f86d
        74085672eb9238ce",""],["secret\/eu\/default\/deleted","1798619228454-c6df3b716ac3f009
        8c44f59458991d2f",""],["endpoints\/eu+us\/default\/app\/80\/http1","1798619228454-b579e7e5d43fa91b
        ea97b9091758f2d1",""],["endpoints\/eu\/default\/app\/80\/http1","1798619228454-72f920bbe05b67ba
        b43f22d5f62932a5",""],["cluster\/eu+us\/default\/app\/80\/http1","1798619228454-533b481f62c32b3f
        21502486c0d6ee02",""],["cluster\/eu\/default\/app\/80\/http1","1798619228454-9189a9107cb96a07
        7ee7df85f41b49be",""],["listener\/port-8443","1798619228454-96ca3ecc2839c464
        7df641d9e928bbe9",""],["routes\/port-8443\/refused.example.test","1798619228454-15df7eb15d1ac519
        9c580dec2fd85dd4",""],["routes\/port-8443\/deleted.example.test","1798619228454-e8bb3e463a8ba650
        2e5d761fd7183301",""],["secret\/eu\/default\/managed","1798619228454-072ae8d4f3753480
        6430a5c617f6d448",""],["routes\/port-8443\/managed.example.test","1798619228454-8e03db61b9f11e19
        371faf9fd892c99e",""]]'
      weight: "4632"
chancery:v1:{fleet:shop}:reach:
  hash:
    eu/HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTYYptK9sKw0IiVyb3V0ZXMvcG9ydC04NDQzL3JlZnVzZWQuZXhhbXBsZS50ZXN0IiVyb3V0ZXMvcG9ydC04NDQzL2
      RlbGV0ZWQuZXhhbXBsZS50ZXN0IiVyb3V0ZXMvcG9ydC04NDQzL21hbmFnZWQuZXhhbXBsZS50ZXN0Ko0BCAESGGV1L0hUVFBSb3V0ZS9kZWZhdWx0
      L2FwcBoEc2hvcCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmNB1Uy89WAsekJJm+Iu9mAsekJRAAAAAJDQMUBZpP8v9mAsekJhM2iS9m
      AsekJpf4WT9mAsekJxAAAAAAByAUB4ptK9sKw0iAEB
    eu/Secret/default/managed: !!binary |-
      CAESEGI4Yjg5NTlkNDJmZDdlZjMYptK9sKw0IhlzZWNyZXQvZXUvZGVmYXVsdC9tYW5hZ2VkKq0BCAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZW
      QaBHNob3AqIDFhZDIzNmQxY2M4MjQ5YTM4OTgzYzViNTljNDA2YTdmMiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0G+X272YCx6QkmT
      DHH2YCx6QlEADIiCWbMOQFl/aIz2YCx6QmEzaJL2YCx6Qml/hZP2YCx6QnEAAAAAAHIBQHim0r2wrDQ=
    us/Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjEYptK9sKw0IiRlbmRwb2ludHMvZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEiImNsdXN0ZXIvZXUrdXMvZGVmYX
      VsdC9hcHAvODAvaHR0cDEqrQEIARIWdXMvU2VydmljZS9kZWZhdWx0L2FwcBoEc2hvcCogZmMzMzkyY2ZhOTExNDNiMGE2Y2YwOWYwZjRiMTNhZmMy
      IGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQf11xvVgLHpCSeQP3/VgLHpCUQAAAADIWEpAWf1a4vVgLHpCYTNokvZgLHpCaX+Fk/ZgLH
      pCcQAAAACAnjRAeKbSvbCsNIgBAQ==
    us/EndpointSlice/default/app: !!binary |-
      CAESEDA3YjkxMTlmNTQ0YThiMjYYptK9sKw0IiRlbmRwb2ludHMvZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEqswEIARIcdXMvRW5kcG9pbnRTbG
      ljZS9kZWZhdWx0L2FwcBoEc2hvcCogZmMzMzkyY2ZhOTExNDNiMGE2Y2YwOWYwZjRiMTNhZmMyIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkw
      MGZjQf11xvVgLHpCSUuM3PVgLHpCUQAAAACcolRAWfK04fVgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAACAnjRAeKbSvbCsNIgBAQ==
    us/HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTYYptK9sKw0IhByb3V0ZXMvcG9ydC04MDgwKq8BCAESGHVzL0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogZm
      MzMzkyY2ZhOTExNDNiMGE2Y2YwOWYwZjRiMTNhZmMyIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQf11xvVgLHpCSSYi3/VgLHpCUQAA
      AAAw1lZAWbLX5PVgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAACAnjRAeKbSvbCsNIgBAQ==
    us/Gateway/default/web: !!binary |-
      CAESEDNjMWUzN2ZhNzBmOWQ0NTMYptK9sKw0IhJsaXN0ZW5lci9wb3J0LTgwODAiEHJvdXRlcy9wb3J0LTgwODAqrQEIARIWdXMvR2F0ZXdheS9kZW
      ZhdWx0L3dlYhoEc2hvcCogZmMzMzkyY2ZhOTExNDNiMGE2Y2YwOWYwZjRiMTNhZmMyIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQf11
      xvVgLHpCSZog3/VgLHpCUQAAAACwylZAWUbT5PVgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAACAnjRAeKbSvbCsNIgBAQ==
    eu/Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQYptK9sKw0IhlzZWNyZXQvZXUvZGVmYXVsdC9yZWZ1c2VkKnsIARIZZXUvU2VjcmV0L2RlZmF1bHQvcmVmdXNlZB
      oEc2hvcCogZDkwNzliMzlmOTU0NDRlM2E0YzBjMzY4YTJmZDJiMGRBxlNo92AsekJJ5K9o92AsekJRAAAAAAB88z9Zheto92AsekJhRB9p92AsekJx
      AAAAAACgwD8=
    eu/Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMYptK9sKw0IhJsaXN0ZW5lci9wb3J0LTg0NDMiJXJvdXRlcy9wb3J0LTg0NDMvcmVmdXNlZC5leGFtcGxlLnRlc3
      QiJXJvdXRlcy9wb3J0LTg0NDMvZGVsZXRlZC5leGFtcGxlLnRlc3QiJXJvdXRlcy9wb3J0LTg0NDMvbWFuYWdlZC5leGFtcGxlLnRlc3QqiwEIARIW
      ZXUvR2F0ZXdheS9kZWZhdWx0L3dlYhoEc2hvcCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmNB1Uy89WAsekJJAaAu9mAsekJRAAAAAL
      DhNUBZHP4v9mAsekJhM2iS9mAsekJpf4WT9mAsekJxAAAAAAByAUB4ptK9sKw0iAEB
    eu/EndpointSlice/default/app: !!binary |-
      CAESEDBhYTE3YzE0MzIxZWUwYWQYptK9sKw0IiRlbmRwb2ludHMvZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEiIWVuZHBvaW50cy9ldS9kZWZhdW
      x0L2FwcC84MC9odHRwMSqRAQgBEhxldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvYXBwGgRzaG9wKiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5
      MDBmY0HVTLz1YCx6Qkl1iS72YCx6QlEAAAAAoL0kQFliLy/2YCx6QmEzaJL2YCx6Qml/hZP2YCx6QnEAAAAAAHIBQHim0r2wrDSIAQE=
    eu/Secret/default/deleted: !!binary |-
      CAESEDJmYzc4ZjEyNjQwOTY5ZDAYptK9sKw0IhlzZWNyZXQvZXUvZGVmYXVsdC9kZWxldGVkKn0IARIZZXUvU2VjcmV0L2RlZmF1bHQvZGVsZXRlZB
      oEc2hvcCABKiAxNzkyZDdjZDJiNmU0Y2VmOGQ4Zjc5NzM0ZDMzYjBjOEFibnz3YCx6QknWeHz3YCx6QlEAAAAAAHzzP1kT2Hz3YCx6QmEDx333YCx6
      QnEAAAAAAKDAPw==
    eu/Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjEYptK9sKw0IiRlbmRwb2ludHMvZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEiIWVuZHBvaW50cy9ldS9kZWZhdW
      x0L2FwcC84MC9odHRwMSIiY2x1c3Rlci9ldSt1cy9kZWZhdWx0L2FwcC84MC9odHRwMSIfY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSqL
      AQgBEhZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwGgRzaG9wKiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YCx6Qkn9jS72YCx6Ql
      EAAAAAAKkkQFlFMy/2YCx6QmEzaJL2YCx6Qml/hZP2YCx6QnEAAAAAAHIBQHim0r2wrDSIAQE=
chancery:v1:{fleet:shop}:reach:version:
  string: "1798619232325"
chancery:v1:{fleet:shop}:resources:
  hash:
    9c580dec2fd85dd4: !!binary |-
      CAESswEKHnBvcnQtODQ0My9yZWZ1c2VkLmV4YW1wbGUudGVzdHABEnEKFHJlZnVzZWQuZXhhbXBsZS50ZXN0EhRyZWZ1c2VkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
    2e5d761fd7183301: !!binary |-
      CAESswEKHnBvcnQtODQ0My9kZWxldGVkLmV4YW1wbGUudGVzdHABEnEKFGRlbGV0ZWQuZXhhbXBsZS50ZXN0EhRkZWxldGVkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
    ea97b9091758f2d1: !!binary |-
      CAESeAoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDESHgoECgJldRIWChQKEgoQEgoxMC4yMTMuMC4zGLmUAQoaZXUrdXMvZGVmYXVsdC9hcHAvOD
      AvaHR0cDESHgoECgJ1cxIWChQKEgoQEgoxMC4yMTMuMC40GLqUASIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIWZXUvU2VydmljZS9kZWZh
      dWx0L2FwcCIcdXMvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIWdXMvU2VydmljZS9kZWZhdWx0L2FwcDKCAQoCZXUSPAoaZXUrdXMvZGVmYXVsdC
      9hcHAvODAvaHR0cDESHgoECgJldRIWChQKEgoQEgoxMC4yMTMuMC4zGLmUARo+ChpldSt1cy9kZWZhdWx0L2FwcC84MC9odHRwMRIgCgQKAmV1EhYK
      FAoSChASCjEwLjIxMy4wLjMYuZQBKAEyggEKAnVzEjwKGmV1K3VzL2RlZmF1bHQvYXBwLzgwL2h0dHAxEh4KBAoCdXMSFgoUChIKEBIKMTAuMjEzLj
      AuNBi6lAEaPgoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDESIAoECgJ1cxIWChQKEgoQEgoxMC4yMTMuMC40GLqUASgB
    b43f22d5f62932a5: !!binary |-
      CAESMwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDESGBIWChQKEgoQEgoxMC4yMTMuMC4zGLmUASIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcC
      IWZXUvU2VydmljZS9kZWZhdWx0L2FwcA==
    371faf9fd892c99e: !!binary |-
      CAESswEKHnBvcnQtODQ0My9tYW5hZ2VkLmV4YW1wbGUudGVzdHABEnEKFG1hbmFnZWQuZXhhbXBsZS50ZXN0EhRtYW5hZ2VkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
    6430a5c617f6d448: !!binary |-
      CAES6gUKEmV1L2RlZmF1bHQvbWFuYWdlZBLTBQrQBRrNBS0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCNURDQ0FZcWdBd0lCQWdJUVpsdk
      R1bXMzbDk5LzZhR2RFeEtRSWpBS0JnZ3Foa2pPUFFRREFqQXZNUzB3Ckt3WURWUVFERXlSRGFHRnVZMlZ5ZVNBMlkyWTROMlV3WmlCa1pXWmhkV3gw
      TDIxaGJtRm5aV1F0WTJFd0hoY04KTWpZeE1qTXdNRGd5TWpBNFdoY05ORE13TmpBME1EZ3lOekE0V2pBZk1SMHdHd1lEVlFRREV4UnRZVzVoWjJWaw
      pMbVY0WVcxd2JHVXVkR1Z6ZERCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkZyVExYRUQxdXNPCmIybkpRM093czVaU2g1ZXJmM21x
      ZjRTVlJCc3cyQXowdCtmNEM3SHkxTENsdVdZS3VsWHczbktkL0thSUtrZGMKRTZPVGFGSXZDL1NqZ1pjd2daUXdEQVlEVlIwVEFRSC9CQUl3QURBT0
      JnTlZIUThCQWY4RUJBTUNCNEF3RXdZRApWUjBsQkF3d0NnWUlLd1lCQlFVSEF3RXdId1lEVlIwUkJCZ3dGb0lVYldGdVlXZGxaQzVsZUdGdGNHeGxM
      blJsCmMzUXdIUVlEVlIwT0JCWUVGQW9yQytrVyt3QmJnS3ZiREo1eFU5aGNSZHZCTUI4R0ExVWRJd1FZTUJhQUZQY0oKbllnZUF5WmZzcERKNjd1aU
      hESWpBKzU0TUFvR0NDcUdTTTQ5QkFNQ0EwZ0FNRVVDSUNHWmRVZmtYZFhlaGpKUQplbVR5MzBQb2tOQVFwS0Zycm5DS1VnNlY4WkJvQWlFQXV6OUZX
      VmdXa0ZrMGY2ME1tN3U1eHZaclhXZldGbFU5ClBjS2VwMmI1RVhJPQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiIZZXUvU2VjcmV0L2RlZmF1bH
      QvbWFuYWdlZCrWBQordUd5ZnVHZVlfV2VvWDFvdzlSVktLYUdBYmY0SlNIUzcxd1BSVHc3ZDF2OBKmBWV5SmhiR2NpT2lKRlEwUklMVVZUSWl3aVpX
      NWpJam9pUVRJMU5rZERUU0lzSW10cFpDSTZJblZIZVdaMVIyVlpYMWRsYjFneGIzYzVVbFpMUzJGSFFXSm1ORXBUU0ZNM01YZFFVbFIzTjJReGRqZ2
      lMQ0ptYjNKdFlYUWlPakVzSW1Oc2RYTjBaWElpT2lKbGRTSXNJbTVoYldWemNHRmpaU0k2SW1SbFptRjFiSFFpTENKdVlXMWxJam9pYldGdVlXZGxa
      Q0lzSW1Wd2F5STZleUo0SWpvaVJrMVlSRkUwYVhCTFJHUkRNbWhoUms5cU1rVnpTSFZWVkZSbFFrd3phbWg1TVVNMVpXRnhhRmN6V1NJc0ltTnlkaU
      k2SWxneU5UVXhPU0lzSW10MGVTSTZJazlMVUNKOWZRLi4yNUFBcDJFZTF4N0szeWdGLm9aWm8tWWdPbXN6aVEzYkQ5RUNVMVJEcUxyMTVjXzM3cnRJ
      M1l3NGVVcDhFTTBNX1pHd05PVy1jTzRFN3JGcS1uaTJjOHVrSmFsVzY0Y1d1TE5UM0stLUhFLUtycGR2bkhvNzdoMW5uWGJMMTBTNnVCNmI3ZDNqNm
      tEMG9WWlRQa2JFbWtrYlk3c2Z6QkZ5VjJGampjb09GdlR2WllLREg4WmZ0b2dWUGJJdDNNZGVLWHVkMHczcEgzVzB4ODg2a2N3eWRlVVBKQllqcG91
      QXlsOEpoa1gzOWgyb0dWVVc4LTZFWTFVc0swVGc5RjVJVWdYSUpnN3RSMnZIV0ZINE5uZF9YZFFvR1Z3QUV0OFo2UGJQSktVN1hObzZGN01wcDJxLV
      RlVUNmZ1ZkRjN4aXBnZm56dGlabEhQZ0x2UDlzUmcuTVktVWUzN1BLbkRtU2V4TGJ0TVF5UQ==
    7df641d9e928bbe9: !!binary |-
      CAESjBAKCXBvcnQtODQ0MxIOCgwSBzAuMC4wLjAY+0EqBAiAgAJKZgoNdGxzLWluc3BlY3RvchpVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95Lm
      V4dGVuc2lvbnMuZmlsdGVycy5saXN0ZW5lci50bHNfaW5zcGVjdG9yLnYzLlRsc0luc3BlY3Rvchr+BAoWWhRkZWxldGVkLmV4YW1wbGUudGVzdBqw
      AwoEaHR0cCKnAwpldHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5odHRwX2Nvbm5lY3Rpb25fbWFuYW
      dlci52My5IdHRwQ29ubmVjdGlvbk1hbmFnZXISvQISCXBvcnQtODQ0MxooCgYaACIAMAISHnBvcnQtODQ0My9kZWxldGVkLmV4YW1wbGUudGVzdCpq
      Cg1yb3V0ZS1maWx0ZXJzIlUKU3R5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuZmlsdGVyX2NoYWluLnYzLk
      ZpbHRlckNoYWluQ29uZmlnMAE4ASpSCgZyb3V0ZXIiSApCdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5y
      b3V0ZXIudjMuUm91dGVyEgIgAUIKEAFaBhIEVExTL0oSEgIIZBoECICABCIECICAQCgBcgIIAboBCwoJd2Vic29ja2V08gECCAGIAgGQAgLKAgIIPO
      gCAfgCATKMAQoDdGxzGoQBClJ0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkRvd25z
      dHJlYW1UbHNDb250ZXh0Ei4KLCICaDIiCGh0dHAvMS4xMhwKEmV1L2RlZmF1bHQvZGVsZXRlZBIGGgAiADACOh5wb3J0LTg0NDMvZGVsZXRlZC5leG
      FtcGxlLnRlc3RKAggeGv4EChZaFG1hbmFnZWQuZXhhbXBsZS50ZXN0GrADCgRodHRwIqcDCmV0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVu
      c2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlchK9AhIJcG9ydC04NDQzGi
      gKBhoAIgAwAhIecG9ydC04NDQzL21hbmFnZWQuZXhhbXBsZS50ZXN0KmoKDXJvdXRlLWZpbHRlcnMiVQpTdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZv
      eS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5maWx0ZXJfY2hhaW4udjMuRmlsdGVyQ2hhaW5Db25maWcwATgBKlIKBnJvdXRlciJICkJ0eXBlLmdvb2
      dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLnJvdXRlci52My5Sb3V0ZXISAiABQgoQAVoGEgRUTFMvShISAghkGgQIgIAE
      IgQIgIBAKAFyAggBugELCgl3ZWJzb2NrZXTyAQIIAYgCAZACAsoCAgg86AIB+AIBMowBCgN0bHMahAEKUnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3
      kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuRG93bnN0cmVhbVRsc0NvbnRleHQSLgosIgJoMiIIaHR0cC8xLjEyHAoSZXUvZGVm
      YXVsdC9tYW5hZ2VkEgYaACIAMAI6HnBvcnQtODQ0My9tYW5hZ2VkLmV4YW1wbGUudGVzdEoCCB4a/gQKFloUcmVmdXNlZC5leGFtcGxlLnRlc3QasA
      MKBGh0dHAipwMKZXR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFn
      ZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyEr0CEglwb3J0LTg0NDMaKAoGGgAiADACEh5wb3J0LTg0NDMvcmVmdXNlZC5leGFtcGxlLnRlc3Qqag
      oNcm91dGUtZmlsdGVycyJVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmZpbHRlcl9jaGFpbi52My5G
      aWx0ZXJDaGFpbkNvbmZpZzABOAEqUgoGcm91dGVyIkgKQnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAucm
      91dGVyLnYzLlJvdXRlchICIAFCChABWgYSBFRMUy9KEhICCGQaBAiAgAQiBAiAgEAoAXICCAG6AQsKCXdlYnNvY2tldPIBAggBiAIBkAICygICCDzo
      AgH4AgEyjAEKA3RscxqEAQpSdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5Eb3duc3
      RyZWFtVGxzQ29udGV4dBIuCiwiAmgyIghodHRwLzEuMTIcChJldS9kZWZhdWx0L3JlZnVzZWQSBhoAIgAwAjoecG9ydC04NDQzL3JlZnVzZWQuZXhh
      bXBsZS50ZXN0SgIIHholcm91dGVzL3BvcnQtODQ0My9kZWxldGVkLmV4YW1wbGUudGVzdBolcm91dGVzL3BvcnQtODQ0My9tYW5hZ2VkLmV4YW1wbG
      UudGVzdBolcm91dGVzL3BvcnQtODQ0My9yZWZ1c2VkLmV4YW1wbGUudGVzdBoZc2VjcmV0L2V1L2RlZmF1bHQvZGVsZXRlZBoZc2VjcmV0L2V1L2Rl
      ZmF1bHQvbWFuYWdlZBoZc2VjcmV0L2V1L2RlZmF1bHQvcmVmdXNlZCIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYg==
    21502486c0d6ee02: !!binary |-
      CAESeAoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSIgogEgYI/////w8aBgj/////DyIGCP////8PKg
      YI/////w+aAR0SAggBGgIICiICCGQqADIAYAFqAggCegCqAQIIPBokZW5kcG9pbnRzL2V1K3VzL2RlZmF1bHQvYXBwLzgwL2h0dHAxIhZldS9TZXJ2
      aWNlL2RlZmF1bHQvYXBwIhZ1cy9TZXJ2aWNlL2RlZmF1bHQvYXBw
    7ee7df85f41b49be: !!binary |-
      CAESTQoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSGgoYEgYI/////w8aBgj/////DyIGCP////8PGiFlbm
      Rwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    8c44f59458991d2f: !!binary |-
      CAESqwQKEmV1L2RlZmF1bHQvZGVsZXRlZBKUBAqRBBqOBC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCVnpDQi82QURBZ0VDQWd3WlNIa1
      ZaWmcvdjZ5bGloNHdDZ1lJS29aSXpqMEVBd0l3R3pFWk1CY0dBMVVFCkF4TVFRMmhoYm1ObGNua2dabWw0ZEhWeVpUQWdGdzB5TURBeE1ERXdNREF3
      TURCYUdBOHlNVEkxTURFd01UQXcKTURBd01Gb3dIekVkTUJzR0ExVUVBeE1VWkdWc1pYUmxaQzVsZUdGdGNHeGxMblJsYzNRd1dUQVRCZ2NxaGtqTw
      pQUUlCQmdncWhrak9QUU1CQndOQ0FBU3czZEY4WStoWHJ0NUpOblF2WWMxVjNaam5NUnk3clIvTVYvS2FUcnNGCmhCVWxXYjA0NFFUZ3RTczdMWlNF
      MjBhMkxNQ3A4dm9iVXZzUzM5azBOOHlIb3lNd0lUQWZCZ05WSFJFRUdEQVcKZ2hSa1pXeGxkR1ZrTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1
      BRUURBZ05IQURCRUFpQVI0UkV4ekowVwpNVmxXVzBNS0hvU0lrR3Z0NWVXcEJ0S1MzUUdTczVYRHVBSWdLaHFZR3FuY041YlJCUTV4bGF4WnFJZnVG
      YU16CjB3WDdlSzE1and2VGFiST0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQoiGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQq1gUKK3VHeWZ1R2
      VZX1dlb1gxb3c5UlZLS2FHQWJmNEpTSFM3MXdQUlR3N2QxdjgSpgVleUpoYkdjaU9pSkZRMFJJTFVWVElpd2laVzVqSWpvaVFUSTFOa2REVFNJc0lt
      dHBaQ0k2SW5WSGVXWjFSMlZaWDFkbGIxZ3hiM2M1VWxaTFMyRkhRV0ptTkVwVFNGTTNNWGRRVWxSM04yUXhkamdpTENKbWIzSnRZWFFpT2pFc0ltTn
      NkWE4wWlhJaU9pSmxkU0lzSW01aGJXVnpjR0ZqWlNJNkltUmxabUYxYkhRaUxDSnVZVzFsSWpvaVpHVnNaWFJsWkNJc0ltVndheUk2ZXlKNElqb2lO
      RmxDYW1OZlZFcGFRVzFzTVcwM1JVZERNekpRUlU4eGJuSm1lVlZ4Y0hJM2IzVjJVMDVSUkY5UmJ5SXNJbU55ZGlJNklsZ3lOVFV4T1NJc0ltdDBlU0
      k2SWs5TFVDSjlmUS4uejlfbEtPcVJ4UzFBc1RvcC5YSmhEQjFkWmlaamhIVzJFLWI4UjJDUEJRdXRMUzNaZUVfMHpYZ0d3bnA5R3ZraVZlT1ExZE5P
      SlVYRXNNRzRWcVFrUWtueWtUQ04wbDEwLXd6TUttTW43ZzNFX2htbkRjRzBVTnhRRlhMMnZsMUJyYUttMExQWUhpU1UzS3BuLW41aUxSMlh2cDZ3Ry
      1tb2JiOEFBdWUtMG0xSzVpaXRuRmpJZEJMWTlaYjc0alNEOHUzM182SDdQUlBIbnc4Q1pGSVBXdU1GdDJLWVZweVFGcUh3eHA0TUlKNzYyRVFwU0ZI
      WnJrVU9QTzhxc01JLXdTSDlQYTRUc3NhNTFEelI1WTd2ODNGTGJESVpRTHUtSjVuWFFrT3k2U0NoMXZybEpLU2ZUdHlOQnZVT3IyYzRYY25WaWJYY2
      NheHJheGlmclpBLk16SW5wbXpqMG5YcTMwN2lySFp6X2c=
    278be5a41efe5a68: !!binary |-
      CAESzQMKCXBvcnQtODA4MBIOCgwSBzAuMC4wLjAYkD8qBAiAgAIaqQMamwMKBGh0dHAikgMKZXR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW
      5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyEqgCEglwb3J0LTgwODAa
      EwoGGgAiADACEglwb3J0LTgwODAqagoNcm91dGUtZmlsdGVycyJVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy
      5odHRwLmZpbHRlcl9jaGFpbi52My5GaWx0ZXJDaGFpbkNvbmZpZzABOAEqUgoGcm91dGVyIkgKQnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0
      ZW5zaW9ucy5maWx0ZXJzLmh0dHAucm91dGVyLnYzLlJvdXRlchICIAFCChABWgYSBFRMUy9KEhICCGQaBAiAgAQiBAiAgEAoAXICCAG6AQsKCXdlYn
      NvY2tldPIBAggBiAIBkAICygICCDzoAgH4AgE6CXBvcnQtODA4MBoQcm91dGVzL3BvcnQtODA4MCIWdXMvR2F0ZXdheS9kZWZhdWx0L3dlYg==
    74085672eb9238ce: !!binary |-
      CAESqwQKEmV1L2RlZmF1bHQvcmVmdXNlZBKUBAqRBBqOBC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCV0RDQi82QURBZ0VDQWd3ZVZKSi
      9zZ3hjaUVYemNFWXdDZ1lJS29aSXpqMEVBd0l3R3pFWk1CY0dBMVVFCkF4TVFRMmhoYm1ObGNua2dabWw0ZEhWeVpUQWdGdzB5TURBeE1ERXdNREF3
      TURCYUdBOHlNVEkxTURFd01UQXcKTURBd01Gb3dIekVkTUJzR0ExVUVBeE1VY21WbWRYTmxaQzVsZUdGdGNHeGxMblJsYzNRd1dUQVRCZ2NxaGtqTw
      pQUUlCQmdncWhrak9QUU1CQndOQ0FBUzk1ZzF4MXV3by9Ra1BIemtFVzBISzYwcnkzYjFMd2FUWjdvNGhPVS9aCitjS0FXcllrN1kzWTlsOFM5Qm9Z
      WkxDTnFabUZuZUoyZVBrZ1l3MnNXQU5Fb3lNd0lUQWZCZ05WSFJFRUdEQVcKZ2hSeVpXWjFjMlZrTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1
      BRUURBZ05JQURCRkFpRUF3QURjY3IreApuNC9qUjl5MGsxMGdhSTZ1dVpZdGtqYW1YTWsyUFZXR3BxY0NJR0hDUmx4TzJ4Um1ueFQ4eFJya2RiZUQ0
      TTExCk5LMlNyTVNyYjlmTmpKYnYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQoiGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQq1gUKK3VHeWZ1R2
      VZX1dlb1gxb3c5UlZLS2FHQWJmNEpTSFM3MXdQUlR3N2QxdjgSpgVleUpoYkdjaU9pSkZRMFJJTFVWVElpd2laVzVqSWpvaVFUSTFOa2REVFNJc0lt
      dHBaQ0k2SW5WSGVXWjFSMlZaWDFkbGIxZ3hiM2M1VWxaTFMyRkhRV0ptTkVwVFNGTTNNWGRRVWxSM04yUXhkamdpTENKbWIzSnRZWFFpT2pFc0ltTn
      NkWE4wWlhJaU9pSmxkU0lzSW01aGJXVnpjR0ZqWlNJNkltUmxabUYxYkhRaUxDSnVZVzFsSWpvaWNtVm1kWE5sWkNJc0ltVndheUk2ZXlKNElqb2lS
      alF6YTBKcGMyMU1MWHBmTFdKb1pVVnpaRll6ZWtoNmVXaE5hbUZzWDFBMlJXbzJNREpzYW1reFZTSXNJbU55ZGlJNklsZ3lOVFV4T1NJc0ltdDBlU0
      k2SWs5TFVDSjlmUS4uaWhSaUN3M1psQmF2ZFF5VC5TUW91aU1NWWdNZzVURS1GRUFpZ1RvZWc4STRJZE5iaHo1NDRLVXlEOURNSEV0UFpMaklVVFBz
      T0xFcFpQUjRGMV83djhVQUhibEhBb2NILXhCVEhXT0dab3VnN0dPRm5nTkxwb29wU0x2eWFxQ3lweGNENnE5b3FWRm10dm5KZFhYaTVjbXVBU3NOT0
      8yQVlGRmZEdWxHUWlFS1ZHZ0FjS05Yd183TVZnWXJSQWtkbjZ2RnEya25mM3d5cU1rZUh4SkNSVGRXcUJNWFdkSFRCd0Z1ZkdHNHlkdUtuSTZXNzdM
      SzY0eDhnTHJ6RjJfQkR4SFBlZ1g5ZVlNaFFBOUluTjZiN1BESi1RRkFTRDBvRUJMQWJPbHh4TGNMZElBdGI2R0JScDBFZzFQZFBIVjlMWTBxWkdUal
      pJNFlHQ0F6OHFRLmJ0LXhqVjhpUXVCNWVWNmU4Umc4WFE=
    ad5d6501196d04f3: !!binary |-
      CAESlQEKCXBvcnQtODA4MHABEoUBChFzaG9wLmV4YW1wbGUudGVzdBIRc2hvcC5leGFtcGxlLnRlc3QaXQoDCgEvEjUKGmV1K3VzL2RlZmF1bHQvYX
      BwLzgwL2h0dHAxQgBKFQoPY29ubmVjdC1mYWlsdXJlEgIIBHIfdXMvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBoiY2x1c3Rlci9ldSt1cy9k
      ZWZhdWx0L2FwcC84MC9odHRwMSIWdXMvR2F0ZXdheS9kZWZhdWx0L3dlYiIYdXMvSFRUUFJvdXRlL2RlZmF1bHQvYXBw
chancery:v1:{fleet:shop}:uses:
  hash:
    278be5a41efe5a68: "1"
    ad5d6501196d04f3: "1"
    74085672eb9238ce: "1"
    8c44f59458991d2f: "1"
    ea97b9091758f2d1: "1"
    b43f22d5f62932a5: "1"
    21502486c0d6ee02: "1"
    7ee7df85f41b49be: "1"
    7df641d9e928bbe9: "1"
    9c580dec2fd85dd4: "1"
    2e5d761fd7183301: "1"
    6430a5c617f6d448: "1"
    371faf9fd892c99e: "1"
chancery:v1:{hub}:changes:configuration:
  hash:
    acb0195a1bc846378cefc75fda0900fc eu/Service/default/plain eu.default.annex 1798619225028.802: !!binary |-
      CAESGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhoQZXUuZGVmYXVsdC5hbm5leCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmNB1Uy89W
      AsekJJ348u9mAsekJRAAAAAED2JEBZkTcv9mAsekJhJcWQ9mAsekJpsiGT9mAsekJxAAAAAAByAUB4gdK9sKw0iAEB
    1792d7cd2b6e4cef8d8f79734d33b0c8 eu/Secret/default/deleted shop 1798619232198.899: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQaBHNob3AgASogMTc5MmQ3Y2QyYjZlNGNlZjhkOGY3OTczNGQzM2IwYzhBYm5892AsekJJ1nh892
      AsekJRAAAAAAB88z9ZE9h892AsekJhA8d992AsekJxAAAAAACgwD8=
    1ad236d1cc8249a38983c5b59c406a7f eu/Secret/default/managed shop 1798619227877.984: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZWQaBHNob3AqIDFhZDIzNmQxY2M4MjQ5YTM4OTgzYzViNTljNDA2YTdmMiBhY2IwMTk1YTFiYzg0Nj
      M3OGNlZmM3NWZkYTA5MDBmY0G+X272YCx6QkmTDHH2YCx6QlEADIiCWbMOQFl/aIz2YCx6QmEzaJL2YCx6Qml/hZP2YCx6QnEAAAAAAHIBQHim0r2w
      rDQ=
    d9079b39f95444e3a4c0c368a2fd2b0d eu/Secret/default/refused shop 1798619231877.2358: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQaBHNob3AqIGQ5MDc5YjM5Zjk1NDQ0ZTNhNGMwYzM2OGEyZmQyYjBkQcZTaPdgLHpCSeSvaPdgLH
      pCUQAAAAAAfPM/WYXraPdgLHpCYUQfafdgLHpCcQAAAAAAoMA/
    acb0195a1bc846378cefc75fda0900fc eu/TLSRoute/default/tls eu.default.annex 1798619225028.802: !!binary |-
      CAESF2V1L1RMU1JvdXRlL2RlZmF1bHQvdGxzGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YC
      x6QklT5y72YCx6QlEAAAAAMJEyQFlmEDD2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    fc3392cfa91143b0a6cf09f0f4b13afc us/HTTPRoute/default/app shop 1798619225191.3743: !!binary |-
      CAESGHVzL0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogZmMzMzkyY2ZhOTExNDNiMGE2Y2YwOWYwZjRiMTNhZmMyIGFjYjAxOTVhMWJjODQ2Mz
      c4Y2VmYzc1ZmRhMDkwMGZjQf11xvVgLHpCSSYi3/VgLHpCUQAAAAAw1lZAWbLX5PVgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAACAnjRAeKbSvbCs
      NIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/BackendTLSPolicy/default/plain eu.default.annex 1798619225028.802: !!binary |-
      CAESIWV1L0JhY2tlbmRUTFNQb2xpY3kvZGVmYXVsdC9wbGFpbhoQZXUuZGVmYXVsdC5hbm5leCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOT
      AwZmNB1Uy89WAsekJJV5Yu9mAsekJRAAAAAKCyJEBZ7Dsv9mAsekJhJcWQ9mAsekJpsiGT9mAsekJxAAAAAAByAUB4gdK9sKw0iAEB
    acb0195a1bc846378cefc75fda0900fc eu/Service/default/datagrams eu.default.annex 1798619225028.802: !!binary |-
      CAESHGV1L1NlcnZpY2UvZGVmYXVsdC9kYXRhZ3JhbXMaEGV1LmRlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQd
      VMvPVgLHpCSa+RLvZgLHpCUQAAAABg8iRAWUI5L/ZgLHpCYSXFkPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/TCPRoute/default/tcp eu.default.annex 1798619225028.802: !!binary |-
      CAESF2V1L1RDUFJvdXRlL2RlZmF1bHQvdGNwGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YC
      x6QknX5y72YCx6QlEAAAAAwLgyQFljEzD2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    fc3392cfa91143b0a6cf09f0f4b13afc us/Gateway/default/web shop 1798619225191.3743: !!binary |-
      CAESFnVzL0dhdGV3YXkvZGVmYXVsdC93ZWIaBHNob3AqIGZjMzM5MmNmYTkxMTQzYjBhNmNmMDlmMGY0YjEzYWZjMiBhY2IwMTk1YTFiYzg0NjM3OG
      NlZmM3NWZkYTA5MDBmY0H9dcb1YCx6QkmaIN/1YCx6QlEAAAAAsMpWQFlG0+T1YCx6QmEzaJL2YCx6Qml/hZP2YCx6QnEAAAAAgJ40QHim0r2wrDSI
      AQE=
    acb0195a1bc846378cefc75fda0900fc eu/EnvoyPatch/default/mark eu.default.annex 1798619225028.802: !!binary |-
      CAESGmV1L0Vudm95UGF0Y2gvZGVmYXVsdC9tYXJrGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTL
      z1YCx6QklBni72YCx6QlEAAAAAIOU1QFmT/C/2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    acb0195a1bc846378cefc75fda0900fc eu/Secret/default/users eu.default.annex 1798619225028.802: !!binary |-
      CAESF2V1L1NlY3JldC9kZWZhdWx0L3VzZXJzGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YC
      x6QkkJgy72YCx6QlEAAAAA4AglQFlQKy/2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    acb0195a1bc846378cefc75fda0900fc eu/ConfigMap/default/backends eu.default.annex 1798619225028.802: !!binary |-
      CAESHWV1L0NvbmZpZ01hcC9kZWZhdWx0L2JhY2tlbmRzGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0
      HVTLz1YCx6QknLhi72YCx6QlEAAAAAYNIkQFleLS/2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    acb0195a1bc846378cefc75fda0900fc eu/HTTPRoute/default/verified eu.default.annex 1798619225028.802: !!binary |-
      CAESHWV1L0hUVFBSb3V0ZS9kZWZhdWx0L3ZlcmlmaWVkGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0
      HVTLz1YCx6QkmX4y72YCx6QlEAAAAA4MsxQFlVADD2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    acb0195a1bc846378cefc75fda0900fc eu/UDPRoute/default/udp eu.default.annex 1798619225028.802: !!binary |-
      CAESF2V1L1VEUFJvdXRlL2RlZmF1bHQvdWRwGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0HVTLz1YC
      x6QklR6C72YCx6QlEAAAAAkMAyQFlaFDD2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    acb0195a1bc846378cefc75fda0900fc eu/Service/default/app shop 1798619225028.802: !!binary |-
      CAESFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHAaBHNob3AqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSf2NLvZgLHpCUQ
      AAAAAAqSRAWUUzL/ZgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAAAAcgFAeKbSvbCsNIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/Gateway/default/annex eu.default.annex 1798619225028.802: !!binary |-
      CAESGGV1L0dhdGV3YXkvZGVmYXVsdC9hbm5leBoQZXUuZGVmYXVsdC5hbm5leCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmNB1Uy89W
      AsekJJzuAu9mAsekJRAAAAAEDiMUBZ8v4v9mAsekJhJcWQ9mAsekJpsiGT9mAsekJxAAAAAAByAUB4gdK9sKw0iAEB
    acb0195a1bc846378cefc75fda0900fc eu/Secret/default/deleted shop 1798619225028.802: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQaBHNob3AqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSQ3BLfZgLH
      pCUQAAAABgbDZAWdMnL/ZgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAAAAcgFAeKbSvbCsNIgBAQ==
    1ad236d1cc8249a38983c5b59c406a7f eu/Secret/default/managed eu.default.annex 1798619227877.984: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZWQaEGV1LmRlZmF1bHQuYW5uZXgqIDFhZDIzNmQxY2M4MjQ5YTM4OTgzYzViNTljNDA2YTdmMiBhY2
      IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MDBmY0G+X272YCx6QkmTDHH2YCx6QlEADIiCWbMOQFl/aIz2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEA
      AAAAAHIBQHiB0r2wrDQ=
    acb0195a1bc846378cefc75fda0900fc eu/HTTPRoute/default/guarded eu.default.annex 1798619225028.802: !!binary |-
      CAESHGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2d1YXJkZWQaEGV1LmRlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQd
      VMvPVgLHpCSe7lLvZgLHpCUQAAAACAsTFAWQYBMPZgLHpCYSXFkPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/HTTPRoute/default/app shop 1798619225028.802: !!binary |-
      CAESGGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZmNB1Uy89WAsekJJm+Iu9mAsek
      JRAAAAAJDQMUBZpP8v9mAsekJhM2iS9mAsekJpf4WT9mAsekJxAAAAAAByAUB4ptK9sKw0iAEB
    acb0195a1bc846378cefc75fda0900fc eu/TrafficPolicy/default/guarded eu.default.annex 1798619225028.802: !!binary |-
      CAESIGV1L1RyYWZmaWNQb2xpY3kvZGVmYXVsdC9ndWFyZGVkGhBldS5kZWZhdWx0LmFubmV4KiBhY2IwMTk1YTFiYzg0NjM3OGNlZmM3NWZkYTA5MD
      BmY0HVTLz1YCx6QkmbnS72YCx6QlEAAAAAEJk1QFks9y/2YCx6QmElxZD2YCx6QmmyIZP2YCx6QnEAAAAAAHIBQHiB0r2wrDSIAQE=
    acb0195a1bc846378cefc75fda0900fc eu/GRPCRoute/default/grpc eu.default.annex 1798619225028.802: !!binary |-
      CAESGWV1L0dSUENSb3V0ZS9kZWZhdWx0L2dycGMaEGV1LmRlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvP
      VgLHpCSbfmLvZgLHpCUQAAAACAZzJAWS8NMPZgLHpCYSXFkPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/Gateway/default/web shop 1798619225028.802: !!binary |-
      CAESFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWIaBHNob3AqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSQGgLvZgLHpCUQ
      AAAACw4TVAWRz+L/ZgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAAAAcgFAeKbSvbCsNIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/Service/default/app eu.default.annex 1798619225028.802: !!binary |-
      CAESFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHAaEGV1LmRlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLH
      pCSf2NLvZgLHpCUQAAAAAAqSRAWUUzL/ZgLHpCYSXFkPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/Secret/default/refused shop 1798619225028.802: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQaBHNob3AqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSXw8LfZgLH
      pCUQAAAADAWj5AWSgiL/ZgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAAAAcgFAeKbSvbCsNIgBAQ==
    fc3392cfa91143b0a6cf09f0f4b13afc us/Service/default/app shop 1798619225191.3743: !!binary |-
      CAESFnVzL1NlcnZpY2UvZGVmYXVsdC9hcHAaBHNob3AqIGZjMzM5MmNmYTkxMTQzYjBhNmNmMDlmMGY0YjEzYWZjMiBhY2IwMTk1YTFiYzg0NjM3OG
      NlZmM3NWZkYTA5MDBmY0H9dcb1YCx6QknkD9/1YCx6QlEAAAAAyFhKQFn9WuL1YCx6QmEzaJL2YCx6Qml/hZP2YCx6QnEAAAAAgJ40QHim0r2wrDSI
      AQE=
chancery:v1:{hub}:changes:configuration:at:
  zset:
    acb0195a1bc846378cefc75fda0900fc eu/BackendTLSPolicy/default/plain eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/ConfigMap/default/backends eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/EnvoyPatch/default/mark eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/GRPCRoute/default/grpc eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Gateway/default/annex eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Gateway/default/web shop 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/HTTPRoute/default/app shop 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/HTTPRoute/default/guarded eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/HTTPRoute/default/verified eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Secret/default/deleted shop 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Secret/default/refused shop 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Secret/default/users eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Service/default/app eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Service/default/app shop 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Service/default/datagrams eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/Service/default/plain eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/TCPRoute/default/tcp eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/TLSRoute/default/tls eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/TrafficPolicy/default/guarded eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/UDPRoute/default/udp eu.default.annex 1798619225028.802: 1798619225028.802
    fc3392cfa91143b0a6cf09f0f4b13afc us/Gateway/default/web shop 1798619225191.3743: 1798619225191.3743
    fc3392cfa91143b0a6cf09f0f4b13afc us/HTTPRoute/default/app shop 1798619225191.3743: 1798619225191.3743
    fc3392cfa91143b0a6cf09f0f4b13afc us/Service/default/app shop 1798619225191.3743: 1798619225191.3743
    1ad236d1cc8249a38983c5b59c406a7f eu/Secret/default/managed eu.default.annex 1798619227877.984: 1798619227877.984
    1ad236d1cc8249a38983c5b59c406a7f eu/Secret/default/managed shop 1798619227877.984: 1798619227877.984
    d9079b39f95444e3a4c0c368a2fd2b0d eu/Secret/default/refused shop 1798619231877.2358: 1798619231877.2358
    1792d7cd2b6e4cef8d8f79734d33b0c8 eu/Secret/default/deleted shop 1798619232198.899: 1798619232198.899
chancery:v1:{hub}:changes:endpoints:
  hash:
    acb0195a1bc846378cefc75fda0900fc eu/EndpointSlice/default/plain eu.default.annex 1798619225028.802: !!binary |-
      CAESHmV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9wbGFpbhoQZXUuZGVmYXVsdC5hbm5leCogYWNiMDE5NWExYmM4NDYzNzhjZWZjNzVmZGEwOTAwZm
      NB1Uy89WAsekJJqIsu9mAsekJRAAAAAAC3JEBZYDEv9mAsekJhJcWQ9mAsekJpsiGT9mAsekJxAAAAAAByAUB4gdK9sKw0iAEB
    fc3392cfa91143b0a6cf09f0f4b13afc us/EndpointSlice/default/app shop 1798619225191.3743: !!binary |-
      CAESHHVzL0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAaBHNob3AqIGZjMzM5MmNmYTkxMTQzYjBhNmNmMDlmMGY0YjEzYWZjMiBhY2IwMTk1YTFiYz
      g0NjM3OGNlZmM3NWZkYTA5MDBmY0H9dcb1YCx6QklLjNz1YCx6QlEAAAAAnKJUQFnytOH1YCx6QmEzaJL2YCx6Qml/hZP2YCx6QnEAAAAAgJ40QHim
      0r2wrDSIAQE=
    acb0195a1bc846378cefc75fda0900fc eu/EndpointSlice/default/app eu.default.annex 1798619225028.802: !!binary |-
      CAESHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAaEGV1LmRlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQd
      VMvPVgLHpCSXWJLvZgLHpCUQAAAACgvSRAWWIvL/ZgLHpCYSXFkPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/EndpointSlice/default/datagrams eu.default.annex 1798619225028.802: !!binary |-
      CAESImV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9kYXRhZ3JhbXMaEGV1LmRlZmF1bHQuYW5uZXgqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMD
      kwMGZjQdVMvPVgLHpCSQuNLvZgLHpCUQAAAABArSRAWXUyL/ZgLHpCYSXFkPZgLHpCabIhk/ZgLHpCcQAAAAAAcgFAeIHSvbCsNIgBAQ==
    acb0195a1bc846378cefc75fda0900fc eu/EndpointSlice/default/app shop 1798619225028.802: !!binary |-
      CAESHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAaBHNob3AqIGFjYjAxOTVhMWJjODQ2Mzc4Y2VmYzc1ZmRhMDkwMGZjQdVMvPVgLHpCSXWJLv
      ZgLHpCUQAAAACgvSRAWWIvL/ZgLHpCYTNokvZgLHpCaX+Fk/ZgLHpCcQAAAAAAcgFAeKbSvbCsNIgBAQ==
chancery:v1:{hub}:changes:endpoints:at:
  zset:
    acb0195a1bc846378cefc75fda0900fc eu/EndpointSlice/default/app eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/EndpointSlice/default/app shop 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/EndpointSlice/default/datagrams eu.default.annex 1798619225028.802: 1798619225028.802
    acb0195a1bc846378cefc75fda0900fc eu/EndpointSlice/default/plain eu.default.annex 1798619225028.802: 1798619225028.802
    fc3392cfa91143b0a6cf09f0f4b13afc us/EndpointSlice/default/app shop 1798619225191.3743: 1798619225191.3743
chancery:v1:{hub}:decisions:
  hash:
    hub-file: '{"value":"{\"clusters\":[{\"name\":\"eu\"},{\"name\":\"us\",\"uid\":\"directory\"}],\"fleets\":[{\"name\":\"shop\",\"members\":[{\"cluster\":\"eu\",\"hostnames\":[\"*\"]},{\"cluster\":\"us\",\"hostnames\":[\"shop.example.test\"]}]}],\"revoked\":[{\"cluster\":\"old\"}]}","turn":1,"madeAt":1798619225464}'
    binding/us: '{"value":"directory","turn":1,"madeAt":1798619225626}'
    revocation/proxy/shop/vm-1: '{"value":"{\"proxy\":\"shop/vm-1\"}","turn":1798619232273,"madeAt":1798619232273}'
    binding/eu: '{"value":"directory","turn":1,"madeAt":1798619226865}'
chancery:v1:{hub}:decisions:version:
  string: f6e1c13f-4932-480f-a4c5-2a913d0f64a7
