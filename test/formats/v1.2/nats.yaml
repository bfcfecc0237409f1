- config:
    name: chancery-v1-status_eu
    subjects:
      - chancery.v1.eu.status.>
    storage: file
    max_msgs_per_subject: 1
    max_consumers: 256
  messages:
    - subject: chancery.v1.eu.status._.GatewayClass._.chancery
      data: !!binary |-
        CAESCQivkvbMrDQQHhoWR2F0ZXdheUNsYXNzLy9jaGFuY2VyeSq+DnsiZmxlZXRzIjpbXSwic3RhdHVzIjp7ImNvbmRpdGlvbnMiOlt7InR5cGUi
        OiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifV0sInN1cHBvcnRlZEZlYXR1cmVzIjpb
        eyJuYW1lIjoiQmFja2VuZFRMU1BvbGljeSJ9LHsibmFtZSI6IkJhY2tlbmRUTFNQb2xpY3lTQU5WYWxpZGF0aW9uIn0seyJuYW1lIjoiR1JQQ1Jv
        dXRlIn0seyJuYW1lIjoiR1JQQ1JvdXRlTmFtZWRSb3V0ZVJ1bGUifSx7Im5hbWUiOiJHYXRld2F5In0seyJuYW1lIjoiR2F0ZXdheUFkZHJlc3NF
        bXB0eSJ9LHsibmFtZSI6IkdhdGV3YXlCYWNrZW5kQ2xpZW50Q2VydGlmaWNhdGUifSx7Im5hbWUiOiJHYXRld2F5RnJvbnRlbmRDbGllbnRDZXJ0
        aWZpY2F0ZVZhbGlkYXRpb24ifSx7Im5hbWUiOiJHYXRld2F5RnJvbnRlbmRDbGllbnRDZXJ0aWZpY2F0ZVZhbGlkYXRpb25JbnNlY3VyZUZhbGxi
        YWNrIn0seyJuYW1lIjoiR2F0ZXdheUhUVFBMaXN0ZW5lcklzb2xhdGlvbiJ9LHsibmFtZSI6IkdhdGV3YXlIVFRQU0xpc3RlbmVyRGV0ZWN0TWlz
        ZGlyZWN0ZWRSZXF1ZXN0cyJ9LHsibmFtZSI6IkdhdGV3YXlJbmZyYXN0cnVjdHVyZSJ9LHsibmFtZSI6IkdhdGV3YXlQb3J0ODA4MCJ9LHsibmFt
        ZSI6IkdhdGV3YXlTdGF0aWNBZGRyZXNzZXMifSx7Im5hbWUiOiJIVFRQUm91dGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDNSZWRpcmVjdFN0YXR1
        c0NvZGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDdSZWRpcmVjdFN0YXR1c0NvZGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDhSZWRpcmVjdFN0YXR1
        c0NvZGUifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUHJvdG9jb2xIMkMifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUHJvdG9jb2xXZWJT
        b2NrZXQifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUmVxdWVzdEhlYWRlck1vZGlmaWNhdGlvbiJ9LHsibmFtZSI6IkhUVFBSb3V0ZUJhY2tl
        bmRUaW1lb3V0In0seyJuYW1lIjoiSFRUUFJvdXRlQ09SUyJ9LHsibmFtZSI6IkhUVFBSb3V0ZURlc3RpbmF0aW9uUG9ydE1hdGNoaW5nIn0seyJu
        YW1lIjoiSFRUUFJvdXRlSG9zdFJld3JpdGUifSx7Im5hbWUiOiJIVFRQUm91dGVNZXRob2RNYXRjaGluZyJ9LHsibmFtZSI6IkhUVFBSb3V0ZU5h
        bWVkUm91dGVSdWxlIn0seyJuYW1lIjoiSFRUUFJvdXRlUGFyZW50UmVmUG9ydCJ9LHsibmFtZSI6IkhUVFBSb3V0ZVBhdGhSZWRpcmVjdCJ9LHsi
        bmFtZSI6IkhUVFBSb3V0ZVBhdGhSZXdyaXRlIn0seyJuYW1lIjoiSFRUUFJvdXRlUG9ydFJlZGlyZWN0In0seyJuYW1lIjoiSFRUUFJvdXRlUXVl
        cnlQYXJhbU1hdGNoaW5nIn0seyJuYW1lIjoiSFRUUFJvdXRlUmVxdWVzdE1pcnJvciJ9LHsibmFtZSI6IkhUVFBSb3V0ZVJlcXVlc3RNdWx0aXBs
        ZU1pcnJvcnMifSx7Im5hbWUiOiJIVFRQUm91dGVSZXF1ZXN0UGVyY2VudGFnZU1pcnJvciJ9LHsibmFtZSI6IkhUVFBSb3V0ZVJlcXVlc3RUaW1l
        b3V0In0seyJuYW1lIjoiSFRUUFJvdXRlUmVzcG9uc2VIZWFkZXJNb2RpZmljYXRpb24ifSx7Im5hbWUiOiJIVFRQUm91dGVSZXRyeSJ9LHsibmFt
        ZSI6IkhUVFBSb3V0ZVJldHJ5QmFja2VuZFRpbWVvdXQifSx7Im5hbWUiOiJIVFRQUm91dGVSZXRyeUNvbm5lY3Rpb25FcnJvciJ9LHsibmFtZSI6
        IkhUVFBSb3V0ZVNjaGVtZVJlZGlyZWN0In0seyJuYW1lIjoiTGlzdGVuZXJTZXQifSx7Im5hbWUiOiJSZWZlcmVuY2VHcmFudCJ9LHsibmFtZSI6
        IlRDUFJvdXRlIn0seyJuYW1lIjoiVExTUm91dGUifSx7Im5hbWUiOiJUTFNSb3V0ZU1vZGVNaXhlZCJ9LHsibmFtZSI6IlRMU1JvdXRlTW9kZVRl
        cm1pbmF0ZSJ9LHsibmFtZSI6IlVEUFJvdXRlIn1dfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.eu.status._.GatewayClass._.annex
      data: !!binary |-
        CAESCQivkvbMrDQQHhoTR2F0ZXdheUNsYXNzLy9hbm5leCq+DnsiZmxlZXRzIjpbXSwic3RhdHVzIjp7ImNvbmRpdGlvbnMiOlt7InR5cGUiOiJB
        Y2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifV0sInN1cHBvcnRlZEZlYXR1cmVzIjpbeyJu
        YW1lIjoiQmFja2VuZFRMU1BvbGljeSJ9LHsibmFtZSI6IkJhY2tlbmRUTFNQb2xpY3lTQU5WYWxpZGF0aW9uIn0seyJuYW1lIjoiR1JQQ1JvdXRl
        In0seyJuYW1lIjoiR1JQQ1JvdXRlTmFtZWRSb3V0ZVJ1bGUifSx7Im5hbWUiOiJHYXRld2F5In0seyJuYW1lIjoiR2F0ZXdheUFkZHJlc3NFbXB0
        eSJ9LHsibmFtZSI6IkdhdGV3YXlCYWNrZW5kQ2xpZW50Q2VydGlmaWNhdGUifSx7Im5hbWUiOiJHYXRld2F5RnJvbnRlbmRDbGllbnRDZXJ0aWZp
        Y2F0ZVZhbGlkYXRpb24ifSx7Im5hbWUiOiJHYXRld2F5RnJvbnRlbmRDbGllbnRDZXJ0aWZpY2F0ZVZhbGlkYXRpb25JbnNlY3VyZUZhbGxiYWNr
        In0seyJuYW1lIjoiR2F0ZXdheUhUVFBMaXN0ZW5lcklzb2xhdGlvbiJ9LHsibmFtZSI6IkdhdGV3YXlIVFRQU0xpc3RlbmVyRGV0ZWN0TWlzZGly
        ZWN0ZWRSZXF1ZXN0cyJ9LHsibmFtZSI6IkdhdGV3YXlJbmZyYXN0cnVjdHVyZSJ9LHsibmFtZSI6IkdhdGV3YXlQb3J0ODA4MCJ9LHsibmFtZSI6
        IkdhdGV3YXlTdGF0aWNBZGRyZXNzZXMifSx7Im5hbWUiOiJIVFRQUm91dGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDNSZWRpcmVjdFN0YXR1c0Nv
        ZGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDdSZWRpcmVjdFN0YXR1c0NvZGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDhSZWRpcmVjdFN0YXR1c0Nv
        ZGUifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUHJvdG9jb2xIMkMifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUHJvdG9jb2xXZWJTb2Nr
        ZXQifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUmVxdWVzdEhlYWRlck1vZGlmaWNhdGlvbiJ9LHsibmFtZSI6IkhUVFBSb3V0ZUJhY2tlbmRU
        aW1lb3V0In0seyJuYW1lIjoiSFRUUFJvdXRlQ09SUyJ9LHsibmFtZSI6IkhUVFBSb3V0ZURlc3RpbmF0aW9uUG9ydE1hdGNoaW5nIn0seyJuYW1l
        IjoiSFRUUFJvdXRlSG9zdFJld3JpdGUifSx7Im5hbWUiOiJIVFRQUm91dGVNZXRob2RNYXRjaGluZyJ9LHsibmFtZSI6IkhUVFBSb3V0ZU5hbWVk
        Um91dGVSdWxlIn0seyJuYW1lIjoiSFRUUFJvdXRlUGFyZW50UmVmUG9ydCJ9LHsibmFtZSI6IkhUVFBSb3V0ZVBhdGhSZWRpcmVjdCJ9LHsibmFt
        ZSI6IkhUVFBSb3V0ZVBhdGhSZXdyaXRlIn0seyJuYW1lIjoiSFRUUFJvdXRlUG9ydFJlZGlyZWN0In0seyJuYW1lIjoiSFRUUFJvdXRlUXVlcnlQ
        YXJhbU1hdGNoaW5nIn0seyJuYW1lIjoiSFRUUFJvdXRlUmVxdWVzdE1pcnJvciJ9LHsibmFtZSI6IkhUVFBSb3V0ZVJlcXVlc3RNdWx0aXBsZU1p
        cnJvcnMifSx7Im5hbWUiOiJIVFRQUm91dGVSZXF1ZXN0UGVyY2VudGFnZU1pcnJvciJ9LHsibmFtZSI6IkhUVFBSb3V0ZVJlcXVlc3RUaW1lb3V0
        In0seyJuYW1lIjoiSFRUUFJvdXRlUmVzcG9uc2VIZWFkZXJNb2RpZmljYXRpb24ifSx7Im5hbWUiOiJIVFRQUm91dGVSZXRyeSJ9LHsibmFtZSI6
        IkhUVFBSb3V0ZVJldHJ5QmFja2VuZFRpbWVvdXQifSx7Im5hbWUiOiJIVFRQUm91dGVSZXRyeUNvbm5lY3Rpb25FcnJvciJ9LHsibmFtZSI6IkhU
        VFBSb3V0ZVNjaGVtZVJlZGlyZWN0In0seyJuYW1lIjoiTGlzdGVuZXJTZXQifSx7Im5hbWUiOiJSZWZlcmVuY2VHcmFudCJ9LHsibmFtZSI6IlRD
        UFJvdXRlIn0seyJuYW1lIjoiVExTUm91dGUifSx7Im5hbWUiOiJUTFNSb3V0ZU1vZGVNaXhlZCJ9LHsibmFtZSI6IlRMU1JvdXRlTW9kZVRlcm1p
        bmF0ZSJ9LHsibmFtZSI6IlVEUFJvdXRlIn1dfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.eu.status.shop.HTTPRoute.default.app
      data: !!binary |-
        CAESCQivkvbMrDQQHxoVSFRUUFJvdXRlL2RlZmF1bHQvYXBwIgRzaG9wKpgDeyJmbGVldHMiOlsic2hvcCJdLCJzdGF0dXMiOnsicGFyZW50cyI6
        W3sicGFyZW50UmVmIjp7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6IndlYiJ9LCJj
        b250cm9sbGVyTmFtZSI6ImNoYW5jZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJz
        dGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1
        ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifV19XX0sInByb3hpZXMiOnsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVk
        IjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W119
    - subject: chancery.v1.eu.status.shop.Secret.default.managed
      data: !!binary |-
        CAESCQivkvbMrDQQHxoWU2VjcmV0L2RlZmF1bHQvbWFuYWdlZCIEc2hvcCqnAXsiY29udGVudCI6IjY3NDQ5ZDhkMDQ4ZDNiMjUxNTA0YTQ3NWNi
        MmNiZThmIiwiZmxlZXRzIjpbImV1LmRlZmF1bHQuYW5uZXgiLCJzaG9wIl0sInN0YXR1cyI6e30sInByb3hpZXMiOnsic3RhdGUiOiJBY2NlcHRl
        ZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W119
    - subject: chancery.v1.eu.status.eu_default_annex.BackendTLSPolicy.default.plain
      data: !!binary |-
        CAESCQivkvbMrDQQIBoeQmFja2VuZFRMU1BvbGljeS9kZWZhdWx0L3BsYWluIhBldS5kZWZhdWx0LmFubmV4KsADeyJmbGVldHMiOlsiZXUuZGVm
        YXVsdC5hbm5leCJdLCJzdGF0dXMiOnsiYW5jZXN0b3JzIjpbeyJhbmNlc3RvclJlZiI6eyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMu
        aW8iLCJraW5kIjoiR2F0ZXdheSIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJuYW1lIjoiYW5uZXgifSwiY29udHJvbGxlck5hbWUiOiJjaGFuY2Vy
        eS5kZXYvZ2F0ZXdheS1jb250cm9sbGVyIiwiY29uZGl0aW9ucyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6
        IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IlJlc29sdmVkUmVmcyIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJSZXNvbHZlZFJl
        ZnMiLCJtZXNzYWdlIjoiIn1dfV19LCJwcm94aWVzIjp7InN0YXRlIjoiQWNjZXB0ZWQiLCJhY2NlcHRlZCI6MSwiY29ubmVjdGVkIjoxfSwid2Fy
        bmluZ3MiOltdfQ==
    - subject: chancery.v1.eu.status.eu_default_annex.TrafficPolicy.default.guarded
      data: !!binary |-
        CAESCQivkvbMrDQQIBodVHJhZmZpY1BvbGljeS9kZWZhdWx0L2d1YXJkZWQiEGV1LmRlZmF1bHQuYW5uZXgqwAN7ImZsZWV0cyI6WyJldS5kZWZh
        dWx0LmFubmV4Il0sInN0YXR1cyI6eyJhbmNlc3RvcnMiOlt7ImFuY2VzdG9yUmVmIjp7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5p
        byIsImtpbmQiOiJHYXRld2F5IiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsIm5hbWUiOiJhbm5leCJ9LCJjb250cm9sbGVyTmFtZSI6ImNoYW5jZXJ5
        LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoi
        QWNjZXB0ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVm
        cyIsIm1lc3NhZ2UiOiIifV19XX0sInByb3hpZXMiOnsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJu
        aW5ncyI6W119
    - subject: chancery.v1.eu.status.eu_default_annex.EnvoyPatch.default.mark
      data: !!binary |-
        CAESCQivkvbMrDQQIBoXRW52b3lQYXRjaC9kZWZhdWx0L21hcmsiEGV1LmRlZmF1bHQuYW5uZXgqwAN7ImZsZWV0cyI6WyJldS5kZWZhdWx0LmFu
        bmV4Il0sInN0YXR1cyI6eyJhbmNlc3RvcnMiOlt7ImFuY2VzdG9yUmVmIjp7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtp
        bmQiOiJHYXRld2F5IiwibmFtZXNwYWNlIjoiZGVmYXVsdCIsIm5hbWUiOiJhbm5leCJ9LCJjb250cm9sbGVyTmFtZSI6ImNoYW5jZXJ5LmRldi9n
        YXRld2F5LWNvbnRyb2xsZXIiLCJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0
        ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1l
        c3NhZ2UiOiIifV19XX0sInByb3hpZXMiOnsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6
        W119
    - subject: chancery.v1.eu.status.eu_default_annex.Gateway.default.annex
      data: !!binary |-
        CAESCQivkvbMrDQQIBoVR2F0ZXdheS9kZWZhdWx0L2FubmV4IhBldS5kZWZhdWx0LmFubmV4KukReyJmbGVldHMiOlsiZXUuZGVmYXVsdC5hbm5l
        eCJdLCJzdGF0dXMiOnsiY29uZGl0aW9ucyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwi
        bWVzc2FnZSI6IiJ9LHsidHlwZSI6IlByb2dyYW1tZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiUHJvZ3JhbW1lZCIsIm1lc3NhZ2UiOiIi
        fSx7InR5cGUiOiJSZXNvbHZlZFJlZnMiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiUmVzb2x2ZWRSZWZzIiwibWVzc2FnZSI6IiJ9XSwibGlz
        dGVuZXJzIjpbeyJuYW1lIjoiaHR0cCIsInN1cHBvcnRlZEtpbmRzIjpbeyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5k
        IjoiSFRUUFJvdXRlIn0seyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoiR1JQQ1JvdXRlIn1dLCJhdHRhY2hlZFJv
        dXRlcyI6NCwiY29uZGl0aW9ucyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2Fn
        ZSI6IiJ9LHsidHlwZSI6IlByb2dyYW1tZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiUHJvZ3JhbW1lZCIsIm1lc3NhZ2UiOiIifSx7InR5
        cGUiOiJSZXNvbHZlZFJlZnMiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiUmVzb2x2ZWRSZWZzIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IkNv
        bmZsaWN0ZWQiLCJzdGF0dXMiOiJGYWxzZSIsInJlYXNvbiI6Ik5vQ29uZmxpY3RzIiwibWVzc2FnZSI6IiJ9XX0seyJuYW1lIjoidGNwIiwic3Vw
        cG9ydGVkS2luZHMiOlt7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJUQ1BSb3V0ZSJ9XSwiYXR0YWNoZWRSb3V0
        ZXMiOjEsImNvbmRpdGlvbnMiOlt7InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2Ui
        OiIifSx7InR5cGUiOiJQcm9ncmFtbWVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBl
        IjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJDb25m
        bGljdGVkIiwic3RhdHVzIjoiRmFsc2UiLCJyZWFzb24iOiJOb0NvbmZsaWN0cyIsIm1lc3NhZ2UiOiIifV19LHsibmFtZSI6InRscyIsInN1cHBv
        cnRlZEtpbmRzIjpbeyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoiVExTUm91dGUifV0sImF0dGFjaGVkUm91dGVz
        IjoxLCJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0ZWQiLCJtZXNzYWdlIjoi
        In0seyJ0eXBlIjoiUHJvZ3JhbW1lZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJQcm9ncmFtbWVkIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6
        IlJlc29sdmVkUmVmcyIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJSZXNvbHZlZFJlZnMiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiQ29uZmxp
        Y3RlZCIsInN0YXR1cyI6IkZhbHNlIiwicmVhc29uIjoiTm9Db25mbGljdHMiLCJtZXNzYWdlIjoiIn1dfSx7Im5hbWUiOiJ1ZHAiLCJzdXBwb3J0
        ZWRLaW5kcyI6W3siZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IlVEUFJvdXRlIn1dLCJhdHRhY2hlZFJvdXRlcyI6
        MSwiY29uZGl0aW9ucyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9
        LHsidHlwZSI6IlByb2dyYW1tZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiUHJvZ3JhbW1lZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJS
        ZXNvbHZlZFJlZnMiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiUmVzb2x2ZWRSZWZzIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IkNvbmZsaWN0
        ZWQiLCJzdGF0dXMiOiJGYWxzZSIsInJlYXNvbiI6Ik5vQ29uZmxpY3RzIiwibWVzc2FnZSI6IiJ9XX1dLCJhdHRhY2hlZExpc3RlbmVyU2V0cyI6
        MH0sIm5lZWRzIjp7InBvcnRzIjpbeyJwb3J0Ijo4MDkwLCJwcm90b2NvbCI6IlRDUCJ9LHsicG9ydCI6ODA5MSwicHJvdG9jb2wiOiJUQ1AifSx7
        InBvcnQiOjgwOTIsInByb3RvY29sIjoiVENQIn0seyJwb3J0Ijo4MDkzLCJwcm90b2NvbCI6IlVEUCJ9XSwic2V0dGluZ3MiOiJhbm5leCJ9LCJw
        cm94aWVzIjp7InN0YXRlIjoiQWNjZXB0ZWQiLCJhY2NlcHRlZCI6MSwiY29ubmVjdGVkIjoxfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.eu.status.eu_default_annex.HTTPRoute.default.verified
      data: !!binary |-
        CAESCQivkvbMrDQQIBoaSFRUUFJvdXRlL2RlZmF1bHQvdmVyaWZpZWQiEGV1LmRlZmF1bHQuYW5uZXgqpgN7ImZsZWV0cyI6WyJldS5kZWZhdWx0
        LmFubmV4Il0sInN0YXR1cyI6eyJwYXJlbnRzIjpbeyJwYXJlbnRSZWYiOnsiZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2lu
        ZCI6IkdhdGV3YXkiLCJuYW1lIjoiYW5uZXgifSwiY29udHJvbGxlck5hbWUiOiJjaGFuY2VyeS5kZXYvZ2F0ZXdheS1jb250cm9sbGVyIiwiY29u
        ZGl0aW9ucyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9LHsidHlw
        ZSI6IlJlc29sdmVkUmVmcyIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJSZXNvbHZlZFJlZnMiLCJtZXNzYWdlIjoiIn1dfV19LCJwcm94aWVz
        Ijp7InN0YXRlIjoiQWNjZXB0ZWQiLCJhY2NlcHRlZCI6MSwiY29ubmVjdGVkIjoxfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.eu.status.eu_default_annex.HTTPRoute.default.guarded
      data: !!binary |-
        CAESCQivkvbMrDQQIBoZSFRUUFJvdXRlL2RlZmF1bHQvZ3VhcmRlZCIQZXUuZGVmYXVsdC5hbm5leCqmA3siZmxlZXRzIjpbImV1LmRlZmF1bHQu
        YW5uZXgiXSwic3RhdHVzIjp7InBhcmVudHMiOlt7InBhcmVudFJlZiI6eyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5k
        IjoiR2F0ZXdheSIsIm5hbWUiOiJhbm5leCJ9LCJjb250cm9sbGVyTmFtZSI6ImNoYW5jZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJjb25k
        aXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBl
        IjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifV19XX0sInByb3hpZXMi
        Onsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W119
    - subject: chancery.v1.eu.status.eu_default_annex.GRPCRoute.default.grpc
      data: !!binary |-
        CAESCQivkvbMrDQQIBoWR1JQQ1JvdXRlL2RlZmF1bHQvZ3JwYyIQZXUuZGVmYXVsdC5hbm5leCqmA3siZmxlZXRzIjpbImV1LmRlZmF1bHQuYW5u
        ZXgiXSwic3RhdHVzIjp7InBhcmVudHMiOlt7InBhcmVudFJlZiI6eyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoi
        R2F0ZXdheSIsIm5hbWUiOiJhbm5leCJ9LCJjb250cm9sbGVyTmFtZSI6ImNoYW5jZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJjb25kaXRp
        b25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoi
        UmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifV19XX0sInByb3hpZXMiOnsi
        c3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W119
    - subject: chancery.v1.eu.status.eu_default_annex.TLSRoute.default.tls
      data: !!binary |-
        CAESCQivkvbMrDQQIBoUVExTUm91dGUvZGVmYXVsdC90bHMiEGV1LmRlZmF1bHQuYW5uZXgqpgN7ImZsZWV0cyI6WyJldS5kZWZhdWx0LmFubmV4
        Il0sInN0YXR1cyI6eyJwYXJlbnRzIjpbeyJwYXJlbnRSZWYiOnsiZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6Ikdh
        dGV3YXkiLCJuYW1lIjoiYW5uZXgifSwiY29udHJvbGxlck5hbWUiOiJjaGFuY2VyeS5kZXYvZ2F0ZXdheS1jb250cm9sbGVyIiwiY29uZGl0aW9u
        cyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IlJl
        c29sdmVkUmVmcyIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJSZXNvbHZlZFJlZnMiLCJtZXNzYWdlIjoiIn1dfV19LCJwcm94aWVzIjp7InN0
        YXRlIjoiQWNjZXB0ZWQiLCJhY2NlcHRlZCI6MSwiY29ubmVjdGVkIjoxfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.eu.status.eu_default_annex.TCPRoute.default.tcp
      data: !!binary |-
        CAESCQivkvbMrDQQIBoUVENQUm91dGUvZGVmYXVsdC90Y3AiEGV1LmRlZmF1bHQuYW5uZXgqpgN7ImZsZWV0cyI6WyJldS5kZWZhdWx0LmFubmV4
        Il0sInN0YXR1cyI6eyJwYXJlbnRzIjpbeyJwYXJlbnRSZWYiOnsiZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6Ikdh
        dGV3YXkiLCJuYW1lIjoiYW5uZXgifSwiY29udHJvbGxlck5hbWUiOiJjaGFuY2VyeS5kZXYvZ2F0ZXdheS1jb250cm9sbGVyIiwiY29uZGl0aW9u
        cyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IlJl
        c29sdmVkUmVmcyIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJSZXNvbHZlZFJlZnMiLCJtZXNzYWdlIjoiIn1dfV19LCJwcm94aWVzIjp7InN0
        YXRlIjoiQWNjZXB0ZWQiLCJhY2NlcHRlZCI6MSwiY29ubmVjdGVkIjoxfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.eu.status.eu_default_annex.UDPRoute.default.udp
      data: !!binary |-
        CAESCQivkvbMrDQQIBoUVURQUm91dGUvZGVmYXVsdC91ZHAiEGV1LmRlZmF1bHQuYW5uZXgqpgN7ImZsZWV0cyI6WyJldS5kZWZhdWx0LmFubmV4
        Il0sInN0YXR1cyI6eyJwYXJlbnRzIjpbeyJwYXJlbnRSZWYiOnsiZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6Ikdh
        dGV3YXkiLCJuYW1lIjoiYW5uZXgifSwiY29udHJvbGxlck5hbWUiOiJjaGFuY2VyeS5kZXYvZ2F0ZXdheS1jb250cm9sbGVyIiwiY29uZGl0aW9u
        cyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IlJl
        c29sdmVkUmVmcyIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJSZXNvbHZlZFJlZnMiLCJtZXNzYWdlIjoiIn1dfV19LCJwcm94aWVzIjp7InN0
        YXRlIjoiQWNjZXB0ZWQiLCJhY2NlcHRlZCI6MSwiY29ubmVjdGVkIjoxfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.eu.status.eu_default_annex.Secret.default.managed
      data: !!binary |-
        CAESCQivkvbMrDQQIBoWU2VjcmV0L2RlZmF1bHQvbWFuYWdlZCIQZXUuZGVmYXVsdC5hbm5leCqnAXsiY29udGVudCI6IjY3NDQ5ZDhkMDQ4ZDNi
        MjUxNTA0YTQ3NWNiMmNiZThmIiwiZmxlZXRzIjpbImV1LmRlZmF1bHQuYW5uZXgiLCJzaG9wIl0sInN0YXR1cyI6e30sInByb3hpZXMiOnsic3Rh
        dGUiOiJBY2NlcHRlZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W119
    - subject: chancery.v1.eu.status.eu_default_annex.HTTPRoute.default.pinned
      data: !!binary |-
        CAESCQivkvbMrDQQIBoYSFRUUFJvdXRlL2RlZmF1bHQvcGlubmVkIhBldS5kZWZhdWx0LmFubmV4KtgEeyJmbGVldHMiOlsiZXUuZGVmYXVsdC5h
        bm5leCJdLCJzdGF0dXMiOnsicGFyZW50cyI6W3sicGFyZW50UmVmIjp7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQi
        OiJHYXRld2F5IiwibmFtZSI6ImFubmV4In0sImNvbnRyb2xsZXJOYW1lIjoiY2hhbmNlcnkuZGV2L2dhdGV3YXktY29udHJvbGxlciIsImNvbmRp
        dGlvbnMiOlt7InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUi
        OiJSZXNvbHZlZFJlZnMiLCJzdGF0dXMiOiJGYWxzZSIsInJlYXNvbiI6IkJhY2tlbmROb3RGb3VuZCIsIm1lc3NhZ2UiOiJzcGVjLnJ1bGVzWzBd
        LmJhY2tlbmRSZWZzWzBdOiBTZXJ2aWNlIGRlZmF1bHQvZ29uZSBkb2VzIG5vdCBleGlzdDsgY3JlYXRlIGl0LCBvciBjb3JyZWN0IHRoZSBuYW1l
        In1dfV19LCJwcm94aWVzIjp7InN0YXRlIjoiUGVuZGluZyIsImFjY2VwdGVkIjowLCJjb25uZWN0ZWQiOjEsImhlbGQiOiJoZWxkIGJhY2ssIHNp
        bmNlIGl0IHdhcyByb2xsZWQgYmFjayBieSBmaXh0dXJlOyBydW4gY2hhbmNlcnkgcmVsZWFzZSJ9LCJ3YXJuaW5ncyI6W119
    - subject: chancery.v1.eu.status.shop.Secret.default.refused
      data: !!binary |-
        CAESCQivkvbMrDQQIRoWU2VjcmV0L2RlZmF1bHQvcmVmdXNlZCIEc2hvcCqsBXsiY29udGVudCI6IjE3NmJmYjYzMjI1OTc5YWI1MjZjZmM5OCIs
        ImZsZWV0cyI6WyJzaG9wIl0sInN0YXR1cyI6eyJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJGYWxzZSIsInJlYXNv
        biI6IkludmFsaWQiLCJtZXNzYWdlIjoiZGF0YVtcInRscy5rZXlcIl06IGRvZXMgbm90IG1hdGNoIGFueSBjZXJ0aWZpY2F0ZSBpbiB0bHMuY3J0
        OyB1cGRhdGUgdGhlIHR3byB0b2dldGhlciJ9XX0sInByb3hpZXMiOnsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQi
        OjF9LCJ3YXJuaW5ncyI6W3sicmVhc29uIjoiUmVmdXNlZCIsIm1lc3NhZ2UiOiJTZWNyZXQgZGVmYXVsdC9yZWZ1c2VkOiBkYXRhW1widGxzLmtl
        eVwiXTogZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRvZ2V0aGVyIn0seyJyZWFzb24i
        OiJDZXJ0aWZpY2F0ZVdhcm5pbmciLCJtZXNzYWdlIjoidGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBjYS5jcnQs
        IHNvIGFuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiBcIkNoYW5jZXJ5IGZpeHR1cmVcIiB0
        byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290In1dfQ==
    - subject: chancery.v1.eu.status.shop.Secret.default.deleted
      data: !!binary |-
        CAESCQivkvbMrDQQIhoWU2VjcmV0L2RlZmF1bHQvZGVsZXRlZCIEc2hvcCqGBnsiY29udGVudCI6IjFkYWY3MzZiMWI5MTBkOTkyNWQ1N2NkOSIs
        ImZsZWV0cyI6WyJzaG9wIl0sInN0YXR1cyI6eyJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJGYWxzZSIsInJlYXNv
        biI6IkludmFsaWQiLCJtZXNzYWdlIjoiaXQgd2FzIGRlbGV0ZWQsIGFuZCBpdHMgY2VydGlmaWNhdGUgaXMgd2l0aGRyYXduIGF0IDIwMjctMDEt
        MDFUMDE6MDE6MjkuMDk1WjsgY3JlYXRlIGl0IGFnYWluIGJlZm9yZSB0aGVuLCBvciBzdG9wIHJlZmVycmluZyB0byBpdCJ9XX0sInByb3hpZXMi
        Onsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W3sicmVhc29uIjoiUmVmdXNlZCIsIm1l
        c3NhZ2UiOiJTZWNyZXQgZGVmYXVsdC9kZWxldGVkOiBpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQg
        MjAyNy0wMS0wMVQwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0In0seyJy
        ZWFzb24iOiJDZXJ0aWZpY2F0ZVdhcm5pbmciLCJtZXNzYWdlIjoidGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBj
        YS5jcnQsIHNvIGFuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiBcIkNoYW5jZXJ5IGZpeHR1
        cmVcIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290In1dfQ==
    - subject: chancery.v1.eu.status.shop.Gateway.default.web
      data: !!binary |-
        CAESCQivkvbMrDQQIhoTR2F0ZXdheS9kZWZhdWx0L3dlYiIEc2hvcCrpGHsiZmxlZXRzIjpbInNob3AiXSwic3RhdHVzIjp7ImNvbmRpdGlvbnMi
        Olt7InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJQcm9n
        cmFtbWVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwi
        c3RhdHVzIjoiRmFsc2UiLCJyZWFzb24iOiJMaXN0ZW5lcnNOb3RSZXNvbHZlZCIsIm1lc3NhZ2UiOiJzcGVjLmxpc3RlbmVyc1swXS50bHMuY2Vy
        dGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRh
        dGFbXCJ0bHMua2V5XCJdOiBkb2VzIG5vdCBtYXRjaCBhbnkgY2VydGlmaWNhdGUgaW4gdGxzLmNydDsgdXBkYXRlIHRoZSB0d28gdG9nZXRoZXIu
        IHNwZWMubGlzdGVuZXJzWzFdLnRscy5jZXJ0aWZpY2F0ZVJlZnNbMF06IFNlY3JldCBkZWZhdWx0L2RlbGV0ZWQgaXMgc2VydmVkIGZyb20gaXRz
        IGxhc3QgZ29vZCBjZXJ0aWZpY2F0ZTogaXQgd2FzIGRlbGV0ZWQsIGFuZCBpdHMgY2VydGlmaWNhdGUgaXMgd2l0aGRyYXduIGF0IDIwMjctMDEt
        MDFUMDE6MDE6MjkuMDk1WjsgY3JlYXRlIGl0IGFnYWluIGJlZm9yZSB0aGVuLCBvciBzdG9wIHJlZmVycmluZyB0byBpdCJ9XSwibGlzdGVuZXJz
        IjpbeyJuYW1lIjoicmVmdXNlZCIsInN1cHBvcnRlZEtpbmRzIjpbeyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoi
        SFRUUFJvdXRlIn0seyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoiR1JQQ1JvdXRlIn1dLCJhdHRhY2hlZFJvdXRl
        cyI6MSwiY29uZGl0aW9ucyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6
        IiJ9LHsidHlwZSI6IlByb2dyYW1tZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiUHJvZ3JhbW1lZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUi
        OiJSZXNvbHZlZFJlZnMiLCJzdGF0dXMiOiJGYWxzZSIsInJlYXNvbiI6IkludmFsaWRDZXJ0aWZpY2F0ZVJlZiIsIm1lc3NhZ2UiOiJzcGVjLmxp
        c3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdv
        b2QgY2VydGlmaWNhdGU6IGRhdGFbXCJ0bHMua2V5XCJdOiBkb2VzIG5vdCBtYXRjaCBhbnkgY2VydGlmaWNhdGUgaW4gdGxzLmNydDsgdXBkYXRl
        IHRoZSB0d28gdG9nZXRoZXIifSx7InR5cGUiOiJDb25mbGljdGVkIiwic3RhdHVzIjoiRmFsc2UiLCJyZWFzb24iOiJOb0NvbmZsaWN0cyIsIm1l
        c3NhZ2UiOiIifV19LHsibmFtZSI6ImRlbGV0ZWQiLCJzdXBwb3J0ZWRLaW5kcyI6W3siZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlv
        Iiwia2luZCI6IkhUVFBSb3V0ZSJ9LHsiZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdSUENSb3V0ZSJ9XSwiYXR0
        YWNoZWRSb3V0ZXMiOjEsImNvbmRpdGlvbnMiOlt7InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIs
        Im1lc3NhZ2UiOiIifSx7InR5cGUiOiJQcm9ncmFtbWVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoi
        In0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiRmFsc2UiLCJyZWFzb24iOiJJbnZhbGlkQ2VydGlmaWNhdGVSZWYiLCJtZXNzYWdl
        Ijoic3BlYy5saXN0ZW5lcnNbMV0udGxzLmNlcnRpZmljYXRlUmVmc1swXTogU2VjcmV0IGRlZmF1bHQvZGVsZXRlZCBpcyBzZXJ2ZWQgZnJvbSBp
        dHMgbGFzdCBnb29kIGNlcnRpZmljYXRlOiBpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0w
        MS0wMVQwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0In0seyJ0eXBlIjoi
        Q29uZmxpY3RlZCIsInN0YXR1cyI6IkZhbHNlIiwicmVhc29uIjoiTm9Db25mbGljdHMiLCJtZXNzYWdlIjoiIn1dfSx7Im5hbWUiOiJtYW5hZ2Vk
        Iiwic3VwcG9ydGVkS2luZHMiOlt7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJIVFRQUm91dGUifSx7Imdyb3Vw
        IjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHUlBDUm91dGUifV0sImF0dGFjaGVkUm91dGVzIjoxLCJjb25kaXRpb25zIjpb
        eyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUHJvZ3Jh
        bW1lZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJQcm9ncmFtbWVkIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IlJlc29sdmVkUmVmcyIsInN0
        YXR1cyI6IlRydWUiLCJyZWFzb24iOiJSZXNvbHZlZFJlZnMiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiQ29uZmxpY3RlZCIsInN0YXR1cyI6IkZh
        bHNlIiwicmVhc29uIjoiTm9Db25mbGljdHMiLCJtZXNzYWdlIjoiIn1dfV0sImF0dGFjaGVkTGlzdGVuZXJTZXRzIjowfSwibmVlZHMiOnsicG9y
        dHMiOlt7InBvcnQiOjg0NDMsInByb3RvY29sIjoiVENQIn0seyJwb3J0Ijo4NDQzLCJwcm90b2NvbCI6IlRDUCJ9LHsicG9ydCI6ODQ0MywicHJv
        dG9jb2wiOiJUQ1AifV0sInNldHRpbmdzIjoic2hvcCJ9LCJwcm94aWVzIjp7InN0YXRlIjoiQWNjZXB0ZWQiLCJhY2NlcHRlZCI6MSwiY29ubmVj
        dGVkIjoxfSwid2FybmluZ3MiOlt7InJlYXNvbiI6IlNlY3JldFJlZnVzZWQiLCJtZXNzYWdlIjoiU2VjcmV0IGRlZmF1bHQvcmVmdXNlZDogZGF0
        YVtcInRscy5rZXlcIl06IGRvZXMgbm90IG1hdGNoIGFueSBjZXJ0aWZpY2F0ZSBpbiB0bHMuY3J0OyB1cGRhdGUgdGhlIHR3byB0b2dldGhlciJ9
        LHsicmVhc29uIjoiU2VjcmV0UmVmdXNlZCIsIm1lc3NhZ2UiOiJTZWNyZXQgZGVmYXVsdC9kZWxldGVkOiBpdCB3YXMgZGVsZXRlZCwgYW5kIGl0
        cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNy0wMS0wMVQwMTowMToyOS4wOTVaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4s
        IG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0In1dfQ==
