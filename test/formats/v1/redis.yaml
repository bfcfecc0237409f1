chancery:v1:fleets:
  set:
    - shop
chancery:v1:{cluster:eu}:accepted:
  hash:
    HTTPRoute/default/app: '{"object":{"kind":"HTTPRoute","metadata":{"name":"app","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"web"}],"hostnames":[],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"multicluster.x-k8s.io","kind":"ServiceImport","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798195988839,"sequence":9}}'
    Secret/default/deleted: '{"object":{"kind":"Secret","metadata":{"name":"deleted","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIBWDCB/6ADAgECAgwdxAowB6dygMCuPT0wCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgZml4dHVyZTAgFw0yMDAxMDEwMDAwMDBaGA8yMTI1MDEwMTAw\nMDAwMFowHzEdMBsGA1UEAxMUZGVsZXRlZC5leGFtcGxlLnRlc3QwWTATBgcqhkjO\nPQIBBggqhkjOPQMBBwNCAAS6hKvBbqZdT0ympbO0WnUJlESUPAatD559+tbNuk62\na9+uxaf/5PuRoK+iRMkcshmS5NVMUOibjxtjpP6bqkB2oyMwITAfBgNVHREEGDAW\nghRkZWxldGVkLmV4YW1wbGUudGVzdDAKBggqhkjOPQQDAgNIADBFAiBaiRUvVgq7\nbPcnzoeas+gstfKKyqTpHxv9lWf7rF712AIhANXaL84Z23mmPfpF6dw/VIaKbMwL\n6eZWs7/uVfyDV+qB\n-----END
      CERTIFICATE-----\n","serial":"1dc40a3007a77280c0ae3d3d","names":["deleted.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2020-01-01T00:00:00.000Z","notAfter":"2125-01-01T00:00:00.000Z","reachesRoot":false,"warnings":["the
      chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of
      \"Chancery fixture\" to tls.crt, or put it in ca.crt if it is a private
      root"]},"sealedKey":{"keyId":"oQm7TehLnCyXnjDmep42VcTL-t-wXBYmKKWc3pUZnr0","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6Im9RbTdUZWhMbkN5WG5qRG1lcDQyVmNUTC10LXdYQlltS0tXYzNwVVpucjAiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoiZGVsZXRlZCIsImVwayI6eyJ4IjoiSTRsWVB1dUE2M3dwWGQ1OTZabXJRVTl0c3VUbjkyOTRscjVOOG9WeVlITSIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..9hoMN62FHroWB0Ha.2zEX0LQp1BQQ7en-mVPUwsqD2ZZe21LiSyjZVWu3a38GD1sUgX1cVRLSVPYWWLiwUaxzhG36LGfu6P_aq6s-zihQRV7FRIq6pCan_BECqEOAhwXPfV3TgUGJ35Njqc4d2tWFLy997sQ7ALZY_pYMa4tI6f38N9yIpnQIe-u05IOEEE5jw9A8Fmj4zQ7P5penVU9zSQvfkFCc_YgAyJW7hWUnOPtlxAxfuno1sUg83veCarY3IE-_LR-XZjUrLPgYZscSewdDffeiGSQhuXwVze9fRaYPmzOV-XRhbneRJ_NbJqKuMkXYQckD0nofpIliqA.p-jh9UiFUM_8cCyGUW2trA"}},"withdrawAt":1798282395517,"since":{"epoch":1798195988839,"sequence":2}}'
    Service/default/app: '{"object":{"kind":"Service","metadata":{"name":"app","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"TCP"}]}},"since":{"epoch":1798195988839,"sequence":4}}'
    Gateway/default/web: '{"object":{"kind":"Gateway","metadata":{"name":"web","namespace":"default"},"spec":{"gatewayClassName":"chancery","listeners":[{"name":"refused","port":8443,"protocol":"HTTPS","hostname":"refused.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"refused"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"deleted","port":8443,"protocol":"HTTPS","hostname":"deleted.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"deleted"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}},{"name":"managed","port":8443,"protocol":"HTTPS","hostname":"managed.example.test","tls":{"mode":"Terminate","certificateRefs":[{"group":"","kind":"Secret","name":"managed"}]},"allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}}],"allowedListeners":{"namespaces":{"from":"All"}}}},"since":{"epoch":1798195988839,"sequence":8}}'
    TLSCertificate/default/managed: '{"object":{"kind":"TLSCertificate","metadata":{"name":"managed","namespace":"default"},"spec":{"dnsNames":["managed.example.test"],"ipAddresses":[],"uris":[],"keyType":"ECDSA
      P-256","managed":{"selfSigned":false,"usages":["Server"],"duration":"6000d","authorityDuration":"36500d"}}},"since":{"epoch":1798195988839,"sequence":11}}'
    GatewayClass//chancery: '{"object":{"kind":"GatewayClass","metadata":{"name":"chancery","namespace":""},"spec":{"controllerName":"chancery.dev/gateway-controller","parametersRef":{"group":"chancery.dev","kind":"Fleet","name":"shop"}}},"since":{"epoch":1798195988839,"sequence":7}}'
    Secret/default/managed: '{"object":{"kind":"Secret","metadata":{"name":"managed","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIB5TCCAYqgAwIBAgIQaIzDEy+8bH4tJ2PUtp9r8DAKBggqhkjOPQQDAjAvMS0w\nKwYDVQQDEyRDaGFuY2VyeSA2MTc5MmZlOSBkZWZhdWx0L21hbmFnZWQtY2EwHhcN\nMjYxMjI1MTA0ODEzWhcNNDMwNTMwMTA1MzEzWjAfMR0wGwYDVQQDExRtYW5hZ2Vk\nLmV4YW1wbGUudGVzdDBZMBMGByqGSM49AgEGCCqGSM49AwEHA0IABPiQaE6Ko5D/\npAyn89gJTHqO0C2Vv07QnJXBO0h5t7AgSkRYuPjl8bN+G86hYFFY0hTq+Z5YWEBf\nL68UlKaJCVmjgZcwgZQwDAYDVR0TAQH/BAIwADAOBgNVHQ8BAf8EBAMCB4AwEwYD\nVR0lBAwwCgYIKwYBBQUHAwEwHwYDVR0RBBgwFoIUbWFuYWdlZC5leGFtcGxlLnRl\nc3QwHQYDVR0OBBYEFHtXQwYb8AJpRZx/w4AcYsmNcyPcMB8GA1UdIwQYMBaAFP3C\nLVD/cWmhxQP2oLx+xBC/muKIMAoGCCqGSM49BAMCA0kAMEYCIQC4yNSm3AQoczhr\ny4MFJ6ejhWIAENJMWB2xo2o8pvBt0gIhAKgFp5Pp+ToM0VLGBHOIuHAodUWzb0ye\nW47m2lDsUX3X\n-----END
      CERTIFICATE-----\n","serial":"688cc3132fbc6c7e2d2763d4b69f6bf0","names":["managed.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2026-12-25T10:48:13.000Z","notAfter":"2043-05-30T10:53:13.000Z","reachesRoot":true,"warnings":[]},"sealedKey":{"keyId":"oQm7TehLnCyXnjDmep42VcTL-t-wXBYmKKWc3pUZnr0","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6Im9RbTdUZWhMbkN5WG5qRG1lcDQyVmNUTC10LXdYQlltS0tXYzNwVVpucjAiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoibWFuYWdlZCIsImVwayI6eyJ4IjoiX1VhaXFQVUlXN3pwUlV0aVRtLThkSDl6MGRld2ZfSm84RWFZV3kzbWkzZyIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..RwpkaffHMgI1LLmI.Kt9_zboa2ivWgZqeVGiPf3eO9tZxyRFgFAwLm8dW11LO4hMLH_QB1U_GQGCZUFQiEjkdWtlnF-CFUDcDPHq7IF6t0kjjnh3Ri-R6cI-PtR4l3LCHUtV9JE9E7yhkCPJMbIqxAIaOGhFhGmFZakha_Zx3y2kPQg8gntWZZHoscyiqBJ5Xn2O31w932E4KnTLasx2cFmRqd0OPVnYDmkrDU3CvZjTo9fEuXMEZIwKT8nIEFR0FZ9h7Wg2bCyDt-BX0gnd4c4Np3-nNcbxiMC3I3V-G0AI4LjGUEYmtWOysBAvx_muaZuwXGFDA3is9TuKCMg.meGsl_ZQjyPJYX_JB_48ew"}},"since":{"epoch":1798195988839,"sequence":12}}'
    Secret/default/refused: '{"object":{"kind":"Secret","metadata":{"name":"refused","namespace":"default"},"certificate":{"chain":"-----BEGIN
      CERTIFICATE-----\nMIIBWDCB/6ADAgECAgwc0N4Rp65WAAOSzNgwCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgZml4dHVyZTAgFw0yMDAxMDEwMDAwMDBaGA8yMTI1MDEwMTAw\nMDAwMFowHzEdMBsGA1UEAxMUcmVmdXNlZC5leGFtcGxlLnRlc3QwWTATBgcqhkjO\nPQIBBggqhkjOPQMBBwNCAAQSDLIdPiHcWZPyCMsltbLxXYXcSDSfpsL/qS5mg3sn\nFJsayu/83+DsEFwSlvUFiBBPj021mhdPjDkZHI+bRyw+oyMwITAfBgNVHREEGDAW\nghRyZWZ1c2VkLmV4YW1wbGUudGVzdDAKBggqhkjOPQQDAgNIADBFAiEA6YCRwTjN\nsktlv0XG27tlhjqEmm97WcHvlfzwo5RZBZICIFlU7vBVn7lVA1dUR6t8+bmLMCQP\nI/zErRAD43sQOF4f\n-----END
      CERTIFICATE-----\n","serial":"1cd0de11a7ae56000392ccd8","names":["refused.example.test"],"keyType":"ECDSA
      P-256","notBefore":"2020-01-01T00:00:00.000Z","notAfter":"2125-01-01T00:00:00.000Z","reachesRoot":false,"warnings":["the
      chain reaches neither a public root nor ca.crt, so an intermediate may be missing; append the certificate of
      \"Chancery fixture\" to tls.crt, or put it in ca.crt if it is a private
      root"]},"sealedKey":{"keyId":"oQm7TehLnCyXnjDmep42VcTL-t-wXBYmKKWc3pUZnr0","jwe":"eyJhbGciOiJFQ0RILUVTIiwiZW5jIjoiQTI1NkdDTSIsImtpZCI6Im9RbTdUZWhMbkN5WG5qRG1lcDQyVmNUTC10LXdYQlltS0tXYzNwVVpucjAiLCJmb3JtYXQiOjEsImNsdXN0ZXIiOiJldSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoicmVmdXNlZCIsImVwayI6eyJ4IjoiUjRJN1hSMEFCZ1pGYV9FRTRjMlRYSkFxOHU3bkcyNU95cnBRY1JCeUtURSIsImNydiI6IlgyNTUxOSIsImt0eSI6Ik9LUCJ9fQ..jSRKg_JOu041ecm8._xMJKpAflMaTvUQAoJfzZVBnySDz9E48P4FzyvzszIRISORWvZVsxYafdPPlsGd4VSimOM87XU4tdOesqTy6olHoOnX1rjkLxKifc0t-uMATGOC71_vuQKCtMi48IFDioV4vJntkAN9gqBCTKwBvcpyUFtY__Ny3AnV-ZkxX0Zv2orXTXR8151sAZsFldsZzeid1ft5-oKLih5By8NrlArgrzPegKFkrRkha1jNMfwbnn115VD-RGRsM35IROuUBVPajB0TbC2SEU7AFq_iTd2WFISDi-QfC68bcF0HkyDwVBjdkYXzfuvGQqlNBm4Q7Aw.__IHarKH3Nfi2PiQaRB-DA"}},"since":{"epoch":1798195988839,"sequence":1},"refused":{"refusal":{"field":"data[\"tls.key\"]","message":"does
      not match any certificate in tls.crt; update the two together"}}}'
    Fleet//shop: '{"object":{"kind":"Fleet","metadata":{"name":"shop","namespace":""},"spec":{"merge":"Global"}},"since":{"epoch":1798195988839,"sequence":6}}'
    TLSCertificate/default/acme: '{"object":{"kind":"TLSCertificate","metadata":{"name":"acme","namespace":"default"},"spec":{"dnsNames":["acme.example.test"],"ipAddresses":[],"uris":[],"keyType":"ECDSA
      P-256","acme":{"server":"https://127.0.0.1:20704/dir","caBundle":"-----BEGIN
      CERTIFICATE-----\nMIIBUTCB+aADAgECAgwUELh/gd3izHvd7G0wCgYIKoZIzj0EAwIwGzEZMBcGA1UE\nAxMQQ2hhbmNlcnkgdGVzdCBDQTAeFw0xNjEyMjcxMDUyNThaFw0zNjEyMjIxMDUy\nNThaMBsxGTAXBgNVBAMTEENoYW5jZXJ5IHRlc3QgQ0EwWTATBgcqhkjOPQIBBggq\nhkjOPQMBBwNCAARCrTbeiWDIxy3ys0DTwz1ieRiMGh+eeGzEs8ZYmC+S/VSKcYiz\nTkAUkaCFEoryhG7WJFses1/E0xFF/vZ7KDcooyMwITAPBgNVHRMBAf8EBTADAQH/\nMA4GA1UdDwEB/wQEAwICBDAKBggqhkjOPQQDAgNHADBEAiAIt2BihyUPARZM0+CQ\nu+tX9f3G8hRfXFYI3I8dFOw7jAIgPpmu5nakNQiLDx2RdrkYGYSU84S/lRq2NQYV\nYeN4H6k=\n-----END
      CERTIFICATE-----\n","dns01":{"rfc2136":{"server":"127.0.0.1:20703","keyName":"chancery","algorithm":"hmac-sha256","secretRef":{"name":"tsig","key":"secret"}},"nameServers":["127.0.0.1:20703"]}}}},"since":{"epoch":1798195988839,"sequence":10}}'
    EndpointSlice/default/app: '{"object":{"kind":"EndpointSlice","metadata":{"name":"app","namespace":"default","labels":{"kubernetes.io/service-name":"app"}},"addressType":"IPv4","ports":[{"name":"http","port":19001,"protocol":"TCP"}],"endpoints":[{"addresses":["10.213.0.3"],"conditions":{"ready":true}}]},"since":{"epoch":1798195988839,"sequence":3}}'
    ServiceExport/default/app: '{"object":{"kind":"ServiceExport","metadata":{"name":"app","namespace":"default"}},"since":{"epoch":1798195988839,"sequence":5}}'
chancery:v1:{cluster:eu}:accepted:since:
  hash:
    EndpointSlice/default/app: 1798195988839 3
    Service/default/app: 1798195988839 4
    ServiceExport/default/app: 1798195988839 5
    Fleet//shop: 1798195988839 6
    GatewayClass//chancery: 1798195988839 7
    Gateway/default/web: 1798195988839 8
    HTTPRoute/default/app: 1798195988839 9
    TLSCertificate/default/acme: 1798195988839 10
    TLSCertificate/default/managed: 1798195988839 11
    Secret/default/refused: 1798195988839 1
    Secret/default/deleted: 1798195988839 2
    Secret/default/managed: 1798195988839 12
chancery:v1:{cluster:eu}:objects:all:
  hash:
    HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTY6BHNob3A=
    Secret/default/deleted: !!binary |-
      CAESEDBhNGRjODZiYTNjZmNmZjciggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNl
      QxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNlQxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQk8KGDFkYzQwYTMwMDdhNzcyODBjMGFlM2QzZBIUZGVsZXRlZC5leGFtcGxlLnRl
      c3QaC0VDRFNBIFAtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIG
      EgcHVibGljIHJvb3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9m
      ICJDaGFuY2VyeSBmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
    Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjE6BHNob3A=
    Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMyrQNzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2
      VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRp
      ZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyLiBzcGVjLmxpc3RlbmVyc1sxXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOi
      BTZWNyZXQgZGVmYXVsdC9kZWxldGVkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGl0IHdhcyBkZWxldGVkLCBhbmQg
      aXRzIGNlcnRpZmljYXRlIGlzIHdpdGhkcmF3biBhdCAyMDI2LTEyLTI2VDEwOjUzOjE1LjUxN1o7IGNyZWF0ZSBpdCBhZ2FpbiBiZWZvcmUgdGhlbi
      wgb3Igc3RvcCByZWZlcnJpbmcgdG8gaXQyvgFzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9y
      ZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IG
      NlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyMu0Bc3BlYy5saXN0ZW5lcnNbMV0udGxzLmNlcnRpZmljYXRlUmVm
      c1swXTogU2VjcmV0IGRlZmF1bHQvZGVsZXRlZCBpcyBzZXJ2ZWQgZnJvbSBpdHMgbGFzdCBnb29kIGNlcnRpZmljYXRlOiBpdCB3YXMgZGVsZXRlZC
      wgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNlQxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3Jl
      IHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9w
    TLSCertificate/default/managed: !!binary |-
      CAESEGU0ZDNkNTgxNTM4ODBlMTA=
    GatewayClass//chancery: !!binary |-
      CAESEGU2YjhhYjZkNjBkYzZkYTk=
    Secret/default/managed: !!binary |-
      CAESEDI1YTZjYTAyYzJmZmZiNDU6BHNob3BCVwogNjg4Y2MzMTMyZmJjNmM3ZTJkMjc2M2Q0YjY5ZjZiZjASFG1hbmFnZWQuZXhhbXBsZS50ZXN0Gg
      tFQ0RTQSBQLTI1NiEAgFwMzSp6QikAQM0M/9qAQg==
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQk8KGDFjZDBkZTExYTdhZTU2MDAwMzkyY2NkOBIUcmVmdXNlZC5leGFtcGxlLnRlc3QaC0VDRFNBIF
      AtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIGEgcHVibGljIHJv
      b3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9mICJDaGFuY2VyeS
      BmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
    Fleet//shop: !!binary |-
      CAESEDQzYjU4MGVlNWVlZWIxZjA=
    TLSCertificate/default/acme: !!binary |-
      CAESEDllYjRkZTM4NmYxMjJiYzU=
    EndpointSlice/default/app: !!binary |-
      CAESEDBhYTE3YzE0MzIxZWUwYWQ6BHNob3A=
    ServiceExport/default/app: !!binary |-
      CAESEDg2NDQyNjc2OTZjMWM4MmE=
chancery:v1:{cluster:eu}:objects:all:version:
  string: "1798195995554"
chancery:v1:{cluster:eu}:objects:certificates:
  hash:
    Secret/default/deleted: !!binary |-
      CAESEDBhNGRjODZiYTNjZmNmZjciggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNl
      QxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNlQxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQk8KGDFkYzQwYTMwMDdhNzcyODBjMGFlM2QzZBIUZGVsZXRlZC5leGFtcGxlLnRl
      c3QaC0VDRFNBIFAtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIG
      EgcHVibGljIHJvb3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9m
      ICJDaGFuY2VyeSBmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
    Secret/default/managed: !!binary |-
      CAESEDI1YTZjYTAyYzJmZmZiNDU6BHNob3BCVwogNjg4Y2MzMTMyZmJjNmM3ZTJkMjc2M2Q0YjY5ZjZiZjASFG1hbmFnZWQuZXhhbXBsZS50ZXN0Gg
      tFQ0RTQSBQLTI1NiEAgFwMzSp6QikAQM0M/9qAQg==
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQk8KGDFjZDBkZTExYTdhZTU2MDAwMzkyY2NkOBIUcmVmdXNlZC5leGFtcGxlLnRlc3QaC0VDRFNBIF
      AtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIGEgcHVibGljIHJv
      b3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9mICJDaGFuY2VyeS
      BmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
chancery:v1:{cluster:eu}:objects:certificates:version:
  string: "1798195995554"
chancery:v1:{cluster:eu}:objects:problems:
  hash:
    Secret/default/deleted: !!binary |-
      CAESEDBhNGRjODZiYTNjZmNmZjciggFpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNl
      QxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0KAEyggFpdCB3YXMgZGVsZXRl
      ZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNlQxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3
      JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9wQk8KGDFkYzQwYTMwMDdhNzcyODBjMGFlM2QzZBIUZGVsZXRlZC5leGFtcGxlLnRl
      c3QaC0VDRFNBIFAtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIG
      EgcHVibGljIHJvb3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9m
      ICJDaGFuY2VyeSBmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
    Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMyrQNzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2
      VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRp
      ZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyLiBzcGVjLmxpc3RlbmVyc1sxXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOi
      BTZWNyZXQgZGVmYXVsdC9kZWxldGVkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGl0IHdhcyBkZWxldGVkLCBhbmQg
      aXRzIGNlcnRpZmljYXRlIGlzIHdpdGhkcmF3biBhdCAyMDI2LTEyLTI2VDEwOjUzOjE1LjUxN1o7IGNyZWF0ZSBpdCBhZ2FpbiBiZWZvcmUgdGhlbi
      wgb3Igc3RvcCByZWZlcnJpbmcgdG8gaXQyvgFzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9y
      ZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IG
      NlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyMu0Bc3BlYy5saXN0ZW5lcnNbMV0udGxzLmNlcnRpZmljYXRlUmVm
      c1swXTogU2VjcmV0IGRlZmF1bHQvZGVsZXRlZCBpcyBzZXJ2ZWQgZnJvbSBpdHMgbGFzdCBnb29kIGNlcnRpZmljYXRlOiBpdCB3YXMgZGVsZXRlZC
      wgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNlQxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3Jl
      IHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0OgRzaG9w
    Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQiU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZG
      F0ZSB0aGUgdHdvIHRvZ2V0aGVyKAEyU2RhdGFbInRscy5rZXkiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVw
      ZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyOgRzaG9wQk8KGDFjZDBkZTExYTdhZTU2MDAwMzkyY2NkOBIUcmVmdXNlZC5leGFtcGxlLnRlc3QaC0VDRFNBIF
      AtMjU2IQAAgG7m9XZCKQAAMN1vy5FCStIBChJDZXJ0aWZpY2F0ZVdhcm5pbmcSuwF0aGUgY2hhaW4gcmVhY2hlcyBuZWl0aGVyIGEgcHVibGljIHJv
      b3Qgbm9yIGNhLmNydCwgc28gYW4gaW50ZXJtZWRpYXRlIG1heSBiZSBtaXNzaW5nOyBhcHBlbmQgdGhlIGNlcnRpZmljYXRlIG9mICJDaGFuY2VyeS
      BmaXh0dXJlIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290
chancery:v1:{cluster:eu}:objects:problems:version:
  string: "1798195995554"
chancery:v1:{cluster:eu}:position:
  hash:
    epoch: "1798195988839"
    sequence: "14"
chancery:v1:{cluster:us}:accepted:
  hash:
    HTTPRoute/default/app: '{"object":{"kind":"HTTPRoute","metadata":{"name":"app","namespace":"default"},"spec":{"parentRefs":[{"group":"gateway.networking.k8s.io","kind":"Gateway","name":"web"}],"hostnames":[],"rules":[{"matches":[{"path":{"type":"PathPrefix","value":"/"},"headers":[],"queryParams":[]}],"filters":[],"backendRefs":[{"group":"multicluster.x-k8s.io","kind":"ServiceImport","name":"app","port":80,"weight":1,"filters":[]}]}]}},"since":{"epoch":1798195986877,"sequence":7}}'
    Gateway/default/web: '{"object":{"kind":"Gateway","metadata":{"name":"web","namespace":"default"},"spec":{"gatewayClassName":"chancery","listeners":[{"name":"http","port":8080,"protocol":"HTTP","hostname":"shop.example.test","allowedRoutes":{"namespaces":{"from":"Same"},"kinds":[]}}],"allowedListeners":{"namespaces":{"from":"All"}}}},"since":{"epoch":1798195986877,"sequence":6}}'
    Service/default/app: '{"object":{"kind":"Service","metadata":{"name":"app","namespace":"default"},"spec":{"type":"ClusterIP","ports":[{"name":"http","port":80,"protocol":"TCP"}]}},"since":{"epoch":1798195986877,"sequence":2}}'
    Fleet//shop: '{"object":{"kind":"Fleet","metadata":{"name":"shop","namespace":""},"spec":{"merge":"Global"}},"since":{"epoch":1798195986877,"sequence":4}}'
    EndpointSlice/default/app: '{"object":{"kind":"EndpointSlice","metadata":{"name":"app","namespace":"default","labels":{"kubernetes.io/service-name":"app"}},"addressType":"IPv4","ports":[{"name":"http","port":19002,"protocol":"TCP"}],"endpoints":[{"addresses":["10.213.0.4"],"conditions":{"ready":true}}]},"since":{"epoch":1798195986877,"sequence":1}}'
    GatewayClass//chancery: '{"object":{"kind":"GatewayClass","metadata":{"name":"chancery","namespace":""},"spec":{"controllerName":"chancery.dev/gateway-controller","parametersRef":{"group":"chancery.dev","kind":"Fleet","name":"shop"}}},"since":{"epoch":1798195986877,"sequence":5}}'
    ServiceExport/default/app: '{"object":{"kind":"ServiceExport","metadata":{"name":"app","namespace":"default"}},"since":{"epoch":1798195986877,"sequence":3}}'
chancery:v1:{cluster:us}:accepted:since:
  hash:
    EndpointSlice/default/app: 1798195986877 1
    Service/default/app: 1798195986877 2
    ServiceExport/default/app: 1798195986877 3
    Fleet//shop: 1798195986877 4
    GatewayClass//chancery: 1798195986877 5
    Gateway/default/web: 1798195986877 6
    HTTPRoute/default/app: 1798195986877 7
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
  string: "1798195992287"
chancery:v1:{cluster:us}:objects:certificates:version:
  string: "1798195992287"
chancery:v1:{cluster:us}:objects:problems:version:
  string: "1798195992287"
chancery:v1:{cluster:us}:position:
  hash:
    epoch: "1798195986877"
    sequence: "7"
chancery:v1:{fleet:shop}:head:stable:
  hash:
    weight: "4769"
    commit: !!binary |-
      CAEQ67bV5qo0Gg8KAmV1EgkI55LV5qo0EAwaDwoCdXMSCQi9g9XmqjQQByIoCgZzZWNyZXQSHjE3OTgxOTU5OTM0NTEtMjdmZDZmYjRiY2UwNGE1ZS
      IpCgdjbHVzdGVyEh4xNzk4MTk1OTkyNjUyLWVmNTE3ZTAxNzljOWJhNGYiKwoJZW5kcG9pbnRzEh4xNzk4MTk1OTkyNjUyLWZhMTFiMTdkYWUzNjI1
      YTkiKgoIbGlzdGVuZXISHjE3OTgxOTU5OTM0NTEtYzI0ZGFjN2RmNzA3OWNhYiIoCgZyb3V0ZXMSHjE3OTgxOTU5OTM0NTEtMzdmZmJlMDU2MmQxOG
      ViNipmChlldS9TZWNyZXQvZGVmYXVsdC9tYW5hZ2VkEhBjNzk1N2Q5NzJhMWIwMjY1GjcwMC01YzVkZTA0Nzk4YWE0NzhiYTkxNmIzYjA2NGNmYTc2
      Mi1hNDk4Yzc5NDY4NjNiZjJkLTAxMjcwMC01YzVkZTA0Nzk4YWE0NzhiYTkxNmIzYjA2NGNmYTc2Mi05NTMyYzdhYTNhNWRkNjJhLTAxOTMEt1XNKn
      pC
    revision: "1798195993451"
chancery:v1:{fleet:shop}:index:stable:
  hash:
    secret/eu/default/refused: 1798195992652-76c0c57211b7da0e 0ba3cf06a169c74f
    secret/eu/default/deleted: 1798195992652-42d6038b4888971b 99114a1e8bf38674
    cluster/eu/default/app/80/http1: 1798195992652-9189a9107cb96a07 7ee7df85f41b49be
    cluster/eu+us/default/app/80/http1: 1798195992652-533b481f62c32b3f 21502486c0d6ee02
    endpoints/eu/default/app/80/http1: 1798195992652-72f920bbe05b67ba b43f22d5f62932a5
    endpoints/eu+us/default/app/80/http1: 1798195992652-b579e7e5d43fa91b ea97b9091758f2d1
    listener/port-8443: 1798195993451-96ca3ecc2839c464 7df641d9e928bbe9
    listener/port-8080: 1798195992652-e0fe8502c7c9d840 278be5a41efe5a68
    routes/port-8443/refused.example.test: 1798195992652-15df7eb15d1ac519 9c580dec2fd85dd4
    routes/port-8443/deleted.example.test: 1798195992652-e8bb3e463a8ba650 2e5d761fd7183301
    routes/port-8080: 1798195992652-40c9d3aadeb0323a ad5d6501196d04f3
    secret/eu/default/managed: 1798195993451-9a42e2cfdbb5f973 d1aeb3a8fd44cc25
    routes/port-8443/managed.example.test: 1798195993451-8e03db61b9f11e19 371faf9fd892c99e
chancery:v1:{fleet:shop}:log:stable:
  stream:
    1798195992652-0:
      previous: "0"
      commit: !!binary |-
        CAEQzLDV5qo0Gg8KAmV1EgkI55LV5qo0EAsaDwoCdXMSCQi9g9XmqjQQByIoCgZzZWNyZXQSHjE3OTgxOTU5OTI2NTItOTNhZmRjMGFjNTUyNDdj
        NCIpCgdjbHVzdGVyEh4xNzk4MTk1OTkyNjUyLWVmNTE3ZTAxNzljOWJhNGYiKwoJZW5kcG9pbnRzEh4xNzk4MTk1OTkyNjUyLWZhMTFiMTdkYWUz
        NjI1YTkiKgoIbGlzdGVuZXISHjE3OTgxOTU5OTI2NTItZTQwM2I2MGZhYTQ2Y2Q5ZSIoCgZyb3V0ZXMSHjE3OTgxOTU5OTI2NTItOTNhNzc5OWZm
        OTI2YmVhZCpmChlldS9TZWNyZXQvZGVmYXVsdC9yZWZ1c2VkEhAzNDAwYzI4NzhiNGNkNTU5GjcwMC02ZjJjYzM2NzFiOGU0NGI2YmI0YzYwMDVh
        Y2I2ZjljZS1iZWMxNzY0ZWQ0NWEwOGE2LTAxKmYKGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQSEGU1Y2FmZWE0ZWM2NDQ0MzMaNzAwLTZmMmNj
        MzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlLWJlYzE3NjRlZDQ1YTA4YTYtMDEqaQocZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcBIQMGFh
        MTdjMTQzMjFlZTBhZBo3MDAtNmYyY2MzNjcxYjhlNDRiNmJiNGM2MDA1YWNiNmY5Y2UtYmVjMTc2NGVkNDVhMDhhNi0wMSpjChZldS9TZXJ2aWNl
        L2RlZmF1bHQvYXBwEhBiMTI1NDA1ODBlYjg3M2YxGjcwMC02ZjJjYzM2NzFiOGU0NGI2YmI0YzYwMDVhY2I2ZjljZS1iZWMxNzY0ZWQ0NWEwOGE2
        LTAxKmMKFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWISEDQyOGY2MDVhMWVlZWNjOWMaNzAwLTZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNl
        LWJlYzE3NjRlZDQ1YTA4YTYtMDEqZQoYZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwEhBlMzI4MTMyMDVjOGQwZDE2GjcwMC02ZjJjYzM2NzFiOGU0
        NGI2YmI0YzYwMDVhY2I2ZjljZS1iZWMxNzY0ZWQ0NWEwOGE2LTAxKmkKHGV1L1NlcnZpY2VFeHBvcnQvZGVmYXVsdC9hcHASEDg2NDQyNjc2OTZj
        MWM4MmEaNzAwLTZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlLWJlYzE3NjRlZDQ1YTA4YTYtMDEqWwoOZXUvRmxlZXQvL3Nob3ASEDQz
        YjU4MGVlNWVlZWIxZjAaNzAwLTZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlLWJlYzE3NjRlZDQ1YTA4YTYtMDEqZgoZZXUvR2F0ZXdh
        eUNsYXNzLy9jaGFuY2VyeRIQZTZiOGFiNmQ2MGRjNmRhORo3MDAtNmYyY2MzNjcxYjhlNDRiNmJiNGM2MDA1YWNiNmY5Y2UtYmVjMTc2NGVkNDVh
        MDhhNi0wMSprCh5ldS9UTFNDZXJ0aWZpY2F0ZS9kZWZhdWx0L2FjbWUSEDllYjRkZTM4NmYxMjJiYzUaNzAwLTZmMmNjMzY3MWI4ZTQ0YjZiYjRj
        NjAwNWFjYjZmOWNlLWJlYzE3NjRlZDQ1YTA4YTYtMDEqbgohZXUvVExTQ2VydGlmaWNhdGUvZGVmYXVsdC9tYW5hZ2VkEhBlNGQzZDU4MTUzODgw
        ZTEwGjcwMC02ZjJjYzM2NzFiOGU0NGI2YmI0YzYwMDVhY2I2ZjljZS1iZWMxNzY0ZWQ0NWEwOGE2LTAxMjcwMC02ZjJjYzM2NzFiOGU0NGI2YmI0
        YzYwMDVhY2I2ZjljZS04Yzk1NGNjMGFlMmZjZTNkLTAxOZvLhFXNKnpC
      changes: '[["secret\/eu\/default\/refused","1798195992652-76c0c57211b7da0e
        0ba3cf06a169c74f",""],["secret\/eu\/default\/deleted","1798195992652-42d6038b4888971b
        99114a1e8bf38674",""],["cluster\/eu\/default\/app\/80\/http1","1798195992652-9189a9107cb96a07
        7ee7df85f41b49be",""],["cluster\/eu+us\/default\/app\/80\/http1","1798195992652-533b481f62c32b3f
        21502486c0d6ee02",""],["endpoints\/eu\/default\/app\/80\/http1","1798195992652-72f920bbe05b67ba
        b43f22d5f62932a5",""],["endpoints\/eu+us\/default\/app\/80\/http1","1798195992652-b579e7e5d43fa91b
        ea97b9091758f2d1",""],["listener\/port-8443","1798195992652-c47c27cc256f4a02
        d76e10138cc4ad29",""],["listener\/port-8080","1798195992652-e0fe8502c7c9d840
        278be5a41efe5a68",""],["routes\/port-8443\/refused.example.test","1798195992652-15df7eb15d1ac519
        9c580dec2fd85dd4",""],["routes\/port-8443\/deleted.example.test","1798195992652-e8bb3e463a8ba650
        2e5d761fd7183301",""],["routes\/port-8080","1798195992652-40c9d3aadeb0323a ad5d6501196d04f3",""]]'
      weight: "2452"
    1798195993451-0:
      previous: "1798195992652"
      commit: !!binary |-
        CAEQ67bV5qo0Gg8KAmV1EgkI55LV5qo0EAwaDwoCdXMSCQi9g9XmqjQQByIoCgZzZWNyZXQSHjE3OTgxOTU5OTM0NTEtMjdmZDZmYjRiY2UwNGE1
        ZSIpCgdjbHVzdGVyEh4xNzk4MTk1OTkyNjUyLWVmNTE3ZTAxNzljOWJhNGYiKwoJZW5kcG9pbnRzEh4xNzk4MTk1OTkyNjUyLWZhMTFiMTdkYWUz
        NjI1YTkiKgoIbGlzdGVuZXISHjE3OTgxOTU5OTM0NTEtYzI0ZGFjN2RmNzA3OWNhYiIoCgZyb3V0ZXMSHjE3OTgxOTU5OTM0NTEtMzdmZmJlMDU2
        MmQxOGViNipmChlldS9TZWNyZXQvZGVmYXVsdC9tYW5hZ2VkEhBjNzk1N2Q5NzJhMWIwMjY1GjcwMC01YzVkZTA0Nzk4YWE0NzhiYTkxNmIzYjA2
        NGNmYTc2Mi1hNDk4Yzc5NDY4NjNiZjJkLTAxMjcwMC01YzVkZTA0Nzk4YWE0NzhiYTkxNmIzYjA2NGNmYTc2Mi05NTMyYzdhYTNhNWRkNjJhLTAx
        OTMEt1XNKnpC
      changes: '[["secret\/eu\/default\/managed","1798195993451-9a42e2cfdbb5f973
        d1aeb3a8fd44cc25",""],["listener\/port-8443","1798195993451-96ca3ecc2839c464
        7df641d9e928bbe9","1798195992652-c47c27cc256f4a02
        d76e10138cc4ad29"],["routes\/port-8443\/managed.example.test","1798195993451-8e03db61b9f11e19
        371faf9fd892c99e",""]]'
      weight: "2317"
chancery:v1:{fleet:shop}:reach:
  hash:
    eu/Secret/default/deleted: !!binary |-
      CAESEDBhNGRjODZiYTNjZmNmZjcY67bV5qo0IhlzZWNyZXQvZXUvZGVmYXVsdC9kZWxldGVkKn0IARIZZXUvU2VjcmV0L2RlZmF1bHQvZGVsZXRlZB
      oEc2hvcCABKiAyMTkyZjgxODFhNWY0NzU2OGMwMGM2YjhiMGQ1MmVlNUGbkjdWzSp6QknzuzdWzSp6QlEAAAAAgEsHQFl72jdWzSp6QmFrJDhWzSp6
      QnEAAAAAwIYdQA==
    us/Gateway/default/web: !!binary |-
      CAESEDNjMWUzN2ZhNzBmOWQ0NTMYzLDV5qo0IhJsaXN0ZW5lci9wb3J0LTgwODAiEHJvdXRlcy9wb3J0LTgwODAqrQEIARIWdXMvR2F0ZXdheS9kZW
      ZhdWx0L3dlYhoEc2hvcCogZjJkODVmYjRjNGMzNGMzY2I2YTZhZGMyNWZhODMzNTgyIDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlQUi/
      DVTNKnpCSW7+iFTNKnpCUQAAAEAsUaJAWdCHG1XNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaqNIgBAQ==
    eu/Secret/default/refused: !!binary |-
      CAESEDUzZDVhODU4MGZhNzJhMWQY67bV5qo0IhlzZWNyZXQvZXUvZGVmYXVsdC9yZWZ1c2VkKnsIARIZZXUvU2VjcmV0L2RlZmF1bHQvcmVmdXNlZB
      oEc2hvcCogODBhN2UxNTEyOGE5NDllMWFiZGUwMjQxZGI4NWI2MmFBmhMjVs0qekJJddYjVs0qekJRAAAAAIBLB0BZVRQkVs0qekJh0a8lVs0qekJx
      AAAAAMCGHUA=
    us/EndpointSlice/default/app: !!binary |-
      CAESEDA3YjkxMTlmNTQ0YThiMjYYzLDV5qo0IiRlbmRwb2ludHMvZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEqswEIARIcdXMvRW5kcG9pbnRTbG
      ljZS9kZWZhdWx0L2FwcBoEc2hvcCogZjJkODVmYjRjNGMzNGMzY2I2YTZhZGMyNWZhODMzNTgyIDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZm
      OWNlQUi/DVTNKnpCSRPpG1TNKnpCUQAAAIAQhq9AWZcZGFXNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaqNIgBAQ==
    eu/Secret/default/managed: !!binary |-
      CAESEDI1YTZjYTAyYzJmZmZiNDUY67bV5qo0IhlzZWNyZXQvZXUvZGVmYXVsdC9tYW5hZ2VkKosBCAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZW
      QaBHNob3AqIDVjNWRlMDQ3OThhYTQ3OGJhOTE2YjNiMDY0Y2ZhNzYyQcbKrlXNKnpCSZN+sVXNKnpCUQBAfuGVuvY/WaBhs1XNKnpCYTMEt1XNKnpC
      aTvrt1XNKnpCcQAAAABQik1AeOu21eaqNA==
    eu/Gateway/default/web: !!binary |-
      CAESEDQyOGY2MDVhMWVlZWNjOWMY67bV5qo0IhJsaXN0ZW5lci9wb3J0LTg0NDMiJXJvdXRlcy9wb3J0LTg0NDMvcmVmdXNlZC5leGFtcGxlLnRlc3
      QiJXJvdXRlcy9wb3J0LTg0NDMvZGVsZXRlZC5leGFtcGxlLnRlc3QiJXJvdXRlcy9wb3J0LTg0NDMvbWFuYWdlZC5leGFtcGxlLnRlc3QqiwEIARIW
      ZXUvR2F0ZXdheS9kZWZhdWx0L3dlYhoEc2hvcCogNmYyY2MzNjcxYjhlNDRiNmJiNGM2MDA1YWNiNmY5Y2VByadFVM0qekJJZQzRVM0qekJRAAAAwP
      kRlEBZTFQhVc0qekJhm8uEVc0qekJp/UWJVc0qekJxAAAAAFCKTUB4zLDV5qo0iAEB
    eu/EndpointSlice/default/app: !!binary |-
      CAESEDBhYTE3YzE0MzIxZWUwYWQYzLDV5qo0IiFlbmRwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiJGVuZHBvaW50cy9ldSt1cy9kZWZhdW
      x0L2FwcC84MC9odHRwMSqRAQgBEhxldS9FbmRwb2ludFNsaWNlL2RlZmF1bHQvYXBwGgRzaG9wKiA2ZjJjYzM2NzFiOGU0NGI2YmI0YzYwMDVhY2I2
      ZjljZUHJp0VUzSp6QkmC+tBUzSp6QlEAAABASfOTQFmnxyBVzSp6QmGby4RVzSp6Qmn9RYlVzSp6QnEAAAAAUIpNQHjMsNXmqjSIAQE=
    us/HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTYYzLDV5qo0IhByb3V0ZXMvcG9ydC04MDgwKq8BCAESGHVzL0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogZj
      JkODVmYjRjNGMzNGMzY2I2YTZhZGMyNWZhODMzNTgyIDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlQUi/DVTNKnpCSfcBiVTNKnpCUQAA
      AMBjg6JAWRUdHVXNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaqNIgBAQ==
    us/Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjEYzLDV5qo0IiJjbHVzdGVyL2V1K3VzL2RlZmF1bHQvYXBwLzgwL2h0dHAxIiRlbmRwb2ludHMvZXUrdXMvZGVmYX
      VsdC9hcHAvODAvaHR0cDEqrQEIARIWdXMvU2VydmljZS9kZWZhdWx0L2FwcBoEc2hvcCogZjJkODVmYjRjNGMzNGMzY2I2YTZhZGMyNWZhODMzNTgy
      IDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlQUi/DVTNKnpCSQzDiFTNKnpCUQAAAEB9FaJAWfZuGVXNKnpCYZvLhFXNKnpCaf1FiVXNKn
      pCcQAAAABQik1AeMyw1eaqNIgBAQ==
    eu/Service/default/app: !!binary |-
      CAESEGIxMjU0MDU4MGViODczZjEYzLDV5qo0Ih9jbHVzdGVyL2V1L2RlZmF1bHQvYXBwLzgwL2h0dHAxIiJjbHVzdGVyL2V1K3VzL2RlZmF1bHQvYX
      BwLzgwL2h0dHAxIiFlbmRwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiJGVuZHBvaW50cy9ldSt1cy9kZWZhdWx0L2FwcC84MC9odHRwMSqL
      AQgBEhZldS9TZXJ2aWNlL2RlZmF1bHQvYXBwGgRzaG9wKiA2ZjJjYzM2NzFiOGU0NGI2YmI0YzYwMDVhY2I2ZjljZUHJp0VUzSp6QkkL/9BUzSp6Ql
      EAAAAAOvOTQFnzyyBVzSp6QmGby4RVzSp6Qmn9RYlVzSp6QnEAAAAAUIpNQHjMsNXmqjSIAQE=
    eu/HTTPRoute/default/app: !!binary |-
      CAESEGUzMjgxMzIwNWM4ZDBkMTYY67bV5qo0IiVyb3V0ZXMvcG9ydC04NDQzL3JlZnVzZWQuZXhhbXBsZS50ZXN0IiVyb3V0ZXMvcG9ydC04NDQzL2
      RlbGV0ZWQuZXhhbXBsZS50ZXN0IiVyb3V0ZXMvcG9ydC04NDQzL21hbmFnZWQuZXhhbXBsZS50ZXN0Ko0BCAESGGV1L0hUVFBSb3V0ZS9kZWZhdWx0
      L2FwcBoEc2hvcCogNmYyY2MzNjcxYjhlNDRiNmJiNGM2MDA1YWNiNmY5Y2VByadFVM0qekJJEg/RVM0qekJRAAAAQLMRlEBZ31UhVc0qekJhm8uEVc
      0qekJp/UWJVc0qekJxAAAAAFCKTUB4zLDV5qo0iAEB
chancery:v1:{fleet:shop}:reach:version:
  string: "1798195995559"
chancery:v1:{fleet:shop}:resources:
  hash:
    ea97b9091758f2d1: !!binary |-
      CAESeAoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDESHgoECgJldRIWChQKEgoQEgoxMC4yMTMuMC4zGLmUAQoaZXUrdXMvZGVmYXVsdC9hcHAvOD
      AvaHR0cDESHgoECgJ1cxIWChQKEgoQEgoxMC4yMTMuMC40GLqUASIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIWZXUvU2VydmljZS9kZWZh
      dWx0L2FwcCIcdXMvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIWdXMvU2VydmljZS9kZWZhdWx0L2FwcDKCAQoCZXUSPAoaZXUrdXMvZGVmYXVsdC
      9hcHAvODAvaHR0cDESHgoECgJldRIWChQKEgoQEgoxMC4yMTMuMC4zGLmUARo+ChpldSt1cy9kZWZhdWx0L2FwcC84MC9odHRwMRIgCgQKAmV1EhYK
      FAoSChASCjEwLjIxMy4wLjMYuZQBKAEyggEKAnVzEjwKGmV1K3VzL2RlZmF1bHQvYXBwLzgwL2h0dHAxEh4KBAoCdXMSFgoUChIKEBIKMTAuMjEzLj
      AuNBi6lAEaPgoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDESIAoECgJ1cxIWChQKEgoQEgoxMC4yMTMuMC40GLqUASgB
    0ba3cf06a169c74f: !!binary |-
      CAESqwQKEmV1L2RlZmF1bHQvcmVmdXNlZBKUBAqRBBqOBC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCV0RDQi82QURBZ0VDQWd3YzBONF
      JwNjVXQUFPU3pOZ3dDZ1lJS29aSXpqMEVBd0l3R3pFWk1CY0dBMVVFCkF4TVFRMmhoYm1ObGNua2dabWw0ZEhWeVpUQWdGdzB5TURBeE1ERXdNREF3
      TURCYUdBOHlNVEkxTURFd01UQXcKTURBd01Gb3dIekVkTUJzR0ExVUVBeE1VY21WbWRYTmxaQzVsZUdGdGNHeGxMblJsYzNRd1dUQVRCZ2NxaGtqTw
      pQUUlCQmdncWhrak9QUU1CQndOQ0FBUVNETElkUGlIY1daUHlDTXNsdGJMeFhZWGNTRFNmcHNML3FTNW1nM3NuCkZKc2F5dS84MytEc0VGd1NsdlVG
      aUJCUGowMjFtaGRQakRrWkhJK2JSeXcrb3lNd0lUQWZCZ05WSFJFRUdEQVcKZ2hSeVpXWjFjMlZrTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1
      BRUURBZ05JQURCRkFpRUE2WUNSd1RqTgpza3RsdjBYRzI3dGxoanFFbW05N1djSHZsZnp3bzVSWkJaSUNJRmxVN3ZCVm43bFZBMWRVUjZ0OCtibUxN
      Q1FQCkkvekVyUkFENDNzUU9GNGYKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQoiGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQq1gUKK29RbTdUZW
      hMbkN5WG5qRG1lcDQyVmNUTC10LXdYQlltS0tXYzNwVVpucjASpgVleUpoYkdjaU9pSkZRMFJJTFVWVElpd2laVzVqSWpvaVFUSTFOa2REVFNJc0lt
      dHBaQ0k2SW05UmJUZFVaV2hNYmtONVdHNXFSRzFsY0RReVZtTlVUQzEwTFhkWVFsbHRTMHRYWXpOd1ZWcHVjakFpTENKbWIzSnRZWFFpT2pFc0ltTn
      NkWE4wWlhJaU9pSmxkU0lzSW01aGJXVnpjR0ZqWlNJNkltUmxabUYxYkhRaUxDSnVZVzFsSWpvaWNtVm1kWE5sWkNJc0ltVndheUk2ZXlKNElqb2lV
      alJKTjFoU01FRkNaMXBHWVY5RlJUUmpNbFJZU2tGeE9IVTNia2N5TlU5NWNuQlJZMUpDZVV0VVJTSXNJbU55ZGlJNklsZ3lOVFV4T1NJc0ltdDBlU0
      k2SWs5TFVDSjlmUS4ualNSS2dfSk91MDQxZWNtOC5feE1KS3BBZmxNYVR2VVFBb0pmelpWQm55U0R6OUU0OFA0Rnp5dnpzeklSSVNPUld2WlZzeFlh
      ZmRQUGxzR2Q0VlNpbU9NODdYVTR0ZE9lc3FUeTZvbEhvT25YMXJqa0x4S2lmYzB0LXVNQVRHT0M3MV92dVFLQ3RNaTQ4SUZEaW9WNHZKbnRrQU45Z3
      FCQ1RLd0J2Y3B5VUZ0WV9fTnkzQW5WLVpreFgwWnYyb3JYVFhSODE1MXNBWnNGbGRzWnplaWQxZnQ1LW9LTGloNUJ5OE5ybEFyZ3J6UGVnS0ZrclJr
      aGExak5NZndibm4xMTVWRC1SR1JzTTM1SVJPdVVCVlBhakIwVGJDMlNFVTdBRnFfaVRkMldGSVNEaS1RZkM2OGJjRjBIa3lEd1ZCamRrWVh6ZnV2R1
      FxbE5CbTRRN0F3Ll9fSUhhcktIM05maTJQaVFhUkItREE=
    7ee7df85f41b49be: !!binary |-
      CAESTQoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSGgoYEgYI/////w8aBgj/////DyIGCP////8PGiFlbm
      Rwb2ludHMvZXUvZGVmYXVsdC9hcHAvODAvaHR0cDEiFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHA=
    2e5d761fd7183301: !!binary |-
      CAESswEKHnBvcnQtODQ0My9kZWxldGVkLmV4YW1wbGUudGVzdHABEnEKFGRlbGV0ZWQuZXhhbXBsZS50ZXN0EhRkZWxldGVkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
    278be5a41efe5a68: !!binary |-
      CAESzQMKCXBvcnQtODA4MBIOCgwSBzAuMC4wLjAYkD8qBAiAgAIaqQMamwMKBGh0dHAikgMKZXR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW
      5zaW9ucy5maWx0ZXJzLm5ldHdvcmsuaHR0cF9jb25uZWN0aW9uX21hbmFnZXIudjMuSHR0cENvbm5lY3Rpb25NYW5hZ2VyEqgCEglwb3J0LTgwODAa
      EwoGGgAiADACEglwb3J0LTgwODAqagoNcm91dGUtZmlsdGVycyJVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy
      5odHRwLmZpbHRlcl9jaGFpbi52My5GaWx0ZXJDaGFpbkNvbmZpZzABOAEqUgoGcm91dGVyIkgKQnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0
      ZW5zaW9ucy5maWx0ZXJzLmh0dHAucm91dGVyLnYzLlJvdXRlchICIAFCChABWgYSBFRMUy9KEhICCGQaBAiAgAQiBAiAgEAoAXICCAG6AQsKCXdlYn
      NvY2tldPIBAggBiAIBkAICygICCDzoAgH4AgE6CXBvcnQtODA4MBoQcm91dGVzL3BvcnQtODA4MCIWdXMvR2F0ZXdheS9kZWZhdWx0L3dlYg==
    371faf9fd892c99e: !!binary |-
      CAESswEKHnBvcnQtODQ0My9tYW5hZ2VkLmV4YW1wbGUudGVzdHABEnEKFG1hbmFnZWQuZXhhbXBsZS50ZXN0EhRtYW5hZ2VkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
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
    d1aeb3a8fd44cc25: !!binary |-
      CAES6gUKEmV1L2RlZmF1bHQvbWFuYWdlZBLTBQrQBRrNBS0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCNVRDQ0FZcWdBd0lCQWdJUWFJek
      RFeSs4Ykg0dEoyUFV0cDlyOERBS0JnZ3Foa2pPUFFRREFqQXZNUzB3Ckt3WURWUVFERXlSRGFHRnVZMlZ5ZVNBMk1UYzVNbVpsT1NCa1pXWmhkV3gw
      TDIxaGJtRm5aV1F0WTJFd0hoY04KTWpZeE1qSTFNVEEwT0RFeldoY05ORE13TlRNd01UQTFNekV6V2pBZk1SMHdHd1lEVlFRREV4UnRZVzVoWjJWaw
      pMbVY0WVcxd2JHVXVkR1Z6ZERCWk1CTUdCeXFHU000OUFnRUdDQ3FHU000OUF3RUhBMElBQlBpUWFFNktvNUQvCnBBeW44OWdKVEhxTzBDMlZ2MDdR
      bkpYQk8waDV0N0FnU2tSWXVQamw4Yk4rRzg2aFlGRlkwaFRxK1o1WVdFQmYKTDY4VWxLYUpDVm1qZ1pjd2daUXdEQVlEVlIwVEFRSC9CQUl3QURBT0
      JnTlZIUThCQWY4RUJBTUNCNEF3RXdZRApWUjBsQkF3d0NnWUlLd1lCQlFVSEF3RXdId1lEVlIwUkJCZ3dGb0lVYldGdVlXZGxaQzVsZUdGdGNHeGxM
      blJsCmMzUXdIUVlEVlIwT0JCWUVGSHRYUXdZYjhBSnBSWngvdzRBY1lzbU5jeVBjTUI4R0ExVWRJd1FZTUJhQUZQM0MKTFZEL2NXbWh4UVAyb0x4K3
      hCQy9tdUtJTUFvR0NDcUdTTTQ5QkFNQ0Ewa0FNRVlDSVFDNHlOU20zQVFvY3pocgp5NE1GSjZlamhXSUFFTkpNV0IyeG8ybzhwdkJ0MGdJaEFLZ0Zw
      NVBwK1RvTTBWTEdCSE9JdUhBb2RVV3piMHllClc0N20ybERzVVgzWAotLS0tLUVORCBDRVJUSUZJQ0FURS0tLS0tCiIZZXUvU2VjcmV0L2RlZmF1bH
      QvbWFuYWdlZCrWBQorb1FtN1RlaExuQ3lYbmpEbWVwNDJWY1RMLXQtd1hCWW1LS1djM3BVWm5yMBKmBWV5SmhiR2NpT2lKRlEwUklMVVZUSWl3aVpX
      NWpJam9pUVRJMU5rZERUU0lzSW10cFpDSTZJbTlSYlRkVVpXaE1ia041V0c1cVJHMWxjRFF5Vm1OVVRDMTBMWGRZUWxsdFMwdFhZek53VlZwdWNqQW
      lMQ0ptYjNKdFlYUWlPakVzSW1Oc2RYTjBaWElpT2lKbGRTSXNJbTVoYldWemNHRmpaU0k2SW1SbFptRjFiSFFpTENKdVlXMWxJam9pYldGdVlXZGxa
      Q0lzSW1Wd2F5STZleUo0SWpvaVgxVmhhWEZRVlVsWE4zcHdVbFYwYVZSdExUaGtTRGw2TUdSbGQyWmZTbTg0UldGWlYza3piV2t6WnlJc0ltTnlkaU
      k2SWxneU5UVXhPU0lzSW10MGVTSTZJazlMVUNKOWZRLi5Sd3BrYWZmSE1nSTFMTG1JLkt0OV96Ym9hMml2V2dacWVWR2lQZjNlTzl0Wnh5UkZnRkF3
      TG04ZFcxMUxPNGhNTEhfUUIxVV9HUUdDWlVGUWlFamtkV3RsbkYtQ0ZVRGNEUEhxN0lGNnQwa2pqbmgzUmktUjZjSS1QdFI0bDNMQ0hVdFY5SkU5RT
      d5aGtDUEpNYklxeEFJYU9HaEZoR21GWmFraGFfWngzeTJrUFFnOGdudFdaWkhvc2N5aXFCSjVYbjJPMzF3OTMyRTRLblRMYXN4MmNGbVJxZDBPUFZu
      WURta3JEVTNDdlpqVG85ZkV1WE1FWkl3S1Q4bklFRlIwRlo5aDdXZzJiQ3lEdC1CWDBnbmQ0YzROcDMtbk5jYnhpTUMzSTNWLUcwQUk0TGpHVUVZbX
      RXT3lzQkF2eF9tdWFadXdYR0ZEQTNpczlUdUtDTWcubWVHc2xfWlFqeVBKWVhfSkJfNDhldw==
    99114a1e8bf38674: !!binary |-
      CAESqwQKEmV1L2RlZmF1bHQvZGVsZXRlZBKUBAqRBBqOBC0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLQpNSUlCV0RDQi82QURBZ0VDQWd3ZHhBb3
      dCNmR5Z01DdVBUMHdDZ1lJS29aSXpqMEVBd0l3R3pFWk1CY0dBMVVFCkF4TVFRMmhoYm1ObGNua2dabWw0ZEhWeVpUQWdGdzB5TURBeE1ERXdNREF3
      TURCYUdBOHlNVEkxTURFd01UQXcKTURBd01Gb3dIekVkTUJzR0ExVUVBeE1VWkdWc1pYUmxaQzVsZUdGdGNHeGxMblJsYzNRd1dUQVRCZ2NxaGtqTw
      pQUUlCQmdncWhrak9QUU1CQndOQ0FBUzZoS3ZCYnFaZFQweW1wYk8wV25VSmxFU1VQQWF0RDU1OSt0Yk51azYyCmE5K3V4YWYvNVB1Um9LK2lSTWtj
      c2htUzVOVk1VT2lianh0anBQNmJxa0Iyb3lNd0lUQWZCZ05WSFJFRUdEQVcKZ2hSa1pXeGxkR1ZrTG1WNFlXMXdiR1V1ZEdWemREQUtCZ2dxaGtqT1
      BRUURBZ05JQURCRkFpQmFpUlV2VmdxNwpiUGNuem9lYXMrZ3N0ZktLeXFUcEh4djlsV2Y3ckY3MTJBSWhBTlhhTDg0WjIzbW1QZnBGNmR3L1ZJYUti
      TXdMCjZlWldzNy91VmZ5RFYrcUIKLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLQoiGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQq1gUKK29RbTdUZW
      hMbkN5WG5qRG1lcDQyVmNUTC10LXdYQlltS0tXYzNwVVpucjASpgVleUpoYkdjaU9pSkZRMFJJTFVWVElpd2laVzVqSWpvaVFUSTFOa2REVFNJc0lt
      dHBaQ0k2SW05UmJUZFVaV2hNYmtONVdHNXFSRzFsY0RReVZtTlVUQzEwTFhkWVFsbHRTMHRYWXpOd1ZWcHVjakFpTENKbWIzSnRZWFFpT2pFc0ltTn
      NkWE4wWlhJaU9pSmxkU0lzSW01aGJXVnpjR0ZqWlNJNkltUmxabUYxYkhRaUxDSnVZVzFsSWpvaVpHVnNaWFJsWkNJc0ltVndheUk2ZXlKNElqb2lT
      VFJzV1ZCMWRVRTJNM2R3V0dRMU9UWmFiWEpSVlRsMGMzVlViamt5T1RSc2NqVk9PRzlXZVZsSVRTSXNJbU55ZGlJNklsZ3lOVFV4T1NJc0ltdDBlU0
      k2SWs5TFVDSjlmUS4uOWhvTU42MkZIcm9XQjBIYS4yekVYMExRcDFCUVE3ZW4tbVZQVXdzcUQyWlplMjFMaVN5alpWV3UzYTM4R0Qxc1VnWDFjVlJM
      U1ZQWVdXTGl3VWF4emhHMzZMR2Z1NlBfYXE2cy16aWhRUlY3RlJJcTZwQ2FuX0JFQ3FFT0Fod1hQZlYzVGdVR0ozNU5qcWM0ZDJ0V0ZMeTk5N3NRN0
      FMWllfcFlNYTR0STZmMzhOOXlJcG5RSWUtdTA1SU9FRUU1anc5QThGbWo0elE3UDVwZW5WVTl6U1F2ZmtGQ2NfWWdBeUpXN2hXVW5PUHRseEF4ZnVu
      bzFzVWc4M3ZlQ2FyWTNJRS1fTFItWFpqVXJMUGdZWnNjU2V3ZERmZmVpR1NRaHVYd1Z6ZTlmUmFZUG16T1YtWFJoYm5lUkpfTmJKcUt1TWtYWVFja0
      Qwbm9mcElsaXFBLnAtamg5VWlGVU1fOGNDeUdVVzJ0ckE=
    9c580dec2fd85dd4: !!binary |-
      CAESswEKHnBvcnQtODQ0My9yZWZ1c2VkLmV4YW1wbGUudGVzdHABEnEKFHJlZnVzZWQuZXhhbXBsZS50ZXN0EhRyZWZ1c2VkLmV4YW1wbGUudGVzdB
      pDCgMKAS8SGwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDFCAHIfZXUvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBIcCgttaXNkaXJlY3RlZBIB
      KhoKCgMKAS86AwilAxofY2x1c3Rlci9ldS9kZWZhdWx0L2FwcC84MC9odHRwMSIWZXUvR2F0ZXdheS9kZWZhdWx0L3dlYiIYZXUvSFRUUFJvdXRlL2
      RlZmF1bHQvYXBw
    21502486c0d6ee02: !!binary |-
      CAESeAoaZXUrdXMvZGVmYXVsdC9hcHAvODAvaHR0cDEQAxoICgYaACIAMAIiAggFKgQIgIACMAFSIgogEgYI/////w8aBgj/////DyIGCP////8PKg
      YI/////w+aAR0SAggBGgIICiICCGQqADIAYAFqAggCegCqAQIIPBokZW5kcG9pbnRzL2V1K3VzL2RlZmF1bHQvYXBwLzgwL2h0dHAxIhZldS9TZXJ2
      aWNlL2RlZmF1bHQvYXBwIhZ1cy9TZXJ2aWNlL2RlZmF1bHQvYXBw
    b43f22d5f62932a5: !!binary |-
      CAESMwoXZXUvZGVmYXVsdC9hcHAvODAvaHR0cDESGBIWChQKEgoQEgoxMC4yMTMuMC4zGLmUASIcZXUvRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcC
      IWZXUvU2VydmljZS9kZWZhdWx0L2FwcA==
    ad5d6501196d04f3: !!binary |-
      CAESlQEKCXBvcnQtODA4MHABEoUBChFzaG9wLmV4YW1wbGUudGVzdBIRc2hvcC5leGFtcGxlLnRlc3QaXQoDCgEvEjUKGmV1K3VzL2RlZmF1bHQvYX
      BwLzgwL2h0dHAxQgBKFQoPY29ubmVjdC1mYWlsdXJlEgIIBHIfdXMvSFRUUFJvdXRlL2RlZmF1bHQvYXBwL3J1bGUvMBoiY2x1c3Rlci9ldSt1cy9k
      ZWZhdWx0L2FwcC84MC9odHRwMSIWdXMvR2F0ZXdheS9kZWZhdWx0L3dlYiIYdXMvSFRUUFJvdXRlL2RlZmF1bHQvYXBw
    d76e10138cc4ad29: !!binary |-
      CAESiwsKCXBvcnQtODQ0MxIOCgwSBzAuMC4wLjAY+0EqBAiAgAJKZgoNdGxzLWluc3BlY3RvchpVClN0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95Lm
      V4dGVuc2lvbnMuZmlsdGVycy5saXN0ZW5lci50bHNfaW5zcGVjdG9yLnYzLlRsc0luc3BlY3Rvchr+BAoWWhRkZWxldGVkLmV4YW1wbGUudGVzdBqw
      AwoEaHR0cCKnAwpldHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLmZpbHRlcnMubmV0d29yay5odHRwX2Nvbm5lY3Rpb25fbWFuYW
      dlci52My5IdHRwQ29ubmVjdGlvbk1hbmFnZXISvQISCXBvcnQtODQ0MxooCgYaACIAMAISHnBvcnQtODQ0My9kZWxldGVkLmV4YW1wbGUudGVzdCpq
      Cg1yb3V0ZS1maWx0ZXJzIlUKU3R5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3kuZXh0ZW5zaW9ucy5maWx0ZXJzLmh0dHAuZmlsdGVyX2NoYWluLnYzLk
      ZpbHRlckNoYWluQ29uZmlnMAE4ASpSCgZyb3V0ZXIiSApCdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZveS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5y
      b3V0ZXIudjMuUm91dGVyEgIgAUIKEAFaBhIEVExTL0oSEgIIZBoECICABCIECICAQCgBcgIIAboBCwoJd2Vic29ja2V08gECCAGIAgGQAgLKAgIIPO
      gCAfgCATKMAQoDdGxzGoQBClJ0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMudHJhbnNwb3J0X3NvY2tldHMudGxzLnYzLkRvd25z
      dHJlYW1UbHNDb250ZXh0Ei4KLCICaDIiCGh0dHAvMS4xMhwKEmV1L2RlZmF1bHQvZGVsZXRlZBIGGgAiADACOh5wb3J0LTg0NDMvZGVsZXRlZC5leG
      FtcGxlLnRlc3RKAggeGv4EChZaFHJlZnVzZWQuZXhhbXBsZS50ZXN0GrADCgRodHRwIqcDCmV0eXBlLmdvb2dsZWFwaXMuY29tL2Vudm95LmV4dGVu
      c2lvbnMuZmlsdGVycy5uZXR3b3JrLmh0dHBfY29ubmVjdGlvbl9tYW5hZ2VyLnYzLkh0dHBDb25uZWN0aW9uTWFuYWdlchK9AhIJcG9ydC04NDQzGi
      gKBhoAIgAwAhIecG9ydC04NDQzL3JlZnVzZWQuZXhhbXBsZS50ZXN0KmoKDXJvdXRlLWZpbHRlcnMiVQpTdHlwZS5nb29nbGVhcGlzLmNvbS9lbnZv
      eS5leHRlbnNpb25zLmZpbHRlcnMuaHR0cC5maWx0ZXJfY2hhaW4udjMuRmlsdGVyQ2hhaW5Db25maWcwATgBKlIKBnJvdXRlciJICkJ0eXBlLmdvb2
      dsZWFwaXMuY29tL2Vudm95LmV4dGVuc2lvbnMuZmlsdGVycy5odHRwLnJvdXRlci52My5Sb3V0ZXISAiABQgoQAVoGEgRUTFMvShISAghkGgQIgIAE
      IgQIgIBAKAFyAggBugELCgl3ZWJzb2NrZXTyAQIIAYgCAZACAsoCAgg86AIB+AIBMowBCgN0bHMahAEKUnR5cGUuZ29vZ2xlYXBpcy5jb20vZW52b3
      kuZXh0ZW5zaW9ucy50cmFuc3BvcnRfc29ja2V0cy50bHMudjMuRG93bnN0cmVhbVRsc0NvbnRleHQSLgosIgJoMiIIaHR0cC8xLjEyHAoSZXUvZGVm
      YXVsdC9yZWZ1c2VkEgYaACIAMAI6HnBvcnQtODQ0My9yZWZ1c2VkLmV4YW1wbGUudGVzdEoCCB4aJXJvdXRlcy9wb3J0LTg0NDMvZGVsZXRlZC5leG
      FtcGxlLnRlc3QaJXJvdXRlcy9wb3J0LTg0NDMvcmVmdXNlZC5leGFtcGxlLnRlc3QaGXNlY3JldC9ldS9kZWZhdWx0L2RlbGV0ZWQaGXNlY3JldC9l
      dS9kZWZhdWx0L3JlZnVzZWQiFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWI=
chancery:v1:{fleet:shop}:uses:
  hash:
    0ba3cf06a169c74f: "1"
    99114a1e8bf38674: "1"
    7ee7df85f41b49be: "1"
    21502486c0d6ee02: "1"
    b43f22d5f62932a5: "1"
    ea97b9091758f2d1: "1"
    d76e10138cc4ad29: "1"
    278be5a41efe5a68: "1"
    9c580dec2fd85dd4: "1"
    2e5d761fd7183301: "1"
    ad5d6501196d04f3: "1"
    d1aeb3a8fd44cc25: "1"
    7df641d9e928bbe9: "1"
    371faf9fd892c99e: "1"
chancery:v1:{hub}:changes:configuration:
  hash:
    f2d85fb4c4c34c3cb6a6adc25fa83358 us/HTTPRoute/default/app shop 1798195986651.955: !!binary |-
      CAESGHVzL0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogZjJkODVmYjRjNGMzNGMzY2I2YTZhZGMyNWZhODMzNTgyIDZmMmNjMzY3MWI4ZTQ0Yj
      ZiYjRjNjAwNWFjYjZmOWNlQUi/DVTNKnpCSfcBiVTNKnpCUQAAAMBjg6JAWRUdHVXNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaq
      NIgBAQ==
    f2d85fb4c4c34c3cb6a6adc25fa83358 us/Gateway/default/web shop 1798195986651.955: !!binary |-
      CAESFnVzL0dhdGV3YXkvZGVmYXVsdC93ZWIaBHNob3AqIGYyZDg1ZmI0YzRjMzRjM2NiNmE2YWRjMjVmYTgzMzU4MiA2ZjJjYzM2NzFiOGU0NGI2Ym
      I0YzYwMDVhY2I2ZjljZUFIvw1UzSp6Qklu/ohUzSp6QlEAAABALFGiQFnQhxtVzSp6QmGby4RVzSp6Qmn9RYlVzSp6QnEAAAAAUIpNQHjMsNXmqjSI
      AQE=
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/Secret/default/deleted shop 1798195987546.4866: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQaBHNob3AqIDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlQcmnRVTNKnpCSbLs0FTNKn
      pCUQAAAIBo9ZNAWVTCIFXNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaqNIgBAQ==
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/Service/default/app shop 1798195987546.4866: !!binary |-
      CAESFmV1L1NlcnZpY2UvZGVmYXVsdC9hcHAaBHNob3AqIDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlQcmnRVTNKnpCSQv/0FTNKnpCUQ
      AAAAA685NAWfPLIFXNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaqNIgBAQ==
    80a7e15128a949e1abde0241db85b62a eu/Secret/default/refused shop 1798195995185.225: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQaBHNob3AqIDgwYTdlMTUxMjhhOTQ5ZTFhYmRlMDI0MWRiODViNjJhQZoTI1bNKnpCSXXWI1bNKn
      pCUQAAAACASwdAWVUUJFbNKnpCYdGvJVbNKnpCcQAAAADAhh1A
    5c5de04798aa478ba916b3b064cfa762 eu/Secret/default/managed shop 1798195993324.6733: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L21hbmFnZWQaBHNob3AqIDVjNWRlMDQ3OThhYTQ3OGJhOTE2YjNiMDY0Y2ZhNzYyQcbKrlXNKnpCSZN+sVXNKn
      pCUQBAfuGVuvY/WaBhs1XNKnpCYTMEt1XNKnpCaTvrt1XNKnpCcQAAAABQik1AeOu21eaqNA==
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/Gateway/default/web shop 1798195987546.4866: !!binary |-
      CAESFmV1L0dhdGV3YXkvZGVmYXVsdC93ZWIaBHNob3AqIDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlQcmnRVTNKnpCSWUM0VTNKnpCUQ
      AAAMD5EZRAWUxUIVXNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaqNIgBAQ==
    2192f8181a5f47568c00c6b8b0d52ee5 eu/Secret/default/deleted shop 1798195995513.1628: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L2RlbGV0ZWQaBHNob3AgASogMjE5MmY4MTgxYTVmNDc1NjhjMDBjNmI4YjBkNTJlZTVBm5I3Vs0qekJJ87s3Vs
      0qekJRAAAAAIBLB0BZe9o3Vs0qekJhayQ4Vs0qekJxAAAAAMCGHUA=
    f2d85fb4c4c34c3cb6a6adc25fa83358 us/Service/default/app shop 1798195986651.955: !!binary |-
      CAESFnVzL1NlcnZpY2UvZGVmYXVsdC9hcHAaBHNob3AqIGYyZDg1ZmI0YzRjMzRjM2NiNmE2YWRjMjVmYTgzMzU4MiA2ZjJjYzM2NzFiOGU0NGI2Ym
      I0YzYwMDVhY2I2ZjljZUFIvw1UzSp6QkkMw4hUzSp6QlEAAABAfRWiQFn2bhlVzSp6QmGby4RVzSp6Qmn9RYlVzSp6QnEAAAAAUIpNQHjMsNXmqjSI
      AQE=
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/Secret/default/refused shop 1798195987546.4866: !!binary |-
      CAESGWV1L1NlY3JldC9kZWZhdWx0L3JlZnVzZWQaBHNob3AqIDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlQcmnRVTNKnpCSTEDmVTNKn
      pCUQAAAAAY7aBAWfFrIFXNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaqNIgBAQ==
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/HTTPRoute/default/app shop 1798195987546.4866: !!binary |-
      CAESGGV1L0hUVFBSb3V0ZS9kZWZhdWx0L2FwcBoEc2hvcCogNmYyY2MzNjcxYjhlNDRiNmJiNGM2MDA1YWNiNmY5Y2VByadFVM0qekJJEg/RVM0qek
      JRAAAAQLMRlEBZ31UhVc0qekJhm8uEVc0qekJp/UWJVc0qekJxAAAAAFCKTUB4zLDV5qo0iAEB
chancery:v1:{hub}:changes:configuration:at:
  zset:
    f2d85fb4c4c34c3cb6a6adc25fa83358 us/Gateway/default/web shop 1798195986651.955: 1798195986651.955
    f2d85fb4c4c34c3cb6a6adc25fa83358 us/HTTPRoute/default/app shop 1798195986651.955: 1798195986651.955
    f2d85fb4c4c34c3cb6a6adc25fa83358 us/Service/default/app shop 1798195986651.955: 1798195986651.955
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/Gateway/default/web shop 1798195987546.4866: 1798195987546.4866
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/HTTPRoute/default/app shop 1798195987546.4866: 1798195987546.4866
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/Secret/default/deleted shop 1798195987546.4866: 1798195987546.4866
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/Secret/default/refused shop 1798195987546.4866: 1798195987546.4866
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/Service/default/app shop 1798195987546.4866: 1798195987546.4866
    5c5de04798aa478ba916b3b064cfa762 eu/Secret/default/managed shop 1798195993324.6733: 1798195993324.6733
    80a7e15128a949e1abde0241db85b62a eu/Secret/default/refused shop 1798195995185.225: 1798195995185.225
    2192f8181a5f47568c00c6b8b0d52ee5 eu/Secret/default/deleted shop 1798195995513.1628: 1798195995513.1628
chancery:v1:{hub}:changes:endpoints:
  hash:
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/EndpointSlice/default/app shop 1798195987546.4866: !!binary |-
      CAESHGV1L0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAaBHNob3AqIDZmMmNjMzY3MWI4ZTQ0YjZiYjRjNjAwNWFjYjZmOWNlQcmnRVTNKnpCSYL60F
      TNKnpCUQAAAEBJ85NAWafHIFXNKnpCYZvLhFXNKnpCaf1FiVXNKnpCcQAAAABQik1AeMyw1eaqNIgBAQ==
    f2d85fb4c4c34c3cb6a6adc25fa83358 us/EndpointSlice/default/app shop 1798195986651.955: !!binary |-
      CAESHHVzL0VuZHBvaW50U2xpY2UvZGVmYXVsdC9hcHAaBHNob3AqIGYyZDg1ZmI0YzRjMzRjM2NiNmE2YWRjMjVmYTgzMzU4MiA2ZjJjYzM2NzFiOG
      U0NGI2YmI0YzYwMDVhY2I2ZjljZUFIvw1UzSp6QkkT6RtUzSp6QlEAAACAEIavQFmXGRhVzSp6QmGby4RVzSp6Qmn9RYlVzSp6QnEAAAAAUIpNQHjM
      sNXmqjSIAQE=
chancery:v1:{hub}:changes:endpoints:at:
  zset:
    f2d85fb4c4c34c3cb6a6adc25fa83358 us/EndpointSlice/default/app shop 1798195986651.955: 1798195986651.955
    6f2cc3671b8e44b6bb4c6005acb6f9ce eu/EndpointSlice/default/app shop 1798195987546.4866: 1798195987546.4866
chancery:v1:{hub}:decisions:
  hash:
    binding/us: '{"value":"directory","turn":1,"madeAt":1798195990913}'
    revocation/proxy/shop/vm-1: '{"value":"{\"proxy\":\"shop/vm-1\"}","turn":1798195995686,"madeAt":1798195995686}'
    binding/eu: '{"value":"directory","turn":1,"madeAt":1798195991046}'
    hub-file: '{"value":"{\"clusters\":[{\"name\":\"eu\"},{\"name\":\"us\",\"uid\":\"directory\"}],\"fleets\":[{\"name\":\"shop\",\"members\":[{\"cluster\":\"eu\",\"hostnames\":[\"*\"]},{\"cluster\":\"us\",\"hostnames\":[\"shop.example.test\"]}]}],\"revoked\":[{\"cluster\":\"old\"}]}","turn":1,"madeAt":1798195990535}'
chancery:v1:{hub}:decisions:version:
  string: a0a8cbc2-87c8-4b2b-b9da-8d12a75613c9
