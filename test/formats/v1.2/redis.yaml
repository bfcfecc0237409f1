chancery:v1:fleets:
  set:
    - eu.default.annex
    - shop
chancery:v1:{cluster:eu}:accepted:
  hash:
    Gateway/default/web: '{"object":{"kind":"Gateway","metadata":{"name":"web","namespace":"default"},"spec":{"gatewayClassName":"chancery","listeners":[{"name":"refused","port":8443,"protocol":"HTTPS","hostname":"refused.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"refused"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"deleted","port":8443,"protocol":"HTTPS","hostname":"deleted.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"deleted"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"managed","port":8443,"protocol":"HTTPS","hostname":"managed.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"managed"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}}],"allowedListeners":{"namespaces":{"from":"All"}}}},"since":{"epoch":1798678874415,"sequence":19}}'
    EndpointSlice/default/app: '{"object":{"kind":"EndpointSlice","metadata":{"name":"app","namespace":"default","labels":{"kubernetes.io/service-name":"app"}},"addressType":"IPv4","ports":[{"name":"http","port":19001,"protocol":"TCP"}],"endpoints":[{"addresses":["10.213.0.3"],"conditions":{"ready":true}}]},"since":{"epoch":1798678874415,"sequence":5}}'
    EndpointSlice/default/datagrams: '{"object":{"kind":"EndpointSlice","metadata":{"name":"datagrams","namespace":"default","labels":{"kubernetes.io/service-name":"datagrams"}},"addressType":"IPv4","ports":[{"name":"http","port":19001,"protocol":"UDP"}],"endpoints":[{"addresses":["10.213.0.3"],"conditions":{"ready":true}}]},"since":{"epoch":1798678874415,"sequence":7}}'
    Service/default/datagrams: '{"object":{"kind":"Service","metadata":{"name":"datagrams","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"UDP"}]}},"since":{"epoch":1798678874415,"sequence":10}}'
    Fleet//shop: '{"object":{"kind":"Fleet","metadata":{"name":"shop","namespace":""},"spec":{"merge":"Global"}},"since":{"epoch":1798678874415,"sequence":13}}'
    ConfigMap/default/backends: '{"object":{"kind":"ConfigMap","metadata":{"name":"backends","namespace":"default"},"certificates":["-----BEGIN
      CERTIFICATE-----\nMIIBUjCB+aADAgECAgwXjWT84XyvVgJMzpswCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgdGVzdCBDQTAeFw0xNzAxMDIwMTAxMDRaFw0zNjEyMjgwMTAx\nMDRaMBsxGTAXBgNVBAMTEENoYW5jZXJ5IHRlc3QgQ0EwWTATBgcqhkjOPQIBBggq\nhkjOPQMBBwNCAAT/CkrMU3MhkOsAzr9eeOIFFLKnxhaF3xxPyK8vokzmEtZChLU7\n86mbZantB5JorTx9JWbndVM7guC1FXc6cxMzoyMwITAPBgNVHRMBAf8EBTADAQH/\nMA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiEAi4srrFK5zLMIgX3h\nWIRnIq4XWNpENy3UnYWthadaHF4CIFp4MZepEtWeYYPcaz7UOlvlZzLYj1obWn5+\n5MOHYsxJ\n-----END
      CERTIFICATE-----\n"],"warnings":[]},"since":{"epoch":1798678874415,"sequence":4}}'
    Gateway/default/annex: '{"object":{"kind":"Gateway","metadata":{"name":"annex","namespace":"default"},"spec":{"gatewayClassName":"annex","listeners":[{"name":"http","port":8090,"protocol":"HTTP","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"tcp","port":8091,"protocol":"TCP","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"tls","port":8092,"protocol":"TLS","hostname":"managed.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"managed"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"udp","port":8093,"protocol":"UDP","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}}],"allowedListeners":{"namespaces":{"from":"All"}}}},"since":{"epoch":1798678874415,"sequence":20}}'
    Secret/default/users: '{"object":{"kind":"Credentials","metadata":{"name":"users","namespace":"default"},"entries":{"auth":{"fingerprint":"a7799edb49278b1c","size":256,"keyId":"slNU8yu9P9gTsUskj0OdGn4rd4RqjwOMUk0ZrEtDOu4","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6InNsTlU4eXU5UDlnVHNVc2tqME9kR240cmQ0UnFqd09NVWswWnJFdERPdTQiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoidXNlcnMiLCJlbnRyeSI6ImF1dGgiLCJlcGsiOnsieCI6Im05NGVCZ01VamVPLTRzQ0M3WkRDRm5YRWdQN2xqYl96cXduekUtM3A0R3MiLCJjcnYiOiJYMjU1MTkiLCJrdHkiOiJPS1AifX0..gBhUKnY5hBT7qeZy.ilUhCSrd4NoqIuxqLcrXDzu85yLoToa061DPVT416mJKtp1w13Y.L3b5zQ591_YVQ9UpdSi_zQ"}}},"since":{"epoch":1798678874415,"sequence":3}}'
    Secret/default/deleted: '{"object":{"kind":"Secret","metadata":{"name":"deleted","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIBWDCB/6ADAgECAgwdr3NrG5ENmSXVfNkwCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgZml4dHVyZTAgFw0yMDAxMDEwMDAwMDBaGA8yMTI1MDEwMTAw\nMDAwMFowHzEdMBsGA1UEAxMUZGVsZXRlZC5leGFtcGxlLnRlc3QwWTATBgcqhkjO\nPQIBBggqhkjOPQMBBwNCAAS07nAamD3GJ/et3tNMPrTJ5pA0BUy9Fa1ochtX+QFf\nJJGcm94y7oWZNw452z5YaP7dzMQIf93DTj7QAcavOnv5oyMwITAfBgNVHREEGDAW\nghRkZWxldGVkLmV4YW1wbGUudGVzdDAKBggqhkjOPQQDAgNIADBFAiAPCJprgXQl\nFwpREAXhTNDTNKk2FJ2wzR39uDAqjDxdngIhAKeIiG860U1RoHM6uQ3/PFI3/F74\nEzOaOdd8UCyDBbu2\n-----END
      CERTIFICATE-----\n","serial":"1daf736b1b910d9925d57cd9","names":["deleted.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2020-01-01T00:00:00.000Z","notAfter":"2125-01-01T00:00:00.000Z","reachesRoot":false,"warnings":["the
      chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of
      \"Chancery fixture\" to tls.crt, or put it in ca.crt if it is a private
      root"]},"sealedKey":{"keyId":"slNU8yu9P9gTsUskj0OdGn4rd4RqjwOMUk0ZrEtDOu4","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6InNsTlU4eXU5UDlnVHNVc2tqME9kR240cmQ0UnFqd09NVWswWnJFdERPdTQiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoiZGVsZXRlZCIsImVwayI6eyJ4IjoiakZFTi11QVNxUXBhNnotV2ViWHlJd1RMSm1BUXlEdGNLLUJOSjl4eUh5ayIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..qOGo02yxRD0Bosp-.3S2fl_3XDncRlnidlsVJ88sIvP1VXYBsyqgGTj1DOLiwRYS15X55eFAPHCIQKl5it_xOlyGoBUJcVWaf6Vanau0YQOxmDrPFOwShVvPjtVkBqKZ0WHR7qjIn7vd9j8C93irMJrCBFwlwhJrTC7NW4p_JHuQ2OrG4F_732h1yTHUDdlgydik6XOx5lAp_E1uCmyciitvMayXm-xdbH_oslUVWEz5bqqS-PswKaEztq8ot3kZCDGhXImIrfxqsE-NlT1qg-t5H9Wy_ZDB77Bi2N-NLNMMLp057Z409oNe54Zf_Wwy7-oCFxjlbfD2Nx-spDQ.EH77LSkEGvQR5tkE5WWQiw"}},"withdrawAt":1798765289095,"since":{"epoch":1798678874415,"sequence":2}}'
    TLSCertificate/default/acme: '{"object":{"kind":"TLSCertificate","metadata":{"name":"acme","namespace":"default"},"spec":{"dnsNames":["acme.example.test"],"ipAddresses":[],"uris":[],"keyType":"ECDSA
      P-256","acme":{"server":"https://127.0.0.1:20704/dir","caBundle":"-----BEGIN
      CERTIFICATE-----\nMIIBUjCB+aADAgECAgwXjWT84XyvVgJMzpswCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgdGVzdCBDQTAeFw0xNzAxMDIwMTAxMDRaFw0zNjEyMjgwMTAx\nMDRaMBsxGTAXBgNVBAMTEENoYW5jZXJ5IHRlc3QgQ0EwWTATBgcqhkjOPQIBBggq\nhkjOPQMBBwNCAAT/CkrMU3MhkOsAzr9eeOIFFLKnxhaF3xxPyK8vokzmEtZChLU7\n86mbZantB5JorTx9JWbndVM7guC1FXc6cxMzoyMwITAPBgNVHRMBAf8EBTADAQH/\nMA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNIADBFAiEAi4srrFK5zLMIgX3h\nWIRnIq4XWNpENy3UnYWthadaHF4CIFp4MZepEtWeYYPcaz7UOlvlZzLYj1obWn5+\n5MOHYsxJ\n-----END
      CERTIFICATE-----\n","dns01":{"rfc2136":{"server":"127.0.0.1:20703","keyName":"chancery","algorithm":"hmac-sha256","secretRef":{"name":"tsig","key":"secret"}},"nameServers":["127.0.0.1:20703"]}}}},"since":{"epoch":1798678874415,"sequence":29}}'
    TLSCertificate/default/managed: '{"object":{"kind":"TLSCertificate","metadata":{"name":"managed","namespace":"default"},"spec":{"dnsNames":["managed.example.test"],"ipAddresses":[],"uris":[],"keyType":"ECDSA
      P-256","managed":{"selfSigned":false,"usages":["Server"],"duration":"6000d","authorityDuration":"36500d"}}},"since":{"epoch":1798678874415,"sequence":30}}'
    GRPCRoute/default/grpc: '{"object":{"kind":"GRPCRoute","metadata":{"name":"grpc","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"hostnames":["grpc.test"],"rules":[{"matches":[],"filters":[],"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798678874415,"sequence":25}}'
    Fleet//annex: '{"object":{"kind":"Fleet","metadata":{"name":"annex","namespace":""},"spec":{"merge":"None","envoyPatches":[{"namespace":"default"}],"routeTables":"Hashed","maxRemovedHostsPercent":50}},"since":{"epoch":1798678874415,"sequence":14}}'
    HTTPRoute/default/pinned: '{"object":{"kind":"HTTPRoute","metadata":{"name":"pinned","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"hostnames":["pinned.test"],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"","kind":"Service","name":"gone","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798678874415,"sequence":32}}'
    Service/default/plain: '{"object":{"kind":"Service","metadata":{"name":"plain","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"TCP"}]}},"since":{"epoch":1798678874415,"sequence":9}}'
    TLSRoute/default/tls: '{"object":{"kind":"TLSRoute","metadata":{"name":"tls","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}]}],"hostnames":["managed.example.test"]}},"since":{"epoch":1798678874415,"sequence":26}}'
    HTTPRoute/default/app: '{"object":{"kind":"HTTPRoute","metadata":{"name":"app","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"web"}],"hostnames":[],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"multicluster.x-k8s.io","kind":"ServiceImport","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798678874415,"sequence":21}}'
    EnvoyPatch/default/mark: '{"object":{"kind":"EnvoyPatch","metadata":{"name":"mark","namespace":"default"},"spec":{"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"patches":[{"type":"RouteConfiguration","operations":[{"op":"add","path":"/response_headers_to_add","value":[{"header":{"key":"x-patched","value":"yes"}}]}]}]}},"since":{"epoch":1798678874415,"sequence":18}}'
    TrafficPolicy/default/guarded: '{"object":{"kind":"TrafficPolicy","metadata":{"name":"guarded","namespace":"default"},"spec":{"targetRefs":[{"group":"gateway.networking.k8s.io","kind":"HTTPRoute","name":"guarded"}],"basicAuth":{"secretRef":{"name":"users"}}}},"since":{"epoch":1798678874415,"sequence":17}}'
    ServiceExport/default/app: '{"object":{"kind":"ServiceExport","metadata":{"name":"app","namespace":"default"}},"since":{"epoch":1798678874415,"sequence":11}}'
    HTTPRoute/default/guarded: '{"object":{"kind":"HTTPRoute","metadata":{"name":"guarded","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"hostnames":["guarded.test"],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798678874415,"sequence":24}}'
    UDPRoute/default/udp: '{"object":{"kind":"UDPRoute","metadata":{"name":"udp","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"datagrams","port":80,"weight":1}]}]}},"since":{"epoch":1798678874415,"sequence":28}}'
    Secret/default/managed: '{"object":{"kind":"Secret","metadata":{"name":"managed","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIB4zCCAYqgAwIBAgIQZ0SdjQSNOyUVBKR1yyy+jzAKBggqhkjOPQQDAjAvMS0w\nKwYDVQQDEyRDaGFuY2VyeSBlYzc5MjY1NSBkZWZhdWx0L21hbmFnZWQtY2EwHhcN\nMjYxMjMxMDA1NjE2WhcNNDMwNjA1MDEwMTE2WjAfMR0wGwYDVQQDExRtYW5hZ2Vk\nLmV4YW1wbGUudGVzdDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABLjtCpIh7jER\nRb5lET1IKOJxqRmVqZ2VXZ8EelTpJrQCrc9D3AvL1k1hLZr5iwsPDVrvL4zylHYd\n43oh6Cp5sHOjgZcwgZQwDAYDVR0TAQH/BAIwADAOBgNVHQ8BAf8EBAMCB4AwEwYD\nVR0lBAwwCgYIKwYBBQUHAwEwHwYDVR0RBBgwFoIUbWFuYWdlZC5leGFtcGxlLnRl\nc3QwHQYDVR0OBBYEFK0VyWSFqRGCwXyXXc6bKLEXQMMUMB8GA1UdIwQYMBaAFKEb\n0kS7Yyv7HoUKfiOgF10lnju1MAoGCCqGSM49BAMCA0cAMEQCIDoElXr/H3/++Iwd\nDwtfyzKsY1iW1MWEJAaCMyAHe1KdAiBNXviwuDGNdVJhiC9rbYejUQbwT7VrFQDN\nmzK8rc8Waw==\n-----END
      CERTIFICATE-----\n","serial":"67449d8d048d3b251504a475cb2cbe8f","names":["managed.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2026-12-31T00:56:16.000Z","notAfter":"2043-06-05T01:01:16.000Z","reachesRoot":true,"warnings":[]},"sealedKey":{"keyId":"slNU8yu9P9gTsUskj0OdGn4rd4RqjwOMUk0ZrEtDOu4","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6InNsTlU4eXU5UDlnVHNVc2tqME9kR240cmQ0UnFqd09NVWswWnJFdERPdTQiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoibWFuYWdlZCIsImVwayI6eyJ4IjoiQjdvNVNQYUc2Njl5b19WOGlqb25ucDluRkdMM2hXTE82a0I1bTd1M0MyVSIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..urpQ4dHQmz3HQNdX.q5_5bopxLmM4sYJgdQqSfyZj0XJFBXN30kYD0Uw6-IJgr6mJUqA8oFuRmpqMNl6Bb-9dZ-J8oJhVJP2LMI4C4iGc2PT2kA3Ctzdi9c_FBqrm7qMVSC-0y-WkZTsunUlGqTv-LPO8a_alUK50BAa_-EGbWzeKR9-5zBZ7Qk7dnhUkgCRUk2M1A0zvhdIslxYrH36k8tVf5LyUpWEDFMMjurD5qvwdcYixQvFKsReGgD4nscEbjsUTumkHFcyHlBgRwHCjGVnMCj1ezyKxT44ouEI2FnJbDuRrZ8UznHxSHZfGkMZ5vy-FVt8JefK7_WVqWw.PevIHpXvcBYmjZQXY8wYTQ"}},"since":{"epoch":1798678874415,"sequence":31}}'
    EndpointSlice/default/plain: '{"object":{"kind":"EndpointSlice","metadata":{"name":"plain","namespace":"default","labels":{"kubernetes.io/service-name":"plain"}},"addressType":"IPv4","ports":[{"name":"http","port":19001,"protocol":"TCP"}],"endpoints":[{"addresses":["10.213.0.3"],"conditions":{"ready":true}}]},"since":{"epoch":1798678874415,"sequence":6}}'
    Secret/default/refused: '{"object":{"kind":"Secret","metadata":{"name":"refused","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIBVzCB/6ADAgECAgwXa/tjIll5q1Js/JgwCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgZml4dHVyZTAgFw0yMDAxMDEwMDAwMDBaGA8yMTI1MDEwMTAw\nMDAwMFowHzEdMBsGA1UEAxMUcmVmdXNlZC5leGFtcGxlLnRlc3QwWTATBgcqhkjO\nPQIBBggqhkjOPQMBBwNCAASk6tOGJ8VjZZM9h1MvV9S84OWhRGi5vtlufjaJ1LlE\nyOKzpsGD2PUtfslHoFbfrGssmh3gUL9Xl6SaM181hsZ6oyMwITAfBgNVHREEGDAW\nghRyZWZ1c2VkLmV4YW1wbGUudGVzdDAKBggqhkjOPQQDAgNHADBEAiAirGHj0pf0\nvUa2BQXm4H/5YRm0SaD7Gddi6pNrn1CXwAIgEGaeMVNYuLmFf77P2jVE1prp9h8b\nw4JP8tCZTOL52Ys=\n-----END
      CERTIFICATE-----\n","serial":"176bfb63225979ab526cfc98","names":["refused.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2020-01-01T00:00:00.000Z","notAfter":"2125-01-01T00:00:00.000Z","reachesRoot":false,"warnings":["the
      chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of
      \"Chancery fixture\" to tls.crt, or put it in ca.crt if it is a private
      root"]},"sealedKey":{"keyId":"slNU8yu9P9gTsUskj0OdGn4rd4RqjwOMUk0ZrEtDOu4","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6InNsTlU4eXU5UDlnVHNVc2tqME9kR240cmQ0UnFqd09NVWswWnJFdERPdTQiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoicmVmdXNlZCIsImVwayI6eyJ4IjoiZl9lVWJDdVdNdjZCeFI1akMxUUFpMklYaHZXZk9XMzlNdmpuRkg2NUpsOCIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..uCfCtFVyhaiaGb1J.RvQxMOXrN25nxhJd_c6CWLb2daC2cFPPm1hgtOAL89BERTmqryM69vs_rY-ogAudCdOVgmuX6oQYbTIWCKjhi6lKlsp0N5V5ah8Ae12Tn5kROgjvEgC9jM9LiyqOJP70t9F4cCDoD-13K5SPnFlzfKMEaSieh93iTcG-NSsICKtKyAfrS0jaKEaEEgNEijkp-9O_4rp76dUr7nni56kEVhdIB6FUcpDI3Erb1VrJ0L_CibOvsoDeVOhJwTjtA75rc7GPUKYa5pCgw2IarQ6S7LxgROEqltejC6PLO3Qv0HUB09BZ8UU8HN719MNVSL0HHA.-OmaWsizxEbCy0MYbwSHpw"}},"since":{"epoch":1798678874415,"sequence":1},"refused":{"refusal":{"field":"data[\"tls.key\"]","message":"does
      not match any certificate in tls.crt; update the two together"}}}'
    GatewayClass//annex: '{"object":{"kind":"GatewayClass","metadata":{"name":"annex","namespace":""},"spec":{"controllerName":"chancery.dev/gateway-controller","parametersRef":{"group":"chancery.dev","kind":"Fleet","name":"annex"}}},"since":{"epoch":1798678874415,"sequence":16}}'
    TCPRoute/default/tcp: '{"object":{"kind":"TCPRoute","metadata":{"name":"tcp","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"rules":[{"backendRefs":[{"group":"","kind":"Service","name":"app","port":80,"weight":1}]}]}},"since":{"epoch":1798678874415,"sequence":27}}'
    BackendTLSPolicy/default/plain: '{"object":{"kind":"BackendTLSPolicy","metadata":{"name":"plain","namespace":"default"},"spec":{"targetRefs":[{"group":"","kind":"Service","name":"plain"}],"validation":{"hostname":"plain.test","caCertificateRefs":[{"group":"","kind":"ConfigMap","name":"backends"}],"subjectAltNames":[]}}},"since":{"epoch":1798678874415,"sequence":12}}'
    HTTPRoute/default/verified: '{"object":{"kind":"HTTPRoute","metadata":{"name":"verified","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"annex"}],"hostnames":["verified.test"],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"","kind":"Service","name":"plain","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798678874415,"sequence":23}}'
    Service/default/app: '{"object":{"kind":"Service","metadata":{"name":"app","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"TCP"}]}},"since":{"epoch":1798678874415,"sequence":8}}'
    GatewayClass//chancery: '{"object":{"kind":"GatewayClass","metadata":{"name":"chancery","namespace":""},"spec":{"controllerName":"chancery.dev/gateway-controller","parametersRef":{"group":"chancery.dev","kind":"Fleet","name":"shop"}}},"since":{"epoch":1798678874415,"sequence":15}}'
chancery:v1:{cluster:eu}:accepted:since:
  hash:
    ConfigMap/default/backends: 1798678874415 4
    EndpointSlice/default/app: 1798678874415 5
    EndpointSlice/default/plain: 1798678874415 6
    EndpointSlice/default/datagrams: 1798678874415 7
    Service/default/app: 1798678874415 8
    Service/default/plain: 1798678874415 9
    Service/default/datagrams: 1798678874415 10
    ServiceExport/default/app: 1798678874415 11
    BackendTLSPolicy/default/plain: 1798678874415 12
    Fleet//shop: 1798678874415 13
    Fleet//annex: 1798678874415 14
    GatewayClass//chancery: 1798678874415 15
    GatewayClass//annex: 1798678874415 16
    TrafficPolicy/default/guarded: 1798678874415 17
    EnvoyPatch/default/mark: 1798678874415 18
    Gateway/default/web: 1798678874415 19
    Gateway/default/annex: 1798678874415 20
    HTTPRoute/default/app: 1798678874415 21
    HTTPRoute/default/pinned: 1798678874415 32
    HTTPRoute/default/verified: 1798678874415 23
    HTTPRoute/default/guarded: 1798678874415 24
    GRPCRoute/default/grpc: 1798678874415 25
    TLSRoute/default/tls: 1798678874415 26
    TCPRoute/default/tcp: 1798678874415 27
    UDPRoute/default/udp: 1798678874415 28
    TLSCertificate/default/acme: 1798678874415 29
    TLSCertificate/default/managed: 1798678874415 30
    Secret/default/refused: 1798678874415 1
    Secret/default/deleted: 1798678874415 2
    Secret/default/users: 1798678874415 3
    Secret/default/managed: 1798678874415 31
chancery:v1:{cluster:eu}:objects:all:
  hash:
    Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMyrQNzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2
      VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRp
      ZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyLiBzcGVjLmxpc3RlbmVyc1sxXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOi
      BTZWNyZXQgZGVmYXVsdC9kZWxldGVkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGl0IHdhcyBkZWxldGVkLCBhbmQg
      aXRzIGNlcnRpZmljYXRlIGlzIHdpdGhkcmF3biBhdCAyMDI3LTAxLTAxVDAxOjAxOjI5LjA5NVo7IGNyZWF0ZSBpdCBhZ2FpbiBiZWZvcmUgdGhlbi
      wgb3Igc3RvcCByZWZlcnJpbmcgdG8gaXQyvgFzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9y
      ZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IG
      NlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyMu0Bc3BlYy5saXN0ZW5lcnNbMV0udGxzLmNlcnRpZmljYXRlUmVm
      c1swXTogU2VjcmV0IGRlZmF1bHQvZGVsZXRlZCBpcyBzZXJ2ZWQgZnJvbSBpdHMgbGFzdCBnb29kIGNlcnRpZmljYXRlOiBpdCB3YXMgZGVsZXRlZC
      wgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMVQwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3Jl
      IHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9w
    EndpointSlice/default/app: !!binary |-
      CAESEDBhYTE3YzE0MzIxZWUwYWQ6EGV1LmRlZmF1bHQuYW5uZXg6BHNob3A=
    EndpointSlice/default/datagrams: !!binary |-
      CAESEDUzZWViOTBkZmNlMTlhOWI6EGV1LmRlZmF1bHQuYW5uZXg=
    Service/default/datagrams: !!binary |-
      CAESEGYzYjM1MmFiMTc4ZDljODc6EGV1LmRlZmF1bHQuYW5uZXg=
    Fleet//shop: !!binary |-
      CAESEDQzYjU4MGVlNWVlZWIxZjA=
    ConfigMap/default/backends: !!binary |-
      CAESEGIyYTlkMGQ1MDc1MmExNTU6EGV1LmRlZmF1bHQuYW5uZXg=
    Gateway/default/annex: !!binary |-
      CAESEDA3NjVjYTIzOGY4MmU3YTQ6EGV1LmRlZmF1bHQuYW5uZXg=
    TLSCertificate/default/acme: !!binary |-
      CAESEDg1NjdmNzUxM2UyZjczMDY=
    Secret/default/deleted: !!binary |-
      CAESEGEyNzg5Zjk1YmFhY2QwZTUiggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMV
      QwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMVQwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQpEBChgxZGFmNzM2YjFiOTEwZDk5MjVkNTdjZDkSFGRlbGV0ZWQuZXhhbXBsZS50
      ZXN0GgtFQ0RTQSBQLTI1NiEAAIBu5vV2QikAADDdb8uRQjJAMjE1ZDljYWEzYWEwM2I2OWU0MTRjMDg0MzdlYjAwOTUzNzAyYWFiYzY4YWI5OWY2YT
      kxMjJmYzM4NjhkM2FiYUrSAQoSQ2VydGlmaWNhdGVXYXJuaW5nErsBdGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBj
      YS5jcnQsIHNvIGFuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiAiQ2hhbmNlcnkgZml4dHVyZS
      IgdG8gdGxzLmNydCwgb3IgcHV0IGl0IGluIGNhLmNydCBpZiBpdCBpcyBhIHByaXZhdGUgcm9vdA==
    Secret/default/users: !!binary |-
      CAESEDViYjVlYTVlNDE2ZjJiYjI6EGV1LmRlZmF1bHQuYW5uZXg=
    TLSCertificate/default/managed: !!binary |-
      CAESEGU0ZDNkNTgxNTM4ODBlMTA=
    GRPCRoute/default/grpc: !!binary |-
      CAESEDE2NWEzYWI2ZWY3ZGIxMjc6EGV1LmRlZmF1bHQuYW5uZXg=
    Fleet//annex: !!binary |-
      CAESEGU0ODU3NGE4NjFkZTYyNjQ=
    HTTPRoute/default/pinned: !!binary |-
      CAESEGNlYTFjNWYzMDJmNWMwNGEyYXNwZWMucnVsZXNbMF0uYmFja2VuZFJlZnNbMF06IFNlcnZpY2UgZGVmYXVsdC9nb25lIGRvZXMgbm90IGV4aX
      N0OyBjcmVhdGUgaXQsIG9yIGNvcnJlY3QgdGhlIG5hbWU6EGV1LmRlZmF1bHQuYW5uZXg=
    Service/default/plain: !!binary |-
      CAESEGIwZmY3MDBlMzdlYTdkOTM6EGV1LmRlZmF1bHQuYW5uZXg=
    TLSRoute/default/tls: !!binary |-
      CAESEGE2M2QxYjJjYmI4OWVhZGY6EGV1LmRlZmF1bHQuYW5uZXg=
    HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTY6BHNob3A=
    EnvoyPatch/default/mark: !!binary |-
      CAESEDU4ODUxMmEwZWJjYTM2NmM6EGV1LmRlZmF1bHQuYW5uZXg=
    TrafficPolicy/default/guarded: !!binary |-
      CAESEDhiYWRjNTZhODI4ZTNjYWI6EGV1LmRlZmF1bHQuYW5uZXg=
    ServiceExport/default/app: !!binary |-
      CAESEDg2NDQyNjc2OTZjMWM4MmE=
    HTTPRoute/default/guarded: !!binary |-
      CAESEDQzMTAwM2EyZWZiZDVlOGE6EGV1LmRlZmF1bHQuYW5uZXg=
    UDPRoute/default/udp: !!binary |-
      CAESEGQzNGFiNTMzYmYyMmM3YzI6EGV1LmRlZmF1bHQuYW5uZXg=
    Secret/default/managed: !!binary |-
      CAESEDdmNWMyOGZlZGZhODk1ZmQ6EGV1LmRlZmF1bHQuYW5uZXg6BHNob3BCmQEKIDY3NDQ5ZDhkMDQ4ZDNiMjUxNTA0YTQ3NWNiMmNiZThmEhRtYW
      5hZ2VkLmV4YW1wbGUudGVzdBoLRUNEU0EgUC0yNTYhAAC4j5ksekIpAAB7TuXbgEIyQDNlNDc2NWZlMDkyOTcwYzU4OTc5ZDczNmI1YTAyYTRlYzRh
      NjdlNDVjYmI3MThkZDBjZjA5ZWQ4YjFlNTY1YmY=
    EndpointSlice/default/plain: !!binary |-
      CAESEDNhNzljMDQ2OGE1YTZkNGI6EGV1LmRlZmF1bHQuYW5uZXg=
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQpEBChgxNzZiZmI2MzIyNTk3OWFiNTI2Y2ZjOTgSFHJlZnVzZWQuZXhhbXBsZS50ZXN0GgtFQ0RTQS
      BQLTI1NiEAAIBu5vV2QikAADDdb8uRQjJANDE5ZjhhMTEzZWY1MjBjOTM1NjZhN2U3ZGY3OTUyYjYwMGE4ZmFmZGE0MjczMmMzNzVjOWY4YTBlYjI5
      MmE4NUrSAQoSQ2VydGlmaWNhdGVXYXJuaW5nErsBdGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBjYS5jcnQsIHNvIG
      FuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiAiQ2hhbmNlcnkgZml4dHVyZSIgdG8gdGxzLmNy
      dCwgb3IgcHV0IGl0IGluIGNhLmNydCBpZiBpdCBpcyBhIHByaXZhdGUgcm9vdA==
    GatewayClass//annex: !!binary |-
      CAESEDhjZTNkMGY2NTM5NTlmNGI=
    TCPRoute/default/tcp: !!binary |-
      CAESEDZkOGRlM2IxNzI5ZmVkOWI6EGV1LmRlZmF1bHQuYW5uZXg=
    BackendTLSPolicy/default/plain: !!binary |-
      CAESEDNmODI1MTRkZWIzZDdhODg6EGV1LmRlZmF1bHQuYW5uZXg=
    HTTPRoute/default/verified: !!binary |-
      CAESEDE2OTc5NjE4NGFjNTdiMTY6EGV1LmRlZmF1bHQuYW5uZXg=
    Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjE6EGV1LmRlZmF1bHQuYW5uZXg6BHNob3A=
    GatewayClass//chancery: !!binary |-
      CAESEGU2YjhhYjZkNjBkYzZkYTk=
chancery:v1:{cluster:eu}:objects:all:version:
  string: "1798678889145"
chancery:v1:{cluster:eu}:objects:certificates:
  hash:
    Secret/default/managed: !!binary |-
      CAESEDdmNWMyOGZlZGZhODk1ZmQ6EGV1LmRlZmF1bHQuYW5uZXg6BHNob3BCmQEKIDY3NDQ5ZDhkMDQ4ZDNiMjUxNTA0YTQ3NWNiMmNiZThmEhRtYW
      5hZ2VkLmV4YW1wbGUudGVzdBoLRUNEU0EgUC0yNTYhAAC4j5ksekIpAAB7TuXbgEIyQDNlNDc2NWZlMDkyOTcwYzU4OTc5ZDczNmI1YTAyYTRlYzRh
      NjdlNDVjYmI3MThkZDBjZjA5ZWQ4YjFlNTY1YmY=
    Secret/default/deleted: !!binary |-
      CAESEGEyNzg5Zjk1YmFhY2QwZTUiggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMV
      QwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMVQwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQpEBChgxZGFmNzM2YjFiOTEwZDk5MjVkNTdjZDkSFGRlbGV0ZWQuZXhhbXBsZS50
      ZXN0GgtFQ0RTQSBQLTI1NiEAAIBu5vV2QikAADDdb8uRQjJAMjE1ZDljYWEzYWEwM2I2OWU0MTRjMDg0MzdlYjAwOTUzNzAyYWFiYzY4YWI5OWY2YT
      kxMjJmYzM4NjhkM2FiYUrSAQoSQ2VydGlmaWNhdGVXYXJuaW5nErsBdGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBj
      YS5jcnQsIHNvIGFuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiAiQ2hhbmNlcnkgZml4dHVyZS
      IgdG8gdGxzLmNydCwgb3IgcHV0IGl0IGluIGNhLmNydCBpZiBpdCBpcyBhIHByaXZhdGUgcm9vdA==
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQpEBChgxNzZiZmI2MzIyNTk3OWFiNTI2Y2ZjOTgSFHJlZnVzZWQuZXhhbXBsZS50ZXN0GgtFQ0RTQS
      BQLTI1NiEAAIBu5vV2QikAADDdb8uRQjJANDE5ZjhhMTEzZWY1MjBjOTM1NjZhN2U3ZGY3OTUyYjYwMGE4ZmFmZGE0MjczMmMzNzVjOWY4YTBlYjI5
      MmE4NUrSAQoSQ2VydGlmaWNhdGVXYXJuaW5nErsBdGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBjYS5jcnQsIHNvIG
      FuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiAiQ2hhbmNlcnkgZml4dHVyZSIgdG8gdGxzLmNy
      dCwgb3IgcHV0IGl0IGluIGNhLmNydCBpZiBpdCBpcyBhIHByaXZhdGUgcm9vdA==
chancery:v1:{cluster:eu}:objects:certificates:version:
  string: "1798678889145"
chancery:v1:{cluster:eu}:objects:cutovers:version:
  string: "1798678876670"
chancery:v1:{cluster:eu}:objects:problems:
  hash:
    Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMyrQNzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2
      VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRp
      ZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyLiBzcGVjLmxpc3RlbmVyc1sxXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOi
      BTZWNyZXQgZGVmYXVsdC9kZWxldGVkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGl0IHdhcyBkZWxldGVkLCBhbmQg
      aXRzIGNlcnRpZmljYXRlIGlzIHdpdGhkcmF3biBhdCAyMDI3LTAxLTAxVDAxOjAxOjI5LjA5NVo7IGNyZWF0ZSBpdCBhZ2FpbiBiZWZvcmUgdGhlbi
      wgb3Igc3RvcCByZWZlcnJpbmcgdG8gaXQyvgFzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9y
      ZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IG
      NlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyMu0Bc3BlYy5saXN0ZW5lcnNbMV0udGxzLmNlcnRpZmljYXRlUmVm
      c1swXTogU2VjcmV0IGRlZmF1bHQvZGVsZXRlZCBpcyBzZXJ2ZWQgZnJvbSBpdHMgbGFzdCBnb29kIGNlcnRpZmljYXRlOiBpdCB3YXMgZGVsZXRlZC
      wgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMVQwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3Jl
      IHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9w
    Secret/default/deleted: !!binary |-
      CAESEGEyNzg5Zjk1YmFhY2QwZTUiggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMV
      QwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMVQwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQpEBChgxZGFmNzM2YjFiOTEwZDk5MjVkNTdjZDkSFGRlbGV0ZWQuZXhhbXBsZS50
      ZXN0GgtFQ0RTQSBQLTI1NiEAAIBu5vV2QikAADDdb8uRQjJAMjE1ZDljYWEzYWEwM2I2OWU0MTRjMDg0MzdlYjAwOTUzNzAyYWFiYzY4YWI5OWY2YT
      kxMjJmYzM4NjhkM2FiYUrSAQoSQ2VydGlmaWNhdGVXYXJuaW5nErsBdGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBj
      YS5jcnQsIHNvIGFuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiAiQ2hhbmNlcnkgZml4dHVyZS
      IgdG8gdGxzLmNydCwgb3IgcHV0IGl0IGluIGNhLmNydCBpZiBpdCBpcyBhIHByaXZhdGUgcm9vdA==
    HTTPRoute/default/pinned: !!binary |-
      CAESEGNlYTFjNWYzMDJmNWMwNGEyYXNwZWMucnVsZXNbMF0uYmFja2VuZFJlZnNbMF06IFNlcnZpY2UgZGVmYXVsdC9nb25lIGRvZXMgbm90IGV4aX
      N0OyBjcmVhdGUgaXQsIG9yIGNvcnJlY3QgdGhlIG5hbWU6EGV1LmRlZmF1bHQuYW5uZXg=
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQpEBChgxNzZiZmI2MzIyNTk3OWFiNTI2Y2ZjOTgSFHJlZnVzZWQuZXhhbXBsZS50ZXN0GgtFQ0RTQS
      BQLTI1NiEAAIBu5vV2QikAADDdb8uRQjJANDE5ZjhhMTEzZWY1MjBjOTM1NjZhN2U3ZGY3OTUyYjYwMGE4ZmFmZGE0MjczMmMzNzVjOWY4YTBlYjI5
      MmE4NUrSAQoSQ2VydGlmaWNhdGVXYXJuaW5nErsBdGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBjYS5jcnQsIHNvIG
      FuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiAiQ2hhbmNlcnkgZml4dHVyZSIgdG8gdGxzLmNy
      dCwgb3IgcHV0IGl0IGluIGNhLmNydCBpZiBpdCBpcyBhIHByaXZhdGUgcm9vdA==
chancery:v1:{cluster:eu}:objects:problems:version:
  string: "1798678889145"
chancery:v1:{cluster:eu}:position:
  hash:
    epoch: "1798678874415"
    sequence: "34"
chancery:v1:{cluster:us}:accepted:
  hash:
    HTTPRoute/default/app: '{"object":{"kind":"HTTPRoute","metadata":{"name":"app","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"web"}],"hostnames":[],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"multicluster.x-k8s.io","kind":"ServiceImport","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798678873247,"sequence":7}}'
    Gateway/default/web: '{"object":{"kind":"Gateway","metadata":{"name":"web","namespace":"default"},"spec":{"gatewayClassName":"chancery","listeners":[{"name":"http","port":8080,"protocol":"HTTP","hostname":"shop.example.test","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}}],"allowedListeners":{"namespaces":{"from":"All"}}}},"since":{"epoch":1798678873247,"sequence":6}}'
    EndpointSlice/default/app: '{"object":{"kind":"EndpointSlice","metadata":{"name":"app","namespace":"default","labels":{"kubernetes.io/service-name":"app"}},"addressType":"IPv4","ports":[{"name":"http","port":19002,"protocol":"TCP"}],"endpoints":[{"addresses":["10.213.0.4"],"conditions":{"ready":true}}]},"since":{"epoch":1798678873247,"sequence":1}}'
    ServiceExport/default/app: '{"object":{"kind":"ServiceExport","metadata":{"name":"app","namespace":"default"}},"since":{"epoch":1798678873247,"sequence":3}}'
    Fleet//shop: '{"object":{"kind":"Fleet","metadata":{"name":"shop","namespace":""},"spec":{"merge":"Global"}},"since":{"epoch":1798678873247,"sequence":4}}'
    GatewayClass//chancery: '{"object":{"kind":"GatewayClass","metadata":{"name":"chancery","namespace":""},"spec":{"controllerName":"chancery.dev/gateway-controller","parametersRef":{"group":"chancery.dev","kind":"Fleet","name":"shop"}}},"since":{"epoch":1798678873247,"sequence":5}}'
    Service/default/app: '{"object":{"kind":"Service","metadata":{"name":"app","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"TCP"}]}},"since":{"epoch":1798678873247,"sequence":2}}'
chancery:v1:{cluster:us}:accepted:since:
  hash:
    EndpointSlice/default/app: 1798678873247 1
    Service/default/app: 1798678873247 2
    ServiceExport/default/app: 1798678873247 3
    Fleet//shop: 1798678873247 4
    GatewayClass//chancery: 1798678873247 5
    Gateway/default/web: 1798678873247 6
    HTTPRoute/default/app: 1798678873247 7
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
  string: "1798678876671"
chancery:v1:{cluster:us}:objects:certificates:version:
  string: "1798678874031"
chancery:v1:{cluster:us}:objects:cutovers:version:
  string: "1798678874031"
chancery:v1:{cluster:us}:objects:problems:version:
  string: "1798678874031"
chancery:v1:{cluster:us}:position:
  hash:
    epoch: "1798678873247"
    sequence: "7"
chancery:v1:{fleet:eu.default.annex}:head:stable:
  hash:
    commit: !!binary |-
      CAEQzvb2zKw0Gg8KAmV1EgkIr5L2zKw0ECAiKAoGc2VjcmV0Eh4xNzk4Njc4ODc2ODQ0LTdhYzUxNTljMjg2MDIyYjUiKQoHY2x1c3RlchIeMTc5OD
      Y3ODg3Njg0NC1lMDI4OTYwMjdjNjlmMzU3IisKCWVuZHBvaW50cxIeMTc5ODY3ODg3Njg0NC01MWYxZWE4N2JkYjU3MDBlIioKCGxpc3RlbmVyEh4x
      Nzk4Njc4ODc2ODQ0LTM2OWIwYmIxOWVhNjUzZTgiKAoGc2NvcGVzEh4xNzk4Njc4ODc2ODQ0LWMwODY5NDUyOWFlMzQ0YmIiKAoGcm91dGVzEh4xNz
      k4Njc4ODg3MjQ2LTA1ZTJiMDJlZjM1MmQ3NzgyNzAwLWZiYTQxZDg2MTFlNzQ2MGQ4ZWE2NDNmM2M3MmExNmQ0LTg1ODRhMGY3ZDlmN2FiZmUtMDE5
      G8O125ksekJCEGYzNjdjNzUzYjA1ZWI0Y2NSBTAuMS4wWg8KC3JvbGxlZC1iYWNrEAE=
    revision: "1798678887246"
    weight: "18085"
chancery:v1:{fleet:eu.default.annex}:history:
  hash:
    rollback 1798678886933.007 fixture: !!binary |-
      CAEQw+D2zKw0GR1QoduZLHpCIghyb2xsYmFjayoHZml4dHVyZTI1ZXUvSFRUUFJvdXRlL2RlZmF1bHQvcGlubmVkIHRvIHJldmlzaW9uIDE3OTg2Nz
      g4ODQ0MTg=
    1798678884419 1798678884438.7593: !!binary |-
      CAEQw+D2zKw0GSZsBduZLHpCIgZjaGFuZ2UqCmNsdXN0ZXIgZXU60gYKG2V1L0hUVFBSb3V0ZS9kZWZhdWx0L3Bpbm5lZBKXA3sib2JqZWN0Ijp7Im
      tpbmQiOiJIVFRQUm91dGUiLCJtZXRhZGF0YSI6eyJuYW1lIjoicGlubmVkIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9LCJzcGVjIjp7Imhvc3RuYW1l
      cyI6WyJwaW5uZWQudGVzdCJdLCJwYXJlbnRSZWZzIjpbeyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoiR2F0ZXdheS
      IsIm5hbWUiOiJhbm5leCJ9XSwicnVsZXMiOlt7ImJhY2tlbmRSZWZzIjpbeyJmaWx0ZXJzIjpbXSwiZ3JvdXAiOiIiLCJraW5kIjoiU2VydmljZSIs
      Im5hbWUiOiJhcHAiLCJwb3J0Ijo4MCwid2VpZ2h0IjoxfV0sImZpbHRlcnMiOltdLCJtYXRjaGVzIjpbeyJoZWFkZXJzIjpbXSwicGF0aCI6eyJ0eX
      BlIjoiUGF0aFByZWZpeCIsInZhbHVlIjoiLyJ9LCJxdWVyeVBhcmFtcyI6W119XX1dfX19GpgDeyJvYmplY3QiOnsia2luZCI6IkhUVFBSb3V0ZSIs
      Im1ldGFkYXRhIjp7Im5hbWUiOiJwaW5uZWQiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsiaG9zdG5hbWVzIjpbInBpbm5lZC50ZXN0Il
      0sInBhcmVudFJlZnMiOlt7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6ImFubmV4In1d
      LCJydWxlcyI6W3siYmFja2VuZFJlZnMiOlt7ImZpbHRlcnMiOltdLCJncm91cCI6IiIsImtpbmQiOiJTZXJ2aWNlIiwibmFtZSI6ImdvbmUiLCJwb3
      J0Ijo4MCwid2VpZ2h0IjoxfV0sImZpbHRlcnMiOltdLCJtYXRjaGVzIjpbeyJoZWFkZXJzIjpbXSwicGF0aCI6eyJ0eXBlIjoiUGF0aFByZWZpeCIs
      InZhbHVlIjoiLyJ9LCJxdWVyeVBhcmFtcyI6W119XX1dfX19
    1798678887246 1798678887272.6514: !!binary |-
      CAEQzvb2zKw0GWyKttuZLHpCIgdyZXN0b3JlKgdidWlsZGVyOtIGChtldS9IVFRQUm91dGUvZGVmYXVsdC9waW5uZWQSmAN7Im9iamVjdCI6eyJraW
      5kIjoiSFRUUFJvdXRlIiwibWV0YWRhdGEiOnsibmFtZSI6InBpbm5lZCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJob3N0bmFtZXMi
      OlsicGlubmVkLnRlc3QiXSwicGFyZW50UmVmcyI6W3siZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdhdGV3YXkiLC
      JuYW1lIjoiYW5uZXgifV0sInJ1bGVzIjpbeyJiYWNrZW5kUmVmcyI6W3siZmlsdGVycyI6W10sImdyb3VwIjoiIiwia2luZCI6IlNlcnZpY2UiLCJu
      YW1lIjoiZ29uZSIsInBvcnQiOjgwLCJ3ZWlnaHQiOjF9XSwiZmlsdGVycyI6W10sIm1hdGNoZXMiOlt7ImhlYWRlcnMiOltdLCJwYXRoIjp7InR5cG
      UiOiJQYXRoUHJlZml4IiwidmFsdWUiOiIvIn0sInF1ZXJ5UGFyYW1zIjpbXX1dfV19fX0alwN7Im9iamVjdCI6eyJraW5kIjoiSFRUUFJvdXRlIiwi
      bWV0YWRhdGEiOnsibmFtZSI6InBpbm5lZCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJob3N0bmFtZXMiOlsicGlubmVkLnRlc3QiXS
      wicGFyZW50UmVmcyI6W3siZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdhdGV3YXkiLCJuYW1lIjoiYW5uZXgifV0s
      InJ1bGVzIjpbeyJiYWNrZW5kUmVmcyI6W3siZmlsdGVycyI6W10sImdyb3VwIjoiIiwia2luZCI6IlNlcnZpY2UiLCJuYW1lIjoiYXBwIiwicG9ydC
      I6ODAsIndlaWdodCI6MX1dLCJmaWx0ZXJzIjpbXSwibWF0Y2hlcyI6W3siaGVhZGVycyI6W10sInBhdGgiOnsidHlwZSI6IlBhdGhQcmVmaXgiLCJ2
      YWx1ZSI6Ii8ifSwicXVlcnlQYXJhbXMiOltdfV19XX19fQ==
    1798678876844 1798678876933.6863: !!binary |-
      CAEQrKX2zKw0GftaMNmZLHpCIgVzdGFydCoHYnVpbGRlcg==
chancery:v1:{fleet:eu.default.annex}:history:at:
  zset:
    1798678876844 1798678876933.6863: 1798678876933.6863
    1798678884419 1798678884438.7593: 1798678884438.7593
    rollback 1798678886933.007 fixture: 1798678886933.007
    1798678887246 1798678887272.6514: 1798678887272.6514
chancery:v1:{fleet:eu.default.annex}:index:stable:
  hash:
    secret/_ca/eu/default/backends: 1798678876844-231869e5c93924fc acc452e44b94310c
    endpoints/eu/default/app/80/http1: 1798678876844-72f920bbe05b67ba b43f22d5f62932a5
    endpoints/eu/default/plain/80/http1: 1798678876844-6993e9cc7cf8c604 4f9662c5544091a3
    endpoints/eu/default/app/80/h2c: 1798678876844-e668123cc870e02a b99ff2769856337d
    endpoints/eu/default/app/80/tcp: 1798678876844-86d444029b319757 d1115885e33f7cd5
    endpoints/udp-port-8093: 1798678876844-9912a42cef60a5d3 f8defd8a99ac3b8c
    scopes/port-8090/_000000: 1798678876844-205d58d3c22f6c71 98ffbe41d6dbdc70
    scopes/port-8090/_000001: 1798678876844-877ee9fc95e81aef 5886424801eea81e
    scopes/port-8090/_000010: 1798678876844-8992683a7c38a726 f8e7c381f0612baa
    scopes/port-8090/_000011: 1798678876844-5cb6fde7a8c1225a 8b016ee13729e8c0
    scopes/port-8090/_000100: 1798678876844-3b08200ed19c79fe 8e73370710d58b39
    scopes/port-8090/_000101: 1798678876844-13b0ba01240fd18a 9a2dbd30ae3a3236
    scopes/port-8090/_000110: 1798678876844-01bb6f6fad618e07 afaf84e9eb11fb74
    scopes/port-8090/_000111: 1798678876844-e92ceb949bf9ab2d 54bda22fc8f425d1
    scopes/port-8090/_001000: 1798678876844-e2c2f58be747ae86 12c41519d0865ca2
    scopes/port-8090/_001001: 1798678876844-6ec5e076459b1d4a d02d3fb930ce1d4b
    scopes/port-8090/_001010: 1798678876844-62348783233a7063 71709597404fcfe0
    scopes/port-8090/_001011: 1798678876844-3bea8241480303d0 885eb025d6cc2745
    scopes/port-8090/_001100: 1798678876844-0e11777e336f1c48 6bcd17306a708f19
    scopes/port-8090/_001101: 1798678876844-ed32a7928154dbd2 c5678a8df72ddda0
    scopes/port-8090/_001110: 1798678876844-fbe9fa0c879f8fc7 727a69b85ee49a17
    scopes/port-8090/_001111: 1798678876844-760d3a3af2354208 a30207b629296fe3
    scopes/port-8090/_010000: 1798678876844-f2642d99c37561ca f1a7e203f633e83d
    scopes/port-8090/_010001: 1798678876844-a7aa2689963b12b1 47d75efd7d61c9cd
    scopes/port-8090/_010010: 1798678876844-126e0c14a22a3046 537a8f9d7ad1f739
    scopes/port-8090/_010011: 1798678876844-a0bb2302024c86e8 98c3208fc3de33fd
    scopes/port-8090/_010100: 1798678876844-c8a1113b4ac4f5f1 52d83d14a281b211
    scopes/port-8090/_010101: 1798678876844-fc11078323005a55 9de9ee8883516061
    scopes/port-8090/_010110: 1798678876844-2d37807693d98519 f28c133c27bacad5
    scopes/port-8090/_010111: 1798678876844-c77bd6a9dec49df6 9091aa9b7cfc2859
    scopes/port-8090/_011000: 1798678876844-90c51e8acb149179 eb61f091cdf12f62
    scopes/port-8090/_011001: 1798678876844-69216d79b207080b 4743a825c5c44e7b
    scopes/port-8090/_011010: 1798678876844-e47c6dbee4c1f6ff 4066c38c6c2f9b81
    scopes/port-8090/_011011: 1798678876844-ec9b400f5f67d6f7 97e488d325bb70a3
    scopes/port-8090/_011100: 1798678876844-1c1fd61b78a429ce 95cdb605cfdfb00f
    scopes/port-8090/_011101: 1798678876844-f8cfe53c256e5998 d23514975fd3445a
    scopes/port-8090/_011110: 1798678876844-8088eee33c4455b1 f06d3aab6a4b9265
    scopes/port-8090/_011111: 1798678876844-a0f9343aa6728762 0426c6df34bdefb6
    scopes/port-8090/_100000: 1798678876844-8c5dbe7ed58e7f6c 846b6f9721ce4d3e
    scopes/port-8090/_100001: 1798678876844-d09c32b6beb8e676 59ecd9d5c76439db
    scopes/port-8090/_100010: 1798678876844-5569515193af59e3 986105472bd29a97
    scopes/port-8090/_100011: 1798678876844-1a240ec39db171a0 3721029be657e12b
    scopes/port-8090/_100100: 1798678876844-1665ee305cec2785 fcba28d55051e1ce
    scopes/port-8090/_100101: 1798678876844-db843007461e595b 06a322dfd247fa51
    scopes/port-8090/_100110: 1798678876844-2722c220a55ed63e 294aab44533b6f43
    scopes/port-8090/_100111: 1798678876844-616693293fe4774a fe3c87279ecb6882
    scopes/port-8090/_101000: 1798678876844-b27264f953392312 871d2ed5cd8b076b
    scopes/port-8090/_101001: 1798678876844-6bd1bd9e5a925454 d105986145a923b5
    scopes/port-8090/_101010: 1798678876844-5725d3678c2fbb4d 7c623d3ba9e078a9
    scopes/port-8090/_101011: 1798678876844-f61b786f64e1c0e4 18e1d153abdee72e
    scopes/port-8090/_101100: 1798678876844-ba614e0981336202 4193eb776a09391d
    scopes/port-8090/_101101: 1798678876844-8ed8bf01780cfbc1 d24f7323a51c93f5
    scopes/port-8090/_101110: 1798678876844-366810009c3d1a3a c9f53664c101a9df
    scopes/port-8090/_101111: 1798678876844-d3cb1af42a97de22 5e4ca8f40a54b85a
    scopes/port-8090/_110000: 1798678876844-84736a244c388e18 ba0c96e789889867
    scopes/port-8090/_110001: 1798678876844-078f00a8a4032dc7 38cd858ae199d8c9
    scopes/port-8090/_110010: 1798678876844-2f4906c9a3c58530 3075fd0c53fd9327
    scopes/port-8090/_110011: 1798678876844-89636b051c715cd1 40fb75544990fae5
    scopes/port-8090/_110100: 1798678876844-6c76fa9558104a31 8946f786aa77da9f
    scopes/port-8090/_110101: 1798678876844-072bc9f3cc386ee3 99ffdc16bb7c941e
    scopes/port-8090/_110110: 1798678876844-5be73c20957e17cd 18a35900027c7d7e
    scopes/port-8090/_110111: 1798678876844-b010b6f8323b28f6 d4d3f1a623bf40fc
    scopes/port-8090/_111000: 1798678876844-9e1ef18b6e556e34 cc0358b40e8eb4ae
    scopes/port-8090/_111001: 1798678876844-9eba6b4557feed28 78519803d6310e7d
    scopes/port-8090/_111010: 1798678876844-f738f3362d3cd4f3 b569228b4b8b5c53
    scopes/port-8090/_111011: 1798678876844-3408ae8499cef934 1ced750f8f40cc46
    scopes/port-8090/_111100: 1798678876844-da3ca2eabe720300 af832ec1f17e12de
    scopes/port-8090/_111101: 1798678876844-8de6c3dd1ffd643e 0c5b97d65649fb85
    scopes/port-8090/_111110: 1798678876844-4d548ebb563aecd8 0959b7d0a9e8e9ae
    scopes/port-8090/_111111: 1798678876844-8e4f0b997e2f9d67 1a30f4815b0bd603
    cluster/eu/default/app/80/http1: 1798678876844-9189a9107cb96a07 7ee7df85f41b49be
    cluster/eu/default/plain/80/http1: 1798678876844-d979aef120fc881f 8f65ee011ab58680
    cluster/eu/default/app/80/h2c: 1798678876844-4627e08517bc88d4 1ceacd85cc6e7b02
    cluster/eu/default/app/80/tcp: 1798678876844-923d547a91f11987 c45b9551b66568c4
    listener/port-8091: 1798678876844-6dc8e657e2a9e95e d40d2dbe3fcb6eee
    listener/port-8090: 1798678876844-c5148702299952be 51b689c0780ca5da
    routes/port-8090/_000000: 1798678876844-4fbdab1b40d8a140 d178238b25a4c69e
    routes/port-8090/_000001: 1798678876844-a6da5da4cb79524f 7d041654e166d74c
    routes/port-8090/_000010: 1798678876844-7f0ef1d18c24021f e7ee2cb7fbd50136
    routes/port-8090/_000011: 1798678876844-620c693135e2671a e325cfbb785d979d
    routes/port-8090/_000100: 1798678876844-4ac90de1adade19e 637ae69ca6c2a7f1
    routes/port-8090/_000101: 1798678876844-bd213abe2eeb2254 68a5ab36846a95f1
    routes/port-8090/_000110: 1798678876844-7d915ed531072ca3 f82fd6287c82287c
    routes/port-8090/_000111: 1798678876844-7df46774a448ef6c 2dc47e831e9dc4ed
    routes/port-8090/_001000: 1798678876844-976383751503eb4c 6def4c0f21455315
    routes/port-8090/_001001: 1798678876844-319c8f50b0b70d3a 3f814333c4e5883c
    routes/port-8090/_001010: 1798678876844-cc4a20820cea3575 e918215f3835f5fb
    routes/port-8090/_001011: 1798678876844-c757235b6f2ea768 33da6183190cf2fa
    routes/port-8090/_001100: 1798678876844-a4b0a13fa72875dd cc18befb47b3a998
    routes/port-8090/_001101: 1798678876844-a006dd0633e4acc9 cfb7d17143dbf423
    routes/port-8090/_001110: 1798678876844-b7a30d0452c64c6f 9d6291f809a4ca21
    routes/port-8090/_001111: 1798678876844-0fc553aa9367b556 38bf5bc869318acf
    routes/port-8090/_010000: 1798678876844-b95dbb3b28f2cadf 290af5e29d1ebb6e
    routes/port-8090/_010001: 1798678876844-5d3b1cfb84ef9627 c1895274bf726e4f
    routes/port-8090/_010010: 1798678876844-884b761b87f25364 9f1017b8caa2b01b
    routes/port-8090/_010011: 1798678876844-0590481dc40188f0 6fc935a343ab20ff
    routes/port-8090/_010100: 1798678876844-a5b0cc49cf571067 8e263b77cf490aa5
    routes/port-8090/_010101: 1798678876844-9557e5457fa6719a c9b122d4827430f6
    routes/port-8090/_010110: 1798678876844-a4b03196158a5508 25f16edbd2eccbd1
    routes/port-8090/_010111: 1798678876844-03bf079fc71f2170 21cb8e6eb59bee8c
    routes/port-8090/_011000: 1798678876844-bbdd46d5fc2c04f0 5512bf6e1a1d3e25
    routes/port-8090/_011001: 1798678876844-657a04139d2b19e7 df93efdc70fcc403
    routes/port-8090/_011010: 1798678876844-775f0dab51e4fa5c d44dc404c1a617a6
    routes/port-8090/_011011: 1798678876844-0bfe45a809541b5b cb6fac73fe295cd5
    routes/port-8090/_011100: 1798678876844-f9a60441ef3cfb06 8d017edbbddc2570
    routes/port-8090/_011101: 1798678876844-400700241d55666d 9ca7f68f1b13149d
    routes/port-8090/_011110: 1798678887246-652e10f53dfbbde5 7cb2fc21968620af
    routes/port-8090/_011111: 1798678876844-4f9f91bdfce6efd1 df8264fee2af80c7
    routes/port-8090/_100000: 1798678876844-6a15b11dfe3639fa 49857add25c06bf0
    routes/port-8090/_100001: 1798678876844-f6cd1c8bd999c7c1 972208f4d196a629
    routes/port-8090/_100010: 1798678876844-b5ba70091f5930e5 a37fdd8c1fe48fba
    routes/port-8090/_100011: 1798678876844-ce6cd818d37bb914 be9aaaecd88a1302
    routes/port-8090/_100100: 1798678876844-0c2790f4c7f005f9 5dc043e36a303720
    routes/port-8090/_100101: 1798678876844-c8d194b2dd5f276b 640b8658210fff50
    routes/port-8090/_100110: 1798678876844-0e877cc74588c084 86ed5d8d034ac097
    routes/port-8090/_100111: 1798678876844-77225692aa32a06b 9fb5df45519e367f
    routes/port-8090/_101000: 1798678876844-10af865daae96008 45d42de050221919
    routes/port-8090/_101001: 1798678876844-f8000169b8b60001 86499b62cf8a8987
    routes/port-8090/_101010: 1798678876844-a52284d9ee2b9dc2 f92a6927dd48b2a1
    routes/port-8090/_101011: 1798678876844-77fde6b4b6afc618 61ecadbf6127ccc8
    routes/port-8090/_101100: 1798678876844-0e96d63554d498ab 964865361efe833e
    routes/port-8090/_101101: 1798678876844-1fdf9229aa6ab0ea adf73c9d52681b3a
    routes/port-8090/_101110: 1798678876844-644efc3d438b0b25 db90b3eae3539702
    routes/port-8090/_101111: 1798678876844-801bb2f964eb1a4d a4201daeb857cc88
    routes/port-8090/_110000: 1798678876844-464e41fe3a1365ad 96e43caedb4ac9cb
    routes/port-8090/_110001: 1798678876844-5d62c3f57580eca2 8698af151d4c1789
    routes/port-8090/_110010: 1798678876844-08dcf55e1c6417b9 37eefba95f1ffd07
    routes/port-8090/_110011: 1798678876844-74c7462e02e8019e e389bade7e0d6ca2
    routes/port-8090/_110100: 1798678876844-a1118314a16ea350 0374a937dc2a7d04
    routes/port-8090/_110101: 1798678876844-ed16b570744ae0c9 6470df8ad9143536
    routes/port-8090/_110110: 1798678876844-fbcba5915bf702a1 3d7db47214e9ea02
    routes/port-8090/_110111: 1798678876844-cad831fcc207fe6c 54b228e743fa5f89
    routes/port-8090/_111000: 1798678876844-8f10debfd316f219 dbfe86a55249037b
    routes/port-8090/_111001: 1798678876844-e5a3d30ef282228d 242d5b0bee2cc1a5
    routes/port-8090/_111010: 1798678876844-228ef3e76aca1cb0 82494a1a4347ee52
    routes/port-8090/_111011: 1798678876844-f76742e1b8d4cda8 b954daf0a8c72bf5
    routes/port-8090/_111100: 1798678876844-c756bdf9d92fafca 30efc591b49db6ca
    routes/port-8090/_111101: 1798678876844-febb133c5ac6568d 54c97c42f802b2ce
    routes/port-8090/_111110: 1798678876844-1fe4287220005c91 e2f1fafa091e7d6a
    routes/port-8090/_111111: 1798678876844-5afa6e6387e4071f 08d4a7b9b4f35ccf
    cluster/udp-port-8093: 1798678876844-ecc66d3a151a488c ffc18f82a7ca18b6
    listener/udp-port-8093: 1798678876844-a093fc77e1fad4e7 539f30d15c7cc355
    secret/eu/default/managed: 1798678876844-a130d2c1846dc093 83b671e37405e285
    listener/port-8092: 1798678876844-1806d881bbcfea4d 31a7a3ba76584411
    holds/state: 1798678887246-fe0dae6a043e69cc f367c753b05eb4cc
chancery:v1:{fleet:eu.default.annex}:log:stable:
  stream:
    1798678876844-0:
      previous: "0"
      commit: !!binary |-
        CAEQrKX2zKw0Gg8KAmV1EgkIr5L2zKw0EB8iKAoGc2VjcmV0Eh4xNzk4Njc4ODc2ODQ0LTdhYzUxNTljMjg2MDIyYjUiKQoHY2x1c3RlchIeMTc5
        ODY3ODg3Njg0NC1lMDI4OTYwMjdjNjlmMzU3IisKCWVuZHBvaW50cxIeMTc5ODY3ODg3Njg0NC01MWYxZWE4N2JkYjU3MDBlIioKCGxpc3RlbmVy
        Eh4xNzk4Njc4ODc2ODQ0LTM2OWIwYmIxOWVhNjUzZTgiKAoGc2NvcGVzEh4xNzk4Njc4ODc2ODQ0LWMwODY5NDUyOWFlMzQ0YmIiKAoGcm91dGVz
        Eh4xNzk4Njc4ODc2ODQ0LTA1ZTJiMDJlZjM1MmQ3NzgqZAoXZXUvU2VjcmV0L2RlZmF1bHQvdXNlcnMSEDkyNDc4MDVjZGVjN2E3N2QaNzAwLTk4
        ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqagodZXUvQ29uZmlnTWFwL2RlZmF1bHQvYmFja2VuZHMS
        EGIyYTlkMGQ1MDc1MmExNTUaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqaQocZXUvRW5k
        cG9pbnRTbGljZS9kZWZhdWx0L2FwcBIQMGFhMTdjMTQzMjFlZTBhZBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3
        OTFjMzFiOWYzOS0wMSprCh5ldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvcGxhaW4SEDNhNzljMDQ2OGE1YTZkNGIaNzAwLTk4ZTZiMzQyYjhkYzQz
        YzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqbwoiZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2RhdGFncmFtcxIQNTNlZWI5
        MGRmY2UxOWE5Yho3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpjChZldS9TZXJ2aWNlL2Rl
        ZmF1bHQvYXBwEhBiMTI1NDA1ODBlYjg3M2YxGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAx
        KmUKGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhIQYjBmZjcwMGUzN2VhN2Q5Mxo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQt
        OWNkOGQ3OTFjMzFiOWYzOS0wMSppChxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW1zEhBmM2IzNTJhYjE3OGQ5Yzg3GjcwMC05OGU2YjM0MmI4
        ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKm4KIWV1L0JhY2tlbmRUTFNQb2xpY3kvZGVmYXVsdC9wbGFpbhIQM2Y4
        MjUxNGRlYjNkN2E4OBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSptCiBldS9UcmFmZmlj
        UG9saWN5L2RlZmF1bHQvZ3VhcmRlZBIQOGJhZGM1NmE4MjhlM2NhYho3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3
        OTFjMzFiOWYzOS0wMSpnChpldS9FbnZveVBhdGNoL2RlZmF1bHQvbWFyaxIQNTg4NTEyYTBlYmNhMzY2Yxo3MDAtOThlNmIzNDJiOGRjNDNjMWI3
        OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSplChhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXgSEDA3NjVjYTIzOGY4MmU3YTQaNzAw
        LTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqaAobZXUvSFRUUFJvdXRlL2RlZmF1bHQvcGlubmVk
        EhA2ODE1NmQzNjY2N2Y4ZWUwGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmoKHWV1L0hU
        VFBSb3V0ZS9kZWZhdWx0L3ZlcmlmaWVkEhAxNjk3OTYxODRhYzU3YjE2GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4
        ZDc5MWMzMWI5ZjM5LTAxKmkKHGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2d1YXJkZWQSEDQzMTAwM2EyZWZiZDVlOGEaNzAwLTk4ZTZiMzQyYjhkYzQz
        YzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZgoZZXUvR1JQQ1JvdXRlL2RlZmF1bHQvZ3JwYxIQMTY1YTNhYjZlZjdkYjEy
        Nxo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpkChdldS9UQ1BSb3V0ZS9kZWZhdWx0L3Rj
        cBIQNmQ4ZGUzYjE3MjlmZWQ5Yho3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpkChdldS9V
        RFBSb3V0ZS9kZWZhdWx0L3VkcBIQZDM0YWI1MzNiZjIyYzdjMho3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFj
        MzFiOWYzOS0wMSpmChlldS9TZWNyZXQvZGVmYXVsdC9yZWZ1c2VkEhA0ZDJlMWZlYWY3MzVlNGI3GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRi
        MTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmYKGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQSEGQ3NWYzMDVkOTJmMWQ2OTIaNzAwLTk4
        ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqaQocZXUvU2VydmljZUV4cG9ydC9kZWZhdWx0L2FwcBIQ
        ODY0NDI2NzY5NmMxYzgyYRo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpbCg5ldS9GbGVl
        dC8vc2hvcBIQNDNiNTgwZWU1ZWVlYjFmMBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpc
        Cg9ldS9GbGVldC8vYW5uZXgSEGU0ODU3NGE4NjFkZTYyNjQaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMx
        YjlmMzktMDEqZgoZZXUvR2F0ZXdheUNsYXNzLy9jaGFuY2VyeRIQZTZiOGFiNmQ2MGRjNmRhORo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3
        YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpjChZldS9HYXRld2F5Q2xhc3MvL2FubmV4EhA4Y2UzZDBmNjUzOTU5ZjRiGjcwMC05OGU2YjM0
        MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmMKFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWISEDQyOGY2MDVhMWVl
        ZWNjOWMaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZQoYZXUvSFRUUFJvdXRlL2RlZmF1
        bHQvYXBwEhBlMzI4MTMyMDVjOGQwZDE2GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmQK
        F2V1L1RMU1JvdXRlL2RlZmF1bHQvdGxzEhBhNjNkMWIyY2JiODllYWRmGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4
        ZDc5MWMzMWI5ZjM5LTAxKmsKHmV1L1RMU0NlcnRpZmljYXRlL2RlZmF1bHQvYWNtZRIQODU2N2Y3NTEzZTJmNzMwNho3MDAtOThlNmIzNDJiOGRj
        NDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpuCiFldS9UTFNDZXJ0aWZpY2F0ZS9kZWZhdWx0L21hbmFnZWQSEGU0ZDNk
        NTgxNTM4ODBlMTAaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZgoZZXUvU2VjcmV0L2Rl
        ZmF1bHQvbWFuYWdlZBIQNmRkZTA1OTE4ZjE3NWQzNBo3MDAtMDU2ZGI4ZmEyZDg1NGNkMjhjODk4OWUzNDhjMjdlMGMtYTk5NTI5YTRmZGJjNWM2
        Yi0wMTI3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOTg1Y2FiZjU3MmE5NjMzOC0wMTm50irZmSx6QkIQYTc5ZGRiZmEwYzAz
        OTFkMlIFMC4xLjA=
      changes: '[["secret\/_ca\/eu\/default\/backends","1798678876844-231869e5c93924fc
        acc452e44b94310c",""],["endpoints\/eu\/default\/app\/80\/http1","1798678876844-72f920bbe05b67ba
        b43f22d5f62932a5",""],["endpoints\/eu\/default\/plain\/80\/http1","1798678876844-6993e9cc7cf8c604
        4f9662c5544091a3",""],["endpoints\/eu\/default\/app\/80\/h2c","1798678876844-e668123cc870e02a
        b99ff2769856337d",""],["endpoints\/eu\/default\/app\/80\/tcp","1798678876844-86d444029b319757
        d1115885e33f7cd5",""],["endpoints\/udp-port-8093","1798678876844-9912a42cef60a5d3
        f8defd8a99ac3b8c",""],["scopes\/port-8090\/_000000","1798678876844-205d58d3c22f6c71
        98ffbe41d6dbdc70",""],["scopes\/port-8090\/_000001","1798678876844-877ee9fc95e81aef
        5886424801eea81e",""],["scopes\/port-8090\/_000010","1798678876844-8992683a7c38a726
        f8e7c381f0612baa",""],["scopes\/port-8090\/_000011","1798678876844-5cb6fde7a8c1225a
        8b016ee13729e8c0",""],["scopes\/port-8090\/_000100","1798678876844-3b08200ed19c79fe
        8e73370710d58b39",""],["scopes\/port-8090\/_000101","1798678876844-13b0ba01240fd18a
        9a2dbd30ae3a3236",""],["scopes\/port-8090\/_000110","1798678876844-01bb6f6fad618e07
        afaf84e9eb11fb74",""],["scopes\/port-8090\/_000111","1798678876844-e92ceb949bf9ab2d
        54bda22fc8f425d1",""],["scopes\/port-8090\/_001000","1798678876844-e2c2f58be747ae86
        12c41519d0865ca2",""],["scopes\/port-8090\/_001001","1798678876844-6ec5e076459b1d4a
        d02d3fb930ce1d4b",""],["scopes\/port-8090\/_001010","1798678876844-62348783233a7063
        71709597404fcfe0",""],["scopes\/port-8090\/_001011","1798678876844-3bea8241480303d0
        885eb025d6cc2745",""],["scopes\/port-8090\/_001100","1798678876844-0e11777e336f1c48
        6bcd17306a708f19",""],["scopes\/port-8090\/_001101","1798678876844-ed32a7928154dbd2
        c5678a8df72ddda0",""],["scopes\/port-8090\/_001110","1798678876844-fbe9fa0c879f8fc7
        727a69b85ee49a17",""],["scopes\/port-8090\/_001111","1798678876844-760d3a3af2354208
        a30207b629296fe3",""],["scopes\/port-8090\/_010000","1798678876844-f2642d99c37561ca
        f1a7e203f633e83d",""],["scopes\/port-8090\/_010001","1798678876844-a7aa2689963b12b1
        47d75efd7d61c9cd",""],["scopes\/port-8090\/_010010","1798678876844-126e0c14a22a3046
        537a8f9d7ad1f739",""],["scopes\/port-8090\/_010011","1798678876844-a0bb2302024c86e8
        98c3208fc3de33fd",""],["scopes\/port-8090\/_010100","1798678876844-c8a1113b4ac4f5f1
        52d83d14a281b211",""],["scopes\/port-8090\/_010101","1798678876844-fc11078323005a55
        9de9ee8883516061",""],["scopes\/port-8090\/_010110","1798678876844-2d37807693d98519
        f28c133c27bacad5",""],["scopes\/port-8090\/_010111","1798678876844-c77bd6a9dec49df6
        9091aa9b7cfc2859",""],["scopes\/port-8090\/_011000","1798678876844-90c51e8acb149179
        eb61f091cdf12f62",""],["scopes\/port-8090\/_011001","1798678876844-69216d79b207080b
        4743a825c5c44e7b",""],["scopes\/port-8090\/_011010","1798678876844-e47c6dbee4c1f6ff
        4066c38c6c2f9b81",""],["scopes\/port-8090\/_011011","1798678876844-ec9b400f5f67d6f7
        97e488d325bb70a3",""],["scopes\/port-8090\/_011100","1798678876844-1c1fd61b78a429ce
        95cdb605cfdfb00f",""],["scopes\/port-8090\/_011101","1798678876844-f8cfe53c256e5998
        d23514975fd3445a",""],["scopes\/port-8090\/_011110","1798678876844-8088eee33c4455b1
        f06d3aab6a4b9265",""],["scopes\/port-8090\/_011111","1798678876844-a0f9343aa6728762
        0426c6df34bdefb6",""],["scopes\/port-8090\/_100000","1798678876844-8c5dbe7ed58e7f6c
        846b6f9721ce4d3e",""],["scopes\/port-8090\/_100001","1798678876844-d09c32b6beb8e676
        59ecd9d5c76439db",""],["scopes\/port-8090\/_100010","1798678876844-5569515193af59e3
        986105472bd29a97",""],["scopes\/port-8090\/_100011","1798678876844-1a240ec39db171a0
        3721029be657e12b",""],["scopes\/port-8090\/_100100","1798678876844-1665ee305cec2785
        fcba28d55051e1ce",""],["scopes\/port-8090\/_100101","1798678876844-db843007461e595b
        06a322dfd247fa51",""],["scopes\/port-8090\/_100110","1798678876844-2722c220a55ed63e
        294aab44533b6f43",""],["scopes\/port-8090\/_100111","1798678876844-616693293fe4774a
        fe3c87279ecb6882",""],["scopes\/port-8090\/_101000","1798678876844-b27264f953392312
        871d2ed5cd8b076b",""],["scopes\/port-8090\/_101001","1798678876844-6bd1bd9e5a925454
        d105986145a923b5",""],["scopes\/port-8090\/_101010","1798678876844-5725d3678c2fbb4d
        7c623d3ba9e078a9",""],["scopes\/port-8090\/_101011","1798678876844-f61b786f64e1c0e4
        18e1d153abdee72e",""],["scopes\/port-8090\/_101100","1798678876844-ba614e0981336202
        4193eb776a09391d",""],["scopes\/port-8090\/_101101","1798678876844-8ed8bf01780cfbc1
        d24f7323a51c93f5",""],["scopes\/port-8090\/_101110","1798678876844-366810009c3d1a3a
        c9f53664c101a9df",""],["scopes\/port-8090\/_101111","1798678876844-d3cb1af42a97de22
        5e4ca8f40a54b85a",""],["scopes\/port-8090\/_110000","1798678876844-84736a244c388e18
        ba0c96e789889867",""],["scopes\/port-8090\/_110001","1798678876844-078f00a8a4032dc7
        38cd858ae199d8c9",""],["scopes\/port-8090\/_110010","1798678876844-2f4906c9a3c58530
        3075fd0c53fd9327",""],["scopes\/port-8090\/_110011","1798678876844-89636b051c715cd1
        40fb75544990fae5",""],["scopes\/port-8090\/_110100","1798678876844-6c76fa9558104a31
        8946f786aa77da9f",""],["scopes\/port-8090\/_110101","1798678876844-072bc9f3cc386ee3
        99ffdc16bb7c941e",""],["scopes\/port-8090\/_110110","1798678876844-5be73c20957e17cd
        18a35900027c7d7e",""],["scopes\/port-8090\/_110111","1798678876844-b010b6f8323b28f6
        d4d3f1a623bf40fc",""],["scopes\/port-8090\/_111000","1798678876844-9e1ef18b6e556e34
        cc0358b40e8eb4ae",""],["scopes\/port-8090\/_111001","1798678876844-9eba6b4557feed28
        78519803d6310e7d",""],["scopes\/port-8090\/_111010","1798678876844-f738f3362d3cd4f3
        b569228b4b8b5c53",""],["scopes\/port-8090\/_111011","1798678876844-3408ae8499cef934
        1ced750f8f40cc46",""],["scopes\/port-8090\/_111100","1798678876844-da3ca2eabe720300
        af832ec1f17e12de",""],["scopes\/port-8090\/_111101","1798678876844-8de6c3dd1ffd643e
        0c5b97d65649fb85",""],["scopes\/port-8090\/_111110","1798678876844-4d548ebb563aecd8
        0959b7d0a9e8e9ae",""],["scopes\/port-8090\/_111111","1798678876844-8e4f0b997e2f9d67
        1a30f4815b0bd603",""],["cluster\/eu\/default\/app\/80\/http1","1798678876844-9189a9107cb96a07
        7ee7df85f41b49be",""],["cluster\/eu\/default\/plain\/80\/http1","1798678876844-d979aef120fc881f
        8f65ee011ab58680",""],["cluster\/eu\/default\/app\/80\/h2c","1798678876844-4627e08517bc88d4
        1ceacd85cc6e7b02",""],["cluster\/eu\/default\/app\/80\/tcp","1798678876844-923d547a91f11987
        c45b9551b66568c4",""],["listener\/port-8091","1798678876844-6dc8e657e2a9e95e
        d40d2dbe3fcb6eee",""],["listener\/port-8090","1798678876844-c5148702299952be
        51b689c0780ca5da",""],["routes\/port-8090\/_000000","1798678876844-4fbdab1b40d8a140
        d178238b25a4c69e",""],["routes\/port-8090\/_000001","1798678876844-a6da5da4cb79524f
        7d041654e166d74c",""],["routes\/port-8090\/_000010","1798678876844-7f0ef1d18c24021f
        e7ee2cb7fbd50136",""],["routes\/port-8090\/_000011","1798678876844-620c693135e2671a
        e325cfbb785d979d",""],["routes\/port-8090\/_000100","1798678876844-4ac90de1adade19e
        637ae69ca6c2a7f1",""],["routes\/port-8090\/_000101","1798678876844-bd213abe2eeb2254
        68a5ab36846a95f1",""],["routes\/port-8090\/_000110","1798678876844-7d915ed531072ca3
        f82fd6287c82287c",""],["routes\/port-8090\/_000111","1798678876844-7df46774a448ef6c
        2dc47e831e9dc4ed",""],["routes\/port-8090\/_001000","1798678876844-976383751503eb4c
        6def4c0f21455315",""],["routes\/port-8090\/_001001","1798678876844-319c8f50b0b70d3a
        3f814333c4e5883c",""],["routes\/port-8090\/_001010","1798678876844-cc4a20820cea3575
        e918215f3835f5fb",""],["routes\/port-8090\/_001011","1798678876844-c757235b6f2ea768
        33da6183190cf2fa",""],["routes\/port-8090\/_001100","1798678876844-a4b0a13fa72875dd
        cc18befb47b3a998",""],["routes\/port-8090\/_001101","1798678876844-a006dd0633e4acc9
        cfb7d17143dbf423",""],["routes\/port-8090\/_001110","1798678876844-b7a30d0452c64c6f
        9d6291f809a4ca21",""],["routes\/port-8090\/_001111","1798678876844-0fc553aa9367b556
        38bf5bc869318acf",""],["routes\/port-8090\/_010000","1798678876844-b95dbb3b28f2cadf
        290af5e29d1ebb6e",""],["routes\/port-8090\/_010001","1798678876844-5d3b1cfb84ef9627
        c1895274bf726e4f",""],["routes\/port-8090\/_010010","1798678876844-884b761b87f25364
        9f1017b8caa2b01b",""],["routes\/port-8090\/_010011","1798678876844-0590481dc40188f0
        6fc935a343ab20ff",""],["routes\/port-8090\/_010100","1798678876844-a5b0cc49cf571067
        8e263b77cf490aa5",""],["routes\/port-8090\/_010101","1798678876844-9557e5457fa6719a
        c9b122d4827430f6",""],["routes\/port-8090\/_010110","1798678876844-a4b03196158a5508
        25f16edbd2eccbd1",""],["routes\/port-8090\/_010111","1798678876844-03bf079fc71f2170
        21cb8e6eb59bee8c",""],["routes\/port-8090\/_011000","1798678876844-bbdd46d5fc2c04f0
        5512bf6e1a1d3e25",""],["routes\/port-8090\/_011001","1798678876844-657a04139d2b19e7
        df93efdc70fcc403",""],["routes\/port-8090\/_011010","1798678876844-775f0dab51e4fa5c
        d44dc404c1a617a6",""],["routes\/port-8090\/_011011","1798678876844-0bfe45a809541b5b
        cb6fac73fe295cd5",""],["routes\/port-8090\/_011100","1798678876844-f9a60441ef3cfb06
        8d017edbbddc2570",""],["routes\/port-8090\/_011101","1798678876844-400700241d55666d
        9ca7f68f1b13149d",""],["routes\/port-8090\/_011110","1798678876844-652e10f53dfbbde5
        7cb2fc21968620af",""],["routes\/port-8090\/_011111","1798678876844-4f9f91bdfce6efd1
        df8264fee2af80c7",""],["routes\/port-8090\/_100000","1798678876844-6a15b11dfe3639fa
        49857add25c06bf0",""],["routes\/port-8090\/_100001","1798678876844-f6cd1c8bd999c7c1
        972208f4d196a629",""],["routes\/port-8090\/_100010","1798678876844-b5ba70091f5930e5
        a37fdd8c1fe48fba",""],["routes\/port-8090\/_100011","1798678876844-ce6cd818d37bb914
        be9aaaecd88a1302",""],["routes\/port-8090\/_100100","1798678876844-0c2790f4c7f005f9
        5dc043e36a303720",""],["routes\/port-8090\/_100101","1798678876844-c8d194b2dd5f276b
        640b8658210fff50",""],["routes\/port-8090\/_100110","1798678876844-0e877cc74588c084
        86ed5d8d034ac097",""],["routes\/port-8090\/_100111","1798678876844-77225692aa32a06b
        9fb5df45519e367f",""],["routes\/port-8090\/_101000","1798678876844-10af865daae96008
        45d42de050221919",""],["routes\/port-8090\/_101001","1798678876844-f8000169b8b60001
        86499b62cf8a8987",""],["routes\/port-8090\/_101010","1798678876844-a52284d9ee2b9dc2
        f92a6927dd48b2a1",""],["routes\/port-8090\/_101011","1798678876844-77fde6b4b6afc618
        61ecadbf6127ccc8",""],["routes\/port-8090\/_101100","1798678876844-0e96d63554d498ab
        964865361efe833e",""],["routes\/port-8090\/_101101","1798678876844-1fdf9229aa6ab0ea
        adf73c9d52681b3a",""],["routes\/port-8090\/_101110","1798678876844-644efc3d438b0b25
        db90b3eae3539702",""],["routes\/port-8090\/_101111","1798678876844-801bb2f964eb1a4d
        a4201daeb857cc88",""],["routes\/port-8090\/_110000","1798678876844-464e41fe3a1365ad
        96e43caedb4ac9cb",""],["routes\/port-8090\/_110001","1798678876844-5d62c3f57580eca2
        8698af151d4c1789",""],["routes\/port-8090\/_110010","1798678876844-08dcf55e1c6417b9
        37eefba95f1ffd07",""],["routes\/port-8090\/_110011","1798678876844-74c7462e02e8019e
        e389bade7e0d6ca2",""],["routes\/port-8090\/_110100","1798678876844-a1118314a16ea350
        0374a937dc2a7d04",""],["routes\/port-8090\/_110101","1798678876844-ed16b570744ae0c9
        6470df8ad9143536",""],["routes\/port-8090\/_110110","1798678876844-fbcba5915bf702a1
        3d7db47214e9ea02",""],["routes\/port-8090\/_110111","1798678876844-cad831fcc207fe6c
        54b228e743fa5f89",""],["routes\/port-8090\/_111000","1798678876844-8f10debfd316f219
        dbfe86a55249037b",""],["routes\/port-8090\/_111001","1798678876844-e5a3d30ef282228d
        242d5b0bee2cc1a5",""],["routes\/port-8090\/_111010","1798678876844-228ef3e76aca1cb0
        82494a1a4347ee52",""],["routes\/port-8090\/_111011","1798678876844-f76742e1b8d4cda8
        b954daf0a8c72bf5",""],["routes\/port-8090\/_111100","1798678876844-c756bdf9d92fafca
        30efc591b49db6ca",""],["routes\/port-8090\/_111101","1798678876844-febb133c5ac6568d
        54c97c42f802b2ce",""],["routes\/port-8090\/_111110","1798678876844-1fe4287220005c91
        e2f1fafa091e7d6a",""],["routes\/port-8090\/_111111","1798678876844-5afa6e6387e4071f
        08d4a7b9b4f35ccf",""],["cluster\/udp-port-8093","1798678876844-ecc66d3a151a488c
        ffc18f82a7ca18b6",""],["listener\/udp-port-8093","1798678876844-a093fc77e1fad4e7
        539f30d15c7cc355",""],["secret\/eu\/default\/managed","1798678876844-a130d2c1846dc093
        83b671e37405e285",""],["listener\/port-8092","1798678876844-1806d881bbcfea4d
        31a7a3ba76584411",""],["holds\/state","1798678876844-3d087333be78f1b2 a79ddbfa0c0391d2",""]]'
      weight: "15854"
    1798678884419-0:
      previous: "1798678876844"
      commit: !!binary |-
        CAEQw+D2zKw0Gg8KAmV1EgkIr5L2zKw0ECAiKAoGc2VjcmV0Eh4xNzk4Njc4ODc2ODQ0LTdhYzUxNTljMjg2MDIyYjUiKQoHY2x1c3RlchIeMTc5
        ODY3ODg3Njg0NC1lMDI4OTYwMjdjNjlmMzU3IisKCWVuZHBvaW50cxIeMTc5ODY3ODg3Njg0NC01MWYxZWE4N2JkYjU3MDBlIioKCGxpc3RlbmVy
        Eh4xNzk4Njc4ODc2ODQ0LTM2OWIwYmIxOWVhNjUzZTgiKAoGc2NvcGVzEh4xNzk4Njc4ODc2ODQ0LWMwODY5NDUyOWFlMzQ0YmIiKAoGcm91dGVz
        Eh4xNzk4Njc4ODg0NDE5LTZjZTUxNWMwNzc1YmE3YjMqaAobZXUvSFRUUFJvdXRlL2RlZmF1bHQvcGlubmVkEhBjZWExYzVmMzAyZjVjMDRhGjcw
        MC04NjVhYjRmNjdhYjY0YmVmYjA1ZTUwYWViMzMwYjUzNy05NDY4MGQ1ZmJmYTY3ZDUxLTAxMjcwMC04NjVhYjRmNjdhYjY0YmVmYjA1ZTUwYWVi
        MzMwYjUzNy05ZmY2ZGNiZjZjODA4YjE1LTAxOcJABNuZLHpCQhBhNzlkZGJmYTBjMDM5MWQyUgUwLjEuMA==
      changes: '[["routes\/port-8090\/_011110","1798678884419-8bf33331358ab8a4
        cfd9eb1fa865de0c","1798678876844-652e10f53dfbbde5 7cb2fc21968620af"]]'
      weight: "1054"
    1798678887246-0:
      previous: "1798678884419"
      commit: !!binary |-
        CAEQzvb2zKw0Gg8KAmV1EgkIr5L2zKw0ECAiKAoGc2VjcmV0Eh4xNzk4Njc4ODc2ODQ0LTdhYzUxNTljMjg2MDIyYjUiKQoHY2x1c3RlchIeMTc5
        ODY3ODg3Njg0NC1lMDI4OTYwMjdjNjlmMzU3IisKCWVuZHBvaW50cxIeMTc5ODY3ODg3Njg0NC01MWYxZWE4N2JkYjU3MDBlIioKCGxpc3RlbmVy
        Eh4xNzk4Njc4ODc2ODQ0LTM2OWIwYmIxOWVhNjUzZTgiKAoGc2NvcGVzEh4xNzk4Njc4ODc2ODQ0LWMwODY5NDUyOWFlMzQ0YmIiKAoGcm91dGVz
        Eh4xNzk4Njc4ODg3MjQ2LTA1ZTJiMDJlZjM1MmQ3NzgyNzAwLWZiYTQxZDg2MTFlNzQ2MGQ4ZWE2NDNmM2M3MmExNmQ0LTg1ODRhMGY3ZDlmN2Fi
        ZmUtMDE5G8O125ksekJCEGYzNjdjNzUzYjA1ZWI0Y2NSBTAuMS4wWg8KC3JvbGxlZC1iYWNrEAE=
      changes: '[["routes\/port-8090\/_011110","1798678887246-652e10f53dfbbde5
        7cb2fc21968620af","1798678884419-8bf33331358ab8a4
        cfd9eb1fa865de0c"],["holds\/state","1798678887246-fe0dae6a043e69cc
        f367c753b05eb4cc","1798678876844-3d087333be78f1b2 a79ddbfa0c0391d2"]]'
      weight: "1177"
chancery:v1:{fleet:eu.default.annex}:owner:
  string: reserved for builders that know TrafficPolicy
chancery:v1:{fleet:eu.default.annex}:reach:
  hash:
    eu/Secret/default/users: !!binary |-
      CAESEDViYjVlYTVlNDE2ZjJiYjIYrKX2zKw0Ihhyb3V0ZXMvcG9ydC04MDkwL18xMDExMDEqmAEIARIXZXUvU2VjcmV0L2RlZmF1bHQvdXNlcnMaEG
      V1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSSQ/ldiZLHpCUQAAAADgUEJAWUCJl9iZLHpC
      YbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    eu/HTTPRoute/default/verified: !!binary |-
      CAESEDE2OTc5NjE4NGFjNTdiMTYYrKX2zKw0Ihhyb3V0ZXMvcG9ydC04MDkwL18xMTExMDAqngEIARIdZXUvSFRUUFJvdXRlL2RlZmF1bHQvdmVyaW
      ZpZWQaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSVthldiZLHpCUQAAAAA4CkhAWaJi
      mNiZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    eu/HTTPRoute/default/guarded: !!binary |-
      CAESEDQzMTAwM2EyZWZiZDVlOGEYrKX2zKw0Ihhyb3V0ZXMvcG9ydC04MDkwL18xMDExMDEqnQEIARIcZXUvSFRUUFJvdXRlL2RlZmF1bHQvZ3Vhcm
      RlZBoQZXUuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2JksekJJCmKV2JksekJRAAAAAAinTUBZ6xaZ
      2JksekJhudIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    eu/EndpointSlice/default/plain: !!binary |-
      CAESEDNhNzljMDQ2OGE1YTZkNGIYrKX2zKw0IiNlbmRwb2ludHMvZXUvZGVmYXVsdC9wbGFpbi84MC9odHRwMSqfAQgBEh5ldS9FbmRwb2ludFNsaW
      NlL2RlZmF1bHQvcGxhaW4aEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSSBIldiZLHpC
      UQAAAABwbUJAWc6Vl9iZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    eu/GRPCRoute/default/grpc: !!binary |-
      CAESEDE2NWEzYWI2ZWY3ZGIxMjcYrKX2zKw0Ihhyb3V0ZXMvcG9ydC04MDkwL18wMTExMTAqmgEIARIZZXUvR1JQQ1JvdXRlL2RlZmF1bHQvZ3JwYx
      oQZXUuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2JksekJJsmKV2JksekJRAAAAAEi/TUBZmxqZ2Jks
      ekJhudIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    eu/Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjEYrKX2zKw0IiFlbmRwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiH2VuZHBvaW50cy9ldS9kZWZhdWx0L2
      FwcC84MC9oMmMiH2VuZHBvaW50cy9ldS9kZWZhdWx0L2FwcC84MC90Y3AiH2NsdXN0ZXIvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiHWNsdXN0ZXIv
      ZXUvZGVmYXVsdC9hcHAvODAvaDJjIh1jbHVzdGVyL2V1L2RlZmF1bHQvYXBwLzgwL3RjcCqXAQgBEhZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwGhBldS
      5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmSx6QknSSpXYmSx6QlEAAAAAuHNCQFlJmZfYmSx6QmG5
      0irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    eu/Gateway/default/annex: !!binary |-
      CAESEDA3NjVjYTIzOGY4MmU3YTQYrKX2zKw0IhJsaXN0ZW5lci9wb3J0LTgwOTEiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMDAwMCIYcm91dGVzL3Bvcn
      QtODA5MC9fMDAwMDAxIhhyb3V0ZXMvcG9ydC04MDkwL18wMDAwMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMDAxMSIYcm91dGVzL3BvcnQtODA5MC9f
      MDAwMTAwIhhyb3V0ZXMvcG9ydC04MDkwL18wMDAxMDEiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMDExMCIYcm91dGVzL3BvcnQtODA5MC9fMDAwMTExIh
      hyb3V0ZXMvcG9ydC04MDkwL18wMDEwMDAiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMTAwMSIYcm91dGVzL3BvcnQtODA5MC9fMDAxMDEwIhhyb3V0ZXMv
      cG9ydC04MDkwL18wMDEwMTEiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMTEwMCIYcm91dGVzL3BvcnQtODA5MC9fMDAxMTAxIhhyb3V0ZXMvcG9ydC04MD
      kwL18wMDExMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMTExMSIYcm91dGVzL3BvcnQtODA5MC9fMDEwMDAwIhhyb3V0ZXMvcG9ydC04MDkwL18wMTAw
      MDEiGHJvdXRlcy9wb3J0LTgwOTAvXzAxMDAxMCIYcm91dGVzL3BvcnQtODA5MC9fMDEwMDExIhhyb3V0ZXMvcG9ydC04MDkwL18wMTAxMDAiGHJvdX
      Rlcy9wb3J0LTgwOTAvXzAxMDEwMSIYcm91dGVzL3BvcnQtODA5MC9fMDEwMTEwIhhyb3V0ZXMvcG9ydC04MDkwL18wMTAxMTEiGHJvdXRlcy9wb3J0
      LTgwOTAvXzAxMTAwMCIYcm91dGVzL3BvcnQtODA5MC9fMDExMDAxIhhyb3V0ZXMvcG9ydC04MDkwL18wMTEwMTAiGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTAxMSIYcm91dGVzL3BvcnQtODA5MC9fMDExMTAwIhhyb3V0ZXMvcG9ydC04MDkwL18wMTExMDEiGHJvdXRlcy9wb3J0LTgwOTAvXzAxMTExMCIY
      cm91dGVzL3BvcnQtODA5MC9fMDExMTExIhhyb3V0ZXMvcG9ydC04MDkwL18xMDAwMDAiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMDAwMSIYcm91dGVzL3
      BvcnQtODA5MC9fMTAwMDEwIhhyb3V0ZXMvcG9ydC04MDkwL18xMDAwMTEiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMDEwMCIYcm91dGVzL3BvcnQtODA5
      MC9fMTAwMTAxIhhyb3V0ZXMvcG9ydC04MDkwL18xMDAxMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMDExMSIYcm91dGVzL3BvcnQtODA5MC9fMTAxMD
      AwIhhyb3V0ZXMvcG9ydC04MDkwL18xMDEwMDEiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMTAxMCIYcm91dGVzL3BvcnQtODA5MC9fMTAxMDExIhhyb3V0
      ZXMvcG9ydC04MDkwL18xMDExMDAiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMTEwMSIYcm91dGVzL3BvcnQtODA5MC9fMTAxMTEwIhhyb3V0ZXMvcG9ydC
      04MDkwL18xMDExMTEiGHJvdXRlcy9wb3J0LTgwOTAvXzExMDAwMCIYcm91dGVzL3BvcnQtODA5MC9fMTEwMDAxIhhyb3V0ZXMvcG9ydC04MDkwL18x
      MTAwMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzExMDAxMSIYcm91dGVzL3BvcnQtODA5MC9fMTEwMTAwIhhyb3V0ZXMvcG9ydC04MDkwL18xMTAxMDEiGH
      JvdXRlcy9wb3J0LTgwOTAvXzExMDExMCIYcm91dGVzL3BvcnQtODA5MC9fMTEwMTExIhhyb3V0ZXMvcG9ydC04MDkwL18xMTEwMDAiGHJvdXRlcy9w
      b3J0LTgwOTAvXzExMTAwMSIYcm91dGVzL3BvcnQtODA5MC9fMTExMDEwIhhyb3V0ZXMvcG9ydC04MDkwL18xMTEwMTEiGHJvdXRlcy9wb3J0LTgwOT
      AvXzExMTEwMCIYcm91dGVzL3BvcnQtODA5MC9fMTExMTAxIhhyb3V0ZXMvcG9ydC04MDkwL18xMTExMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzExMTEx
      MSIVY2x1c3Rlci91ZHAtcG9ydC04MDkzIhZsaXN0ZW5lci91ZHAtcG9ydC04MDkzIhJsaXN0ZW5lci9wb3J0LTgwOTIqmQEIARIYZXUvR2F0ZXdheS
      9kZWZhdWx0L2FubmV4GhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmSx6QkllXpXYmSx6QlEA
      AAAA+AJIQFnEXpjYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    eu/ConfigMap/default/backends: !!binary |-
      CAESEGIyYTlkMGQ1MDc1MmExNTUYrKX2zKw0Ih5zZWNyZXQvX2NhL2V1L2RlZmF1bHQvYmFja2VuZHMqngEIARIdZXUvQ29uZmlnTWFwL2RlZmF1bH
      QvYmFja2VuZHMaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSQ1CldiZLHpCUQAAAAAY
      ZEJAWZCOl9iZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    eu/EndpointSlice/default/app: !!binary |-
      CAESEDBhYTE3YzE0MzIxZWUwYWQYrKX2zKw0IiFlbmRwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiH2VuZHBvaW50cy9ldS9kZWZhdWx0L2
      FwcC84MC9oMmMiH2VuZHBvaW50cy9ldS9kZWZhdWx0L2FwcC84MC90Y3AqnQEIARIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBoQZXUuZGVm
      YXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2JksekJJdEWV2JksekJRAAAAAAhnQkBZVZKX2JksekJhudIq2Z
      ksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    eu/Service/default/datagrams: !!binary |-
      CAESEGYzYjM1MmFiMTc4ZDljODcYrKX2zKw0IhdlbmRwb2ludHMvdWRwLXBvcnQtODA5MyqdAQgBEhxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW
      1zGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmSx6QkkXTpXYmSx6QlEAAAAAuH9CQFkOnpfY
      mSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    eu/EndpointSlice/default/datagrams: !!binary |-
      CAESEDUzZWViOTBkZmNlMTlhOWIYrKX2zKw0IhdlbmRwb2ludHMvdWRwLXBvcnQtODA5MyqjAQgBEiJldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvZG
      F0YWdyYW1zGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmSx6QkkxSZXYmSx6QlEAAAAAaHRC
      QFm+l5fYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    eu/BackendTLSPolicy/default/plain: !!binary |-
      CAESEDNmODI1MTRkZWIzZDdhODgYrKX2zKw0IiFjbHVzdGVyL2V1L2RlZmF1bHQvcGxhaW4vODAvaHR0cDEqogEIARIhZXUvQmFja2VuZFRMU1BvbG
      ljeS9kZWZhdWx0L3BsYWluGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmSx6QkmYU5XYmSx6
      QlEAAAAAiOVGQFlJMJjYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    eu/Secret/default/managed: !!binary |-
      CAESEDdmNWMyOGZlZGZhODk1ZmQYrKX2zKw0IhlzZWNyZXQvZXUvZGVmYXVsdC9tYW5hZ2VkKrkBCAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZW
      QaEGV1LmRlZmF1bHQuYW5uZXgqIDA1NmRiOGZhMmQ4NTRjZDI4Yzg5ODllMzQ4YzI3ZTBjMiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2Qx
      NEEyMf3YmSx6QkkFAAHZmSx6QlEAAAAAcBUxQFmxvSHZmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDQ=
    eu/TLSRoute/default/tls: !!binary |-
      CAESEGE2M2QxYjJjYmI4OWVhZGYYrKX2zKw0IhJsaXN0ZW5lci9wb3J0LTgwOTIqmAEIARIXZXUvVExTUm91dGUvZGVmYXVsdC90bHMaEGV1LmRlZm
      F1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSS9jldiZLHpCUQAAAAAo0k1AWXQdmdiZLHpCYbnSKtmZ
      LHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    eu/Service/default/plain: !!binary |-
      CAESEGIwZmY3MDBlMzdlYTdkOTMYrKX2zKw0IiNlbmRwb2ludHMvZXUvZGVmYXVsdC9wbGFpbi84MC9odHRwMSIhY2x1c3Rlci9ldS9kZWZhdWx0L3
      BsYWluLzgwL2h0dHAxKpkBCAESGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhoQZXUuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0
      YjE3YzFkODdkMTRB3Hc+2JksekJJNkyV2JksekJRAAAAAGB9QkBZ4puX2JksekJhudIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    eu/TrafficPolicy/default/guarded: !!binary |-
      CAESEDhiYWRjNTZhODI4ZTNjYWIYrKX2zKw0Ihhyb3V0ZXMvcG9ydC04MDkwL18xMDExMDEqoQEIARIgZXUvVHJhZmZpY1BvbGljeS9kZWZhdWx0L2
      d1YXJkZWQaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSUtbldiZLHpCUQAAAACA9kdA
      WRtamNiZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    eu/UDPRoute/default/udp: !!binary |-
      CAESEGQzNGFiNTMzYmYyMmM3YzIYrKX2zKw0IhdlbmRwb2ludHMvdWRwLXBvcnQtODA5MyqYAQgBEhdldS9VRFBSb3V0ZS9kZWZhdWx0L3VkcBoQZX
      UuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2JksekJJEtyV2JksekJRAAAAADgYSkBZGR+Z2JksekJh
      udIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    eu/TCPRoute/default/tcp: !!binary |-
      CAESEDZkOGRlM2IxNzI5ZmVkOWIYrKX2zKw0IhJsaXN0ZW5lci9wb3J0LTgwOTEqmAEIARIXZXUvVENQUm91dGUvZGVmYXVsdC90Y3AaEGV1LmRlZm
      F1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSbrWldiZLHpCUQAAAABQPUpAWWQemdiZLHpCYbnSKtmZ
      LHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    eu/EnvoyPatch/default/mark: !!binary |-
      CAESEDU4ODUxMmEwZWJjYTM2NmMYrKX2zKw0Ihhyb3V0ZXMvcG9ydC04MDkwL18wMDAwMDAiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMDAwMSIYcm91dG
      VzL3BvcnQtODA5MC9fMDAwMDEwIhhyb3V0ZXMvcG9ydC04MDkwL18wMDAwMTEiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMDEwMCIYcm91dGVzL3BvcnQt
      ODA5MC9fMDAwMTAxIhhyb3V0ZXMvcG9ydC04MDkwL18wMDAxMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMDExMSIYcm91dGVzL3BvcnQtODA5MC9fMD
      AxMDAwIhhyb3V0ZXMvcG9ydC04MDkwL18wMDEwMDEiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMTAxMCIYcm91dGVzL3BvcnQtODA5MC9fMDAxMDExIhhy
      b3V0ZXMvcG9ydC04MDkwL18wMDExMDAiGHJvdXRlcy9wb3J0LTgwOTAvXzAwMTEwMSIYcm91dGVzL3BvcnQtODA5MC9fMDAxMTEwIhhyb3V0ZXMvcG
      9ydC04MDkwL18wMDExMTEiGHJvdXRlcy9wb3J0LTgwOTAvXzAxMDAwMCIYcm91dGVzL3BvcnQtODA5MC9fMDEwMDAxIhhyb3V0ZXMvcG9ydC04MDkw
      L18wMTAwMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzAxMDAxMSIYcm91dGVzL3BvcnQtODA5MC9fMDEwMTAwIhhyb3V0ZXMvcG9ydC04MDkwL18wMTAxMD
      EiGHJvdXRlcy9wb3J0LTgwOTAvXzAxMDExMCIYcm91dGVzL3BvcnQtODA5MC9fMDEwMTExIhhyb3V0ZXMvcG9ydC04MDkwL18wMTEwMDAiGHJvdXRl
      cy9wb3J0LTgwOTAvXzAxMTAwMSIYcm91dGVzL3BvcnQtODA5MC9fMDExMDEwIhhyb3V0ZXMvcG9ydC04MDkwL18wMTEwMTEiGHJvdXRlcy9wb3J0LT
      gwOTAvXzAxMTEwMCIYcm91dGVzL3BvcnQtODA5MC9fMDExMTAxIhhyb3V0ZXMvcG9ydC04MDkwL18wMTExMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzAx
      MTExMSIYcm91dGVzL3BvcnQtODA5MC9fMTAwMDAwIhhyb3V0ZXMvcG9ydC04MDkwL18xMDAwMDEiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMDAxMCIYcm
      91dGVzL3BvcnQtODA5MC9fMTAwMDExIhhyb3V0ZXMvcG9ydC04MDkwL18xMDAxMDAiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMDEwMSIYcm91dGVzL3Bv
      cnQtODA5MC9fMTAwMTEwIhhyb3V0ZXMvcG9ydC04MDkwL18xMDAxMTEiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMTAwMCIYcm91dGVzL3BvcnQtODA5MC
      9fMTAxMDAxIhhyb3V0ZXMvcG9ydC04MDkwL18xMDEwMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMTAxMSIYcm91dGVzL3BvcnQtODA5MC9fMTAxMTAw
      Ihhyb3V0ZXMvcG9ydC04MDkwL18xMDExMDEiGHJvdXRlcy9wb3J0LTgwOTAvXzEwMTExMCIYcm91dGVzL3BvcnQtODA5MC9fMTAxMTExIhhyb3V0ZX
      MvcG9ydC04MDkwL18xMTAwMDAiGHJvdXRlcy9wb3J0LTgwOTAvXzExMDAwMSIYcm91dGVzL3BvcnQtODA5MC9fMTEwMDEwIhhyb3V0ZXMvcG9ydC04
      MDkwL18xMTAwMTEiGHJvdXRlcy9wb3J0LTgwOTAvXzExMDEwMCIYcm91dGVzL3BvcnQtODA5MC9fMTEwMTAxIhhyb3V0ZXMvcG9ydC04MDkwL18xMT
      AxMTAiGHJvdXRlcy9wb3J0LTgwOTAvXzExMDExMSIYcm91dGVzL3BvcnQtODA5MC9fMTExMDAwIhhyb3V0ZXMvcG9ydC04MDkwL18xMTEwMDEiGHJv
      dXRlcy9wb3J0LTgwOTAvXzExMTAxMCIYcm91dGVzL3BvcnQtODA5MC9fMTExMDExIhhyb3V0ZXMvcG9ydC04MDkwL18xMTExMDAiGHJvdXRlcy9wb3
      J0LTgwOTAvXzExMTEwMSIYcm91dGVzL3BvcnQtODA5MC9fMTExMTEwIhhyb3V0ZXMvcG9ydC04MDkwL18xMTExMTEqmwEIARIaZXUvRW52b3lQYXRj
      aC9kZWZhdWx0L21hcmsaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSftbldiZLHpCUQ
      AAAABQ/UdAWaVbmNiZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
chancery:v1:{fleet:eu.default.annex}:reach:version:
  string: "1798678887354"
chancery:v1:{fleet:eu.default.annex}:resources:
  hash:
    cc18befb47b3a998: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDExMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    d24f7323a51c93f5: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDExMDESEXBvcnQtODA5MC9fMTAxMTAxGhUKEwoRcG9ydC04MDkwL18xMDExMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMTEwMQ==
    e2f1fafa091e7d6a: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTExMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    96e43caedb4ac9cb: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTAwMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    49857add25c06bf0: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDAwMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    c9b122d4827430f6: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTAxMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    8b016ee13729e8c0: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDAwMTESEXBvcnQtODA5MC9fMDAwMDExGhUKEwoRcG9ydC04MDkwL18wMDAwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMDAxMQ==
    30efc591b49db6ca: !!binary |-
      CAESrwEKEXBvcnQtODA5MC9fMTExMTAwEmoKDXZlcmlmaWVkLnRlc3QSDXZlcmlmaWVkLnRlc3QaSgoDCgEvEh0KGWV1L2RlZmF1bHQvcGxhaW4vOD
      AvaHR0cDFCAHIkZXUvSFRUUFJvdXRlL2RlZmF1bHQvdmVyaWZpZWQvcnVsZS8wEgYKASoSASoiEgoQCgl4LXBhdGNoZWQSA3llc0IQeC1jaGFuY2Vy
      eS1zY29wZXABGiFjbHVzdGVyL2V1L2RlZmF1bHQvcGxhaW4vODAvaHR0cDEiGmV1L0Vudm95UGF0Y2gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2
      RlZmF1bHQvYW5uZXgiHWV1L0hUVFBSb3V0ZS9kZWZhdWx0L3ZlcmlmaWVk
    7cb2fc21968620af: !!binary |-
      CAEShgIKEXBvcnQtODA5MC9fMDExMTEwEl0KCWdycGMudGVzdBIJZ3JwYy50ZXN0GkUKAwoBLxIcChVldS9kZWZhdWx0L2FwcC84MC9oMmNCAMIBAH
      IgZXUvR1JQQ1JvdXRlL2RlZmF1bHQvZ3JwYy9ydWxlLzASYgoLcGlubmVkLnRlc3QSC3Bpbm5lZC50ZXN0GkYKAwoBLxIbChdldS9kZWZhdWx0L2Fw
      cC84MC9odHRwMUIAciJldS9IVFRQUm91dGUvZGVmYXVsdC9waW5uZWQvcnVsZS8wEgYKASoSASoiEgoQCgl4LXBhdGNoZWQSA3llc0IQeC1jaGFuY2
      VyeS1zY29wZXABGh1jbHVzdGVyL2V1L2RlZmF1bHQvYXBwLzgwL2gyYxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIaZXUvRW52b3lQ
      YXRjaC9kZWZhdWx0L21hcmsiGWV1L0dSUENSb3V0ZS9kZWZhdWx0L2dycGMiGGV1L0dhdGV3YXkvZGVmYXVsdC9hbm5leCIbZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvcGlubmVk
    5886424801eea81e: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDAwMDESEXBvcnQtODA5MC9fMDAwMDAxGhUKEwoRcG9ydC04MDkwL18wMDAwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMDAwMQ==
    6def4c0f21455315: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDEwMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    cfb7d17143dbf423: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDExMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    4743a825c5c44e7b: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTEwMDESEXBvcnQtODA5MC9fMDExMDAxGhUKEwoRcG9ydC04MDkwL18wMTEwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTAwMQ==
    9a2dbd30ae3a3236: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDAxMDESEXBvcnQtODA5MC9fMDAwMTAxGhUKEwoRcG9ydC04MDkwL18wMDAxMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMDEwMQ==
    08d4a7b9b4f35ccf: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTExMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    7c623d3ba9e078a9: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDEwMTASEXBvcnQtODA5MC9fMTAxMDEwGhUKEwoRcG9ydC04MDkwL18xMDEwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMTAxMA==
    3075fd0c53fd9327: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTAwMTASEXBvcnQtODA5MC9fMTEwMDEwGhUKEwoRcG9ydC04MDkwL18xMTAwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDAxMA==
    ba0c96e789889867: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTAwMDASEXBvcnQtODA5MC9fMTEwMDAwGhUKEwoRcG9ydC04MDkwL18xMTAwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDAwMA==
    b43f22d5f62932a5: !!binary |-
      CAESMwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDESGBIWChQKEgoQEgoxMC4yMTMuMC4zGLmUASIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcC
      IWZXUvU2VydmljZS9kZWZhdWx0L2FwcA==
    d02d3fb930ce1d4b: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDEwMDESEXBvcnQtODA5MC9fMDAxMDAxGhUKEwoRcG9ydC04MDkwL18wMDEwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMTAwMQ==
    c45b9551b66568c4: !!binary |-
      CAESSwoVZXUvZGVmYXVsdC9hcHAvODAvdGNwEAMaCAoGGgAiADACIgIIBSoECICAAjABUhoKGBIGCP////8PGgYI/////w8iBgj/////DxofZW5kcG
      9pbnRzL2V1L2RlZmF1bHQvYXBwLzgwL3RjcCIWZXUvU2VydmljZS9kZWZhdWx0L2FwcA==
    54c97c42f802b2ce: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTExMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    4f9662c5544091a3: !!binary |-
      CAESNQoZZXUvZGVmYXVsdC9wbGFpbi84MC9odHRwMRIYEhYKFAoSChASCjEwLjIxMy4wLjMYuZQBIh5ldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvcG
      xhaW4iGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbg==
    4066c38c6c2f9b81: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTEwMTASEXBvcnQtODA5MC9fMDExMDEwGhUKEwoRcG9ydC04MDkwL18wMTEwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTAxMA==
    e918215f3835f5fb: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDEwMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    b569228b4b8b5c53: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTEwMTASEXBvcnQtODA5MC9fMTExMDEwGhUKEwoRcG9ydC04MDkwL18xMTEwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMTAxMA==
    1a30f4815b0bd603: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTExMTESEXBvcnQtODA5MC9fMTExMTExGhUKEwoRcG9ydC04MDkwL18xMTExMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMTExMQ==
    51b689c0780ca5da: !!binary |-
      CAES4QoKCXBvcnQtODA5MBIOCgwSBzAuMC4wLjAYmj8qBAiAgAIavQoarwoKBGh0dHAipgoKZXR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW
      5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyErwJEglwb3J0LTgwOTAq
      agoNcm91dGUtZmlsdGVycyJVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmZpbHRlcl9jaGFpbi52My
      5GaWx0ZXJDaGFpbkNvbmZpZzABOAEqUgoGcm91dGVyIkgKQnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAu
      cm91dGVyLnYzLlJvdXRlchICIAFCChABWgYSBFRMUy9KEhICCGQaBAiAgAQiBAiAgEAoAXICCAG6AQsKCXdlYnNvY2tldPIBAggB+gE3Cglwb3J0LT
      gwOTASGAoWChQKEHgtY2hhbmNlcnktc2NvcGUYABoGGgAiADACKggKBhoAIgAwAogCAZACAsoCAgg86AIB+AIBogPrBgoFc2NvcGUS4QYKYXR5cGUu
      Z29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW5zaW9ucy5odHRwLmVhcmx5X2hlYWRlcl9tdXRhdGlvbi5oZWFkZXJfbXV0YXRpb24udjMuSGVhZGVyTX
      V0YXRpb24S+wUK+AUS9QUK8AUKEHgtY2hhbmNlcnktc2NvcGUS2wVwb3J0LTgwOTAvXyVDRUwocmVxdWVzdC5ob3N0Lm1hdGNoZXMoJyg/aSleKD86
      W14wMzY5YWJjZG1ub3A6XXxbMDM2OWFiY2Rtbm9wXVteMDM2OWFiY2Rtbm9wOl0qWzAzNjlhYmNkbW5vcF0pKig/OjouKik/JCcpID8gMCA6IDEpJS
      VDRUwocmVxdWVzdC5ob3N0Lm1hdGNoZXMoJyg/aSleKD86W14xMzc4Y2RlZmdodHU6XXxbMTM3OGNkZWZnaHR1XVteMTM3OGNkZWZnaHR1Ol0qWzEz
      NzhjZGVmZ2h0dV0pKig/OjouKik/JCcpID8gMCA6IDEpJSVDRUwocmVxdWVzdC5ob3N0Lm1hdGNoZXMoJyg/aSleKD86W14yNDY4YWVpand4eXo6XX
      xbMjQ2OGFlaWp3eHl6XVteMjQ2OGFlaWp3eHl6Ol0qWzI0NjhhZWlqd3h5el0pKig/OjouKik/JCcpID8gMCA6IDEpJSVDRUwocmVxdWVzdC5ob3N0
      Lm1hdGNoZXMoJyg/aSleKD86W14wMTQ1OWJjZmdvcHE6XXxbMDE0NTliY2Znb3BxXVteMDE0NTliY2Znb3BxOl0qWzAxNDU5YmNmZ29wcV0pKig/Oj
      ouKik/JCcpID8gMCA6IDEpJSVDRUwocmVxdWVzdC5ob3N0Lm1hdGNoZXMoJyg/aSleKD86W14yMzU3ZGVmbW52d3g6XXxbMjM1N2RlZm1udnd4XVte
      MjM1N2RlZm1udnd4Ol0qWzIzNTdkZWZtbnZ3eF0pKig/OjouKik/JCcpID8gMCA6IDEpJSVDRUwocmVxdWVzdC5ob3N0Lm1hdGNoZXMoJyg/aSleKD
      86W14xMjY5Z2hpcHFyYWU6XXxbMTI2OWdoaXBxcmFlXVteMTI2OWdoaXBxcmFlOl0qWzEyNjlnaGlwcXJhZV0pKig/OjouKik/JCcpID8gMCA6IDEp
      JRgCOglwb3J0LTgwOTAaGHJvdXRlcy9wb3J0LTgwOTAvXzAwMDAwMBoYcm91dGVzL3BvcnQtODA5MC9fMDAwMDAxGhhyb3V0ZXMvcG9ydC04MDkwL1
      8wMDAwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXzAwMDAxMRoYcm91dGVzL3BvcnQtODA5MC9fMDAwMTAwGhhyb3V0ZXMvcG9ydC04MDkwL18wMDAxMDEa
      GHJvdXRlcy9wb3J0LTgwOTAvXzAwMDExMBoYcm91dGVzL3BvcnQtODA5MC9fMDAwMTExGhhyb3V0ZXMvcG9ydC04MDkwL18wMDEwMDAaGHJvdXRlcy
      9wb3J0LTgwOTAvXzAwMTAwMRoYcm91dGVzL3BvcnQtODA5MC9fMDAxMDEwGhhyb3V0ZXMvcG9ydC04MDkwL18wMDEwMTEaGHJvdXRlcy9wb3J0LTgw
      OTAvXzAwMTEwMBoYcm91dGVzL3BvcnQtODA5MC9fMDAxMTAxGhhyb3V0ZXMvcG9ydC04MDkwL18wMDExMTAaGHJvdXRlcy9wb3J0LTgwOTAvXzAwMT
      ExMRoYcm91dGVzL3BvcnQtODA5MC9fMDEwMDAwGhhyb3V0ZXMvcG9ydC04MDkwL18wMTAwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXzAxMDAxMBoYcm91
      dGVzL3BvcnQtODA5MC9fMDEwMDExGhhyb3V0ZXMvcG9ydC04MDkwL18wMTAxMDAaGHJvdXRlcy9wb3J0LTgwOTAvXzAxMDEwMRoYcm91dGVzL3Bvcn
      QtODA5MC9fMDEwMTEwGhhyb3V0ZXMvcG9ydC04MDkwL18wMTAxMTEaGHJvdXRlcy9wb3J0LTgwOTAvXzAxMTAwMBoYcm91dGVzL3BvcnQtODA5MC9f
      MDExMDAxGhhyb3V0ZXMvcG9ydC04MDkwL18wMTEwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXzAxMTAxMRoYcm91dGVzL3BvcnQtODA5MC9fMDExMTAwGh
      hyb3V0ZXMvcG9ydC04MDkwL18wMTExMDEaGHJvdXRlcy9wb3J0LTgwOTAvXzAxMTExMBoYcm91dGVzL3BvcnQtODA5MC9fMDExMTExGhhyb3V0ZXMv
      cG9ydC04MDkwL18xMDAwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXzEwMDAwMRoYcm91dGVzL3BvcnQtODA5MC9fMTAwMDEwGhhyb3V0ZXMvcG9ydC04MD
      kwL18xMDAwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXzEwMDEwMBoYcm91dGVzL3BvcnQtODA5MC9fMTAwMTAxGhhyb3V0ZXMvcG9ydC04MDkwL18xMDAx
      MTAaGHJvdXRlcy9wb3J0LTgwOTAvXzEwMDExMRoYcm91dGVzL3BvcnQtODA5MC9fMTAxMDAwGhhyb3V0ZXMvcG9ydC04MDkwL18xMDEwMDEaGHJvdX
      Rlcy9wb3J0LTgwOTAvXzEwMTAxMBoYcm91dGVzL3BvcnQtODA5MC9fMTAxMDExGhhyb3V0ZXMvcG9ydC04MDkwL18xMDExMDAaGHJvdXRlcy9wb3J0
      LTgwOTAvXzEwMTEwMRoYcm91dGVzL3BvcnQtODA5MC9fMTAxMTEwGhhyb3V0ZXMvcG9ydC04MDkwL18xMDExMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDAwMBoYcm91dGVzL3BvcnQtODA5MC9fMTEwMDAxGhhyb3V0ZXMvcG9ydC04MDkwL18xMTAwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXzExMDAxMRoY
      cm91dGVzL3BvcnQtODA5MC9fMTEwMTAwGhhyb3V0ZXMvcG9ydC04MDkwL18xMTAxMDEaGHJvdXRlcy9wb3J0LTgwOTAvXzExMDExMBoYcm91dGVzL3
      BvcnQtODA5MC9fMTEwMTExGhhyb3V0ZXMvcG9ydC04MDkwL18xMTEwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXzExMTAwMRoYcm91dGVzL3BvcnQtODA5
      MC9fMTExMDEwGhhyb3V0ZXMvcG9ydC04MDkwL18xMTEwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXzExMTEwMBoYcm91dGVzL3BvcnQtODA5MC9fMTExMT
      AxGhhyb3V0ZXMvcG9ydC04MDkwL18xMTExMTAaGHJvdXRlcy9wb3J0LTgwOTAvXzExMTExMRoYc2NvcGVzL3BvcnQtODA5MC9fMDAwMDAwGhhzY29w
      ZXMvcG9ydC04MDkwL18wMDAwMDEaGHNjb3Blcy9wb3J0LTgwOTAvXzAwMDAxMBoYc2NvcGVzL3BvcnQtODA5MC9fMDAwMDExGhhzY29wZXMvcG9ydC
      04MDkwL18wMDAxMDAaGHNjb3Blcy9wb3J0LTgwOTAvXzAwMDEwMRoYc2NvcGVzL3BvcnQtODA5MC9fMDAwMTEwGhhzY29wZXMvcG9ydC04MDkwL18w
      MDAxMTEaGHNjb3Blcy9wb3J0LTgwOTAvXzAwMTAwMBoYc2NvcGVzL3BvcnQtODA5MC9fMDAxMDAxGhhzY29wZXMvcG9ydC04MDkwL18wMDEwMTAaGH
      Njb3Blcy9wb3J0LTgwOTAvXzAwMTAxMRoYc2NvcGVzL3BvcnQtODA5MC9fMDAxMTAwGhhzY29wZXMvcG9ydC04MDkwL18wMDExMDEaGHNjb3Blcy9w
      b3J0LTgwOTAvXzAwMTExMBoYc2NvcGVzL3BvcnQtODA5MC9fMDAxMTExGhhzY29wZXMvcG9ydC04MDkwL18wMTAwMDAaGHNjb3Blcy9wb3J0LTgwOT
      AvXzAxMDAwMRoYc2NvcGVzL3BvcnQtODA5MC9fMDEwMDEwGhhzY29wZXMvcG9ydC04MDkwL18wMTAwMTEaGHNjb3Blcy9wb3J0LTgwOTAvXzAxMDEw
      MBoYc2NvcGVzL3BvcnQtODA5MC9fMDEwMTAxGhhzY29wZXMvcG9ydC04MDkwL18wMTAxMTAaGHNjb3Blcy9wb3J0LTgwOTAvXzAxMDExMRoYc2NvcG
      VzL3BvcnQtODA5MC9fMDExMDAwGhhzY29wZXMvcG9ydC04MDkwL18wMTEwMDEaGHNjb3Blcy9wb3J0LTgwOTAvXzAxMTAxMBoYc2NvcGVzL3BvcnQt
      ODA5MC9fMDExMDExGhhzY29wZXMvcG9ydC04MDkwL18wMTExMDAaGHNjb3Blcy9wb3J0LTgwOTAvXzAxMTEwMRoYc2NvcGVzL3BvcnQtODA5MC9fMD
      ExMTEwGhhzY29wZXMvcG9ydC04MDkwL18wMTExMTEaGHNjb3Blcy9wb3J0LTgwOTAvXzEwMDAwMBoYc2NvcGVzL3BvcnQtODA5MC9fMTAwMDAxGhhz
      Y29wZXMvcG9ydC04MDkwL18xMDAwMTAaGHNjb3Blcy9wb3J0LTgwOTAvXzEwMDAxMRoYc2NvcGVzL3BvcnQtODA5MC9fMTAwMTAwGhhzY29wZXMvcG
      9ydC04MDkwL18xMDAxMDEaGHNjb3Blcy9wb3J0LTgwOTAvXzEwMDExMBoYc2NvcGVzL3BvcnQtODA5MC9fMTAwMTExGhhzY29wZXMvcG9ydC04MDkw
      L18xMDEwMDAaGHNjb3Blcy9wb3J0LTgwOTAvXzEwMTAwMRoYc2NvcGVzL3BvcnQtODA5MC9fMTAxMDEwGhhzY29wZXMvcG9ydC04MDkwL18xMDEwMT
      EaGHNjb3Blcy9wb3J0LTgwOTAvXzEwMTEwMBoYc2NvcGVzL3BvcnQtODA5MC9fMTAxMTAxGhhzY29wZXMvcG9ydC04MDkwL18xMDExMTAaGHNjb3Bl
      cy9wb3J0LTgwOTAvXzEwMTExMRoYc2NvcGVzL3BvcnQtODA5MC9fMTEwMDAwGhhzY29wZXMvcG9ydC04MDkwL18xMTAwMDEaGHNjb3Blcy9wb3J0LT
      gwOTAvXzExMDAxMBoYc2NvcGVzL3BvcnQtODA5MC9fMTEwMDExGhhzY29wZXMvcG9ydC04MDkwL18xMTAxMDAaGHNjb3Blcy9wb3J0LTgwOTAvXzEx
      MDEwMRoYc2NvcGVzL3BvcnQtODA5MC9fMTEwMTEwGhhzY29wZXMvcG9ydC04MDkwL18xMTAxMTEaGHNjb3Blcy9wb3J0LTgwOTAvXzExMTAwMBoYc2
      NvcGVzL3BvcnQtODA5MC9fMTExMDAxGhhzY29wZXMvcG9ydC04MDkwL18xMTEwMTAaGHNjb3Blcy9wb3J0LTgwOTAvXzExMTAxMRoYc2NvcGVzL3Bv
      cnQtODA5MC9fMTExMTAwGhhzY29wZXMvcG9ydC04MDkwL18xMTExMDEaGHNjb3Blcy9wb3J0LTgwOTAvXzExMTExMBoYc2NvcGVzL3BvcnQtODA5MC
      9fMTExMTEx
    25f16edbd2eccbd1: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTAxMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    45d42de050221919: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDEwMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    21cb8e6eb59bee8c: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTAxMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    a37fdd8c1fe48fba: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDAwMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    5512bf6e1a1d3e25: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTEwMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    5e4ca8f40a54b85a: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDExMTESEXBvcnQtODA5MC9fMTAxMTExGhUKEwoRcG9ydC04MDkwL18xMDExMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMTExMQ==
    9f1017b8caa2b01b: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTAwMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    47d75efd7d61c9cd: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTAwMDESEXBvcnQtODA5MC9fMDEwMDAxGhUKEwoRcG9ydC04MDkwL18wMTAwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMDAwMQ==
    df93efdc70fcc403: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTEwMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    986105472bd29a97: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDAwMTASEXBvcnQtODA5MC9fMTAwMDEwGhUKEwoRcG9ydC04MDkwL18xMDAwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMDAxMA==
    d105986145a923b5: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDEwMDESEXBvcnQtODA5MC9fMTAxMDAxGhUKEwoRcG9ydC04MDkwL18xMDEwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMTAwMQ==
    c5678a8df72ddda0: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDExMDESEXBvcnQtODA5MC9fMDAxMTAxGhUKEwoRcG9ydC04MDkwL18wMDExMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMTEwMQ==
    c1895274bf726e4f: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTAwMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    f92a6927dd48b2a1: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDEwMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    b99ff2769856337d: !!binary |-
      CAESMQoVZXUvZGVmYXVsdC9hcHAvODAvaDJjEhgSFgoUChIKEBIKMTAuMjEzLjAuMxi5lAEiHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAiFm
      V1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    4193eb776a09391d: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDExMDASEXBvcnQtODA5MC9fMTAxMTAwGhUKEwoRcG9ydC04MDkwL18xMDExMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMTEwMA==
    f367c753b05eb4cc: !!binary |-
      CAESzQV7ImxpbmVhZ2UiOiI5YWJhZjg1OC0zNjQxLTQ5ZWItODMxYy1jNjNkMjVmNWZkMmQiLCJzYWZlZ3VhcmRzIjp7Im1heFJlbW92ZWRIb3N0c1
      BlcmNlbnQiOjUwfSwiaGVsZCI6eyJldS9IVFRQUm91dGUvZGVmYXVsdC9waW5uZWQiOnsiZm9ybSI6IntcIm9iamVjdFwiOntcImtpbmRcIjpcIkhU
      VFBSb3V0ZVwiLFwibWV0YWRhdGFcIjp7XCJuYW1lXCI6XCJwaW5uZWRcIixcIm5hbWVzcGFjZVwiOlwiZGVmYXVsdFwifSxcInNwZWNcIjp7XCJob3
      N0bmFtZXNcIjpbXCJwaW5uZWQudGVzdFwiXSxcInBhcmVudFJlZnNcIjpbe1wiZ3JvdXBcIjpcImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW9cIixc
      ImtpbmRcIjpcIkdhdGV3YXlcIixcIm5hbWVcIjpcImFubmV4XCJ9XSxcInJ1bGVzXCI6W3tcImJhY2tlbmRSZWZzXCI6W3tcImZpbHRlcnNcIjpbXS
      xcImdyb3VwXCI6XCJcIixcImtpbmRcIjpcIlNlcnZpY2VcIixcIm5hbWVcIjpcImFwcFwiLFwicG9ydFwiOjgwLFwid2VpZ2h0XCI6MX1dLFwiZmls
      dGVyc1wiOltdLFwibWF0Y2hlc1wiOlt7XCJoZWFkZXJzXCI6W10sXCJwYXRoXCI6e1widHlwZVwiOlwiUGF0aFByZWZpeFwiLFwidmFsdWVcIjpcIi
      9cIn0sXCJxdWVyeVBhcmFtc1wiOltdfV19XX19fSIsInJlYXNvbiI6InJvbGxlZC1iYWNrIiwibWVzc2FnZSI6ImJ5IGZpeHR1cmUifX0sInJlbGVh
      c2VkQXQiOjAsImxvc3RIb3N0cyI6e30sInJlbW92YWxzIjp7fX0=
    d1115885e33f7cd5: !!binary |-
      CAESMQoVZXUvZGVmYXVsdC9hcHAvODAvdGNwEhgSFgoUChIKEBIKMTAuMjEzLjAuMxi5lAEiHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAiFm
      V1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    83b671e37405e285: !!binary |-
      CAES6gUKEmV1L2RlZmF1bHQvbWFuYWdlZBLTBQrQBRrNBS0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCNHpDQ0FZcWdBd0lCQWdJUVowU2
      RqUVNOT3lVVkJLUjF5eXkranpBS0JnZ3Foa2pPUFFRREFqQXZNUzB3Ckt3WURWUVFERXlSRGFHRnVZMlZ5ZVNCbFl6YzVNalkxTlNCa1pXWmhkV3gw
      TDIxaGJtRm5aV1F0WTJFd0hoY04KTWpZeE1qTXhNREExTmpFMldoY05ORE13TmpBMU1ERXdNVEUyV2pBZk1SMHdHd1lEVlFRREV4UnRZVzVoWjJWaw
      pMbVY0WVcxd2JHVXVkR1Z6ZERCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkxqdENwSWg3akVSClJiNWxFVDFJS09KeHFSbVZxWjJW
      WFo4RWVsVHBKclFDcmM5RDNBdkwxazFoTFpyNWl3c1BEVnJ2TDR6eWxIWWQKNDNvaDZDcDVzSE9qZ1pjd2daUXdEQVlEVlIwVEFRSC9CQUl3QURBT0
      JnTlZIUThCQWY4RUJBTUNCNEF3RXdZRApWUjBsQkF3d0NnWUlLd1lCQlFVSEF3RXdId1lEVlIwUkJCZ3dGb0lVYldGdVlXZGxaQzVsZUdGdGNHeGxM
      blJsCmMzUXdIUVlEVlIwT0JCWUVGSzBWeVdTRnFSR0N3WHlYWGM2YktMRVhRTU1VTUI4R0ExVWRJd1FZTUJhQUZLRWIKMGtTN1l5djdIb1VLZmlPZ0
      YxMGxuanUxTUFvR0NDcUdTTTQ5QkFNQ0EwY0FNRVFDSURvRWxYci9IMy8rK0l3ZApEd3RmeXpLc1kxaVcxTVdFSkFhQ015QUhlMUtkQWlCTlh2aXd1
      REdOZFZKaGlDOXJiWWVqVVFid1Q3VnJGUUROCm16SzhyYzhXYXc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiIZZXUvU2VjcmV0L2RlZmF1bH
      QvbWFuYWdlZCrWBQorc2xOVTh5dTlQOWdUc1Vza2owT2RHbjRyZDRScWp3T01VazBackV0RE91NBKmBWV5SmhiR2NpT2lKRlEwUklMVVZUSWl3aVpX
      NWpJam9pUVRJMU5rZERUU0lzSW10cFpDSTZJbk5zVGxVNGVYVTVVRGxuVkhOVmMydHFNRTlrUjI0MGNtUTBVbkZxZDA5TlZXc3dXbkpGZEVSUGRUUW
      lMQ0ptYjNKdFlYUWlPakVzSW1Oc2RYTjBaWElpT2lKbGRTSXNJbTVoYldWemNHRmpaU0k2SW1SbFptRjFiSFFpTENKdVlXMWxJam9pYldGdVlXZGxa
      Q0lzSW1Wd2F5STZleUo0SWpvaVFqZHZOVk5RWVVjMk5qbDViMTlXT0dscWIyNXVjRGx1UmtkTU0yaFhURTgyYTBJMWJUZDFNME15VlNJc0ltTnlkaU
      k2SWxneU5UVXhPU0lzSW10MGVTSTZJazlMVUNKOWZRLi51cnBRNGRIUW16M0hRTmRYLnE1XzVib3B4TG1NNHNZSmdkUXFTZnlaajBYSkZCWE4zMGtZ
      RDBVdzYtSUpncjZtSlVxQThvRnVSbXBxTU5sNkJiLTlkWi1KOG9KaFZKUDJMTUk0QzRpR2MyUFQya0EzQ3R6ZGk5Y19GQnFybTdxTVZTQy0weS1Xa1
      pUc3VuVWxHcVR2LUxQTzhhX2FsVUs1MEJBYV8tRUdiV3plS1I5LTV6Qlo3UWs3ZG5oVWtnQ1JVazJNMUEwenZoZElzbHhZckgzNms4dFZmNUx5VXBX
      RURGTU1qdXJENXF2d2RjWWl4UXZGS3NSZUdnRDRuc2NFYmpzVVR1bWtIRmN5SGxCZ1J3SENqR1ZuTUNqMWV6eUt4VDQ0b3VFSTJGbkpiRHVSclo4VX
      puSHhTSFpmR2tNWjV2eS1GVnQ4SmVmSzdfV1ZxV3cuUGV2SUhwWHZjQlltalpRWFk4d1lUUQ==
    8698af151d4c1789: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTAwMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    61ecadbf6127ccc8: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDEwMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    18a35900027c7d7e: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTAxMTASEXBvcnQtODA5MC9fMTEwMTEwGhUKEwoRcG9ydC04MDkwL18xMTAxMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDExMA==
    885eb025d6cc2745: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDEwMTESEXBvcnQtODA5MC9fMDAxMDExGhUKEwoRcG9ydC04MDkwL18wMDEwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMTAxMQ==
    cc0358b40e8eb4ae: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTEwMDASEXBvcnQtODA5MC9fMTExMDAwGhUKEwoRcG9ydC04MDkwL18xMTEwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMTAwMA==
    294aab44533b6f43: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDAxMTASEXBvcnQtODA5MC9fMTAwMTEwGhUKEwoRcG9ydC04MDkwL18xMDAxMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMDExMA==
    8e73370710d58b39: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDAxMDASEXBvcnQtODA5MC9fMDAwMTAwGhUKEwoRcG9ydC04MDkwL18wMDAxMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMDEwMA==
    9fb5df45519e367f: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDAxMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    d23514975fd3445a: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTExMDESEXBvcnQtODA5MC9fMDExMTAxGhUKEwoRcG9ydC04MDkwL18wMTExMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTEwMQ==
    871d2ed5cd8b076b: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDEwMDASEXBvcnQtODA5MC9fMTAxMDAwGhUKEwoRcG9ydC04MDkwL18xMDEwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMTAwMA==
    31a7a3ba76584411: !!binary |-
      CAES1AMKCXBvcnQtODA5MhIOCgwSBzAuMC4wLjAYnD8qBAiAgAJKZgoNdGxzLWluc3BlY3RvchpVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95Lm
      V4dGVuc2lvbnMuZmlsdGVycy5saXN0ZW5lci50bHNfaW5zcGVjdG9yLnYzLlRsc0luc3BlY3RvchrIAgobSgN0bHNaFG1hbmFnZWQuZXhhbXBsZS50
      ZXN0GoUBCgN0Y3AifgpKdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay50Y3BfcHJveHkudjMuVGNwUH
      JveHkSMAoJcG9ydC04MDkyEhVldS9kZWZhdWx0L2FwcC84MC90Y3A6AggDqAECsgEECICAAjJ9CgN0bHMadgpSdHlwZS5nb29nbGVhcGlzLmNvbS9l
      bnZveS5leHRlbnNpb25zLnRyYW5zcG9ydF9zb2NrZXRzLnRscy52My5Eb3duc3RyZWFtVGxzQ29udGV4dBIgCh4yHAoSZXUvZGVmYXVsdC9tYW5hZ2
      VkEgYaACIAMAI6HnBvcnQtODA5Mi9tYW5hZ2VkLmV4YW1wbGUudGVzdEoCCB4aHWNsdXN0ZXIvZXUvZGVmYXVsdC9hcHAvODAvdGNwGhlzZWNyZXQv
      ZXUvZGVmYXVsdC9tYW5hZ2VkIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXgiF2V1L1RMU1JvdXRlL2RlZmF1bHQvdGxz
    8e263b77cf490aa5: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTAxMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    537a8f9d7ad1f739: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTAwMTASEXBvcnQtODA5MC9fMDEwMDEwGhUKEwoRcG9ydC04MDkwL18wMTAwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMDAxMA==
    7ee7df85f41b49be: !!binary |-
      CAESTQoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSGgoYEgYI/////w8aBgj/////DyIGCP////8PGiFlbm
      Rwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    d4d3f1a623bf40fc: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTAxMTESEXBvcnQtODA5MC9fMTEwMTExGhUKEwoRcG9ydC04MDkwL18xMTAxMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDExMQ==
    5dc043e36a303720: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDAxMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    af832ec1f17e12de: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTExMDASEXBvcnQtODA5MC9fMTExMTAwGhUKEwoRcG9ydC04MDkwL18xMTExMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMTEwMA==
    cb6fac73fe295cd5: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTEwMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    1ced750f8f40cc46: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTEwMTESEXBvcnQtODA5MC9fMTExMDExGhUKEwoRcG9ydC04MDkwL18xMTEwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMTAxMQ==
    ffc18f82a7ca18b6: !!binary |-
      CAESJQoNdWRwLXBvcnQtODA5MxADGggKBhoAIgAwAlIICgYSBAiAgAEaF2VuZHBvaW50cy91ZHAtcG9ydC04MDkzIhhldS9HYXRld2F5L2RlZmF1bH
      QvYW5uZXg=
    0959b7d0a9e8e9ae: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTExMTASEXBvcnQtODA5MC9fMTExMTEwGhUKEwoRcG9ydC04MDkwL18xMTExMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMTExMA==
    e7ee2cb7fbd50136: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDAwMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    0c5b97d65649fb85: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTExMDESEXBvcnQtODA5MC9fMTExMTAxGhUKEwoRcG9ydC04MDkwL18xMTExMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMTEwMQ==
    640b8658210fff50: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDAxMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    99ffdc16bb7c941e: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTAxMDESEXBvcnQtODA5MC9fMTEwMTAxGhUKEwoRcG9ydC04MDkwL18xMTAxMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDEwMQ==
    f28c133c27bacad5: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTAxMTASEXBvcnQtODA5MC9fMDEwMTEwGhUKEwoRcG9ydC04MDkwL18wMTAxMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMDExMA==
    2dc47e831e9dc4ed: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDAxMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    33da6183190cf2fa: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDEwMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    dbfe86a55249037b: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTEwMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    3d7db47214e9ea02: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTAxMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    cfd9eb1fa865de0c: !!binary |-
      CAES7gEKEXBvcnQtODA5MC9fMDExMTEwEl0KCWdycGMudGVzdBIJZ3JwYy50ZXN0GkUKAwoBLxIcChVldS9kZWZhdWx0L2FwcC84MC9oMmNCAMIBAH
      IgZXUvR1JQQ1JvdXRlL2RlZmF1bHQvZ3JwYy9ydWxlLzASSgoLcGlubmVkLnRlc3QSC3Bpbm5lZC50ZXN0Gi4KAwoBLzoDCPQDciJldS9IVFRQUm91
      dGUvZGVmYXVsdC9waW5uZWQvcnVsZS8wEgYKASoSASoiEgoQCgl4LXBhdGNoZWQSA3llc0IQeC1jaGFuY2VyeS1zY29wZXABGh1jbHVzdGVyL2V1L2
      RlZmF1bHQvYXBwLzgwL2gyYyIaZXUvRW52b3lQYXRjaC9kZWZhdWx0L21hcmsiGWV1L0dSUENSb3V0ZS9kZWZhdWx0L2dycGMiGGV1L0dhdGV3YXkv
      ZGVmYXVsdC9hbm5leCIbZXUvSFRUUFJvdXRlL2RlZmF1bHQvcGlubmVk
    6bcd17306a708f19: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDExMDASEXBvcnQtODA5MC9fMDAxMTAwGhUKEwoRcG9ydC04MDkwL18wMDExMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMTEwMA==
    964865361efe833e: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDExMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    afaf84e9eb11fb74: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDAxMTASEXBvcnQtODA5MC9fMDAwMTEwGhUKEwoRcG9ydC04MDkwL18wMDAxMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMDExMA==
    06a322dfd247fa51: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDAxMDESEXBvcnQtODA5MC9fMTAwMTAxGhUKEwoRcG9ydC04MDkwL18xMDAxMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMDEwMQ==
    9de9ee8883516061: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTAxMDESEXBvcnQtODA5MC9fMDEwMTAxGhUKEwoRcG9ydC04MDkwL18wMTAxMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMDEwMQ==
    727a69b85ee49a17: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDExMTASEXBvcnQtODA5MC9fMDAxMTEwGhUKEwoRcG9ydC04MDkwL18wMDExMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMTExMA==
    a4201daeb857cc88: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDExMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    f82fd6287c82287c: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDAxMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    12c41519d0865ca2: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDEwMDASEXBvcnQtODA5MC9fMDAxMDAwGhUKEwoRcG9ydC04MDkwL18wMDEwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMTAwMA==
    df8264fee2af80c7: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTExMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    86499b62cf8a8987: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDEwMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    38bf5bc869318acf: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDExMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    38cd858ae199d8c9: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTAwMDESEXBvcnQtODA5MC9fMTEwMDAxGhUKEwoRcG9ydC04MDkwL18xMTAwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDAwMQ==
    846b6f9721ce4d3e: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDAwMDASEXBvcnQtODA5MC9fMTAwMDAwGhUKEwoRcG9ydC04MDkwL18xMDAwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMDAwMA==
    e389bade7e0d6ca2: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTAwMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    40fb75544990fae5: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTAwMTESEXBvcnQtODA5MC9fMTEwMDExGhUKEwoRcG9ydC04MDkwL18xMTAwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDAxMQ==
    290af5e29d1ebb6e: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTAwMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    a30207b629296fe3: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDExMTESEXBvcnQtODA5MC9fMDAxMTExGhUKEwoRcG9ydC04MDkwL18wMDExMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMTExMQ==
    78519803d6310e7d: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTEwMDESEXBvcnQtODA5MC9fMTExMDAxGhUKEwoRcG9ydC04MDkwL18xMTEwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMTAwMQ==
    c9f53664c101a9df: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDExMTASEXBvcnQtODA5MC9fMTAxMTEwGhUKEwoRcG9ydC04MDkwL18xMDExMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMTExMA==
    8f65ee011ab58680: !!binary |-
      CAEShgIKGWV1L2RlZmF1bHQvcGxhaW4vODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSGgoYEgYI/////w8aBgj/////DyIGCP////8Pwg
      GzAQoDdGxzGqsBClB0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLlVwc3RyZWFtVGxz
      Q29udGV4dBJXCkkKBAgDEAQiCGh0dHAvMS4xQjcKEnoQCAISDAoKcGxhaW4udGVzdBIhChdfY2EvZXUvZGVmYXVsdC9iYWNrZW5kcxIGGgAiADACEg
      pwbGFpbi50ZXN0GiNlbmRwb2ludHMvZXUvZGVmYXVsdC9wbGFpbi84MC9odHRwMRoec2VjcmV0L19jYS9ldS9kZWZhdWx0L2JhY2tlbmRzIiFldS9C
      YWNrZW5kVExTUG9saWN5L2RlZmF1bHQvcGxhaW4iGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbg==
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
    6fc935a343ab20ff: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTAwMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    6470df8ad9143536: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTAxMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    7d041654e166d74c: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDAwMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    71709597404fcfe0: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDEwMTASEXBvcnQtODA5MC9fMDAxMDEwGhUKEwoRcG9ydC04MDkwL18wMDEwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMTAxMA==
    f06d3aab6a4b9265: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTExMTASEXBvcnQtODA5MC9fMDExMTEwGhUKEwoRcG9ydC04MDkwL18wMTExMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTExMA==
    8d017edbbddc2570: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTExMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    98c3208fc3de33fd: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTAwMTESEXBvcnQtODA5MC9fMDEwMDExGhUKEwoRcG9ydC04MDkwL18wMTAwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMDAxMQ==
    e325cfbb785d979d: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDAwMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    b954daf0a8c72bf5: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTEwMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    98ffbe41d6dbdc70: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDAwMDASEXBvcnQtODA5MC9fMDAwMDAwGhUKEwoRcG9ydC04MDkwL18wMDAwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMDAwMA==
    539f30d15c7cc355: !!binary |-
      CAESiQIKDXVkcC1wb3J0LTgwOTMSEAoOCAESBzAuMC4wLjAYnT9K0wEKA3VkcBrLAQpMdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb2
      5zLmZpbHRlcnMudWRwLnVkcF9wcm94eS52My5VZHBQcm94eUNvbmZpZxJ7Cg11ZHAtcG9ydC04MDkzMgUKAwioRkpjGmESXwoFcm91dGUSVgpDdHlw
      ZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLmZpbHRlcnMudWRwLnVkcF9wcm94eS52My5Sb3V0ZRIPCg11ZHAtcG9ydC04MDkzagYYCi
      ABMAGSAQcqBQoDCKhGGhVjbHVzdGVyL3VkcC1wb3J0LTgwOTMiGGV1L0dhdGV3YXkvZGVmYXVsdC9hbm5leA==
    82494a1a4347ee52: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTEwMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    9d6291f809a4ca21: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDExMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    d44dc404c1a617a6: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTEwMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    54b228e743fa5f89: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTAxMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    0426c6df34bdefb6: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTExMTESEXBvcnQtODA5MC9fMDExMTExGhUKEwoRcG9ydC04MDkwL18wMTExMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTExMQ==
    fe3c87279ecb6882: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDAxMTESEXBvcnQtODA5MC9fMTAwMTExGhUKEwoRcG9ydC04MDkwL18xMDAxMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMDExMQ==
    be9aaaecd88a1302: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDAwMTESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    68a5ab36846a95f1: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDAxMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    3f814333c4e5883c: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDEwMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    3721029be657e12b: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDAwMTESEXBvcnQtODA5MC9fMTAwMDExGhUKEwoRcG9ydC04MDkwL18xMDAwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMDAxMQ==
    fcba28d55051e1ce: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDAxMDASEXBvcnQtODA5MC9fMTAwMTAwGhUKEwoRcG9ydC04MDkwL18xMDAxMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMDEwMA==
    59ecd9d5c76439db: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDAwMDESEXBvcnQtODA5MC9fMTAwMDAxGhUKEwoRcG9ydC04MDkwL18xMDAwMDEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMDAwMQ==
    f8defd8a99ac3b8c: !!binary |-
      CAESLwoNdWRwLXBvcnQtODA5MxIeEhwKFAoSChASCjEwLjIxMy4wLjMYuZQBIgQIwIQ9IiJldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvZGF0YWdyYW
      1zIhxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW1zIhdldS9VRFBSb3V0ZS9kZWZhdWx0L3VkcA==
    f1a7e203f633e83d: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTAwMDASEXBvcnQtODA5MC9fMDEwMDAwGhUKEwoRcG9ydC04MDkwL18wMTAwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMDAwMA==
    86ed5d8d034ac097: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDAxMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    54bda22fc8f425d1: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDAxMTESEXBvcnQtODA5MC9fMDAwMTExGhUKEwoRcG9ydC04MDkwL18wMDAxMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMDExMQ==
    eb61f091cdf12f62: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTEwMDASEXBvcnQtODA5MC9fMDExMDAwGhUKEwoRcG9ydC04MDkwL18wMTEwMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTAwMA==
    0374a937dc2a7d04: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTAxMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    18e1d153abdee72e: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMDEwMTESEXBvcnQtODA5MC9fMTAxMDExGhUKEwoRcG9ydC04MDkwL18xMDEwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      EwMTAxMQ==
    95cdb605cfdfb00f: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTExMDASEXBvcnQtODA5MC9fMDExMTAwGhUKEwoRcG9ydC04MDkwL18wMTExMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTEwMA==
    972208f4d196a629: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDAwMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    a79ddbfa0c0391d2: !!binary |-
      CAESkwF7ImxpbmVhZ2UiOiI5YWJhZjg1OC0zNjQxLTQ5ZWItODMxYy1jNjNkMjVmNWZkMmQiLCJzYWZlZ3VhcmRzIjp7Im1heFJlbW92ZWRIb3N0c1
      BlcmNlbnQiOjUwfSwiaGVsZCI6e30sInJlbGVhc2VkQXQiOjAsImxvc3RIb3N0cyI6e30sInJlbW92YWxzIjp7fX0=
    37eefba95f1ffd07: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTAwMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    f8e7c381f0612baa: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMDAwMTASEXBvcnQtODA5MC9fMDAwMDEwGhUKEwoRcG9ydC04MDkwL18wMDAwMTAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AwMDAxMA==
    d178238b25a4c69e: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDAwMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    adf73c9d52681b3a: !!binary |-
      CAESxwgKEXBvcnQtODA5MC9fMTAxMTAxEoEICgxndWFyZGVkLnRlc3QSDGd1YXJkZWQudGVzdBq1BAoDCgEvEhsKF2V1L2RlZmF1bHQvYXBwLzgwL2
      h0dHAxQgAiSApGChFjaGFuY2VyeS5wb2xpY2llcxIxCi8KIGV1L1RyYWZmaWNQb2xpY3kvZGVmYXVsdC9ndWFyZGVkEgsaCWJhc2ljQXV0aGqhAwoN
      cm91dGUtZmlsdGVycxKPAwo2dHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5jb25maWcucm91dGUudjMuRmlsdGVyQ29uZmlnEtQCCtECClt0eXBlLm
      dvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLmZpbHRlcl9jaGFpbi52My5GaWx0ZXJDaGFpbkNvbmZpZ1BlclJvdXRl
      EvEBCu4BCnEKG2Jhc2ljLWF1dGgvMjljOGVlZWE1NzdkODE4NBJSCkl0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy
      5odHRwLmJhc2ljX2F1dGgudjMuQmFzaWNBdXRoEgUKAxoBIwp5CgtjcmVkZW50aWFscxJqClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVu
      c2lvbnMuZmlsdGVycy5odHRwLmhlYWRlcl9tdXRhdGlvbi52My5IZWFkZXJNdXRhdGlvbhITChEKDwoNYXV0aG9yaXphdGlvbnIjZXUvSFRUUFJvdX
      RlL2RlZmF1bHQvZ3VhcmRlZC9ydWxlLzB6qgMKG2Jhc2ljLWF1dGgvMjljOGVlZWE1NzdkODE4NBKKAwpRdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZv
      eS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5iYXNpY19hdXRoLnYzLkJhc2ljQXV0aFBlclJvdXRlErQCCqUCEiD/////////////////////MDEzOG
      IyNTk5Mjc0MWNiMxqAAgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoK
      CgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCg
      oKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoK
      CgoKCgoKCgoKCgoKCgoSClJlc3RyaWN0ZWQSBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEaH2NsdXN0ZXIvZX
      UvZGVmYXVsdC9hcHAvODAvaHR0cDEiGmV1L0Vudm95UGF0Y2gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXgiHGV1L0hUVFBS
      b3V0ZS9kZWZhdWx0L2d1YXJkZWQiF2V1L1NlY3JldC9kZWZhdWx0L3VzZXJzIiBldS9UcmFmZmljUG9saWN5L2RlZmF1bHQvZ3VhcmRlZDqFBAoQMD
      EzOGIyNTk5Mjc0MWNiMxIQZXUvZGVmYXVsdC91c2VycxoEYXV0aCCAAiorc2xOVTh5dTlQOWdUc1Vza2owT2RHbjRyZDRScWp3T01VazBackV0RE91
      NDKoA2V5SmhiR2NpT2lKRlEwUklMVVZUSWl3aVpXNWpJam9pUVRJMU5rZERUU0lzSW10cFpDSTZJbk5zVGxVNGVYVTVVRGxuVkhOVmMydHFNRTlrUj
      I0MGNtUTBVbkZxZDA5TlZXc3dXbkpGZEVSUGRUUWlMQ0ptYjNKdFlYUWlPakVzSW1Oc2RYTjBaWElpT2lKbGRTSXNJbTVoYldWemNHRmpaU0k2SW1S
      bFptRjFiSFFpTENKdVlXMWxJam9pZFhObGNuTWlMQ0psYm5SeWVTSTZJbUYxZEdnaUxDSmxjR3NpT25zaWVDSTZJbTA1TkdWQ1owMVZhbVZQTFRSel
      EwTTNXa1JEUm01WVJXZFFOMnhxWWw5NmNYZHVla1V0TTNBMFIzTWlMQ0pqY25ZaU9pSllNalUxTVRraUxDSnJkSGtpT2lKUFMxQWlmWDAuLmdCaFVL
      blk1aEJUN3FlWnkuaWxVaENTcmQ0Tm9xSXV4cUxjclhEenU4NXlMb1RvYTA2MURQVlQ0MTZtSkt0cDF3MTNZLkwzYjV6UTU5MV9ZVlE5VXBkU2lfel
      E=
    acc452e44b94310c: !!binary |-
      CAESqAQKF19jYS9ldS9kZWZhdWx0L2JhY2tlbmRzIowECokEGoYELS0tLS1CRUdJTiBDRVJUSUZJQ0FURS0tLS0tCk1JSUJVakNCK2FBREFnRUNBZ3
      dYaldUODRYeXZWZ0pNenBzd0NnWUlLb1pJemowRUF3SXdHekVaTUJjR0ExVUUKQXhNUVEyaGhibU5sY25rZ2RHVnpkQ0JEUVRBZUZ3MHhOekF4TURJ
      d01UQXhNRFJhRncwek5qRXlNamd3TVRBeApNRFJhTUJzeEdUQVhCZ05WQkFNVEVFTm9ZVzVqWlhKNUlIUmxjM1FnUTBFd1dUQVRCZ2NxaGtqT1BRSU
      JCZ2dxCmhrak9QUU1CQndOQ0FBVC9Da3JNVTNNaGtPc0F6cjllZU9JRkZMS254aGFGM3h4UHlLOHZva3ptRXRaQ2hMVTcKODZtYlphbnRCNUpvclR4
      OUpXYm5kVk03Z3VDMUZYYzZjeE16b3lNd0lUQVBCZ05WSFJNQkFmOEVCVEFEQVFILwpNQTRHQTFVZER3RUIvd1FFQXdJQ0JEQUtCZ2dxaGtqT1BRUU
      RBZ05JQURCRkFpRUFpNHNyckZLNXpMTUlnWDNoCldJUm5JcTRYV05wRU55M1VuWVd0aGFkYUhGNENJRnA0TVplcEV0V2VZWVBjYXo3VU9sdmxaekxZ
      ajFvYlduNSsKNU1PSFlzeEoKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQoiHWV1L0NvbmZpZ01hcC9kZWZhdWx0L2JhY2tlbmRz
    637ae69ca6c2a7f1: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMDAxMDASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    97e488d325bb70a3: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTEwMTESEXBvcnQtODA5MC9fMDExMDExGhUKEwoRcG9ydC04MDkwL18wMTEwMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMTAxMQ==
    9ca7f68f1b13149d: !!binary |-
      CAESQwoRcG9ydC04MDkwL18wMTExMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    242d5b0bee2cc1a5: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMTEwMDESBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
    9091aa9b7cfc2859: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTAxMTESEXBvcnQtODA5MC9fMDEwMTExGhUKEwoRcG9ydC04MDkwL18wMTAxMTEaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMDExMQ==
    8946f786aa77da9f: !!binary |-
      CAESPQoRcG9ydC04MDkwL18xMTAxMDASEXBvcnQtODA5MC9fMTEwMTAwGhUKEwoRcG9ydC04MDkwL18xMTAxMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      ExMDEwMA==
    52d83d14a281b211: !!binary |-
      CAESPQoRcG9ydC04MDkwL18wMTAxMDASEXBvcnQtODA5MC9fMDEwMTAwGhUKEwoRcG9ydC04MDkwL18wMTAxMDAaGHJvdXRlcy9wb3J0LTgwOTAvXz
      AxMDEwMA==
    db90b3eae3539702: !!binary |-
      CAESQwoRcG9ydC04MDkwL18xMDExMTASBgoBKhIBKiISChAKCXgtcGF0Y2hlZBIDeWVzQhB4LWNoYW5jZXJ5LXNjb3BlcAEiGmV1L0Vudm95UGF0Y2
      gvZGVmYXVsdC9tYXJrIhhldS9HYXRld2F5L2RlZmF1bHQvYW5uZXg=
chancery:v1:{fleet:eu.default.annex}:uses:
  hash:
    acc452e44b94310c: "1"
    b43f22d5f62932a5: "1"
    4f9662c5544091a3: "1"
    b99ff2769856337d: "1"
    d1115885e33f7cd5: "1"
    f8defd8a99ac3b8c: "1"
    98ffbe41d6dbdc70: "1"
    5886424801eea81e: "1"
    f8e7c381f0612baa: "1"
    8b016ee13729e8c0: "1"
    8e73370710d58b39: "1"
    9a2dbd30ae3a3236: "1"
    afaf84e9eb11fb74: "1"
    54bda22fc8f425d1: "1"
    12c41519d0865ca2: "1"
    d02d3fb930ce1d4b: "1"
    71709597404fcfe0: "1"
    885eb025d6cc2745: "1"
    6bcd17306a708f19: "1"
    c5678a8df72ddda0: "1"
    727a69b85ee49a17: "1"
    a30207b629296fe3: "1"
    f1a7e203f633e83d: "1"
    47d75efd7d61c9cd: "1"
    537a8f9d7ad1f739: "1"
    98c3208fc3de33fd: "1"
    52d83d14a281b211: "1"
    9de9ee8883516061: "1"
    f28c133c27bacad5: "1"
    9091aa9b7cfc2859: "1"
    eb61f091cdf12f62: "1"
    4743a825c5c44e7b: "1"
    4066c38c6c2f9b81: "1"
    97e488d325bb70a3: "1"
    95cdb605cfdfb00f: "1"
    d23514975fd3445a: "1"
    f06d3aab6a4b9265: "1"
    0426c6df34bdefb6: "1"
    846b6f9721ce4d3e: "1"
    59ecd9d5c76439db: "1"
    986105472bd29a97: "1"
    3721029be657e12b: "1"
    fcba28d55051e1ce: "1"
    06a322dfd247fa51: "1"
    294aab44533b6f43: "1"
    fe3c87279ecb6882: "1"
    871d2ed5cd8b076b: "1"
    d105986145a923b5: "1"
    7c623d3ba9e078a9: "1"
    18e1d153abdee72e: "1"
    4193eb776a09391d: "1"
    d24f7323a51c93f5: "1"
    c9f53664c101a9df: "1"
    5e4ca8f40a54b85a: "1"
    ba0c96e789889867: "1"
    38cd858ae199d8c9: "1"
    3075fd0c53fd9327: "1"
    40fb75544990fae5: "1"
    8946f786aa77da9f: "1"
    99ffdc16bb7c941e: "1"
    18a35900027c7d7e: "1"
    d4d3f1a623bf40fc: "1"
    cc0358b40e8eb4ae: "1"
    78519803d6310e7d: "1"
    b569228b4b8b5c53: "1"
    1ced750f8f40cc46: "1"
    af832ec1f17e12de: "1"
    0c5b97d65649fb85: "1"
    0959b7d0a9e8e9ae: "1"
    1a30f4815b0bd603: "1"
    7ee7df85f41b49be: "1"
    8f65ee011ab58680: "1"
    1ceacd85cc6e7b02: "1"
    c45b9551b66568c4: "1"
    d40d2dbe3fcb6eee: "1"
    51b689c0780ca5da: "1"
    d178238b25a4c69e: "1"
    7d041654e166d74c: "1"
    e7ee2cb7fbd50136: "1"
    e325cfbb785d979d: "1"
    637ae69ca6c2a7f1: "1"
    68a5ab36846a95f1: "1"
    f82fd6287c82287c: "1"
    2dc47e831e9dc4ed: "1"
    6def4c0f21455315: "1"
    3f814333c4e5883c: "1"
    e918215f3835f5fb: "1"
    33da6183190cf2fa: "1"
    cc18befb47b3a998: "1"
    cfb7d17143dbf423: "1"
    9d6291f809a4ca21: "1"
    38bf5bc869318acf: "1"
    290af5e29d1ebb6e: "1"
    c1895274bf726e4f: "1"
    9f1017b8caa2b01b: "1"
    6fc935a343ab20ff: "1"
    8e263b77cf490aa5: "1"
    c9b122d4827430f6: "1"
    25f16edbd2eccbd1: "1"
    21cb8e6eb59bee8c: "1"
    5512bf6e1a1d3e25: "1"
    df93efdc70fcc403: "1"
    d44dc404c1a617a6: "1"
    cb6fac73fe295cd5: "1"
    8d017edbbddc2570: "1"
    9ca7f68f1b13149d: "1"
    7cb2fc21968620af: "2"
    df8264fee2af80c7: "1"
    49857add25c06bf0: "1"
    972208f4d196a629: "1"
    a37fdd8c1fe48fba: "1"
    be9aaaecd88a1302: "1"
    5dc043e36a303720: "1"
    640b8658210fff50: "1"
    86ed5d8d034ac097: "1"
    9fb5df45519e367f: "1"
    45d42de050221919: "1"
    86499b62cf8a8987: "1"
    f92a6927dd48b2a1: "1"
    61ecadbf6127ccc8: "1"
    964865361efe833e: "1"
    adf73c9d52681b3a: "1"
    db90b3eae3539702: "1"
    a4201daeb857cc88: "1"
    96e43caedb4ac9cb: "1"
    8698af151d4c1789: "1"
    37eefba95f1ffd07: "1"
    e389bade7e0d6ca2: "1"
    0374a937dc2a7d04: "1"
    6470df8ad9143536: "1"
    3d7db47214e9ea02: "1"
    54b228e743fa5f89: "1"
    dbfe86a55249037b: "1"
    242d5b0bee2cc1a5: "1"
    82494a1a4347ee52: "1"
    b954daf0a8c72bf5: "1"
    30efc591b49db6ca: "1"
    54c97c42f802b2ce: "1"
    e2f1fafa091e7d6a: "1"
    08d4a7b9b4f35ccf: "1"
    ffc18f82a7ca18b6: "1"
    539f30d15c7cc355: "1"
    83b671e37405e285: "1"
    31a7a3ba76584411: "1"
    a79ddbfa0c0391d2: "1"
    cfd9eb1fa865de0c: "1"
    f367c753b05eb4cc: "1"
chancery:v1:{fleet:shop}:head:stable:
  hash:
    commit: !!binary |-
      CAEQ7qX2zKw0Gg8KAmV1EgkIr5L2zKw0EB8aDwoCdXMSCQififbMrDQQByIoCgZzZWNyZXQSHjE3OTg2Nzg4NzY5MTAtMTdlY2QzY2UxN2UyYjM5MS
      IpCgdjbHVzdGVyEh4xNzk4Njc4ODc2OTEwLWVmNTE3ZTAxNzljOWJhNGYiKwoJZW5kcG9pbnRzEh4xNzk4Njc4ODc2OTEwLWZhMTFiMTdkYWUzNjI1
      YTkiKgoIbGlzdGVuZXISHjE3OTg2Nzg4NzY5MTAtYzI0ZGFjN2RmNzA3OWNhYiIoCgZzY29wZXMSHjE3OTg2Nzg4NzY5MTAtMDAwMDAwMDAwMDAwMD
      AwMCIoCgZyb3V0ZXMSHjE3OTg2Nzg4NzY5MTAtMzdmZmJlMDU2MmQxOGViNipmChlldS9TZWNyZXQvZGVmYXVsdC9yZWZ1c2VkEhA0ZDJlMWZlYWY3
      MzVlNGI3GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmYKGWV1L1NlY3JldC9kZWZhdWx0L2
      RlbGV0ZWQSEGQ3NWYzMDVkOTJmMWQ2OTIaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqaQoc
      ZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBIQMGFhMTdjMTQzMjFlZTBhZBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOW
      NkOGQ3OTFjMzFiOWYzOS0wMSpjChZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwEhBiMTI1NDA1ODBlYjg3M2YxGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4
      ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmMKFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWISEDQyOGY2MDVhMWVlZWNjOWMaNzAwLTk4ZT
      ZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZQoYZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwEhBlMzI4MTMy
      MDVjOGQwZDE2GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmQKF2V1L1NlY3JldC9kZWZhdW
      x0L3VzZXJzEhA5MjQ3ODA1Y2RlYzdhNzdkGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmoK
      HWV1L0NvbmZpZ01hcC9kZWZhdWx0L2JhY2tlbmRzEhBiMmE5ZDBkNTA3NTJhMTU1GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC
      05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmsKHmV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9wbGFpbhIQM2E3OWMwNDY4YTVhNmQ0Yho3MDAtOThlNmIzNDJi
      OGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpvCiJldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvZGF0YWdyYW1zEhA1M2
      VlYjkwZGZjZTE5YTliGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmUKGGV1L1NlcnZpY2Uv
      ZGVmYXVsdC9wbGFpbhIQYjBmZjcwMGUzN2VhN2Q5Mxo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS
      0wMSppChxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW1zEhBmM2IzNTJhYjE3OGQ5Yzg3GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4
      N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmkKHGV1L1NlcnZpY2VFeHBvcnQvZGVmYXVsdC9hcHASEDg2NDQyNjc2OTZjMWM4MmEaNzAwLTk4ZTZiMz
      QyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqbgohZXUvQmFja2VuZFRMU1BvbGljeS9kZWZhdWx0L3BsYWluEhAz
      ZjgyNTE0ZGViM2Q3YTg4GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKlsKDmV1L0ZsZWV0Ly
      9zaG9wEhA0M2I1ODBlZTVlZWViMWYwGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKlwKD2V1
      L0ZsZWV0Ly9hbm5leBIQZTQ4NTc0YTg2MWRlNjI2NBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS
      0wMSpmChlldS9HYXRld2F5Q2xhc3MvL2NoYW5jZXJ5EhBlNmI4YWI2ZDYwZGM2ZGE5GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2Qx
      NC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmMKFmV1L0dhdGV3YXlDbGFzcy8vYW5uZXgSEDhjZTNkMGY2NTM5NTlmNGIaNzAwLTk4ZTZiMzQyYjhkYzQzYz
      FiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqbQogZXUvVHJhZmZpY1BvbGljeS9kZWZhdWx0L2d1YXJkZWQSEDhiYWRjNTZhODI4
      ZTNjYWIaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZwoaZXUvRW52b3lQYXRjaC9kZWZhdW
      x0L21hcmsSEDU4ODUxMmEwZWJjYTM2NmMaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZQoY
      ZXUvR2F0ZXdheS9kZWZhdWx0L2FubmV4EhAwNzY1Y2EyMzhmODJlN2E0GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZD
      c5MWMzMWI5ZjM5LTAxKmgKG2V1L0hUVFBSb3V0ZS9kZWZhdWx0L3Bpbm5lZBIQNjgxNTZkMzY2NjdmOGVlMBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3
      OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpqCh1ldS9IVFRQUm91dGUvZGVmYXVsdC92ZXJpZmllZBIQMTY5Nzk2MTg0YWM1N2IxNh
      o3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSppChxldS9IVFRQUm91dGUvZGVmYXVsdC9ndWFy
      ZGVkEhA0MzEwMDNhMmVmYmQ1ZThhGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmYKGWV1L0
      dSUENSb3V0ZS9kZWZhdWx0L2dycGMSEDE2NWEzYWI2ZWY3ZGIxMjcaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkx
      YzMxYjlmMzktMDEqZAoXZXUvVExTUm91dGUvZGVmYXVsdC90bHMSEGE2M2QxYjJjYmI4OWVhZGYaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2
      MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZAoXZXUvVENQUm91dGUvZGVmYXVsdC90Y3ASEDZkOGRlM2IxNzI5ZmVkOWIaNzAwLTk4ZTZiMzQy
      YjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZAoXZXUvVURQUm91dGUvZGVmYXVsdC91ZHASEGQzNGFiNTMzYmYyMm
      M3YzIaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqawoeZXUvVExTQ2VydGlmaWNhdGUvZGVm
      YXVsdC9hY21lEhA4NTY3Zjc1MTNlMmY3MzA2GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKm
      4KIWV1L1RMU0NlcnRpZmljYXRlL2RlZmF1bHQvbWFuYWdlZBIQZTRkM2Q1ODE1Mzg4MGUxMBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFk
      ODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpmChlldS9TZWNyZXQvZGVmYXVsdC9tYW5hZ2VkEhA2ZGRlMDU5MThmMTc1ZDM0GjcwMC0wNTZkYjhmYT
      JkODU0Y2QyOGM4OTg5ZTM0OGMyN2UwYy1hOTk1MjlhNGZkYmM1YzZiLTAxMjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC1iYzg2
      OTA3ZTczNzBiYTRkLTAxOZbrLtmZLHpCUgUwLjEuMA==
    revision: "1798678876910"
    weight: "4787"
chancery:v1:{fleet:shop}:history:
  hash:
    1798678876910 1798678876939.03: !!binary |-
      CAEQ7qX2zKw0GXuwMNmZLHpCIgVzdGFydCoHYnVpbGRlcg==
chancery:v1:{fleet:shop}:history:at:
  zset:
    1798678876910 1798678876939.03: 1798678876939.03
chancery:v1:{fleet:shop}:index:stable:
  hash:
    listener/port-8080: 1798678876910-e0fe8502c7c9d840 278be5a41efe5a68
    routes/port-8080: 1798678876910-40c9d3aadeb0323a ad5d6501196d04f3
    secret/eu/default/refused: 1798678876910-38888588df8f758a 850895d9552a3f01
    secret/eu/default/deleted: 1798678876910-8aa1c4178cc6ac3c d16b1ead86927049
    endpoints/eu/default/app/80/http1: 1798678876910-72f920bbe05b67ba b43f22d5f62932a5
    endpoints/eu+us/default/app/80/http1: 1798678876910-b579e7e5d43fa91b ea97b9091758f2d1
    cluster/eu/default/app/80/http1: 1798678876910-9189a9107cb96a07 7ee7df85f41b49be
    cluster/eu+us/default/app/80/http1: 1798678876910-533b481f62c32b3f 21502486c0d6ee02
    listener/port-8443: 1798678876910-96ca3ecc2839c464 7df641d9e928bbe9
    routes/port-8443/refused.example.test: 1798678876910-15df7eb15d1ac519 9c580dec2fd85dd4
    routes/port-8443/deleted.example.test: 1798678876910-e8bb3e463a8ba650 2e5d761fd7183301
    secret/eu/default/managed: 1798678876910-a130d2c1846dc093 83b671e37405e285
    routes/port-8443/managed.example.test: 1798678876910-8e03db61b9f11e19 371faf9fd892c99e
chancery:v1:{fleet:shop}:log:stable:
  stream:
    1798678876910-0:
      previous: "0"
      commit: !!binary |-
        CAEQ7qX2zKw0Gg8KAmV1EgkIr5L2zKw0EB8aDwoCdXMSCQififbMrDQQByIoCgZzZWNyZXQSHjE3OTg2Nzg4NzY5MTAtMTdlY2QzY2UxN2UyYjM5
        MSIpCgdjbHVzdGVyEh4xNzk4Njc4ODc2OTEwLWVmNTE3ZTAxNzljOWJhNGYiKwoJZW5kcG9pbnRzEh4xNzk4Njc4ODc2OTEwLWZhMTFiMTdkYWUz
        NjI1YTkiKgoIbGlzdGVuZXISHjE3OTg2Nzg4NzY5MTAtYzI0ZGFjN2RmNzA3OWNhYiIoCgZzY29wZXMSHjE3OTg2Nzg4NzY5MTAtMDAwMDAwMDAw
        MDAwMDAwMCIoCgZyb3V0ZXMSHjE3OTg2Nzg4NzY5MTAtMzdmZmJlMDU2MmQxOGViNipmChlldS9TZWNyZXQvZGVmYXVsdC9yZWZ1c2VkEhA0ZDJl
        MWZlYWY3MzVlNGI3GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmYKGWV1L1NlY3JldC9k
        ZWZhdWx0L2RlbGV0ZWQSEGQ3NWYzMDVkOTJmMWQ2OTIaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlm
        MzktMDEqaQocZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBIQMGFhMTdjMTQzMjFlZTBhZBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3
        YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpjChZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwEhBiMTI1NDA1ODBlYjg3M2YxGjcwMC05OGU2YjM0
        MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmMKFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWISEDQyOGY2MDVhMWVl
        ZWNjOWMaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZQoYZXUvSFRUUFJvdXRlL2RlZmF1
        bHQvYXBwEhBlMzI4MTMyMDVjOGQwZDE2GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmQK
        F2V1L1NlY3JldC9kZWZhdWx0L3VzZXJzEhA5MjQ3ODA1Y2RlYzdhNzdkGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4
        ZDc5MWMzMWI5ZjM5LTAxKmoKHWV1L0NvbmZpZ01hcC9kZWZhdWx0L2JhY2tlbmRzEhBiMmE5ZDBkNTA3NTJhMTU1GjcwMC05OGU2YjM0MmI4ZGM0
        M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmsKHmV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9wbGFpbhIQM2E3OWMwNDY4
        YTVhNmQ0Yho3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpvCiJldS9FbmRwb2ludFNsaWNl
        L2RlZmF1bHQvZGF0YWdyYW1zEhA1M2VlYjkwZGZjZTE5YTliGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMz
        MWI5ZjM5LTAxKmUKGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhIQYjBmZjcwMGUzN2VhN2Q5Mxo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3
        YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSppChxldS9TZXJ2aWNlL2RlZmF1bHQvZGF0YWdyYW1zEhBmM2IzNTJhYjE3OGQ5Yzg3GjcwMC05
        OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmkKHGV1L1NlcnZpY2VFeHBvcnQvZGVmYXVsdC9hcHAS
        EDg2NDQyNjc2OTZjMWM4MmEaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqbgohZXUvQmFj
        a2VuZFRMU1BvbGljeS9kZWZhdWx0L3BsYWluEhAzZjgyNTE0ZGViM2Q3YTg4GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05
        Y2Q4ZDc5MWMzMWI5ZjM5LTAxKlsKDmV1L0ZsZWV0Ly9zaG9wEhA0M2I1ODBlZTVlZWViMWYwGjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdj
        MWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKlwKD2V1L0ZsZWV0Ly9hbm5leBIQZTQ4NTc0YTg2MWRlNjI2NBo3MDAtOThlNmIzNDJiOGRjNDNj
        MWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpmChlldS9HYXRld2F5Q2xhc3MvL2NoYW5jZXJ5EhBlNmI4YWI2ZDYwZGM2ZGE5
        GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmMKFmV1L0dhdGV3YXlDbGFzcy8vYW5uZXgS
        EDhjZTNkMGY2NTM5NTlmNGIaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqbQogZXUvVHJh
        ZmZpY1BvbGljeS9kZWZhdWx0L2d1YXJkZWQSEDhiYWRjNTZhODI4ZTNjYWIaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTlj
        ZDhkNzkxYzMxYjlmMzktMDEqZwoaZXUvRW52b3lQYXRjaC9kZWZhdWx0L21hcmsSEDU4ODUxMmEwZWJjYTM2NmMaNzAwLTk4ZTZiMzQyYjhkYzQz
        YzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZQoYZXUvR2F0ZXdheS9kZWZhdWx0L2FubmV4EhAwNzY1Y2EyMzhmODJlN2E0
        GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmgKG2V1L0hUVFBSb3V0ZS9kZWZhdWx0L3Bp
        bm5lZBIQNjgxNTZkMzY2NjdmOGVlMBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0wMSpqCh1l
        dS9IVFRQUm91dGUvZGVmYXVsdC92ZXJpZmllZBIQMTY5Nzk2MTg0YWM1N2IxNho3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQt
        OWNkOGQ3OTFjMzFiOWYzOS0wMSppChxldS9IVFRQUm91dGUvZGVmYXVsdC9ndWFyZGVkEhA0MzEwMDNhMmVmYmQ1ZThhGjcwMC05OGU2YjM0MmI4
        ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKmYKGWV1L0dSUENSb3V0ZS9kZWZhdWx0L2dycGMSEDE2NWEzYWI2ZWY3
        ZGIxMjcaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZAoXZXUvVExTUm91dGUvZGVmYXVs
        dC90bHMSEGE2M2QxYjJjYmI4OWVhZGYaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqZAoX
        ZXUvVENQUm91dGUvZGVmYXVsdC90Y3ASEDZkOGRlM2IxNzI5ZmVkOWIaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0LTljZDhk
        NzkxYzMxYjlmMzktMDEqZAoXZXUvVURQUm91dGUvZGVmYXVsdC91ZHASEGQzNGFiNTMzYmYyMmM3YzIaNzAwLTk4ZTZiMzQyYjhkYzQzYzFiNzhk
        NGIxN2MxZDg3ZDE0LTljZDhkNzkxYzMxYjlmMzktMDEqawoeZXUvVExTQ2VydGlmaWNhdGUvZGVmYXVsdC9hY21lEhA4NTY3Zjc1MTNlMmY3MzA2
        GjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC05Y2Q4ZDc5MWMzMWI5ZjM5LTAxKm4KIWV1L1RMU0NlcnRpZmljYXRlL2RlZmF1
        bHQvbWFuYWdlZBIQZTRkM2Q1ODE1Mzg4MGUxMBo3MDAtOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTQtOWNkOGQ3OTFjMzFiOWYzOS0w
        MSpmChlldS9TZWNyZXQvZGVmYXVsdC9tYW5hZ2VkEhA2ZGRlMDU5MThmMTc1ZDM0GjcwMC0wNTZkYjhmYTJkODU0Y2QyOGM4OTg5ZTM0OGMyN2Uw
        Yy1hOTk1MjlhNGZkYmM1YzZiLTAxMjcwMC05OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNC1iYzg2OTA3ZTczNzBiYTRkLTAxOZbrLtmZ
        LHpCUgUwLjEuMA==
      changes: '[["listener\/port-8080","1798678876910-e0fe8502c7c9d840
        278be5a41efe5a68",""],["routes\/port-8080","1798678876910-40c9d3aadeb0323a
        ad5d6501196d04f3",""],["secret\/eu\/default\/refused","1798678876910-38888588df8f758a
        850895d9552a3f01",""],["secret\/eu\/default\/deleted","1798678876910-8aa1c4178cc6ac3c
        d16b1ead86927049",""],["endpoints\/eu\/default\/app\/80\/http1","1798678876910-72f920bbe05b67ba
        b43f22d5f62932a5",""],["endpoints\/eu+us\/default\/app\/80\/http1","1798678876910-b579e7e5d43fa91b
        ea97b9091758f2d1",""],["cluster\/eu\/default\/app\/80\/http1","1798678876910-9189a9107cb96a07
        7ee7df85f41b49be",""],["cluster\/eu+us\/default\/app\/80\/http1","1798678876910-533b481f62c32b3f
        21502486c0d6ee02",""],["listener\/port-8443","1798678876910-96ca3ecc2839c464
        7df641d9e928bbe9",""],["routes\/port-8443\/refused.example.test","1798678876910-15df7eb15d1ac519
        9c580dec2fd85dd4",""],["routes\/port-8443\/deleted.example.test","1798678876910-e8bb3e463a8ba650
        2e5d761fd7183301",""],["secret\/eu\/default\/managed","1798678876910-a130d2c1846dc093
        83b671e37405e285",""],["routes\/port-8443\/managed.example.test","1798678876910-8e03db61b9f11e19
        371faf9fd892c99e",""]]'
      weight: "4787"
chancery:v1:{fleet:shop}:reach:
  hash:
    us/Gateway/default/web: !!binary |-
      CAESEDNjMWUzN2ZhNzBmOWQ0NTMY7qX2zKw0IhJsaXN0ZW5lci9wb3J0LTgwODAiEHJvdXRlcy9wb3J0LTgwODAqrQEIARIWdXMvR2F0ZXdheS9kZW
      ZhdWx0L3dlYhoEc2hvcCogYjI0MjhmOGM1NDQxNGRkMDgwYjNiMWNjNzJmYjk5MGUyIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0QYbq
      PtiZLHpCSctZTNiZLHpCUQAAAABQ3WxAWXPIWtiZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAACQ7TNAeO6l9sysNIgBAQ==
    eu/Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMY7qX2zKw0IhJsaXN0ZW5lci9wb3J0LTg0NDMiJXJvdXRlcy9wb3J0LTg0NDMvcmVmdXNlZC5leGFtcGxlLnRlc3
      QiJXJvdXRlcy9wb3J0LTg0NDMvZGVsZXRlZC5leGFtcGxlLnRlc3QiJXJvdXRlcy9wb3J0LTg0NDMvbWFuYWdlZC5leGFtcGxlLnRlc3QqiwEIARIW
      ZXUvR2F0ZXdheS9kZWZhdWx0L3dlYhoEc2hvcCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2JksekJJm12V2JksekJRAAAAAK
      j8R0BZMF2Y2JksekJhlusu2ZksekJp+rEw2ZksekJxAAAAAAAg1z947qX2zKw0iAEB
    eu/Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjEY7qX2zKw0IiFlbmRwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiJGVuZHBvaW50cy9ldSt1cy9kZWZhdW
      x0L2FwcC84MC9odHRwMSIfY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIiY2x1c3Rlci9ldSt1cy9kZWZhdWx0L2FwcC84MC9odHRwMSqL
      AQgBEhZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwGgRzaG9wKiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmSx6QknSSpXYmSx6Ql
      EAAAAAuHNCQFlJmZfYmSx6QmGW6y7ZmSx6Qmn6sTDZmSx6QnEAAAAAACDXP3jupfbMrDSIAQE=
    eu/Secret/default/managed: !!binary |-
      CAESEDdmNWMyOGZlZGZhODk1ZmQY7qX2zKw0IhlzZWNyZXQvZXUvZGVmYXVsdC9tYW5hZ2VkKq0BCAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZW
      QaBHNob3AqIDA1NmRiOGZhMmQ4NTRjZDI4Yzg5ODllMzQ4YzI3ZTBjMiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEEyMf3YmSx6QkkF
      AAHZmSx6QlEAAAAAcBUxQFmxvSHZmSx6QmGW6y7ZmSx6Qmn6sTDZmSx6QnEAAAAAACDXP3jupfbMrDQ=
    us/EndpointSlice/default/app: !!binary |-
      CAESEDA3YjkxMTlmNTQ0YThiMjYY7qX2zKw0IiRlbmRwb2ludHMvZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEqswEIARIcdXMvRW5kcG9pbnRTbG
      ljZS9kZWZhdWx0L2FwcBoEc2hvcCogYjI0MjhmOGM1NDQxNGRkMDgwYjNiMWNjNzJmYjk5MGUyIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3
      ZDE0QYbqPtiZLHpCSQYDStiZLHpCUQAAAADarHBAWeCvWtiZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAACQ7TNAeO6l9sysNIgBAQ==
    eu/EndpointSlice/default/app: !!binary |-
      CAESEDBhYTE3YzE0MzIxZWUwYWQY7qX2zKw0IiFlbmRwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiJGVuZHBvaW50cy9ldSt1cy9kZWZhdW
      x0L2FwcC84MC9odHRwMSqRAQgBEhxldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvYXBwGgRzaG9wKiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4
      N2QxNEHcdz7YmSx6Qkl0RZXYmSx6QlEAAAAACGdCQFlVkpfYmSx6QmGW6y7ZmSx6Qmn6sTDZmSx6QnEAAAAAACDXP3jupfbMrDSIAQE=
    eu/HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTYY7qX2zKw0IiVyb3V0ZXMvcG9ydC04NDQzL3JlZnVzZWQuZXhhbXBsZS50ZXN0IiVyb3V0ZXMvcG9ydC04NDQzL2
      RlbGV0ZWQuZXhhbXBsZS50ZXN0IiVyb3V0ZXMvcG9ydC04NDQzL21hbmFnZWQuZXhhbXBsZS50ZXN0Ko0BCAESGGV1L0hUVFBSb3V0ZS9kZWZhdWx0
      L2FwcBoEc2hvcCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2JksekJJAF+V2JksekJRAAAAAEgISEBZCWCY2JksekJhlusu2Z
      ksekJp+rEw2ZksekJxAAAAAAAg1z947qX2zKw0iAEB
    eu/Secret/default/deleted: !!binary |-
      CAESEGEyNzg5Zjk1YmFhY2QwZTUY7qX2zKw0IhlzZWNyZXQvZXUvZGVmYXVsdC9kZWxldGVkKn0IARIZZXUvU2VjcmV0L2RlZmF1bHQvZGVsZXRlZB
      oEc2hvcCABKiBhNDhjYzgyMzBmNDc0YWZmYmIyNmExOTk4NTZkMzdiYUG6HSjcmSx6QklEYCjcmSx6QlEAQH8uGlnzP1lnfCjcmSx6QmEr/yjcmSx6
      QnEAAAAAAGDRPw==
    eu/Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQY7qX2zKw0IhlzZWNyZXQvZXUvZGVmYXVsdC9yZWZ1c2VkKnsIARIZZXUvU2VjcmV0L2RlZmF1bHQvcmVmdXNlZB
      oEc2hvcCogMjU3NzA0NDAzNjE1NDYzMjkwZDU4NmMwN2JkODIwMWZBqiwT3JksekJJ5aUU3JksekJRAAAAAAAv8j9ZzO0U3JksekJhZhYV3JksekJx
      AAAAAABg0T8=
    us/Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjEY7qX2zKw0IiRlbmRwb2ludHMvZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEiImNsdXN0ZXIvZXUrdXMvZGVmYX
      VsdC9hcHAvODAvaHR0cDEqrQEIARIWdXMvU2VydmljZS9kZWZhdWx0L2FwcBoEc2hvcCogYjI0MjhmOGM1NDQxNGRkMDgwYjNiMWNjNzJmYjk5MGUy
      IDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0QYbqPtiZLHpCSfXaS9iZLHpCUQAAAAC4xG1AWVG9WtiZLHpCYZbrLtmZLHpCafqxMNmZLH
      pCcQAAAACQ7TNAeO6l9sysNIgBAQ==
    us/HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTYY7qX2zKw0IhByb3V0ZXMvcG9ydC04MDgwKq8BCAESGHVzL0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogYj
      I0MjhmOGM1NDQxNGRkMDgwYjNiMWNjNzJmYjk5MGUyIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0QYbqPtiZLHpCSUNcTNiZLHpCUQAA
      AAC43WxAWR/LWtiZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAACQ7TNAeO6l9sysNIgBAQ==
chancery:v1:{fleet:shop}:reach:version:
  string: "1798678889245"
chancery:v1:{fleet:shop}:resources:
  hash:
    d16b1ead86927049: !!binary |-
      CAESqwQKEmV1L2RlZmF1bHQvZGVsZXRlZBKUBAqRBBqOBC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCV0RDQi82QURBZ0VDQWd3ZHIzTn
      JHNUVObVNYVmZOa3dDZ1lJS29aSXpqMEVBd0l3R3pFWk1CY0dBMVVFCkF4TVFRMmhoYm1ObGNua2dabWw0ZEhWeVpUQWdGdzB5TURBeE1ERXdNREF3
      TURCYUdBOHlNVEkxTURFd01UQXcKTURBd01Gb3dIekVkTUJzR0ExVUVBeE1VWkdWc1pYUmxaQzVsZUdGdGNHeGxMblJsYzNRd1dUQVRCZ2NxaGtqTw
      pQUUlCQmdncWhrak9QUU1CQndOQ0FBUzA3bkFhbUQzR0ovZXQzdE5NUHJUSjVwQTBCVXk5RmExb2NodFgrUUZmCkpKR2NtOTR5N29XWk53NDUyejVZ
      YVA3ZHpNUUlmOTNEVGo3UUFjYXZPbnY1b3lNd0lUQWZCZ05WSFJFRUdEQVcKZ2hSa1pXeGxkR1ZrTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1
      BRUURBZ05JQURCRkFpQVBDSnByZ1hRbApGd3BSRUFYaFRORFROS2syRkoyd3pSMzl1REFxakR4ZG5nSWhBS2VJaUc4NjBVMVJvSE02dVEzL1BGSTMv
      Rjc0CkV6T2FPZGQ4VUN5REJidTIKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQoiGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQq1gUKK3NsTlU4eX
      U5UDlnVHNVc2tqME9kR240cmQ0UnFqd09NVWswWnJFdERPdTQSpgVleUpoYkdjaU9pSkZRMFJJTFVWVElpd2laVzVqSWpvaVFUSTFOa2REVFNJc0lt
      dHBaQ0k2SW5Oc1RsVTRlWFU1VURsblZITlZjMnRxTUU5a1IyNDBjbVEwVW5GcWQwOU5WV3N3V25KRmRFUlBkVFFpTENKbWIzSnRZWFFpT2pFc0ltTn
      NkWE4wWlhJaU9pSmxkU0lzSW01aGJXVnpjR0ZqWlNJNkltUmxabUYxYkhRaUxDSnVZVzFsSWpvaVpHVnNaWFJsWkNJc0ltVndheUk2ZXlKNElqb2lh
      a1pGVGkxMVFWTnhVWEJoTm5vdFYyVmlXSGxKZDFSTVNtMUJVWGxFZEdOTExVSk9Tamw0ZVVoNWF5SXNJbU55ZGlJNklsZ3lOVFV4T1NJc0ltdDBlU0
      k2SWs5TFVDSjlmUS4ucU9HbzAyeXhSRDBCb3NwLS4zUzJmbF8zWERuY1JsbmlkbHNWSjg4c0l2UDFWWFlCc3lxZ0dUajFET0xpd1JZUzE1WDU1ZUZB
      UEhDSVFLbDVpdF94T2x5R29CVUpjVldhZjZWYW5hdTBZUU94bURyUEZPd1NoVnZQanRWa0JxS1owV0hSN3FqSW43dmQ5ajhDOTNpck1KckNCRndsd2
      hKclRDN05XNHBfSkh1UTJPckc0Rl83MzJoMXlUSFVEZGxneWRpazZYT3g1bEFwX0UxdUNteWNpaXR2TWF5WG0teGRiSF9vc2xVVldFejVicXFTLVBz
      d0thRXp0cThvdDNrWkNER2hYSW1JcmZ4cXNFLU5sVDFxZy10NUg5V3lfWkRCNzdCaTJOLU5MTk1NTHAwNTdaNDA5b05lNTRaZl9Xd3k3LW9DRnhqbG
      JmRDJOeC1zcERRLkVINzdMU2tFR3ZRUjV0a0U1V1dRaXc=
    83b671e37405e285: !!binary |-
      CAES6gUKEmV1L2RlZmF1bHQvbWFuYWdlZBLTBQrQBRrNBS0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCNHpDQ0FZcWdBd0lCQWdJUVowU2
      RqUVNOT3lVVkJLUjF5eXkranpBS0JnZ3Foa2pPUFFRREFqQXZNUzB3Ckt3WURWUVFERXlSRGFHRnVZMlZ5ZVNCbFl6YzVNalkxTlNCa1pXWmhkV3gw
      TDIxaGJtRm5aV1F0WTJFd0hoY04KTWpZeE1qTXhNREExTmpFMldoY05ORE13TmpBMU1ERXdNVEUyV2pBZk1SMHdHd1lEVlFRREV4UnRZVzVoWjJWaw
      pMbVY0WVcxd2JHVXVkR1Z6ZERCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQkxqdENwSWg3akVSClJiNWxFVDFJS09KeHFSbVZxWjJW
      WFo4RWVsVHBKclFDcmM5RDNBdkwxazFoTFpyNWl3c1BEVnJ2TDR6eWxIWWQKNDNvaDZDcDVzSE9qZ1pjd2daUXdEQVlEVlIwVEFRSC9CQUl3QURBT0
      JnTlZIUThCQWY4RUJBTUNCNEF3RXdZRApWUjBsQkF3d0NnWUlLd1lCQlFVSEF3RXdId1lEVlIwUkJCZ3dGb0lVYldGdVlXZGxaQzVsZUdGdGNHeGxM
      blJsCmMzUXdIUVlEVlIwT0JCWUVGSzBWeVdTRnFSR0N3WHlYWGM2YktMRVhRTU1VTUI4R0ExVWRJd1FZTUJhQUZLRWIKMGtTN1l5djdIb1VLZmlPZ0
      YxMGxuanUxTUFvR0NDcUdTTTQ5QkFNQ0EwY0FNRVFDSURvRWxYci9IMy8rK0l3ZApEd3RmeXpLc1kxaVcxTVdFSkFhQ015QUhlMUtkQWlCTlh2aXd1
      REdOZFZKaGlDOXJiWWVqVVFid1Q3VnJGUUROCm16SzhyYzhXYXc9PQotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiIZZXUvU2VjcmV0L2RlZmF1bH
      QvbWFuYWdlZCrWBQorc2xOVTh5dTlQOWdUc1Vza2owT2RHbjRyZDRScWp3T01VazBackV0RE91NBKmBWV5SmhiR2NpT2lKRlEwUklMVVZUSWl3aVpX
      NWpJam9pUVRJMU5rZERUU0lzSW10cFpDSTZJbk5zVGxVNGVYVTVVRGxuVkhOVmMydHFNRTlrUjI0MGNtUTBVbkZxZDA5TlZXc3dXbkpGZEVSUGRUUW
      lMQ0ptYjNKdFlYUWlPakVzSW1Oc2RYTjBaWElpT2lKbGRTSXNJbTVoYldWemNHRmpaU0k2SW1SbFptRjFiSFFpTENKdVlXMWxJam9pYldGdVlXZGxa
      Q0lzSW1Wd2F5STZleUo0SWpvaVFqZHZOVk5RWVVjMk5qbDViMTlXT0dscWIyNXVjRGx1UmtkTU0yaFhURTgyYTBJMWJUZDFNME15VlNJc0ltTnlkaU
      k2SWxneU5UVXhPU0lzSW10MGVTSTZJazlMVUNKOWZRLi51cnBRNGRIUW16M0hRTmRYLnE1XzVib3B4TG1NNHNZSmdkUXFTZnlaajBYSkZCWE4zMGtZ
      RDBVdzYtSUpncjZtSlVxQThvRnVSbXBxTU5sNkJiLTlkWi1KOG9KaFZKUDJMTUk0QzRpR2MyUFQya0EzQ3R6ZGk5Y19GQnFybTdxTVZTQy0weS1Xa1
      pUc3VuVWxHcVR2LUxQTzhhX2FsVUs1MEJBYV8tRUdiV3plS1I5LTV6Qlo3UWs3ZG5oVWtnQ1JVazJNMUEwenZoZElzbHhZckgzNms4dFZmNUx5VXBX
      RURGTU1qdXJENXF2d2RjWWl4UXZGS3NSZUdnRDRuc2NFYmpzVVR1bWtIRmN5SGxCZ1J3SENqR1ZuTUNqMWV6eUt4VDQ0b3VFSTJGbkpiRHVSclo4VX
      puSHhTSFpmR2tNWjV2eS1GVnQ4SmVmSzdfV1ZxV3cuUGV2SUhwWHZjQlltalpRWFk4d1lUUQ==
    850895d9552a3f01: !!binary |-
      CAESqwQKEmV1L2RlZmF1bHQvcmVmdXNlZBKUBAqRBBqOBC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCVnpDQi82QURBZ0VDQWd3WGEvdG
      pJbGw1cTFKcy9KZ3dDZ1lJS29aSXpqMEVBd0l3R3pFWk1CY0dBMVVFCkF4TVFRMmhoYm1ObGNua2dabWw0ZEhWeVpUQWdGdzB5TURBeE1ERXdNREF3
      TURCYUdBOHlNVEkxTURFd01UQXcKTURBd01Gb3dIekVkTUJzR0ExVUVBeE1VY21WbWRYTmxaQzVsZUdGdGNHeGxMblJsYzNRd1dUQVRCZ2NxaGtqTw
      pQUUlCQmdncWhrak9QUU1CQndOQ0FBU2s2dE9HSjhWalpaTTloMU12VjlTODRPV2hSR2k1dnRsdWZqYUoxTGxFCnlPS3pwc0dEMlBVdGZzbEhvRmJm
      ckdzc21oM2dVTDlYbDZTYU0xODFoc1o2b3lNd0lUQWZCZ05WSFJFRUdEQVcKZ2hSeVpXWjFjMlZrTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1
      BRUURBZ05IQURCRUFpQWlyR0hqMHBmMAp2VWEyQlFYbTRILzVZUm0wU2FEN0dkZGk2cE5ybjFDWHdBSWdFR2FlTVZOWXVMbUZmNzdQMmpWRTFwcnA5
      aDhiCnc0SlA4dENaVE9MNTJZcz0KLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQoiGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQq1gUKK3NsTlU4eX
      U5UDlnVHNVc2tqME9kR240cmQ0UnFqd09NVWswWnJFdERPdTQSpgVleUpoYkdjaU9pSkZRMFJJTFVWVElpd2laVzVqSWpvaVFUSTFOa2REVFNJc0lt
      dHBaQ0k2SW5Oc1RsVTRlWFU1VURsblZITlZjMnRxTUU5a1IyNDBjbVEwVW5GcWQwOU5WV3N3V25KRmRFUlBkVFFpTENKbWIzSnRZWFFpT2pFc0ltTn
      NkWE4wWlhJaU9pSmxkU0lzSW01aGJXVnpjR0ZqWlNJNkltUmxabUYxYkhRaUxDSnVZVzFsSWpvaWNtVm1kWE5sWkNJc0ltVndheUk2ZXlKNElqb2la
      bDlsVldKRGRWZE5kalpDZUZJMWFrTXhVVUZwTWtsWWFIWlhaazlYTXpsTmRtcHVSa2cyTlVwc09DSXNJbU55ZGlJNklsZ3lOVFV4T1NJc0ltdDBlU0
      k2SWs5TFVDSjlmUS4udUNmQ3RGVnloYWlhR2IxSi5SdlF4TU9Yck4yNW54aEpkX2M2Q1dMYjJkYUMyY0ZQUG0xaGd0T0FMODlCRVJUbXFyeU02OXZz
      X3JZLW9nQXVkQ2RPVmdtdVg2b1FZYlRJV0NLamhpNmxLbHNwME41VjVhaDhBZTEyVG41a1JPZ2p2RWdDOWpNOUxpeXFPSlA3MHQ5RjRjQ0RvRC0xM0
      s1U1BuRmx6ZktNRWFTaWVoOTNpVGNHLU5Tc0lDS3RLeUFmclMwamFLRWFFRWdORWlqa3AtOU9fNHJwNzZkVXI3bm5pNTZrRVZoZElCNkZVY3BESTNF
      cmIxVnJKMExfQ2liT3Zzb0RlVk9oSndUanRBNzVyYzdHUFVLWWE1cENndzJJYXJRNlM3THhnUk9FcWx0ZWpDNlBMTzNRdjBIVUIwOUJaOFVVOEhONz
      E5TU5WU0wwSEhBLi1PbWFXc2l6eEViQ3kwTVlid1NIcHc=
    371faf9fd892c99e: !!binary |-
      CAESswEKHnBvcnQtODQ0My9tYW5hZ2VkLmV4YW1wbGUudGVzdHABEnEKFG1hbmFnZWQuZXhhbXBsZS50ZXN0EhRtYW5hZ2VkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
    21502486c0d6ee02: !!binary |-
      CAESeAoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSIgogEgYI/////w8aBgj/////DyIGCP////8PKg
      YI/////w+aAR0SAggBGgIICiICCGQqADIAYAFqAggCegCqAQIIPBokZW5kcG9pbnRzL2V1K3VzL2RlZmF1bHQvYXBwLzgwL2h0dHAxIhZldS9TZXJ2
      aWNlL2RlZmF1bHQvYXBwIhZ1cy9TZXJ2aWNlL2RlZmF1bHQvYXBw
    ad5d6501196d04f3: !!binary |-
      CAESlQEKCXBvcnQtODA4MHABEoUBChFzaG9wLmV4YW1wbGUudGVzdBIRc2hvcC5leGFtcGxlLnRlc3QaXQoDCgEvEjUKGmV1K3VzL2RlZmF1bHQvYX
      BwLzgwL2h0dHAxQgBKFQoPY29ubmVjdC1mYWlsdXJlEgIIBHIfdXMvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBoiY2x1c3Rlci9ldSt1cy9k
      ZWZhdWx0L2FwcC84MC9odHRwMSIWdXMvR2F0ZXdheS9kZWZhdWx0L3dlYiIYdXMvSFRUUFJvdXRlL2RlZmF1bHQvYXBw
    7ee7df85f41b49be: !!binary |-
      CAESTQoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSGgoYEgYI/////w8aBgj/////DyIGCP////8PGiFlbm
      Rwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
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
    278be5a41efe5a68: !!binary |-
      CAESzQMKCXBvcnQtODA4MBIOCgwSBzAuMC4wLjAYkD8qBAiAgAIaqQMamwMKBGh0dHAikgMKZXR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW
      5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyEqgCEglwb3J0LTgwODAa
      EwoGGgAiADACEglwb3J0LTgwODAqagoNcm91dGUtZmlsdGVycyJVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy
      5odHRwLmZpbHRlcl9jaGFpbi52My5GaWx0ZXJDaGFpbkNvbmZpZzABOAEqUgoGcm91dGVyIkgKQnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0
      ZW5zaW9ucy5maWx0ZXJzLmh0dHAucm91dGVyLnYzLlJvdXRlchICIAFCChABWgYSBFRMUy9KEhICCGQaBAiAgAQiBAiAgEAoAXICCAG6AQsKCXdlYn
      NvY2tldPIBAggBiAIBkAICygICCDzoAgH4AgE6CXBvcnQtODA4MBoQcm91dGVzL3BvcnQtODA4MCIWdXMvR2F0ZXdheS9kZWZhdWx0L3dlYg==
    2e5d761fd7183301: !!binary |-
      CAESswEKHnBvcnQtODQ0My9kZWxldGVkLmV4YW1wbGUudGVzdHABEnEKFGRlbGV0ZWQuZXhhbXBsZS50ZXN0EhRkZWxldGVkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
    b43f22d5f62932a5: !!binary |-
      CAESMwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDESGBIWChQKEgoQEgoxMC4yMTMuMC4zGLmUASIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcC
      IWZXUvU2VydmljZS9kZWZhdWx0L2FwcA==
    ea97b9091758f2d1: !!binary |-
      CAESeAoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDESHgoECgJldRIWChQKEgoQEgoxMC4yMTMuMC4zGLmUAQoaZXUrdXMvZGVmYXVsdC9hcHAvOD
      AvaHR0cDESHgoECgJ1cxIWChQKEgoQEgoxMC4yMTMuMC40GLqUASIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIWZXUvU2VydmljZS9kZWZh
      dWx0L2FwcCIcdXMvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIWdXMvU2VydmljZS9kZWZhdWx0L2FwcDKCAQoCZXUSPAoaZXUrdXMvZGVmYXVsdC
      9hcHAvODAvaHR0cDESHgoECgJldRIWChQKEgoQEgoxMC4yMTMuMC4zGLmUARo+ChpldSt1cy9kZWZhdWx0L2FwcC84MC9odHRwMRIgCgQKAmV1EhYK
      FAoSChASCjEwLjIxMy4wLjMYuZQBKAEyggEKAnVzEjwKGmV1K3VzL2RlZmF1bHQvYXBwLzgwL2h0dHAxEh4KBAoCdXMSFgoUChIKEBIKMTAuMjEzLj
      AuNBi6lAEaPgoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDESIAoECgJ1cxIWChQKEgoQEgoxMC4yMTMuMC40GLqUASgB
    9c580dec2fd85dd4: !!binary |-
      CAESswEKHnBvcnQtODQ0My9yZWZ1c2VkLmV4YW1wbGUudGVzdHABEnEKFHJlZnVzZWQuZXhhbXBsZS50ZXN0EhRyZWZ1c2VkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
chancery:v1:{fleet:shop}:uses:
  hash:
    278be5a41efe5a68: "1"
    ad5d6501196d04f3: "1"
    850895d9552a3f01: "1"
    d16b1ead86927049: "1"
    b43f22d5f62932a5: "1"
    ea97b9091758f2d1: "1"
    7ee7df85f41b49be: "1"
    21502486c0d6ee02: "1"
    7df641d9e928bbe9: "1"
    9c580dec2fd85dd4: "1"
    2e5d761fd7183301: "1"
    83b671e37405e285: "1"
    371faf9fd892c99e: "1"
chancery:v1:{hub}:changes:configuration:
  hash:
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/HTTPRoute/default/app shop 1798678873063.4912: !!binary |-
      CAESGGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2JksekJJAF+V2Jksek
      JRAAAAAEgISEBZCWCY2JksekJhlusu2ZksekJp+rEw2ZksekJxAAAAAAAg1z947qX2zKw0iAEB
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EnvoyPatch/default/mark eu.default.annex 1798678873063.4912: !!binary |-
      CAESGmV1L0Vudm95UGF0Y2gvZGVmYXVsdC9tYXJrGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz
      7YmSx6Qkn7W5XYmSx6QlEAAAAAUP1HQFmlW5jYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Secret/default/users eu.default.annex 1798678873063.4912: !!binary |-
      CAESF2V1L1NlY3JldC9kZWZhdWx0L3VzZXJzGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmS
      x6QkkkP5XYmSx6QlEAAAAA4FBCQFlAiZfYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    865ab4f67ab64befb05e50aeb330b537 eu/HTTPRoute/default/pinned eu.default.annex 1798678884345.3066: !!binary |-
      CAESG2V1L0hUVFBSb3V0ZS9kZWZhdWx0L3Bpbm5lZBoQZXUuZGVmYXVsdC5hbm5leCogODY1YWI0ZjY3YWI2NGJlZmIwNWU1MGFlYjMzMGI1MzdB6J
      T/2pksekJJi3wA25ksekJRAPBHUz0g+T9ZraUA25ksekJhwkAE25ksekJpY24F25ksekJxAAAAAABg0T94w+D2zKw0ggFOCMPg9sysNBILdm0tZTFi
      ZjQ1MjYZAAAAAAD00T8hrk0F25ksekIpZVoF25ksekIxXi0G25ksekI5Xi0G25ksekJBXi0G25ksekJIAVAB
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Gateway/default/annex eu.default.annex 1798678873063.4912: !!binary |-
      CAESGGV1L0dhdGV3YXkvZGVmYXVsdC9hbm5leBoQZXUuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2J
      ksekJJZV6V2JksekJRAAAAAPgCSEBZxF6Y2JksekJhudIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/ConfigMap/default/backends eu.default.annex 1798678873063.4912: !!binary |-
      CAESHWV1L0NvbmZpZ01hcC9kZWZhdWx0L2JhY2tlbmRzGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNE
      Hcdz7YmSx6QkkNQpXYmSx6QlEAAAAAGGRCQFmQjpfYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/HTTPRoute/default/pinned eu.default.annex 1798678873063.4912: !!binary |-
      CAESG2V1L0hUVFBSb3V0ZS9kZWZhdWx0L3Bpbm5lZBoQZXUuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3H
      c+2JksekJJqV+V2JksekJRAAAAACANSEBZTWGY2JksekJhudIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/HTTPRoute/default/verified eu.default.annex 1798678873063.4912: !!binary |-
      CAESHWV1L0hUVFBSb3V0ZS9kZWZhdWx0L3ZlcmlmaWVkGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNE
      Hcdz7YmSx6QklbYZXYmSx6QlEAAAAAOApIQFmiYpjYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Secret/default/deleted shop 1798678873063.4912: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQaBHNob3AqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSRk1ldiZLH
      pCUQAAAADwszpAWVjgltiZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAAAAINc/eO6l9sysNIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Service/default/plain eu.default.annex 1798678873063.4912: !!binary |-
      CAESGGV1L1NlcnZpY2UvZGVmYXVsdC9wbGFpbhoQZXUuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMTRB3Hc+2J
      ksekJJNkyV2JksekJRAAAAAGB9QkBZ4puX2JksekJhudIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    257704403615463290d586c07bd8201f eu/Secret/default/refused shop 1798678888754.7915: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQaBHNob3AqIDI1NzcwNDQwMzYxNTQ2MzI5MGQ1ODZjMDdiZDgyMDFmQaosE9yZLHpCSeWlFNyZLH
      pCUQAAAAAAL/I/WcztFNyZLHpCYWYWFdyZLHpCcQAAAAAAYNE/
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Service/default/app shop 1798678873063.4912: !!binary |-
      CAESFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHAaBHNob3AqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSdJKldiZLHpCUQ
      AAAAC4c0JAWUmZl9iZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAAAAINc/eO6l9sysNIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Secret/default/refused shop 1798678873063.4912: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQaBHNob3AqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSfUxlNiZLH
      pCUQAAAACwIEVAWQvWltiZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAAAAINc/eO6l9sysNIgBAQ==
    b2428f8c54414dd080b3b1cc72fb990e us/Gateway/default/web shop 1798678873070.6577: !!binary |-
      CAESFnVzL0dhdGV3YXkvZGVmYXVsdC93ZWIaBHNob3AqIGIyNDI4ZjhjNTQ0MTRkZDA4MGIzYjFjYzcyZmI5OTBlMiA5OGU2YjM0MmI4ZGM0M2MxYj
      c4ZDRiMTdjMWQ4N2QxNEGG6j7YmSx6QknLWUzYmSx6QlEAAAAAUN1sQFlzyFrYmSx6QmGW6y7ZmSx6Qmn6sTDZmSx6QnEAAAAAkO0zQHjupfbMrDSI
      AQE=
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/HTTPRoute/default/guarded eu.default.annex 1798678873063.4912: !!binary |-
      CAESHGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2d1YXJkZWQaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qd
      x3PtiZLHpCSQpildiZLHpCUQAAAAAIp01AWesWmdiZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/BackendTLSPolicy/default/plain eu.default.annex 1798678873063.4912: !!binary |-
      CAESIWV1L0JhY2tlbmRUTFNQb2xpY3kvZGVmYXVsdC9wbGFpbhoQZXUuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkOD
      dkMTRB3Hc+2JksekJJmFOV2JksekJRAAAAAIjlRkBZSTCY2JksekJhudIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    056db8fa2d854cd28c8989e348c27e0c eu/Secret/default/managed shop 1798678876115.0747: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZWQaBHNob3AqIDA1NmRiOGZhMmQ4NTRjZDI4Yzg5ODllMzQ4YzI3ZTBjMiA5OGU2YjM0MmI4ZGM0M2
      MxYjc4ZDRiMTdjMWQ4N2QxNEEyMf3YmSx6QkkFAAHZmSx6QlEAAAAAcBUxQFmxvSHZmSx6QmGW6y7ZmSx6Qmn6sTDZmSx6QnEAAAAAACDXP3jupfbM
      rDQ=
    b2428f8c54414dd080b3b1cc72fb990e us/HTTPRoute/default/app shop 1798678873070.6577: !!binary |-
      CAESGHVzL0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogYjI0MjhmOGM1NDQxNGRkMDgwYjNiMWNjNzJmYjk5MGUyIDk4ZTZiMzQyYjhkYzQzYz
      FiNzhkNGIxN2MxZDg3ZDE0QYbqPtiZLHpCSUNcTNiZLHpCUQAAAAC43WxAWR/LWtiZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAACQ7TNAeO6l9sys
      NIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Service/default/datagrams eu.default.annex 1798678873063.4912: !!binary |-
      CAESHGV1L1NlcnZpY2UvZGVmYXVsdC9kYXRhZ3JhbXMaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qd
      x3PtiZLHpCSRdOldiZLHpCUQAAAAC4f0JAWQ6el9iZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    a48cc8230f474affbb26a199856d37ba eu/Secret/default/deleted shop 1798678889089.858: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQaBHNob3AgASogYTQ4Y2M4MjMwZjQ3NGFmZmJiMjZhMTk5ODU2ZDM3YmFBuh0o3JksekJJRGAo3J
      ksekJRAEB/LhpZ8z9ZZ3wo3JksekJhK/8o3JksekJxAAAAAABg0T8=
    b2428f8c54414dd080b3b1cc72fb990e us/Service/default/app shop 1798678873070.6577: !!binary |-
      CAESFnVzL1NlcnZpY2UvZGVmYXVsdC9hcHAaBHNob3AqIGIyNDI4ZjhjNTQ0MTRkZDA4MGIzYjFjYzcyZmI5OTBlMiA5OGU2YjM0MmI4ZGM0M2MxYj
      c4ZDRiMTdjMWQ4N2QxNEGG6j7YmSx6Qkn12kvYmSx6QlEAAAAAuMRtQFlRvVrYmSx6QmGW6y7ZmSx6Qmn6sTDZmSx6QnEAAAAAkO0zQHjupfbMrDSI
      AQE=
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Service/default/app eu.default.annex 1798678873063.4912: !!binary |-
      CAESFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHAaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLH
      pCSdJKldiZLHpCUQAAAAC4c0JAWUmZl9iZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/GRPCRoute/default/grpc eu.default.annex 1798678873063.4912: !!binary |-
      CAESGWV1L0dSUENSb3V0ZS9kZWZhdWx0L2dycGMaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3Pt
      iZLHpCSbJildiZLHpCUQAAAABIv01AWZsamdiZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/TLSRoute/default/tls eu.default.annex 1798678873063.4912: !!binary |-
      CAESF2V1L1RMU1JvdXRlL2RlZmF1bHQvdGxzGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmS
      x6QkkvY5XYmSx6QlEAAAAAKNJNQFl0HZnYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    056db8fa2d854cd28c8989e348c27e0c eu/Secret/default/managed eu.default.annex 1798678876115.0747: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZWQaEGV1LmRlZmF1bHQuYW5uZXgqIDA1NmRiOGZhMmQ4NTRjZDI4Yzg5ODllMzQ4YzI3ZTBjMiA5OG
      U2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEEyMf3YmSx6QkkFAAHZmSx6QlEAAAAAcBUxQFmxvSHZmSx6QmG50irZmSx6QmmGXjDZmSx6QnEA
      AAAAACDXP3ispfbMrDQ=
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/UDPRoute/default/udp eu.default.annex 1798678873063.4912: !!binary |-
      CAESF2V1L1VEUFJvdXRlL2RlZmF1bHQvdWRwGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmS
      x6QkkS3JXYmSx6QlEAAAAAOBhKQFkZH5nYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Gateway/default/web shop 1798678873063.4912: !!binary |-
      CAESFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWIaBHNob3AqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSZtdldiZLHpCUQ
      AAAACo/EdAWTBdmNiZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAAAAINc/eO6l9sysNIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/TrafficPolicy/default/guarded eu.default.annex 1798678873063.4912: !!binary |-
      CAESIGV1L1RyYWZmaWNQb2xpY3kvZGVmYXVsdC9ndWFyZGVkGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2
      QxNEHcdz7YmSx6QklLW5XYmSx6QlEAAAAAgPZHQFkbWpjYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/TCPRoute/default/tcp eu.default.annex 1798678873063.4912: !!binary |-
      CAESF2V1L1RDUFJvdXRlL2RlZmF1bHQvdGNwGhBldS5kZWZhdWx0LmFubmV4KiA5OGU2YjM0MmI4ZGM0M2MxYjc4ZDRiMTdjMWQ4N2QxNEHcdz7YmS
      x6Qkm61pXYmSx6QlEAAAAAUD1KQFlkHpnYmSx6QmG50irZmSx6QmmGXjDZmSx6QnEAAAAAACDXP3ispfbMrDSIAQE=
chancery:v1:{hub}:changes:configuration:at:
  zset:
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/BackendTLSPolicy/default/plain eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/ConfigMap/default/backends eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EnvoyPatch/default/mark eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/GRPCRoute/default/grpc eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Gateway/default/annex eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Gateway/default/web shop 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/HTTPRoute/default/app shop 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/HTTPRoute/default/guarded eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/HTTPRoute/default/pinned eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/HTTPRoute/default/verified eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Secret/default/deleted shop 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Secret/default/refused shop 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Secret/default/users eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Service/default/app eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Service/default/app shop 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Service/default/datagrams eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/Service/default/plain eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/TCPRoute/default/tcp eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/TLSRoute/default/tls eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/TrafficPolicy/default/guarded eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/UDPRoute/default/udp eu.default.annex 1798678873063.4912: 1798678873063.4912
    b2428f8c54414dd080b3b1cc72fb990e us/Gateway/default/web shop 1798678873070.6577: 1798678873070.6577
    b2428f8c54414dd080b3b1cc72fb990e us/HTTPRoute/default/app shop 1798678873070.6577: 1798678873070.6577
    b2428f8c54414dd080b3b1cc72fb990e us/Service/default/app shop 1798678873070.6577: 1798678873070.6577
    056db8fa2d854cd28c8989e348c27e0c eu/Secret/default/managed eu.default.annex 1798678876115.0747: 1798678876115.0747
    056db8fa2d854cd28c8989e348c27e0c eu/Secret/default/managed shop 1798678876115.0747: 1798678876115.0747
    865ab4f67ab64befb05e50aeb330b537 eu/HTTPRoute/default/pinned eu.default.annex 1798678884345.3066: 1798678884345.3066
    257704403615463290d586c07bd8201f eu/Secret/default/refused shop 1798678888754.7915: 1798678888754.7915
    a48cc8230f474affbb26a199856d37ba eu/Secret/default/deleted shop 1798678889089.858: 1798678889089.858
chancery:v1:{hub}:changes:endpoints:
  hash:
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EndpointSlice/default/plain eu.default.annex 1798678873063.4912: !!binary |-
      CAESHmV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9wbGFpbhoQZXUuZGVmYXVsdC5hbm5leCogOThlNmIzNDJiOGRjNDNjMWI3OGQ0YjE3YzFkODdkMT
      RB3Hc+2JksekJJIEiV2JksekJRAAAAAHBtQkBZzpWX2JksekJhudIq2ZksekJphl4w2ZksekJxAAAAAAAg1z94rKX2zKw0iAEB
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EndpointSlice/default/datagrams eu.default.annex 1798678873063.4912: !!binary |-
      CAESImV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9kYXRhZ3JhbXMaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZD
      g3ZDE0Qdx3PtiZLHpCSTFJldiZLHpCUQAAAABodEJAWb6Xl9iZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EndpointSlice/default/app eu.default.annex 1798678873063.4912: !!binary |-
      CAESHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAaEGV1LmRlZmF1bHQuYW5uZXgqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qd
      x3PtiZLHpCSXRFldiZLHpCUQAAAAAIZ0JAWVWSl9iZLHpCYbnSKtmZLHpCaYZeMNmZLHpCcQAAAAAAINc/eKyl9sysNIgBAQ==
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EndpointSlice/default/app shop 1798678873063.4912: !!binary |-
      CAESHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAaBHNob3AqIDk4ZTZiMzQyYjhkYzQzYzFiNzhkNGIxN2MxZDg3ZDE0Qdx3PtiZLHpCSXRFld
      iZLHpCUQAAAAAIZ0JAWVWSl9iZLHpCYZbrLtmZLHpCafqxMNmZLHpCcQAAAAAAINc/eO6l9sysNIgBAQ==
    b2428f8c54414dd080b3b1cc72fb990e us/EndpointSlice/default/app shop 1798678873070.6577: !!binary |-
      CAESHHVzL0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAaBHNob3AqIGIyNDI4ZjhjNTQ0MTRkZDA4MGIzYjFjYzcyZmI5OTBlMiA5OGU2YjM0MmI4ZG
      M0M2MxYjc4ZDRiMTdjMWQ4N2QxNEGG6j7YmSx6QkkGA0rYmSx6QlEAAAAA2qxwQFngr1rYmSx6QmGW6y7ZmSx6Qmn6sTDZmSx6QnEAAAAAkO0zQHju
      pfbMrDSIAQE=
chancery:v1:{hub}:changes:endpoints:at:
  zset:
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EndpointSlice/default/app eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EndpointSlice/default/app shop 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EndpointSlice/default/datagrams eu.default.annex 1798678873063.4912: 1798678873063.4912
    98e6b342b8dc43c1b78d4b17c1d87d14 eu/EndpointSlice/default/plain eu.default.annex 1798678873063.4912: 1798678873063.4912
    b2428f8c54414dd080b3b1cc72fb990e us/EndpointSlice/default/app shop 1798678873070.6577: 1798678873070.6577
chancery:v1:{hub}:decisions:
  hash:
    hub-file: '{"value":"{\"clusters\":[{\"name\":\"eu\"},{\"name\":\"us\",\"uid\":\"directory\"}],\"fleets\":[{\"name\":\"shop\",\"members\":[{\"cluster\":\"eu\",\"hostnames\":[\"*\"]},{\"cluster\":\"us\",\"hostnames\":[\"shop.example.test\"]}]}],\"revoked\":[{\"cluster\":\"old\"}]}","turn":1,"madeAt":1798678873354}'
    hold/eu.default.annex/eu/HTTPRoute/default/pinned: '{"value":"{\"by\":\"fixture\",\"note\":\"\",\"revision\":1798678884418,\"forms\":{\"eu/HTTPRoute/default/pinned\":\"{\\\"object\\\":{\\\"kind\\\":\\\"HTTPRoute\\\",\\\"metadata\\\":{\\\"name\\\":\\\"pinned\\\",\\\"namespace\\\":\\\"default\\\"},\\\"spec\\\":{\\\"hostnames\\\":[\\\"pinned.test\\\"],\\\"parentRefs\\\":[{\\\"group\\\":\\\"gateway.networking.k8s.io\\\",\\\"kind\\\":\\\"Gateway\\\",\\\"name\\\":\\\"annex\\\"}],\\\"rules\\\":[{\\\"backendRefs\\\":[{\\\"filters\\\":[],\\\"group\\\":\\\"\\\",\\\"kind\\\":\\\"Service\\\",\\\"name\\\":\\\"app\\\",\\\"port\\\":80,\\\"weight\\\":1}],\\\"filters\\\":[],\\\"matches\\\":[{\\\"headers\\\":[],\\\"path\\\":{\\\"type\\\":\\\"PathPrefix\\\",\\\"value\\\":\\\"/\\\"},\\\"queryParams\\\":[]}]}]}}}\"}}","turn":1798678886933,"madeAt":1798678886933}'
    binding/us: '{"value":"directory","turn":1,"madeAt":1798678873514}'
    binding/eu: '{"value":"directory","turn":1,"madeAt":1798678874467}'
    block/abababababababababababababababababababababababababababababababab: '{"value":"fixture","turn":1798678888593,"madeAt":1798678888593}'
    revocation/proxy/shop/vm-1: '{"value":"{\"proxy\":\"shop/vm-1\"}","turn":1798678889581,"madeAt":1798678889581}'
chancery:v1:{hub}:decisions:version:
  string: d1df7204-834c-4a7b-a58e-e1be16dbca41