- config:
    name: chancery-v1-status_us
    subjects:
      - chancery.v1.us.status.>
    storage: file
    max_msgs_per_subject: 1
    max_consumers: 256
  messages:
    - subject: chancery.v1.us.status._.GatewayClass._.chancery
      data: !!binary |-
        CAESCQififbMrDQQBxoWR2F0ZXdheUNsYXNzLy9jaGFuY2VyeSq+DnsiZmxlZXRzIjpbXSwic3RhdHVzIjp7ImNvbmRpdGlvbnMiOlt7InR5cGUi
        OiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifV0sInN1cHBvcnRlZEZlYXR1cmVzIjpb
        eyJuYW1lIjoiQmFja2VuZFRMU1BvbGljeSJ9LHsibmFtZSI6IkJhY2tlbmRUTFNQb2xpY3lTQU5WYWxpZGF0aW9uIn0seyJuYW1lIjoiR1JQQ1Jv
        dXRlIn0seyJuYW1lIjoiR1JQQ1JvdXRlTmFtZWRSb3V0ZVJ1bGUifSx7Im5hbWUiOiJHYXRld2F5In0seyJuYW1lIjoiR2F0ZXdheUFkZHJlc3NF
        bXB0eSJ9LHsibmFtZSI6IkdhdGV3YXlCYWNrZW5kQ2xpZW50Q2VydGlmaWNhdGUifSx7Im5hbWUiOiJHYXRld2F5RnJvbnRlbmRDbGllbnRDZXJ0
        aWZpY2F0ZVZhbGlkYXRpb24ifSx7Im5hbWUiOiJHYXRld2F5RnJvbnRlbmRDbGllbnRDZXJ0aWZpY2F0ZVZhbGlkYXRpb25JbnNlY3VyZUZhbGxi
        YWNrIn0seyJuYW1lIjoiR2F0ZXdheUhUVFBMaXN0ZW5lcklzb2xhdGlvbiJ9LHsibmFtZSI6IkdhdGV3YXlIVFRQU0xpc3RlbmVyRGV0ZWN0TWlz
        ZGlyZWN0ZWRSZXF1ZXN0cyJ9LHsibmFtZSI6IkdhdGV3YXlJbmZyYXN0cnVjdHVyZSJ9LHsibmFtZSI6IkdhdGV3YXlQb3J0ODA4MCJ9LHsibmFt
        ZSI6IkdhdGV3YXlTdGF0aWNBZGRyZXNzZXMifSx7Im5hbWUiOiJIVFRQUm91dGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDNSZWRpcmVjdFN0YXR1
        c0NvZGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDdSZWRpcmVjdFN0YXR1c0NvZGUifSx7Im5hbWUiOiJIVFRQUm91dGUzMDhSZWRpcmVjdFN0YXR1
        c0NvZGUifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUHJvdG9jb2xIMkMifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUHJvdG9jb2xXZWJT
        b2NrZXQifSx7Im5hbWUiOiJIVFRQUm91dGVCYWNrZW5kUmVxdWVzdEhlYWRlck1vZGlmaWNhdGlvbiJ9LHsibmFtZSI6IkhUVFBSb3V0ZUJhY2tl
        bmRUaW1lb3V0In0seyJuYW1lIjoiSFRUUFJvdXRlQ09SUyJ9LHsibmFtZSI6IkhUVFBSb3V0ZURlc3RpbmF0aW9uUG9ydE1hdGNoaW5nIn0seyJu
        YW1lIjoiSFRUUFJvdXRlSG9zdFJld3JpdGUifSx7Im5hbWUiOiJIVFRQUm91dGVNZXRob2RNYXRjaGluZyJ9LHsibmFtZSI6IkhUVFBSb3V0ZU5h
        bWVkUm91dGVSdWxlIn0seyJuYW1lIjoiSFRUUFJvdXRlUGFyZW50UmVmUG9ydCJ9LHsibmFtZSI6IkhUVFBSb3V0ZVBhdGhSZWRpcmVjdCJ9LHsi
        bmFtZSI6IkhUVFBSb3V0ZVBhdGhSZXdyaXRlIn0seyJuYW1lIjoiSFRUUFJvdXRlUG9ydFJlZGlyZWN0In0seyJuYW1lIjoiSFRUUFJvdXRlUXVl
        cnlQYXJhbU1hdGNoaW5nIn0seyJuYW1lIjoiSFRUUFJvdXRlUmVxdWVzdE1pcnJvciJ9LHsibmFtZSI6IkhUVFBSb3V0ZVJlcXVlc3RNdWx0aXBs
        ZU1pcnJvcnMifSx7Im5hbWUiOiJIVFRQUm91dGVSZXF1ZXN0UGVyY2VudGFnZU1pcnJvciJ9LHsibmFtZSI6IkhUVFBSb3V0ZVJlcXVlc3RUaW1l
        b3V0In0seyJuYW1lIjoiSFRUUFJvdXRlUmVzcG9uc2VIZWFkZXJNb2RpZmljYXRpb24ifSx7Im5hbWUiOiJIVFRQUm91dGVSZXRyeSJ9LHsibmFt
        ZSI6IkhUVFBSb3V0ZVJldHJ5QmFja2VuZFRpbWVvdXQifSx7Im5hbWUiOiJIVFRQUm91dGVSZXRyeUNvbm5lY3Rpb25FcnJvciJ9LHsibmFtZSI6
        IkhUVFBSb3V0ZVNjaGVtZVJlZGlyZWN0In0seyJuYW1lIjoiTGlzdGVuZXJTZXQifSx7Im5hbWUiOiJSZWZlcmVuY2VHcmFudCJ9LHsibmFtZSI6
        IlRDUFJvdXRlIn0seyJuYW1lIjoiVExTUm91dGUifSx7Im5hbWUiOiJUTFNSb3V0ZU1vZGVNaXhlZCJ9LHsibmFtZSI6IlRMU1JvdXRlTW9kZVRl
        cm1pbmF0ZSJ9LHsibmFtZSI6IlVEUFJvdXRlIn1dfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.us.status.shop.Gateway.default.web
      data: !!binary |-
        CAESCQififbMrDQQBxoTR2F0ZXdheS9kZWZhdWx0L3dlYiIEc2hvcCqZB3siZmxlZXRzIjpbInNob3AiXSwic3RhdHVzIjp7ImNvbmRpdGlvbnMi
        Olt7InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJQcm9n
        cmFtbWVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwi
        c3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifV0sImxpc3RlbmVycyI6W3sibmFtZSI6Imh0dHAiLCJz
        dXBwb3J0ZWRLaW5kcyI6W3siZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkhUVFBSb3V0ZSJ9LHsiZ3JvdXAiOiJn
        YXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdSUENSb3V0ZSJ9XSwiYXR0YWNoZWRSb3V0ZXMiOjEsImNvbmRpdGlvbnMiOlt7InR5
        cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJQcm9ncmFtbWVk
        Iiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVz
        IjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJDb25mbGljdGVkIiwic3RhdHVzIjoiRmFsc2Ui
        LCJyZWFzb24iOiJOb0NvbmZsaWN0cyIsIm1lc3NhZ2UiOiIifV19XSwiYXR0YWNoZWRMaXN0ZW5lclNldHMiOjB9LCJuZWVkcyI6eyJwb3J0cyI6
        W3sicG9ydCI6ODA4MCwicHJvdG9jb2wiOiJUQ1AifV0sInNldHRpbmdzIjoic2hvcCJ9LCJwcm94aWVzIjp7InN0YXRlIjoiQWNjZXB0ZWQiLCJh
        Y2NlcHRlZCI6MSwiY29ubmVjdGVkIjoxfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.us.status.shop.HTTPRoute.default.app
      data: !!binary |-
        CAESCQififbMrDQQBxoVSFRUUFJvdXRlL2RlZmF1bHQvYXBwIgRzaG9wKpgDeyJmbGVldHMiOlsic2hvcCJdLCJzdGF0dXMiOnsicGFyZW50cyI6
        W3sicGFyZW50UmVmIjp7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6IndlYiJ9LCJj
        b250cm9sbGVyTmFtZSI6ImNoYW5jZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJz
        dGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1
        ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifV19XX0sInByb3hpZXMiOnsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVk
        IjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W119
