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
        CAESCQjnktXmqjQQCxoWR2F0ZXdheUNsYXNzLy9jaGFuY2VyeSp6eyJmbGVldHMiOltdLCJzdGF0dXMiOnsiY29uZGl0aW9ucyI6W3sidHlwZSI6
        IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9XX0sIndhcm5pbmdzIjpbXX0=
    - subject: chancery.v1.eu.status.shop.HTTPRoute.default.app
      data: !!binary |-
        CAESCQjnktXmqjQQDRoVSFRUUFJvdXRlL2RlZmF1bHQvYXBwIgRzaG9wKpgDeyJmbGVldHMiOlsic2hvcCJdLCJzdGF0dXMiOnsicGFyZW50cyI6
        W3sicGFyZW50UmVmIjp7Imdyb3VwIjoiZ2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJHYXRld2F5IiwibmFtZSI6IndlYiJ9LCJj
        b250cm9sbGVyTmFtZSI6ImNoYW5jZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJz
        dGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1
        ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifV19XX0sInByb3hpZXMiOnsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVk
        IjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W119
    - subject: chancery.v1.eu.status.shop.Secret.default.managed
      data: !!binary |-
        CAESCQjnktXmqjQQDRoWU2VjcmV0L2RlZmF1bHQvbWFuYWdlZCIEc2hvcCqUAXsiY29udGVudCI6IjY4OGNjMzEzMmZiYzZjN2UyZDI3NjNkNGI2
        OWY2YmYwIiwiZmxlZXRzIjpbInNob3AiXSwic3RhdHVzIjp7fSwicHJveGllcyI6eyJzdGF0ZSI6IkFjY2VwdGVkIiwiYWNjZXB0ZWQiOjEsImNv
        bm5lY3RlZCI6MX0sIndhcm5pbmdzIjpbXX0=
    - subject: chancery.v1.eu.status.shop.Secret.default.refused
      data: !!binary |-
        CAESCQjnktXmqjQQDRoWU2VjcmV0L2RlZmF1bHQvcmVmdXNlZCIEc2hvcCqsBXsiY29udGVudCI6IjFjZDBkZTExYTdhZTU2MDAwMzkyY2NkOCIs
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
        CAESCQjnktXmqjQQDhoWU2VjcmV0L2RlZmF1bHQvZGVsZXRlZCIEc2hvcCqGBnsiY29udGVudCI6IjFkYzQwYTMwMDdhNzcyODBjMGFlM2QzZCIs
        ImZsZWV0cyI6WyJzaG9wIl0sInN0YXR1cyI6eyJjb25kaXRpb25zIjpbeyJ0eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJGYWxzZSIsInJlYXNv
        biI6IkludmFsaWQiLCJtZXNzYWdlIjoiaXQgd2FzIGRlbGV0ZWQsIGFuZCBpdHMgY2VydGlmaWNhdGUgaXMgd2l0aGRyYXduIGF0IDIwMjYtMTIt
        MjZUMTA6NTM6MTUuNTE3WjsgY3JlYXRlIGl0IGFnYWluIGJlZm9yZSB0aGVuLCBvciBzdG9wIHJlZmVycmluZyB0byBpdCJ9XX0sInByb3hpZXMi
        Onsic3RhdGUiOiJBY2NlcHRlZCIsImFjY2VwdGVkIjoxLCJjb25uZWN0ZWQiOjF9LCJ3YXJuaW5ncyI6W3sicmVhc29uIjoiUmVmdXNlZCIsIm1l
        c3NhZ2UiOiJTZWNyZXQgZGVmYXVsdC9kZWxldGVkOiBpdCB3YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQg
        MjAyNi0xMi0yNlQxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQgYWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0In0seyJy
        ZWFzb24iOiJDZXJ0aWZpY2F0ZVdhcm5pbmciLCJtZXNzYWdlIjoidGhlIGNoYWluIHJlYWNoZXMgbmVpdGhlciBhIHB1YmxpYyByb290IG5vciBj
        YS5jcnQsIHNvIGFuIGludGVybWVkaWF0ZSBtYXkgYmUgbWlzc2luZzsgYXBwZW5kIHRoZSBjZXJ0aWZpY2F0ZSBvZiBcIkNoYW5jZXJ5IGZpeHR1
        cmVcIiB0byB0bHMuY3J0LCBvciBwdXQgaXQgaW4gY2EuY3J0IGlmIGl0IGlzIGEgcHJpdmF0ZSByb290In1dfQ==
    - subject: chancery.v1.eu.status.shop.Gateway.default.web
      data: !!binary |-
        CAESCQjnktXmqjQQDhoTR2F0ZXdheS9kZWZhdWx0L3dlYiIEc2hvcCq7FnsiZmxlZXRzIjpbInNob3AiXSwic3RhdHVzIjp7ImNvbmRpdGlvbnMi
        Olt7InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJQcm9n
        cmFtbWVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwi
        c3RhdHVzIjoiRmFsc2UiLCJyZWFzb24iOiJMaXN0ZW5lcnNOb3RSZXNvbHZlZCIsIm1lc3NhZ2UiOiJzcGVjLmxpc3RlbmVyc1swXS50bHMuY2Vy
        dGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2VkIGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRh
        dGFbXCJ0bHMua2V5XCJdOiBkb2VzIG5vdCBtYXRjaCBhbnkgY2VydGlmaWNhdGUgaW4gdGxzLmNydDsgdXBkYXRlIHRoZSB0d28gdG9nZXRoZXIu
        IHNwZWMubGlzdGVuZXJzWzFdLnRscy5jZXJ0aWZpY2F0ZVJlZnNbMF06IFNlY3JldCBkZWZhdWx0L2RlbGV0ZWQgaXMgc2VydmVkIGZyb20gaXRz
        IGxhc3QgZ29vZCBjZXJ0aWZpY2F0ZTogaXQgd2FzIGRlbGV0ZWQsIGFuZCBpdHMgY2VydGlmaWNhdGUgaXMgd2l0aGRyYXduIGF0IDIwMjYtMTIt
        MjZUMTA6NTM6MTUuNTE3WjsgY3JlYXRlIGl0IGFnYWluIGJlZm9yZSB0aGVuLCBvciBzdG9wIHJlZmVycmluZyB0byBpdCJ9XSwibGlzdGVuZXJz
        IjpbeyJuYW1lIjoicmVmdXNlZCIsInN1cHBvcnRlZEtpbmRzIjpbeyJncm91cCI6ImdhdGV3YXkubmV0d29ya2luZy5rOHMuaW8iLCJraW5kIjoi
        SFRUUFJvdXRlIn1dLCJhdHRhY2hlZFJvdXRlcyI6MSwiY29uZGl0aW9ucyI6W3sidHlwZSI6IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJl
        YXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IlByb2dyYW1tZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiUHJvZ3Jh
        bW1lZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJSZXNvbHZlZFJlZnMiLCJzdGF0dXMiOiJGYWxzZSIsInJlYXNvbiI6IkludmFsaWRDZXJ0aWZp
        Y2F0ZVJlZiIsIm1lc3NhZ2UiOiJzcGVjLmxpc3RlbmVyc1swXS50bHMuY2VydGlmaWNhdGVSZWZzWzBdOiBTZWNyZXQgZGVmYXVsdC9yZWZ1c2Vk
        IGlzIHNlcnZlZCBmcm9tIGl0cyBsYXN0IGdvb2QgY2VydGlmaWNhdGU6IGRhdGFbXCJ0bHMua2V5XCJdOiBkb2VzIG5vdCBtYXRjaCBhbnkgY2Vy
        dGlmaWNhdGUgaW4gdGxzLmNydDsgdXBkYXRlIHRoZSB0d28gdG9nZXRoZXIifSx7InR5cGUiOiJDb25mbGljdGVkIiwic3RhdHVzIjoiRmFsc2Ui
        LCJyZWFzb24iOiJOb0NvbmZsaWN0cyIsIm1lc3NhZ2UiOiIifV19LHsibmFtZSI6ImRlbGV0ZWQiLCJzdXBwb3J0ZWRLaW5kcyI6W3siZ3JvdXAi
        OiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkhUVFBSb3V0ZSJ9XSwiYXR0YWNoZWRSb3V0ZXMiOjEsImNvbmRpdGlvbnMiOlt7
        InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJQcm9ncmFt
        bWVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3Rh
        dHVzIjoiRmFsc2UiLCJyZWFzb24iOiJJbnZhbGlkQ2VydGlmaWNhdGVSZWYiLCJtZXNzYWdlIjoic3BlYy5saXN0ZW5lcnNbMV0udGxzLmNlcnRp
        ZmljYXRlUmVmc1swXTogU2VjcmV0IGRlZmF1bHQvZGVsZXRlZCBpcyBzZXJ2ZWQgZnJvbSBpdHMgbGFzdCBnb29kIGNlcnRpZmljYXRlOiBpdCB3
        YXMgZGVsZXRlZCwgYW5kIGl0cyBjZXJ0aWZpY2F0ZSBpcyB3aXRoZHJhd24gYXQgMjAyNi0xMi0yNlQxMDo1MzoxNS41MTdaOyBjcmVhdGUgaXQg
        YWdhaW4gYmVmb3JlIHRoZW4sIG9yIHN0b3AgcmVmZXJyaW5nIHRvIGl0In0seyJ0eXBlIjoiQ29uZmxpY3RlZCIsInN0YXR1cyI6IkZhbHNlIiwi
        cmVhc29uIjoiTm9Db25mbGljdHMiLCJtZXNzYWdlIjoiIn1dfSx7Im5hbWUiOiJtYW5hZ2VkIiwic3VwcG9ydGVkS2luZHMiOlt7Imdyb3VwIjoi
        Z2F0ZXdheS5uZXR3b3JraW5nLms4cy5pbyIsImtpbmQiOiJIVFRQUm91dGUifV0sImF0dGFjaGVkUm91dGVzIjoxLCJjb25kaXRpb25zIjpbeyJ0
        eXBlIjoiQWNjZXB0ZWQiLCJzdGF0dXMiOiJUcnVlIiwicmVhc29uIjoiQWNjZXB0ZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUHJvZ3JhbW1l
        ZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJQcm9ncmFtbWVkIiwibWVzc2FnZSI6IiJ9LHsidHlwZSI6IlJlc29sdmVkUmVmcyIsInN0YXR1
        cyI6IlRydWUiLCJyZWFzb24iOiJSZXNvbHZlZFJlZnMiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiQ29uZmxpY3RlZCIsInN0YXR1cyI6IkZhbHNl
        IiwicmVhc29uIjoiTm9Db25mbGljdHMiLCJtZXNzYWdlIjoiIn1dfV0sImF0dGFjaGVkTGlzdGVuZXJTZXRzIjowfSwicHJveGllcyI6eyJzdGF0
        ZSI6IkFjY2VwdGVkIiwiYWNjZXB0ZWQiOjEsImNvbm5lY3RlZCI6MX0sIndhcm5pbmdzIjpbeyJyZWFzb24iOiJTZWNyZXRSZWZ1c2VkIiwibWVz
        c2FnZSI6IlNlY3JldCBkZWZhdWx0L3JlZnVzZWQ6IGRhdGFbXCJ0bHMua2V5XCJdOiBkb2VzIG5vdCBtYXRjaCBhbnkgY2VydGlmaWNhdGUgaW4g
        dGxzLmNydDsgdXBkYXRlIHRoZSB0d28gdG9nZXRoZXIifSx7InJlYXNvbiI6IlNlY3JldFJlZnVzZWQiLCJtZXNzYWdlIjoiU2VjcmV0IGRlZmF1
        bHQvZGVsZXRlZDogaXQgd2FzIGRlbGV0ZWQsIGFuZCBpdHMgY2VydGlmaWNhdGUgaXMgd2l0aGRyYXduIGF0IDIwMjYtMTItMjZUMTA6NTM6MTUu
        NTE3WjsgY3JlYXRlIGl0IGFnYWluIGJlZm9yZSB0aGVuLCBvciBzdG9wIHJlZmVycmluZyB0byBpdCJ9XX0=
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
        CAESCQi9g9XmqjQQBxoWR2F0ZXdheUNsYXNzLy9jaGFuY2VyeSp6eyJmbGVldHMiOltdLCJzdGF0dXMiOnsiY29uZGl0aW9ucyI6W3sidHlwZSI6
        IkFjY2VwdGVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IkFjY2VwdGVkIiwibWVzc2FnZSI6IiJ9XX0sIndhcm5pbmdzIjpbXX0=
    - subject: chancery.v1.us.status.shop.Gateway.default.web
      data: !!binary |-
        CAESCQi9g9XmqjQQBxoTR2F0ZXdheS9kZWZhdWx0L3dlYiIEc2hvcCqbBnsiZmxlZXRzIjpbInNob3AiXSwic3RhdHVzIjp7ImNvbmRpdGlvbnMi
        Olt7InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJQcm9n
        cmFtbWVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoiIn0seyJ0eXBlIjoiUmVzb2x2ZWRSZWZzIiwi
        c3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifV0sImxpc3RlbmVycyI6W3sibmFtZSI6Imh0dHAiLCJz
        dXBwb3J0ZWRLaW5kcyI6W3siZ3JvdXAiOiJnYXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkhUVFBSb3V0ZSJ9XSwiYXR0YWNoZWRS
        b3V0ZXMiOjEsImNvbmRpdGlvbnMiOlt7InR5cGUiOiJBY2NlcHRlZCIsInN0YXR1cyI6IlRydWUiLCJyZWFzb24iOiJBY2NlcHRlZCIsIm1lc3Nh
        Z2UiOiIifSx7InR5cGUiOiJQcm9ncmFtbWVkIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlByb2dyYW1tZWQiLCJtZXNzYWdlIjoiIn0seyJ0
        eXBlIjoiUmVzb2x2ZWRSZWZzIiwic3RhdHVzIjoiVHJ1ZSIsInJlYXNvbiI6IlJlc29sdmVkUmVmcyIsIm1lc3NhZ2UiOiIifSx7InR5cGUiOiJD
        b25mbGljdGVkIiwic3RhdHVzIjoiRmFsc2UiLCJyZWFzb24iOiJOb0NvbmZsaWN0cyIsIm1lc3NhZ2UiOiIifV19XSwiYXR0YWNoZWRMaXN0ZW5l
        clNldHMiOjB9LCJwcm94aWVzIjp7InN0YXRlIjoiQWNjZXB0ZWQiLCJhY2NlcHRlZCI6MSwiY29ubmVjdGVkIjoxfSwid2FybmluZ3MiOltdfQ==
    - subject: chancery.v1.us.status.shop.HTTPRoute.default.app
      data: !!binary |-
        CAESCQi9g9XmqjQQBxoVSFRUUFJvdXRlL2RlZmF1bHQvYXBwIgRzaG9wKpgDeyJmbGVldHMiOlsic2hvcCJdLCJzdGF0dXMiOnsicGFyZW50cyI6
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
    - subject: chancery.v1.eu.object.directory.EndpointSlice.default.app
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQAxoZRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIQMGFhMTdjMTQzMjFlZTBhZCqVAnsib2JqZWN0Ijp7ImtpbmQiOiJFbmRw
        b2ludFNsaWNlIiwibWV0YWRhdGEiOnsibmFtZSI6ImFwcCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJsYWJlbHMiOnsia3ViZXJuZXRlcy5pby9z
        ZXJ2aWNlLW5hbWUiOiJhcHAifX0sImFkZHJlc3NUeXBlIjoiSVB2NCIsInBvcnRzIjpbeyJuYW1lIjoiaHR0cCIsInBvcnQiOjE5MDAxLCJwcm90
        b2NvbCI6IlRDUCJ9XSwiZW5kcG9pbnRzIjpbeyJhZGRyZXNzZXMiOlsiMTAuMjEzLjAuMyJdLCJjb25kaXRpb25zIjp7InJlYWR5Ijp0cnVlfX1d
        fX0wATnJp0VUzSp6QkGC+tBUzSp6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.eu.object.directory.Service.default.app
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQBBoTU2VydmljZS9kZWZhdWx0L2FwcCIQYjEyNTQwNTgwZWI4NzNmMSqeAXsib2JqZWN0Ijp7ImtpbmQiOiJTZXJ2aWNlIiwi
        bWV0YWRhdGEiOnsibmFtZSI6ImFwcCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJ0eXBlIjoiQ2x1c3RlcklQIiwicG9ydHMiOlt7
        Im5hbWUiOiJodHRwIiwicG9ydCI6ODAsInByb3RvY29sIjoiVENQIn1dfX19MAE5yadFVM0qekJBC//QVM0qekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.eu.object.directory.ServiceExport.default.app
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQBRoZU2VydmljZUV4cG9ydC9kZWZhdWx0L2FwcCIQODY0NDI2NzY5NmMxYzgyYSpTeyJvYmplY3QiOnsia2luZCI6IlNlcnZp
        Y2VFeHBvcnQiLCJtZXRhZGF0YSI6eyJuYW1lIjoiYXBwIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9fX0wATnJp0VUzSp6QkFlA9FUzSp6QkoJc2l0
        ZS55YW1s
    - subject: chancery.v1.eu.object.directory.Fleet._.shop
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQBhoLRmxlZXQvL3Nob3AiEDQzYjU4MGVlNWVlZWIxZjAqX3sib2JqZWN0Ijp7ImtpbmQiOiJGbGVldCIsIm1ldGFkYXRhIjp7
        Im5hbWUiOiJzaG9wIiwibmFtZXNwYWNlIjoiIn0sInNwZWMiOnsibWVyZ2UiOiJHbG9iYWwifX19MAE5yadFVM0qekJBkgfRVM0qekJKCXNpdGUu
        eWFtbA==
    - subject: chancery.v1.eu.object.directory.GatewayClass._.chancery
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQBxoWR2F0ZXdheUNsYXNzLy9jaGFuY2VyeSIQZTZiOGFiNmQ2MGRjNmRhOSrSAXsib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5
        Q2xhc3MiLCJtZXRhZGF0YSI6eyJuYW1lIjoiY2hhbmNlcnkiLCJuYW1lc3BhY2UiOiIifSwic3BlYyI6eyJjb250cm9sbGVyTmFtZSI6ImNoYW5j
        ZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJwYXJhbWV0ZXJzUmVmIjp7Imdyb3VwIjoiY2hhbmNlcnkuZGV2Iiwia2luZCI6IkZsZWV0Iiwi
        bmFtZSI6InNob3AifX19fTABOcmnRVTNKnpCQbAK0VTNKnpCSglzaXRlLnlhbWw=
    - subject: chancery.v1.eu.object.directory.Gateway.default.web
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQCBoTR2F0ZXdheS9kZWZhdWx0L3dlYiIQNDI4ZjYwNWExZWVlY2M5Yyr0Bnsib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5Iiwi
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
        cm9tIjoiQWxsIn19fX19MAE5yadFVM0qekJBZQzRVM0qekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.eu.object.directory.HTTPRoute.default.app
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQCRoVSFRUUFJvdXRlL2RlZmF1bHQvYXBwIhBlMzI4MTMyMDVjOGQwZDE2KqADeyJvYmplY3QiOnsia2luZCI6IkhUVFBSb3V0
        ZSIsIm1ldGFkYXRhIjp7Im5hbWUiOiJhcHAiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsicGFyZW50UmVmcyI6W3siZ3JvdXAiOiJn
        YXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdhdGV3YXkiLCJuYW1lIjoid2ViIn1dLCJob3N0bmFtZXMiOltdLCJydWxlcyI6W3si
        bWF0Y2hlcyI6W3sicGF0aCI6eyJ0eXBlIjoiUGF0aFByZWZpeCIsInZhbHVlIjoiLyJ9LCJoZWFkZXJzIjpbXSwicXVlcnlQYXJhbXMiOltdfV0s
        ImZpbHRlcnMiOltdLCJiYWNrZW5kUmVmcyI6W3siZ3JvdXAiOiJtdWx0aWNsdXN0ZXIueC1rOHMuaW8iLCJraW5kIjoiU2VydmljZUltcG9ydCIs
        Im5hbWUiOiJhcHAiLCJwb3J0Ijo4MCwid2VpZ2h0IjoxLCJmaWx0ZXJzIjpbXX1dfV19fX0wATnJp0VUzSp6QkESD9FUzSp6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.eu.object.directory.TLSCertificate.default.acme
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQChobVExTQ2VydGlmaWNhdGUvZGVmYXVsdC9hY21lIhA5ZWI0ZGUzODZmMTIyYmM1Kq0HeyJvYmplY3QiOnsia2luZCI6IlRM
        U0NlcnRpZmljYXRlIiwibWV0YWRhdGEiOnsibmFtZSI6ImFjbWUiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsiZG5zTmFtZXMiOlsi
        YWNtZS5leGFtcGxlLnRlc3QiXSwiaXBBZGRyZXNzZXMiOltdLCJ1cmlzIjpbXSwia2V5VHlwZSI6IkVDRFNBIFAtMjU2IiwiYWNtZSI6eyJzZXJ2
        ZXIiOiJodHRwczovLzEyNy4wLjAuMToyMDcwNC9kaXIiLCJjYUJ1bmRsZSI6Ii0tLS0tQkVHSU4gQ0VSVElGSUNBVEUtLS0tLVxuTUlJQlVUQ0Ir
        YUFEQWdFQ0Fnd1VFTGgvZ2QzaXpIdmQ3RzB3Q2dZSUtvWkl6ajBFQXdJd0d6RVpNQmNHQTFVRVxuQXhNUVEyaGhibU5sY25rZ2RHVnpkQ0JEUVRB
        ZUZ3MHhOakV5TWpjeE1EVXlOVGhhRncwek5qRXlNakl4TURVeVxuTlRoYU1Cc3hHVEFYQmdOVkJBTVRFRU5vWVc1alpYSjVJSFJsYzNRZ1EwRXdX
        VEFUQmdjcWhrak9QUUlCQmdncVxuaGtqT1BRTUJCd05DQUFSQ3JUYmVpV0RJeHkzeXMwRFR3ejFpZVJpTUdoK2VlR3pFczhaWW1DK1MvVlNLY1lp
        elxuVGtBVWthQ0ZFb3J5aEc3V0pGc2VzMS9FMHhGRi92WjdLRGNvb3lNd0lUQVBCZ05WSFJNQkFmOEVCVEFEQVFIL1xuTUE0R0ExVWREd0VCL3dR
        RUF3SUNCREFLQmdncWhrak9QUVFEQWdOSEFEQkVBaUFJdDJCaWh5VVBBUlpNMCtDUVxudSt0WDlmM0c4aFJmWEZZSTNJOGRGT3c3akFJZ1BwbXU1
        bmFrTlFpTER4MlJkcmtZR1lTVTg0Uy9sUnEyTlFZVlxuWWVONEg2az1cbi0tLS0tRU5EIENFUlRJRklDQVRFLS0tLS1cbiIsImRuczAxIjp7InJm
        YzIxMzYiOnsic2VydmVyIjoiMTI3LjAuMC4xOjIwNzAzIiwia2V5TmFtZSI6ImNoYW5jZXJ5IiwiYWxnb3JpdGhtIjoiaG1hYy1zaGEyNTYiLCJz
        ZWNyZXRSZWYiOnsibmFtZSI6InRzaWciLCJrZXkiOiJzZWNyZXQifX0sIm5hbWVTZXJ2ZXJzIjpbIjEyNy4wLjAuMToyMDcwMyJdfX19fX0wATnJ
        p0VUzSp6QkF0E9FUzSp6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.eu.object.directory.TLSCertificate.default.managed
      headers:
        traceparent: 00-6f2cc3671b8e44b6bb4c6005acb6f9ce-a74faae2efd978eb-01
      data: !!binary |-
        CAESCQjnktXmqjQQCxoeVExTQ2VydGlmaWNhdGUvZGVmYXVsdC9tYW5hZ2VkIhBlNGQzZDU4MTUzODgwZTEwKpsCeyJvYmplY3QiOnsia2luZCI6
        IlRMU0NlcnRpZmljYXRlIiwibWV0YWRhdGEiOnsibmFtZSI6Im1hbmFnZWQiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsiZG5zTmFt
        ZXMiOlsibWFuYWdlZC5leGFtcGxlLnRlc3QiXSwiaXBBZGRyZXNzZXMiOltdLCJ1cmlzIjpbXSwia2V5VHlwZSI6IkVDRFNBIFAtMjU2IiwibWFu
        YWdlZCI6eyJzZWxmU2lnbmVkIjpmYWxzZSwidXNhZ2VzIjpbIlNlcnZlciJdLCJkdXJhdGlvbiI6IjYwMDBkIiwiYXV0aG9yaXR5RHVyYXRpb24i
        OiIzNjUwMGQifX19fTnJp0VUzSp6QkHRGdFUzSp6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.eu.object.directory.Secret.default.managed
      headers:
        traceparent: 00-5c5de04798aa478ba916b3b064cfa762-a1006410bd0100a4-01
      data: !!binary |-
        CAESCQjnktXmqjQQDBoWU2VjcmV0L2RlZmF1bHQvbWFuYWdlZCIQYzc5NTdkOTcyYTFiMDI2NSqLDnsib2JqZWN0Ijp7ImtpbmQiOiJTZWNyZXQi
        LCJtZXRhZGF0YSI6eyJuYW1lIjoibWFuYWdlZCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwiY2VydGlmaWNhdGUiOnsiY2hhaW4iOiItLS0tLUJF
        R0lOIENFUlRJRklDQVRFLS0tLS1cbk1JSUI1VENDQVlxZ0F3SUJBZ0lRYUl6REV5KzhiSDR0SjJQVXRwOXI4REFLQmdncWhrak9QUVFEQWpBdk1T
        MHdcbkt3WURWUVFERXlSRGFHRnVZMlZ5ZVNBMk1UYzVNbVpsT1NCa1pXWmhkV3gwTDIxaGJtRm5aV1F0WTJFd0hoY05cbk1qWXhNakkxTVRBME9E
        RXpXaGNOTkRNd05UTXdNVEExTXpFeldqQWZNUjB3R3dZRFZRUURFeFJ0WVc1aFoyVmtcbkxtVjRZVzF3YkdVdWRHVnpkREJaTUJNR0J5cUdTTTQ5
        QWdFR0NDcUdTTTQ5QXdFSEEwSUFCUGlRYUU2S281RC9cbnBBeW44OWdKVEhxTzBDMlZ2MDdRbkpYQk8waDV0N0FnU2tSWXVQamw4Yk4rRzg2aFlG
        RlkwaFRxK1o1WVdFQmZcbkw2OFVsS2FKQ1ZtamdaY3dnWlF3REFZRFZSMFRBUUgvQkFJd0FEQU9CZ05WSFE4QkFmOEVCQU1DQjRBd0V3WURcblZS
        MGxCQXd3Q2dZSUt3WUJCUVVIQXdFd0h3WURWUjBSQkJnd0ZvSVViV0Z1WVdkbFpDNWxlR0Z0Y0d4bExuUmxcbmMzUXdIUVlEVlIwT0JCWUVGSHRY
        UXdZYjhBSnBSWngvdzRBY1lzbU5jeVBjTUI4R0ExVWRJd1FZTUJhQUZQM0NcbkxWRC9jV21oeFFQMm9MeCt4QkMvbXVLSU1Bb0dDQ3FHU000OUJB
        TUNBMGtBTUVZQ0lRQzR5TlNtM0FRb2N6aHJcbnk0TUZKNmVqaFdJQUVOSk1XQjJ4bzJvOHB2QnQwZ0loQUtnRnA1UHArVG9NMFZMR0JIT0l1SEFv
        ZFVXemIweWVcblc0N20ybERzVVgzWFxuLS0tLS1FTkQgQ0VSVElGSUNBVEUtLS0tLVxuIiwic2VyaWFsIjoiNjg4Y2MzMTMyZmJjNmM3ZTJkMjc2
        M2Q0YjY5ZjZiZjAiLCJuYW1lcyI6WyJtYW5hZ2VkLmV4YW1wbGUudGVzdCJdLCJub3RCZWZvcmUiOiIyMDI2LTEyLTI1VDEwOjQ4OjEzLjAwMFoi
        LCJub3RBZnRlciI6IjIwNDMtMDUtMzBUMTA6NTM6MTMuMDAwWiIsImtleVR5cGUiOiJFQ0RTQSBQLTI1NiIsInJlYWNoZXNSb290Ijp0cnVlLCJ3
        YXJuaW5ncyI6W119LCJzZWFsZWRLZXkiOnsia2V5SWQiOiJvUW03VGVoTG5DeVhuakRtZXA0MlZjVEwtdC13WEJZbUtLV2MzcFVabnIwIiwiandl
        IjoiZXlKaGJHY2lPaUpGUTBSSUxVVlRJaXdpWlc1aklqb2lRVEkxTmtkRFRTSXNJbXRwWkNJNkltOVJiVGRVWldoTWJrTjVXRzVxUkcxbGNEUXlW
        bU5VVEMxMExYZFlRbGx0UzB0WFl6TndWVnB1Y2pBaUxDSm1iM0p0WVhRaU9qRXNJbU5zZFhOMFpYSWlPaUpsZFNJc0ltNWhiV1Z6Y0dGalpTSTZJ
        bVJsWm1GMWJIUWlMQ0p1WVcxbElqb2liV0Z1WVdkbFpDSXNJbVZ3YXlJNmV5SjRJam9pWDFWaGFYRlFWVWxYTjNwd1VsVjBhVlJ0TFRoa1NEbDZN
        R1JsZDJaZlNtODRSV0ZaVjNremJXa3paeUlzSW1OeWRpSTZJbGd5TlRVeE9TSXNJbXQwZVNJNklrOUxVQ0o5ZlEuLlJ3cGthZmZITWdJMUxMbUku
        S3Q5X3pib2EyaXZXZ1pxZVZHaVBmM2VPOXRaeHlSRmdGQXdMbThkVzExTE80aE1MSF9RQjFVX0dRR0NaVUZRaUVqa2RXdGxuRi1DRlVEY0RQSHE3
        SUY2dDBrampuaDNSaS1SNmNJLVB0UjRsM0xDSFV0VjlKRTlFN3loa0NQSk1iSXF4QUlhT0doRmhHbUZaYWtoYV9aeDN5MmtQUWc4Z250V1paSG9z
        Y3lpcUJKNVhuMk8zMXc5MzJFNEtuVExhc3gyY0ZtUnFkME9QVm5ZRG1rckRVM0N2WmpUbzlmRXVYTUVaSXdLVDhuSUVGUjBGWjloN1dnMmJDeUR0
        LUJYMGduZDRjNE5wMy1uTmNieGlNQzNJM1YtRzBBSTRMakdVRVltdFdPeXNCQXZ4X211YVp1d1hHRkRBM2lzOVR1S0NNZy5tZUdzbF9aUWp5UEpZ
        WF9KQl80OGV3In19fTl9n65VzSp6QkFKU7FVzSp6QkolZ2VuZXJhdGVkL1NlY3JldC9kZWZhdWx0L21hbmFnZWQueWFtbA==
    - subject: chancery.v1.eu.object.directory.Secret.default.refused
      headers:
        traceparent: 00-80a7e15128a949e1abde0241db85b62a-a823e2f4c379408b-01
      data: !!binary |-
        CAESCQjnktXmqjQQDRoWU2VjcmV0L2RlZmF1bHQvcmVmdXNlZCIQNTNkNWE4NTgwZmE3MmExZCp4eyJyZWZ1c2FsIjp7ImZpZWxkIjoiZGF0YVtc
        InRscy5rZXlcIl0iLCJtZXNzYWdlIjoiZG9lcyBub3QgbWF0Y2ggYW55IGNlcnRpZmljYXRlIGluIHRscy5jcnQ7IHVwZGF0ZSB0aGUgdHdvIHRv
        Z2V0aGVyIn19OZoTI1bNKnpCQXXWI1bNKnpCSgxyZWZ1c2VkLnlhbWw=
    - subject: chancery.v1.eu.object.directory.Secret.default.deleted
      headers:
        traceparent: 00-2192f8181a5f47568c00c6b8b0d52ee5-a2ce7665c6a0e832-01
      data: !!binary |-
        CAESCQjnktXmqjQQDhoWU2VjcmV0L2RlZmF1bHQvZGVsZXRlZDmbkjdWzSp6QkHzuzdWzSp6Qg==
    - subject: chancery.v1.eu.heartbeat.directory
      data: !!binary |-
        CAESCQjnktXmqjQQDhoQNzdiMmNhZjhiMDcwNWZjOCFsI4RXzSp6QikAwDFXzSp6QjkAAAAAoCQqQA==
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
        traceparent: 00-f2d85fb4c4c34c3cb6a6adc25fa83358-a817661407ae536f-01
      data: !!binary |-
        CAESCQi9g9XmqjQQARoZRW5kcG9pbnRTbGljZS9kZWZhdWx0L2FwcCIQMDdiOTExOWY1NDRhOGIyNiqVAnsib2JqZWN0Ijp7ImtpbmQiOiJFbmRw
        b2ludFNsaWNlIiwibWV0YWRhdGEiOnsibmFtZSI6ImFwcCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQiLCJsYWJlbHMiOnsia3ViZXJuZXRlcy5pby9z
        ZXJ2aWNlLW5hbWUiOiJhcHAifX0sImFkZHJlc3NUeXBlIjoiSVB2NCIsInBvcnRzIjpbeyJuYW1lIjoiaHR0cCIsInBvcnQiOjE5MDAyLCJwcm90
        b2NvbCI6IlRDUCJ9XSwiZW5kcG9pbnRzIjpbeyJhZGRyZXNzZXMiOlsiMTAuMjEzLjAuNCJdLCJjb25kaXRpb25zIjp7InJlYWR5Ijp0cnVlfX1d
        fX0wATlIvw1UzSp6QkET6RtUzSp6QkoJc2l0ZS55YW1s
    - subject: chancery.v1.us.object.directory.Service.default.app
      headers:
        traceparent: 00-f2d85fb4c4c34c3cb6a6adc25fa83358-a817661407ae536f-01
      data: !!binary |-
        CAESCQi9g9XmqjQQAhoTU2VydmljZS9kZWZhdWx0L2FwcCIQYjEyNTQwNTgwZWI4NzNmMSqeAXsib2JqZWN0Ijp7ImtpbmQiOiJTZXJ2aWNlIiwi
        bWV0YWRhdGEiOnsibmFtZSI6ImFwcCIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJ0eXBlIjoiQ2x1c3RlcklQIiwicG9ydHMiOlt7
        Im5hbWUiOiJodHRwIiwicG9ydCI6ODAsInByb3RvY29sIjoiVENQIn1dfX19MAE5SL8NVM0qekJBDMOIVM0qekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.us.object.directory.ServiceExport.default.app
      headers:
        traceparent: 00-f2d85fb4c4c34c3cb6a6adc25fa83358-a817661407ae536f-01
      data: !!binary |-
        CAESCQi9g9XmqjQQAxoZU2VydmljZUV4cG9ydC9kZWZhdWx0L2FwcCIQODY0NDI2NzY5NmMxYzgyYSpTeyJvYmplY3QiOnsia2luZCI6IlNlcnZp
        Y2VFeHBvcnQiLCJtZXRhZGF0YSI6eyJuYW1lIjoiYXBwIiwibmFtZXNwYWNlIjoiZGVmYXVsdCJ9fX0wATlIvw1UzSp6QkGZz4hUzSp6QkoJc2l0
        ZS55YW1s
    - subject: chancery.v1.us.object.directory.Fleet._.shop
      headers:
        traceparent: 00-f2d85fb4c4c34c3cb6a6adc25fa83358-a817661407ae536f-01
      data: !!binary |-
        CAESCQi9g9XmqjQQBBoLRmxlZXQvL3Nob3AiEDQzYjU4MGVlNWVlZWIxZjAqX3sib2JqZWN0Ijp7ImtpbmQiOiJGbGVldCIsIm1ldGFkYXRhIjp7
        Im5hbWUiOiJzaG9wIiwibmFtZXNwYWNlIjoiIn0sInNwZWMiOnsibWVyZ2UiOiJHbG9iYWwifX19MAE5SL8NVM0qekJBw9OIVM0qekJKCXNpdGUu
        eWFtbA==
    - subject: chancery.v1.us.object.directory.GatewayClass._.chancery
      headers:
        traceparent: 00-f2d85fb4c4c34c3cb6a6adc25fa83358-a817661407ae536f-01
      data: !!binary |-
        CAESCQi9g9XmqjQQBRoWR2F0ZXdheUNsYXNzLy9jaGFuY2VyeSIQZTZiOGFiNmQ2MGRjNmRhOSrSAXsib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5
        Q2xhc3MiLCJtZXRhZGF0YSI6eyJuYW1lIjoiY2hhbmNlcnkiLCJuYW1lc3BhY2UiOiIifSwic3BlYyI6eyJjb250cm9sbGVyTmFtZSI6ImNoYW5j
        ZXJ5LmRldi9nYXRld2F5LWNvbnRyb2xsZXIiLCJwYXJhbWV0ZXJzUmVmIjp7Imdyb3VwIjoiY2hhbmNlcnkuZGV2Iiwia2luZCI6IkZsZWV0Iiwi
        bmFtZSI6InNob3AifX19fTABOUi/DVTNKnpCQXXXiFTNKnpCSglzaXRlLnlhbWw=
    - subject: chancery.v1.us.object.directory.Gateway.default.web
      headers:
        traceparent: 00-f2d85fb4c4c34c3cb6a6adc25fa83358-a817661407ae536f-01
      data: !!binary |-
        CAESCQi9g9XmqjQQBhoTR2F0ZXdheS9kZWZhdWx0L3dlYiIQM2MxZTM3ZmE3MGY5ZDQ1Myq6Ansib2JqZWN0Ijp7ImtpbmQiOiJHYXRld2F5Iiwi
        bWV0YWRhdGEiOnsibmFtZSI6IndlYiIsIm5hbWVzcGFjZSI6ImRlZmF1bHQifSwic3BlYyI6eyJnYXRld2F5Q2xhc3NOYW1lIjoiY2hhbmNlcnki
        LCJsaXN0ZW5lcnMiOlt7Im5hbWUiOiJodHRwIiwicG9ydCI6ODA4MCwicHJvdG9jb2wiOiJIVFRQIiwiaG9zdG5hbWUiOiJzaG9wLmV4YW1wbGUu
        dGVzdCIsImFsbG93ZWRSb3V0ZXMiOnsibmFtZXNwYWNlcyI6eyJmcm9tIjoiU2FtZSJ9LCJraW5kcyI6W119fV0sImFsbG93ZWRMaXN0ZW5lcnMi
        OnsibmFtZXNwYWNlcyI6eyJmcm9tIjoiQWxsIn19fX19MAE5SL8NVM0qekJBbv6IVM0qekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.us.object.directory.HTTPRoute.default.app
      headers:
        traceparent: 00-f2d85fb4c4c34c3cb6a6adc25fa83358-a817661407ae536f-01
      data: !!binary |-
        CAESCQi9g9XmqjQQBxoVSFRUUFJvdXRlL2RlZmF1bHQvYXBwIhBlMzI4MTMyMDVjOGQwZDE2KqADeyJvYmplY3QiOnsia2luZCI6IkhUVFBSb3V0
        ZSIsIm1ldGFkYXRhIjp7Im5hbWUiOiJhcHAiLCJuYW1lc3BhY2UiOiJkZWZhdWx0In0sInNwZWMiOnsicGFyZW50UmVmcyI6W3siZ3JvdXAiOiJn
        YXRld2F5Lm5ldHdvcmtpbmcuazhzLmlvIiwia2luZCI6IkdhdGV3YXkiLCJuYW1lIjoid2ViIn1dLCJob3N0bmFtZXMiOltdLCJydWxlcyI6W3si
        bWF0Y2hlcyI6W3sicGF0aCI6eyJ0eXBlIjoiUGF0aFByZWZpeCIsInZhbHVlIjoiLyJ9LCJoZWFkZXJzIjpbXSwicXVlcnlQYXJhbXMiOltdfV0s
        ImZpbHRlcnMiOltdLCJiYWNrZW5kUmVmcyI6W3siZ3JvdXAiOiJtdWx0aWNsdXN0ZXIueC1rOHMuaW8iLCJraW5kIjoiU2VydmljZUltcG9ydCIs
        Im5hbWUiOiJhcHAiLCJwb3J0Ijo4MCwid2VpZ2h0IjoxLCJmaWx0ZXJzIjpbXX1dfV19fX05SL8NVM0qekJB9wGJVM0qekJKCXNpdGUueWFtbA==
    - subject: chancery.v1.us.heartbeat.directory
      data: !!binary |-
        CAESCQi9g9XmqjQQBxoQOGM4OGQ5MmFjMTliODdjYiGCQIRXzSp6QikA0BFXzSp6QjkAAAAAwGArQA==