- config:
    name: chancery-v1_eu
    subjects:
      - chancery.v1.eu.object.>
      - chancery.v1.eu.heartbeat.*
    storage: file
    max_msgs_per_subject: 1
    max_consumers: 256
  messages:
    - subject: chancery.v1.eu.object.directory.Secret.default.users
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQAxoUU2VjcmV0L2RlZmF1bHQvdXNlcnMiEDkyNDc4MDVjZGVjN2E3N2Qq+wR7Im9iamVjdCI6eyJraW5kIjoiQ3JlZGVudGlh
        bHMiLCJtZXRhZGF0YSI6eyJuYW1lIjoidXNlcnMiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sImVudHJpZXMiOnsiYXV0aCI6eyJmaW5nZXJwcmlu
        dCI6ImE3Nzk5ZWRiNDkyNzhiMWMiLCJzaXplIjoyNTYsImtleUlkIjoic2xOVTh5dTlQOWdUc1Vza2owT2RHbjRyZDRScWp3T01VazBackV0RE91
        NCIsImp3ZSI6ImV5SmhiR2NpT2lKRlEwUklMVVZUSWl3aVpXNWpJam9pUVRJMU5rZERUU0lzSW10cFpDSTZJbk5zVGxVNGVYVTVVRGxuVkhOVmMy
        dHFNRTlrUjI0MGNtUTBVbkZxZDA5TlZXc3dXbkpGZEVSUGRUUWlMQ0ptYjNKdFlYUWlPakVzSW1Oc2RYTjBaWElpT2lKbGRTSXNJbTVoYldWemNH
        RmpaU0k2SW1SbFptRjFiSFFpTENKdVlXMWxJam9pZFhObGNuTWlMQ0psYm5SeWVTSTZJbUYxZEdnaUxDSmxjR3NpT25zaWVDSTZJbTA1TkdWQ1ow
        MVZhbVZQTFRSelEwTTNXa1JEUm01WVJXZFFOMnhxWWw5NmNYZHVla1V0TTNBMFIzTWlMQ0pqY25ZaU9pSllNalUxTVRraUxDSnJkSGtpT2lKUFMx
        QWlmWDAuLmdCaFVLblk1aEJUN3FlWnkuaWxVaENTcmQ0Tm9xSXV4cUxjclhEenU4NXlMb1RvYTA2MURQVlQ0MTZtSkt0cDF3MTNZLkwzYjV6UTU5
        MV9ZVlE5VXBkU2lfelEifX19fTABOdx3PtiZLHpCQSQ/ldiZLHpCSgphbm5leC55YW1s
    - subject: chancery.v1.eu.object.directory.ConfigMap.default.backends
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQBBoaQ29uZmlnTWFwL2RlZmF1bHQvYmFja2VuZHMiEGIyYTlkMGQ1MDc1MmExNTUqhgV7Im9iamVjdCI6eyJraW5kIjoiQ29u
        ZmlnTWFwIiwibWV0YWRhdGEiOnsibmFtZSI6ImJhY2tlbmRzIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9LCJjZXJ0aWZpY2F0ZXMiOlsiLS0tLS1C
        RUdJTiBDRVJUSUZJQ0FURS0tLS0tXG5NSUlCVWpDQithQURBZ0VDQWd3WGpXVDg0WHl2VmdKTXpwc3dDZ1lJS29aSXpqMEVBd0l3R3pFWk1CY0dB
        MVVFXG5BeE1RUTJoaGJtTmxjbmtnZEdWemRDQkRRVEFlRncweE56QXhNREl3TVRBeE1EUmFGdzB6TmpFeU1qZ3dNVEF4XG5NRFJhTUJzeEdUQVhC
        Z05WQkFNVEVFTm9ZVzVqWlhKNUlIUmxjM1FnUTBFd1dUQVRCZ2NxaGtqT1BRSUJCZ2dxXG5oa2pPUFFNQkJ3TkNBQVQvQ2tyTVUzTWhrT3NBenI5
        ZWVPSUZGTEtueGhhRjN4eFB5Szh2b2t6bUV0WkNoTFU3XG44Nm1iWmFudEI1Sm9yVHg5SldibmRWTTdndUMxRlhjNmN4TXpveU13SVRBUEJnTlZI
        Uk1CQWY4RUJUQURBUUgvXG5NQTRHQTFVZER3RUIvd1FFQXdJQ0JEQUtCZ2dxaGtqT1BRUURBZ05JQURCRkFpRUFpNHNyckZLNXpMTUlnWDNoXG5X
        SVJuSXE0WFdOcEVOeTNVbllXdGhhZGFIRjRDSUZwNE1aZXBFdFdlWVlQY2F6N1VPbHZsWnpMWWoxb2JXbjUrXG41TU9IWXN4SlxuLS0tLS1FTkQg
        Q0VSVElGSUNBVEUtLS0tLVxuIl0sIndhcm5pbmdzIjpbXX19MAE53Hc+2JksekJBDUKV2JksekJKCmFubmV4LnlhbWw=
    - subject: chancery.v1.eu.object.directory.EndpointSlice.default.app
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQBRoZRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIQMGFhMTdjMTQzMjFlZTBhZCqVAnsib2JqZWN0Ijp7ImtpbmQiOiJFbmRw
        b2ludFNsaWNlIiwibWV0YWRhdGEiOnsibmFtZSI6ImFwcCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJsYWJlbHMiOnsia3ViZXJuZXRlcy5pby9z
        ZXJ2aWNlLW5hbWUiOiJhcHAifX0sImFkZHJlc3NUeXBlIjoiSVB2NCIsInBvcnRzIjpbeyJuYW1lIjoiaHR0cCIsInBvcnQiOjE5MDAxLCJwcm90
        b2NvbCI6IlRDUCJ9XSwiZW5kcG9pbnRzIjpbeyJhZGRyZXNzZXMiOlsiMTAuMjEzLjAuMyJdLCJjb25kaXRpb25zIjp7InJlYWR5Ijp0cnVlfX1d
        fX0wATncdz7YmSx6QkF0RZXYmSx6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.eu.object.directory.EndpointSlice.default.plain
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQBhobRW5kcG9pbnRTbGljZS9kZWZhdWx0L3BsYWluIhAzYTc5YzA0NjhhNWE2ZDRiKpkCeyJvYmplY3QiOnsia2luZCI6IkVu
        ZHBvaW50U2xpY2UiLCJtZXRhZGF0YSI6eyJuYW1lIjoicGxhaW4iLCJuYW1lc3BhY2UiOiJkZWZhdWx0IiwibGFiZWxzIjp7Imt1YmVybmV0ZXMu
        aW8vc2VydmljZS1uYW1lIjoicGxhaW4ifX0sImFkZHJlc3NUeXBlIjoiSVB2NCIsInBvcnRzIjpbeyJuYW1lIjoiaHR0cCIsInBvcnQiOjE5MDAx
        LCJwcm90b2NvbCI6IlRDUCJ9XSwiZW5kcG9pbnRzIjpbeyJhZGRyZXNzZXMiOlsiMTAuMjEzLjAuMyJdLCJjb25kaXRpb25zIjp7InJlYWR5Ijp0
        cnVlfX1dfX0wATncdz7YmSx6QkEgSJXYmSx6QkoKYW5uZXgueWFtbA==
    - subject: chancery.v1.eu.object.directory.EndpointSlice.default.datagrams
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQBxofRW5kcG9pbnRTbGljZS9kZWZhdWx0L2RhdGFncmFtcyIQNTNlZWI5MGRmY2UxOWE5YiqhAnsib2JqZWN0Ijp7ImtpbmQi
        OiJFbmRwb2ludFNsaWNlIiwibWV0YWRhdGEiOnsibmFtZSI6ImRhdGFncmFtcyIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJsYWJlbHMiOnsia3Vi
        ZXJuZXRlcy5pby9zZXJ2aWNlLW5hbWUiOiJkYXRhZ3JhbXMifX0sImFkZHJlc3NUeXBlIjoiSVB2NCIsInBvcnRzIjpbeyJuYW1lIjoiaHR0cCIs
        InBvcnQiOjE5MDAxLCJwcm90b2NvbCI6IlVEUCJ9XSwiZW5kcG9pbnRzIjpbeyJhZGRyZXNzZXMiOlsiMTAuMjEzLjAuMyJdLCJjb25kaXRpb25z
        Ijp7InJlYWR5Ijp0cnVlfX1dfX0wATncdz7YmSx6QkExSZXYmSx6QkoKYW5uZXgueWFtbA==
    - subject: chancery.v1.eu.object.directory.Service.default.app
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQCBoTU2VydmljZS9kZWZhdWx0L2FwcCIQYjEyNTQwNTgwZWI4NzNmMSqeAXsib2JqZWN0Ijp7ImtpbmQiOiJTZXJ2aWNlIiwi
        bWV0YWRhdGEiOnsibmFtZSI6ImFwcCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJ0eXBlIjoiQ2x1c3RlcklQIiwicG9ydHMiOlt7
        Im5hbWUiOiJodHRwIiwicG9ydCI6ODAsInByb3RvY29sIjoiVENQIn1dfX19MAE53Hc+2JksekJB0kqV2JksekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.eu.object.directory.Service.default.plain
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQCRoVU2VydmljZS9kZWZhdWx0L3BsYWluIhBiMGZmNzAwZTM3ZWE3ZDkzKqABeyJvYmplY3QiOnsia2luZCI6IlNlcnZpY2Ui
        LCJtZXRhZGF0YSI6eyJuYW1lIjoicGxhaW4iLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsidHlwZSI6IkNsdXN0ZXJJUCIsInBvcnRz
        IjpbeyJuYW1lIjoiaHR0cCIsInBvcnQiOjgwLCJwcm90b2NvbCI6IlRDUCJ9XX19fTABOdx3PtiZLHpCQTZMldiZLHpCSgphbm5leC55YW1s
    - subject: chancery.v1.eu.object.directory.Service.default.datagrams
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQChoZU2VydmljZS9kZWZhdWx0L2RhdGFncmFtcyIQZjNiMzUyYWIxNzhkOWM4NyqkAXsib2JqZWN0Ijp7ImtpbmQiOiJTZXJ2
        aWNlIiwibWV0YWRhdGEiOnsibmFtZSI6ImRhdGFncmFtcyIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJ0eXBlIjoiQ2x1c3RlcklQ
        IiwicG9ydHMiOlt7Im5hbWUiOiJodHRwIiwicG9ydCI6ODAsInByb3RvY29sIjoiVURQIn1dfX19MAE53Hc+2JksekJBF06V2JksekJKCmFubmV4
        LnlhbWw=
    - subject: chancery.v1.eu.object.directory.ServiceExport.default.app
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQCxoZU2VydmljZUV4cG9ydC9kZWZhdWx0L2FwcCIQODY0NDI2NzY5NmMxYzgyYSpTeyJvYmplY3QiOnsia2luZCI6IlNlcnZp
        Y2VFeHBvcnQiLCJtZXRhZGF0YSI6eyJuYW1lIjoiYXBwIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9fX0wATncdz7YmSx6QkHtUJXYmSx6QkoJc2l0
        ZS55YW1s
    - subject: chancery.v1.eu.object.directory.BackendTLSPolicy.default.plain
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQDBoeQmFja2VuZFRMU1BvbGljeS9kZWZhdWx0L3BsYWluIhAzZjgyNTE0ZGViM2Q3YTg4KqECeyJvYmplY3QiOnsia2luZCI6
        IkJhY2tlbmRUTFNQb2xpY3kiLCJtZXRhZGF0YSI6eyJuYW1lIjoicGxhaW4iLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsidGFyZ2V0
        UmVmcyI6W3siZ3JvdXAiOiIiLCJraW5kIjoiU2VydmljZSIsIm5hbWUiOiJwbGFpbiJ9XSwidmFsaWRhdGlvbiI6eyJob3N0bmFtZSI6InBsYWlu
        LnRlc3QiLCJjYUNlcnRpZmljYXRlUmVmcyI6W3siZ3JvdXAiOiIiLCJraW5kIjoiQ29uZmlnTWFwIiwibmFtZSI6ImJhY2tlbmRzIn1dLCJzdWJq
        ZWN0QWx0TmFtZXMiOltdfX19fTABOdx3PtiZLHpCQZhTldiZLHpCSgphbm5leC55YW1s
    - subject: chancery.v1.eu.object.directory.Fleet._.shop
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQDRoLRmxlZXQvL3Nob3AiEDQzYjU4MGVlNWVlZWIxZjAqX3sib2JqZWN0Ijp7ImtpbmQiOiJGbGVldCIsIm1ldGFkYXRhIjp7
        Im5hbWUiOiJzaG9wIiwibmFtZXNwYWNlIjoiIn0sInNwZWMiOnsibWVyZ2UiOiJHbG9iYWwifX19MAE53Hc+2JksekJBQlaV2JksekJKCXNpdGUu
        eWFtbA==
    - subject: chancery.v1.eu.object.directory.Fleet._.annex
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQDhoMRmxlZXQvL2FubmV4IhBlNDg1NzRhODYxZGU2MjY0KroBeyJvYmplY3QiOnsia2luZCI6IkZsZWV0IiwibWV0YWRhdGEi
        OnsibmFtZSI6ImFubmV4IiwibmFtZXNwYWNlIjoiIn0sInNwZWMiOnsibWVyZ2UiOiJOb25lIiwiZW52b3lQYXRjaGVzIjpbeyJuYW1lc3BhY2Ui
        OiJkZWZhdWx0In1dLCJyb3V0ZVRhYmxlcyI6Ikhhc2hlZCIsIm1heFJlbW92ZWRIb3N0c1BlcmNlbnQiOjUwfX19MAE53Hc+2JksekJB2FeV2Jks
        ekJKCmFubmV4LnlhbWw=
    - subject: chancery.v1.eu.object.directory.GatewayClass._.chancery
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQDxoWR2F0ZXdheUNsYXNzLy9jaGFuY2VyeSIQZTZiOGFiNmQ2MGRjNmRhOSrSAXsib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5
        Q2xhc3MiLCJtZXRhZGF0YSI6eyJuYW1lIjoiY2hhbmNlcnkiLCJuYW1lc3BhY2UiOiIifSwic3BlYyI6eyJjb250cm9sbGVyTmFtZSI6ImNoYW5j
        ZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJwYXJhbWV0ZXJzUmVmIjp7Imdyb3VwIjoiY2hhbmNlcnkuZGV2Iiwia2luZCI6IkZsZWV0Iiwi
        bmFtZSI6InNob3AifX19fTABOdx3PtiZLHpCQb5YldiZLHpCSglzaXRlLnlhbWw=
    - subject: chancery.v1.eu.object.directory.GatewayClass._.annex
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQEBoTR2F0ZXdheUNsYXNzLy9hbm5leCIQOGNlM2QwZjY1Mzk1OWY0YirQAXsib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5Q2xh
        c3MiLCJtZXRhZGF0YSI6eyJuYW1lIjoiYW5uZXgiLCJuYW1lc3BhY2UiOiIifSwic3BlYyI6eyJjb250cm9sbGVyTmFtZSI6ImNoYW5jZXJ5LmRl
        di9nYXRld2F5LWNvbnRyb2xsZXIiLCJwYXJhbWV0ZXJzUmVmIjp7Imdyb3VwIjoiY2hhbmNlcnkuZGV2Iiwia2luZCI6IkZsZWV0IiwibmFtZSI6
        ImFubmV4In19fX0wATncdz7YmSx6QkE8WpXYmSx6QkoKYW5uZXgueWFtbA==
    - subject: chancery.v1.eu.object.directory.TrafficPolicy.default.guarded
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQERodVHJhZmZpY1BvbGljeS9kZWZhdWx0L2d1YXJkZWQiEDhiYWRjNTZhODI4ZTNjYWIq5AF7Im9iamVjdCI6eyJraW5kIjoi
        VHJhZmZpY1BvbGljeSIsIm1ldGFkYXRhIjp7Im5hbWUiOiJndWFyZGVkIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9LCJzcGVjIjp7InRhcmdldFJl
        ZnMiOlt7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJIVFRQUm91dGUiLCJuYW1lIjoiZ3VhcmRlZCJ9XSwiYmFz
        aWNBdXRoIjp7InNlY3JldFJlZiI6eyJuYW1lIjoidXNlcnMifX19fX0wATncdz7YmSx6QkFLW5XYmSx6QkoKYW5uZXgueWFtbA==
    - subject: chancery.v1.eu.object.directory.EnvoyPatch.default.mark
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQEhoXRW52b3lQYXRjaC9kZWZhdWx0L21hcmsiEDU4ODUxMmEwZWJjYTM2NmMqzgJ7Im9iamVjdCI6eyJraW5kIjoiRW52b3lQ
        YXRjaCIsIm1ldGFkYXRhIjp7Im5hbWUiOiJtYXJrIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9LCJzcGVjIjp7InRhcmdldFJlZnMiOlt7Imdyb3Vw
        IjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6ImFubmV4In1dLCJwYXRjaGVzIjpbeyJ0eXBlIjoi
        Um91dGVDb25maWd1cmF0aW9uIiwib3BlcmF0aW9ucyI6W3sib3AiOiJhZGQiLCJwYXRoIjoiL3Jlc3BvbnNlX2hlYWRlcnNfdG9fYWRkIiwidmFs
        dWUiOlt7ImhlYWRlciI6eyJrZXkiOiJ4LXBhdGNoZWQiLCJ2YWx1ZSI6InllcyJ9fV19XX1dfX19MAE53Hc+2JksekJB+1uV2JksekJKCmFubmV4
        LnlhbWw=
    - subject: chancery.v1.eu.object.directory.Gateway.default.web
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQExoTR2F0ZXdheS9kZWZhdWx0L3dlYiIQNDI4ZjYwNWExZWVlY2M5Yyr0Bnsib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5Iiwi
        bWV0YWRhdGEiOnsibmFtZSI6IndlYiIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJnYXRld2F5Q2xhc3NOYW1lIjoiY2hhbmNlcnki
        LCJsaXN0ZW5lcnMiOlt7Im5hbWUiOiJyZWZ1c2VkIiwicG9ydCI6ODQ0MywicHJvdG9jb2wiOiJIVFRQUyIsImhvc3RuYW1lIjoicmVmdXNlZC5l
        eGFtcGxlLnRlc3QiLCJ0bHMiOnsibW9kZSI6IlRlcm1pbmF0ZSIsImNlcnRpZmljYXRlUmVmcyI6W3siZ3JvdXAiOiIiLCJraW5kIjoiU2VjcmV0
        IiwibmFtZSI6InJlZnVzZWQifV19LCJhbGxvd2VkUm91dGVzIjp7Im5hbWVzcGFjZXMiOnsiZnJvbSI6IlNhbWUifSwia2luZHMiOltdfX0seyJu
        YW1lIjoiZGVsZXRlZCIsInBvcnQiOjg0NDMsInByb3RvY29sIjoiSFRUUFMiLCJob3N0bmFtZSI6ImRlbGV0ZWQuZXhhbXBsZS50ZXN0IiwidGxz
        Ijp7Im1vZGUiOiJUZXJtaW5hdGUiLCJjZXJ0aWZpY2F0ZVJlZnMiOlt7Imdyb3VwIjoiIiwia2luZCI6IlNlY3JldCIsIm5hbWUiOiJkZWxldGVk
        In1dfSwiYWxsb3dlZFJvdXRlcyI6eyJuYW1lc3BhY2VzIjp7ImZyb20iOiJTYW1lIn0sImtpbmRzIjpbXX19LHsibmFtZSI6Im1hbmFnZWQiLCJw
        b3J0Ijo4NDQzLCJwcm90b2NvbCI6IkhUVFBTIiwiaG9zdG5hbWUiOiJtYW5hZ2VkLmV4YW1wbGUudGVzdCIsInRscyI6eyJtb2RlIjoiVGVybWlu
        YXRlIiwiY2VydGlmaWNhdGVSZWZzIjpbeyJncm91cCI6IiIsImtpbmQiOiJTZWNyZXQiLCJuYW1lIjoibWFuYWdlZCJ9XX0sImFsbG93ZWRSb3V0
        ZXMiOnsibmFtZXNwYWNlcyI6eyJmcm9tIjoiU2FtZSJ9LCJraW5kcyI6W119fV0sImFsbG93ZWRMaXN0ZW5lcnMiOnsibmFtZXNwYWNlcyI6eyJm
        cm9tIjoiQWxsIn19fX19MAE53Hc+2JksekJBm12V2JksekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.eu.object.directory.Gateway.default.annex
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQFBoVR2F0ZXdheS9kZWZhdWx0L2FubmV4IhAwNzY1Y2EyMzhmODJlN2E0KssFeyJvYmplY3QiOnsia2luZCI6IkdhdGV3YXki
        LCJtZXRhZGF0YSI6eyJuYW1lIjoiYW5uZXgiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsiZ2F0ZXdheUNsYXNzTmFtZSI6ImFubmV4
        IiwibGlzdGVuZXJzIjpbeyJuYW1lIjoiaHR0cCIsInBvcnQiOjgwOTAsInByb3RvY29sIjoiSFRUUCIsImFsbG93ZWRSb3V0ZXMiOnsibmFtZXNw
        YWNlcyI6eyJmcm9tIjoiU2FtZSJ9LCJraW5kcyI6W119fSx7Im5hbWUiOiJ0Y3AiLCJwb3J0Ijo4MDkxLCJwcm90b2NvbCI6IlRDUCIsImFsbG93
        ZWRSb3V0ZXMiOnsibmFtZXNwYWNlcyI6eyJmcm9tIjoiU2FtZSJ9LCJraW5kcyI6W119fSx7Im5hbWUiOiJ0bHMiLCJwb3J0Ijo4MDkyLCJwcm90
        b2NvbCI6IlRMUyIsImhvc3RuYW1lIjoibWFuYWdlZC5leGFtcGxlLnRlc3QiLCJ0bHMiOnsibW9kZSI6IlRlcm1pbmF0ZSIsImNlcnRpZmljYXRl
        UmVmcyI6W3siZ3JvdXAiOiIiLCJraW5kIjoiU2VjcmV0IiwibmFtZSI6Im1hbmFnZWQifV19LCJhbGxvd2VkUm91dGVzIjp7Im5hbWVzcGFjZXMi
        OnsiZnJvbSI6IlNhbWUifSwia2luZHMiOltdfX0seyJuYW1lIjoidWRwIiwicG9ydCI6ODA5MywicHJvdG9jb2wiOiJVRFAiLCJhbGxvd2VkUm91
        dGVzIjp7Im5hbWVzcGFjZXMiOnsiZnJvbSI6IlNhbWUifSwia2luZHMiOltdfX1dLCJhbGxvd2VkTGlzdGVuZXJzIjp7Im5hbWVzcGFjZXMiOnsi
        ZnJvbSI6IkFsbCJ9fX19fTABOdx3PtiZLHpCQWVeldiZLHpCSgphbm5leC55YW1s
    - subject: chancery.v1.eu.object.directory.HTTPRoute.default.app
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQFRoVSFRUUFJvdXRlL2RlZmF1bHQvYXBwIhBlMzI4MTMyMDVjOGQwZDE2KqADeyJvYmplY3QiOnsia2luZCI6IkhUVFBSb3V0
        ZSIsIm1ldGFkYXRhIjp7Im5hbWUiOiJhcHAiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsicGFyZW50UmVmcyI6W3siZ3JvdXAiOiJn
        YXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdhdGV3YXkiLCJuYW1lIjoid2ViIn1dLCJob3N0bmFtZXMiOltdLCJydWxlcyI6W3si
        bWF0Y2hlcyI6W3sicGF0aCI6eyJ0eXBlIjoiUGF0aFByZWZpeCIsInZhbHVlIjoiLyJ9LCJoZWFkZXJzIjpbXSwicXVlcnlQYXJhbXMiOltdfV0s
        ImZpbHRlcnMiOltdLCJiYWNrZW5kUmVmcyI6W3siZ3JvdXAiOiJtdWx0aWNsdXN0ZXIueC1rOHMuaW8iLCJraW5kIjoiU2VydmljZUltcG9ydCIs
        Im5hbWUiOiJhcHAiLCJwb3J0Ijo4MCwid2VpZ2h0IjoxLCJmaWx0ZXJzIjpbXX1dfV19fX0wATncdz7YmSx6QkEAX5XYmSx6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.eu.object.directory.HTTPRoute.default.verified
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQFxoaSFRUUFJvdXRlL2RlZmF1bHQvdmVyaWZpZWQiEDE2OTc5NjE4NGFjNTdiMTYqnQN7Im9iamVjdCI6eyJraW5kIjoiSFRU
        UFJvdXRlIiwibWV0YWRhdGEiOnsibmFtZSI6InZlcmlmaWVkIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9LCJzcGVjIjp7InBhcmVudFJlZnMiOlt7
        Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6ImFubmV4In1dLCJob3N0bmFtZXMiOlsi
        dmVyaWZpZWQudGVzdCJdLCJydWxlcyI6W3sibWF0Y2hlcyI6W3sicGF0aCI6eyJ0eXBlIjoiUGF0aFByZWZpeCIsInZhbHVlIjoiLyJ9LCJoZWFk
        ZXJzIjpbXSwicXVlcnlQYXJhbXMiOltdfV0sImZpbHRlcnMiOltdLCJiYWNrZW5kUmVmcyI6W3siZ3JvdXAiOiIiLCJraW5kIjoiU2VydmljZSIs
        Im5hbWUiOiJwbGFpbiIsInBvcnQiOjgwLCJ3ZWlnaHQiOjEsImZpbHRlcnMiOltdfV19XX19fTABOdx3PtiZLHpCQVthldiZLHpCSgphbm5leC55
        YW1s
    - subject: chancery.v1.eu.object.directory.HTTPRoute.default.guarded
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQGBoZSFRUUFJvdXRlL2RlZmF1bHQvZ3VhcmRlZCIQNDMxMDAzYTJlZmJkNWU4YSqZA3sib2JqZWN0Ijp7ImtpbmQiOiJIVFRQ
        Um91dGUiLCJtZXRhZGF0YSI6eyJuYW1lIjoiZ3VhcmRlZCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJwYXJlbnRSZWZzIjpbeyJn
        cm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoiR2F0ZXdheSIsIm5hbWUiOiJhbm5leCJ9XSwiaG9zdG5hbWVzIjpbImd1
        YXJkZWQudGVzdCJdLCJydWxlcyI6W3sibWF0Y2hlcyI6W3sicGF0aCI6eyJ0eXBlIjoiUGF0aFByZWZpeCIsInZhbHVlIjoiLyJ9LCJoZWFkZXJz
        IjpbXSwicXVlcnlQYXJhbXMiOltdfV0sImZpbHRlcnMiOltdLCJiYWNrZW5kUmVmcyI6W3siZ3JvdXAiOiIiLCJraW5kIjoiU2VydmljZSIsIm5h
        bWUiOiJhcHAiLCJwb3J0Ijo4MCwid2VpZ2h0IjoxLCJmaWx0ZXJzIjpbXX1dfV19fX0wATncdz7YmSx6QkEKYpXYmSx6QkoKYW5uZXgueWFtbA==
    - subject: chancery.v1.eu.object.directory.GRPCRoute.default.grpc
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQGRoWR1JQQ1JvdXRlL2RlZmF1bHQvZ3JwYyIQMTY1YTNhYjZlZjdkYjEyNyrLAnsib2JqZWN0Ijp7ImtpbmQiOiJHUlBDUm91
        dGUiLCJtZXRhZGF0YSI6eyJuYW1lIjoiZ3JwYyIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJwYXJlbnRSZWZzIjpbeyJncm91cCI6
        ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoiR2F0ZXdheSIsIm5hbWUiOiJhbm5leCJ9XSwiaG9zdG5hbWVzIjpbImdycGMudGVz
        dCJdLCJydWxlcyI6W3sibWF0Y2hlcyI6W10sImZpbHRlcnMiOltdLCJiYWNrZW5kUmVmcyI6W3siZ3JvdXAiOiIiLCJraW5kIjoiU2VydmljZSIs
        Im5hbWUiOiJhcHAiLCJwb3J0Ijo4MCwid2VpZ2h0IjoxLCJmaWx0ZXJzIjpbXX1dfV19fX0wATncdz7YmSx6QkGyYpXYmSx6QkoKYW5uZXgueWFt
        bA==
    - subject: chancery.v1.eu.object.directory.TLSRoute.default.tls
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQGhoUVExTUm91dGUvZGVmYXVsdC90bHMiEGE2M2QxYjJjYmI4OWVhZGYqrQJ7Im9iamVjdCI6eyJraW5kIjoiVExTUm91dGUi
        LCJtZXRhZGF0YSI6eyJuYW1lIjoidGxzIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9LCJzcGVjIjp7InBhcmVudFJlZnMiOlt7Imdyb3VwIjoiZ2F0
        ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6ImFubmV4In1dLCJydWxlcyI6W3siYmFja2VuZFJlZnMiOlt7
        Imdyb3VwIjoiIiwia2luZCI6IlNlcnZpY2UiLCJuYW1lIjoiYXBwIiwicG9ydCI6ODAsIndlaWdodCI6MX1dfV0sImhvc3RuYW1lcyI6WyJtYW5h
        Z2VkLmV4YW1wbGUudGVzdCJdfX19MAE53Hc+2JksekJBL2OV2JksekJKCmFubmV4LnlhbWw=
    - subject: chancery.v1.eu.object.directory.TCPRoute.default.tcp
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQGxoUVENQUm91dGUvZGVmYXVsdC90Y3AiEDZkOGRlM2IxNzI5ZmVkOWIqiAJ7Im9iamVjdCI6eyJraW5kIjoiVENQUm91dGUi
        LCJtZXRhZGF0YSI6eyJuYW1lIjoidGNwIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9LCJzcGVjIjp7InBhcmVudFJlZnMiOlt7Imdyb3VwIjoiZ2F0
        ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6ImFubmV4In1dLCJydWxlcyI6W3siYmFja2VuZFJlZnMiOlt7
        Imdyb3VwIjoiIiwia2luZCI6IlNlcnZpY2UiLCJuYW1lIjoiYXBwIiwicG9ydCI6ODAsIndlaWdodCI6MX1dfV19fX0wATncdz7YmSx6QkG61pXY
        mSx6QkoKYW5uZXgueWFtbA==
    - subject: chancery.v1.eu.object.directory.UDPRoute.default.udp
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQHBoUVURQUm91dGUvZGVmYXVsdC91ZHAiEGQzNGFiNTMzYmYyMmM3YzIqjgJ7Im9iamVjdCI6eyJraW5kIjoiVURQUm91dGUi
        LCJtZXRhZGF0YSI6eyJuYW1lIjoidWRwIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9LCJzcGVjIjp7InBhcmVudFJlZnMiOlt7Imdyb3VwIjoiZ2F0
        ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6ImFubmV4In1dLCJydWxlcyI6W3siYmFja2VuZFJlZnMiOlt7
        Imdyb3VwIjoiIiwia2luZCI6IlNlcnZpY2UiLCJuYW1lIjoiZGF0YWdyYW1zIiwicG9ydCI6ODAsIndlaWdodCI6MX1dfV19fX0wATncdz7YmSx6
        QkES3JXYmSx6QkoKYW5uZXgueWFtbA==
    - subject: chancery.v1.eu.object.directory.TLSCertificate.default.acme
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQHRobVExTQ2VydGlmaWNhdGUvZGVmYXVsdC9hY21lIhA4NTY3Zjc1MTNlMmY3MzA2Kq0HeyJvYmplY3QiOnsia2luZCI6IlRM
        U0NlcnRpZmljYXRlIiwibWV0YWRhdGEiOnsibmFtZSI6ImFjbWUiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsiZG5zTmFtZXMiOlsi
        YWNtZS5leGFtcGxlLnRlc3QiXSwiaXBBZGRyZXNzZXMiOltdLCJ1cmlzIjpbXSwia2V5VHlwZSI6IkVDRFNBIFAtMjU2IiwiYWNtZSI6eyJzZXJ2
        ZXIiOiJodHRwczovLzEyNy4wLjAuMToyMDcwNC9kaXIiLCJjYUJ1bmRsZSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQlVqQ0Ir
        YUFEQWdFQ0Fnd1hqV1Q4NFh5dlZnSk16cHN3Q2dZSUtvWkl6ajBFQXdJd0d6RVpNQmNHQTFVRVxuQXhNUVEyaGhibU5sY25rZ2RHVnpkQ0JEUVRB
        ZUZ3MHhOekF4TURJd01UQXhNRFJhRncwek5qRXlNamd3TVRBeFxuTURSYU1Cc3hHVEFYQmdOVkJBTVRFRU5vWVc1alpYSjVJSFJsYzNRZ1EwRXdX
        VEFUQmdjcWhrak9QUUlCQmdncVxuaGtqT1BRTUJCd05DQUFUL0Nrck1VM01oa09zQXpyOWVlT0lGRkxLbnhoYUYzeHhQeUs4dm9rem1FdFpDaExV
        N1xuODZtYlphbnRCNUpvclR4OUpXYm5kVk03Z3VDMUZYYzZjeE16b3lNd0lUQVBCZ05WSFJNQkFmOEVCVEFEQVFIL1xuTUE0R0ExVWREd0VCL3dR
        RUF3SUNCREFLQmdncWhrak9QUVFEQWdOSUFEQkZBaUVBaTRzcnJGSzV6TE1JZ1gzaFxuV0lSbklxNFhXTnBFTnkzVW5ZV3RoYWRhSEY0Q0lGcDRN
        WmVwRXRXZVlZUGNhejdVT2x2bFp6TFlqMW9iV241K1xuNU1PSFlzeEpcbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsImRuczAxIjp7InJm
        YzIxMzYiOnsic2VydmVyIjoiMTI3LjAuMC4xOjIwNzAzIiwia2V5TmFtZSI6ImNoYW5jZXJ5IiwiYWxnb3JpdGhtIjoiaG1hYy1zaGEyNTYiLCJz
        ZWNyZXRSZWYiOnsibmFtZSI6InRzaWciLCJrZXkiOiJzZWNyZXQifX0sIm5hbWVTZXJ2ZXJzIjpbIjEyNy4wLjAuMToyMDcwMyJdfX19fX0wATnc
        dz7YmSx6QkEW3pXYmSx6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.eu.object.directory.TLSCertificate.default.managed
      headers:
        traceparent: 00-98e6b342b8dc43c1b78d4b17c1d87d14-b2a95beeca4a7bef-01
      data: !!binary |-
        CAESCQivkvbMrDQQHhoeVExTQ2VydGlmaWNhdGUvZGVmYXVsdC9tYW5hZ2VkIhBlNGQzZDU4MTUzODgwZTEwKpsCeyJvYmplY3QiOnsia2luZCI6
        IlRMU0NlcnRpZmljYXRlIiwibWV0YWRhdGEiOnsibmFtZSI6Im1hbmFnZWQiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsiZG5zTmFt
        ZXMiOlsibWFuYWdlZC5leGFtcGxlLnRlc3QiXSwiaXBBZGRyZXNzZXMiOltdLCJ1cmlzIjpbXSwia2V5VHlwZSI6IkVDRFNBIFAtMjU2IiwibWFu
        YWdlZCI6eyJzZWxmU2lnbmVkIjpmYWxzZSwidXNhZ2VzIjpbIlNlcnZlciJdLCJkdXJhdGlvbiI6IjYwMDBkIiwiYXV0aG9yaXR5RHVyYXRpb24i
        OiIzNjUwMGQifX19fTncdz7YmSx6QkG/35XYmSx6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.eu.object.directory.Secret.default.managed
      headers:
        traceparent: 00-056db8fa2d854cd28c8989e348c27e0c-86e47a51ae801eb5-01
      data: !!binary |-
        CAESCQivkvbMrDQQHxoWU2VjcmV0L2RlZmF1bHQvbWFuYWdlZCIQNmRkZTA1OTE4ZjE3NWQzNCqLDnsib2JqZWN0Ijp7ImtpbmQiOiJTZWNyZXQi
        LCJtZXRhZGF0YSI6eyJuYW1lIjoibWFuYWdlZCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwiY2VydGlmaWNhdGUiOnsiY2hhaW4iOiItLS0tLUJF
        R0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUI0ekNDQVlxZ0F3SUJBZ0lRWjBTZGpRU05PeVVWQktSMXl5eStqekFLQmdncWhrak9QUVFEQWpBdk1T
        MHdcbkt3WURWUVFERXlSRGFHRnVZMlZ5ZVNCbFl6YzVNalkxTlNCa1pXWmhkV3gwTDIxaGJtRm5aV1F0WTJFd0hoY05cbk1qWXhNak14TURBMU5q
        RTJXaGNOTkRNd05qQTFNREV3TVRFMldqQWZNUjB3R3dZRFZRUURFeFJ0WVc1aFoyVmtcbkxtVjRZVzF3YkdVdWRHVnpkREJaTUJNR0J5cUdTTTQ5
        QWdFR0NDcUdTTTQ5QXdFSEEwSUFCTGp0Q3BJaDdqRVJcblJiNWxFVDFJS09KeHFSbVZxWjJWWFo4RWVsVHBKclFDcmM5RDNBdkwxazFoTFpyNWl3
        c1BEVnJ2TDR6eWxIWWRcbjQzb2g2Q3A1c0hPamdaY3dnWlF3REFZRFZSMFRBUUgvQkFJd0FEQU9CZ05WSFE4QkFmOEVCQU1DQjRBd0V3WURcblZS
        MGxCQXd3Q2dZSUt3WUJCUVVIQXdFd0h3WURWUjBSQkJnd0ZvSVViV0Z1WVdkbFpDNWxlR0Z0Y0d4bExuUmxcbmMzUXdIUVlEVlIwT0JCWUVGSzBW
        eVdTRnFSR0N3WHlYWGM2YktMRVhRTU1VTUI4R0ExVWRJd1FZTUJhQUZLRWJcbjBrUzdZeXY3SG9VS2ZpT2dGMTBsbmp1MU1Bb0dDQ3FHU000OUJB
        TUNBMGNBTUVRQ0lEb0VsWHIvSDMvKytJd2RcbkR3dGZ5ektzWTFpVzFNV0VKQWFDTXlBSGUxS2RBaUJOWHZpd3VER05kVkpoaUM5cmJZZWpVUWJ3
        VDdWckZRRE5cbm16SzhyYzhXYXc9PVxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VyaWFsIjoiNjc0NDlkOGQwNDhkM2IyNTE1MDRh
        NDc1Y2IyY2JlOGYiLCJuYW1lcyI6WyJtYW5hZ2VkLmV4YW1wbGUudGVzdCJdLCJub3RCZWZvcmUiOiIyMDI2LTEyLTMxVDAwOjU2OjE2LjAwMFoi
        LCJub3RBZnRlciI6IjIwNDMtMDYtMDVUMDE6MDE6MTYuMDAwWiIsImtleVR5cGUiOiJFQ0RTQSBQLTI1NiIsInJlYWNoZXNSb290Ijp0cnVlLCJ3
        YXJuaW5ncyI6W119LCJzZWFsZWRLZXkiOnsia2V5SWQiOiJzbE5VOHl1OVA5Z1RzVXNrajBPZEduNHJkNFJxandPTVVrMFpyRXRET3U0Iiwiandl
        IjoiZXlKaGJHY2lPaUpGUTBSSUxVVlRJaXdpWlc1aklqb2lRVEkxTmtkRFRTSXNJbXRwWkNJNkluTnNUbFU0ZVhVNVVEbG5WSE5WYzJ0cU1FOWtS
        MjQwY21RMFVuRnFkMDlOVldzd1duSkZkRVJQZFRRaUxDSm1iM0p0WVhRaU9qRXNJbU5zZFhOMFpYSWlPaUpsZFNJc0ltNWhiV1Z6Y0dGalpTSTZJ
        bVJsWm1GMWJIUWlMQ0p1WVcxbElqb2liV0Z1WVdkbFpDSXNJbVZ3YXlJNmV5SjRJam9pUWpkdk5WTlFZVWMyTmpsNWIxOVdPR2xxYjI1dWNEbHVS
        a2RNTTJoWFRFODJhMEkxYlRkMU0wTXlWU0lzSW1OeWRpSTZJbGd5TlRVeE9TSXNJbXQwZVNJNklrOUxVQ0o5ZlEuLnVycFE0ZEhRbXozSFFOZFgu
        cTVfNWJvcHhMbU00c1lKZ2RRcVNmeVpqMFhKRkJYTjMwa1lEMFV3Ni1JSmdyNm1KVXFBOG9GdVJtcHFNTmw2QmItOWRaLUo4b0poVkpQMkxNSTRD
        NGlHYzJQVDJrQTNDdHpkaTljX0ZCcXJtN3FNVlNDLTB5LVdrWlRzdW5VbEdxVHYtTFBPOGFfYWxVSzUwQkFhXy1FR2JXemVLUjktNXpCWjdRazdk
        bmhVa2dDUlVrMk0xQTB6dmhkSXNseFlySDM2azh0VmY1THlVcFdFREZNTWp1ckQ1cXZ3ZGNZaXhRdkZLc1JlR2dENG5zY0VianNVVHVta0hGY3lI
        bEJnUndIQ2pHVm5NQ2oxZXp5S3hUNDRvdUVJMkZuSmJEdVJyWjhVem5IeFNIWmZHa01aNXZ5LUZWdDhKZWZLN19XVnFXdy5QZXZJSHBYdmNCWW1q
        WlFYWTh3WVRRIn19fTkyMf3YmSx6QkEFAAHZmSx6QkolZ2VuZXJhdGVkL1NlY3JldC9kZWZhdWx0L21hbmFnZWQueWFtbA==
    - subject: chancery.v1.eu.object.directory.HTTPRoute.default.pinned
      headers:
        traceparent: 00-865ab4f67ab64befb05e50aeb330b537-86e8f22473d689cb-01
      data: !!binary |-
        CAESCQivkvbMrDQQIBoYSFRUUFJvdXRlL2RlZmF1bHQvcGlubmVkIhBjZWExYzVmMzAyZjVjMDRhKpgDeyJvYmplY3QiOnsia2luZCI6IkhUVFBS
        b3V0ZSIsIm1ldGFkYXRhIjp7Im5hbWUiOiJwaW5uZWQiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsicGFyZW50UmVmcyI6W3siZ3Jv
        dXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdhdGV3YXkiLCJuYW1lIjoiYW5uZXgifV0sImhvc3RuYW1lcyI6WyJwaW5u
        ZWQudGVzdCJdLCJydWxlcyI6W3sibWF0Y2hlcyI6W3sicGF0aCI6eyJ0eXBlIjoiUGF0aFByZWZpeCIsInZhbHVlIjoiLyJ9LCJoZWFkZXJzIjpb
        XSwicXVlcnlQYXJhbXMiOltdfV0sImZpbHRlcnMiOltdLCJiYWNrZW5kUmVmcyI6W3siZ3JvdXAiOiIiLCJraW5kIjoiU2VydmljZSIsIm5hbWUi
        OiJnb25lIiwicG9ydCI6ODAsIndlaWdodCI6MSwiZmlsdGVycyI6W119XX1dfX19OeiU/9qZLHpCQYt8ANuZLHpCSgtwaW5uZWQueWFtbA==
    - subject: chancery.v1.eu.object.directory.Secret.default.refused
      headers:
        traceparent: 00-257704403615463290d586c07bd8201f-a227cb02a8397192-01
      data: !!binary |-
        CAESCQivkvbMrDQQIRoWU2VjcmV0L2RlZmF1bHQvcmVmdXNlZCIQNTNkNWE4NTgwZmE3MmExZCp4eyJyZWZ1c2FsIjp7ImZpZWxkIjoiZGF0YVtc
        InRscy5rZXlcIl0iLCJtZXNzYWdlIjoiZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRv
        Z2V0aGVyIn19OaosE9yZLHpCQeWlFNyZLHpCSgxyZWZ1c2VkLnlhbWw=
    - subject: chancery.v1.eu.object.directory.Secret.default.deleted
      headers:
        traceparent: 00-a48cc8230f474affbb26a199856d37ba-a3251894f0bc813c-01
      data: !!binary |-
        CAESCQivkvbMrDQQIhoWU2VjcmV0L2RlZmF1bHQvZGVsZXRlZDm6HSjcmSx6QkFEYCjcmSx6Qg==
    - subject: chancery.v1.eu.heartbeat.directory
      data: !!binary |-
        CAESCQivkvbMrDQQIhoQNTQ4MzQ0ZjQ4MDA1YmM3NSE/HovdmSx6QikAcCLdmSx6QjkAAAAAANvyPw==
- config:
    name: chancery-v1_us
    subjects:
      - chancery.v1.us.object.>
      - chancery.v1.us.heartbeat.*
    storage: file
    max_msgs_per_subject: 1
    max_consumers: 256
  messages:
    - subject: chancery.v1.us.object.directory.EndpointSlice.default.app
      headers:
        traceparent: 00-b2428f8c54414dd080b3b1cc72fb990e-a31d167affa86f16-01
      data: !!binary |-
        CAESCQififbMrDQQARoZRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIQMDdiOTExOWY1NDRhOGIyNiqVAnsib2JqZWN0Ijp7ImtpbmQiOiJFbmRw
        b2ludFNsaWNlIiwibWV0YWRhdGEiOnsibmFtZSI6ImFwcCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJsYWJlbHMiOnsia3ViZXJuZXRlcy5pby9z
        ZXJ2aWNlLW5hbWUiOiJhcHAifX0sImFkZHJlc3NUeXBlIjoiSVB2NCIsInBvcnRzIjpbeyJuYW1lIjoiaHR0cCIsInBvcnQiOjE5MDAyLCJwcm90
        b2NvbCI6IlRDUCJ9XSwiZW5kcG9pbnRzIjpbeyJhZGRyZXNzZXMiOlsiMTAuMjEzLjAuNCJdLCJjb25kaXRpb25zIjp7InJlYWR5Ijp0cnVlfX1d
        fX0wATmG6j7YmSx6QkEGA0rYmSx6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.us.object.directory.Service.default.app
      headers:
        traceparent: 00-b2428f8c54414dd080b3b1cc72fb990e-a31d167affa86f16-01
      data: !!binary |-
        CAESCQififbMrDQQAhoTU2VydmljZS9kZWZhdWx0L2FwcCIQYjEyNTQwNTgwZWI4NzNmMSqeAXsib2JqZWN0Ijp7ImtpbmQiOiJTZXJ2aWNlIiwi
        bWV0YWRhdGEiOnsibmFtZSI6ImFwcCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJ0eXBlIjoiQ2x1c3RlcklQIiwicG9ydHMiOlt7
        Im5hbWUiOiJodHRwIiwicG9ydCI6ODAsInByb3RvY29sIjoiVENQIn1dfX19MAE5huo+2JksekJB9dpL2JksekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.us.object.directory.ServiceExport.default.app
      headers:
        traceparent: 00-b2428f8c54414dd080b3b1cc72fb990e-a31d167affa86f16-01
      data: !!binary |-
        CAESCQififbMrDQQAxoZU2VydmljZUV4cG9ydC9kZWZhdWx0L2FwcCIQODY0NDI2NzY5NmMxYzgyYSpTeyJvYmplY3QiOnsia2luZCI6IlNlcnZp
        Y2VFeHBvcnQiLCJtZXRhZGF0YSI6eyJuYW1lIjoiYXBwIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9fX0wATmG6j7YmSx6QkHV4kvYmSx6QkoJc2l0
        ZS55YW1s
    - subject: chancery.v1.us.object.directory.Fleet._.shop
      headers:
        traceparent: 00-b2428f8c54414dd080b3b1cc72fb990e-a31d167affa86f16-01
      data: !!binary |-
        CAESCQififbMrDQQBBoLRmxlZXQvL3Nob3AiEDQzYjU4MGVlNWVlZWIxZjAqX3sib2JqZWN0Ijp7ImtpbmQiOiJGbGVldCIsIm1ldGFkYXRhIjp7
        Im5hbWUiOiJzaG9wIiwibmFtZXNwYWNlIjoiIn0sInNwZWMiOnsibWVyZ2UiOiJHbG9iYWwifX19MAE5huo+2JksekJBGlJM2JksekJKCXNpdGUu
        eWFtbA==
    - subject: chancery.v1.us.object.directory.GatewayClass._.chancery
      headers:
        traceparent: 00-b2428f8c54414dd080b3b1cc72fb990e-a31d167affa86f16-01
      data: !!binary |-
        CAESCQififbMrDQQBRoWR2F0ZXdheUNsYXNzLy9jaGFuY2VyeSIQZTZiOGFiNmQ2MGRjNmRhOSrSAXsib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5
        Q2xhc3MiLCJtZXRhZGF0YSI6eyJuYW1lIjoiY2hhbmNlcnkiLCJuYW1lc3BhY2UiOiIifSwic3BlYyI6eyJjb250cm9sbGVyTmFtZSI6ImNoYW5j
        ZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJwYXJhbWV0ZXJzUmVmIjp7Imdyb3VwIjoiY2hhbmNlcnkuZGV2Iiwia2luZCI6IkZsZWV0Iiwi
        bmFtZSI6InNob3AifX19fTABOYbqPtiZLHpCQQ1VTNiZLHpCSglzaXRlLnlhbWw=
    - subject: chancery.v1.us.object.directory.Gateway.default.web
      headers:
        traceparent: 00-b2428f8c54414dd080b3b1cc72fb990e-a31d167affa86f16-01
      data: !!binary |-
        CAESCQififbMrDQQBhoTR2F0ZXdheS9kZWZhdWx0L3dlYiIQM2MxZTM3ZmE3MGY5ZDQ1Myq6Ansib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5Iiwi
        bWV0YWRhdGEiOnsibmFtZSI6IndlYiIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJnYXRld2F5Q2xhc3NOYW1lIjoiY2hhbmNlcnki
        LCJsaXN0ZW5lcnMiOlt7Im5hbWUiOiJodHRwIiwicG9ydCI6ODA4MCwicHJvdG9jb2wiOiJIVFRQIiwiaG9zdG5hbWUiOiJzaG9wLmV4YW1wbGUu
        dGVzdCIsImFsbG93ZWRSb3V0ZXMiOnsibmFtZXNwYWNlcyI6eyJmcm9tIjoiU2FtZSJ9LCJraW5kcyI6W119fV0sImFsbG93ZWRMaXN0ZW5lcnMi
        OnsibmFtZXNwYWNlcyI6eyJmcm9tIjoiQWxsIn19fX19MAE5huo+2JksekJBy1lM2JksekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.us.object.directory.HTTPRoute.default.app
      headers:
        traceparent: 00-b2428f8c54414dd080b3b1cc72fb990e-a31d167affa86f16-01
      data: !!binary |-
        CAESCQififbMrDQQBxoVSFRUUFJvdXRlL2RlZmF1bHQvYXBwIhBlMzI4MTMyMDVjOGQwZDE2KqADeyJvYmplY3QiOnsia2luZCI6IkhUVFBSb3V0
        ZSIsIm1ldGFkYXRhIjp7Im5hbWUiOiJhcHAiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsicGFyZW50UmVmcyI6W3siZ3JvdXAiOiJn
        YXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdhdGV3YXkiLCJuYW1lIjoid2ViIn1dLCJob3N0bmFtZXMiOltdLCJydWxlcyI6W3si
        bWF0Y2hlcyI6W3sicGF0aCI6eyJ0eXBlIjoiUGF0aFByZWZpeCIsInZhbHVlIjoiLyJ9LCJoZWFkZXJzIjpbXSwicXVlcnlQYXJhbXMiOltdfV0s
        ImZpbHRlcnMiOltdLCJiYWNrZW5kUmVmcyI6W3siZ3JvdXAiOiJtdWx0aWNsdXN0ZXIueC1rOHMuaW8iLCJraW5kIjoiU2VydmljZUltcG9ydCIs
        Im5hbWUiOiJhcHAiLCJwb3J0Ijo4MCwid2VpZ2h0IjoxLCJmaWx0ZXJzIjpbXX1dfV19fX05huo+2JksekJBQ1xM2JksekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.us.heartbeat.directory
      data: !!binary |-
        CAESCQififbMrDQQBxoQOGM4OGQ5MmFjMTliODdjYiEvRYvdmSx6QikAwCPdmSx6QjkAAAAAAA4NQA==
