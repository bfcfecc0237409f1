# Refuses the two edits after which nginx answers 404 while DNS still leads to it. Needs Kubernetes 1.30.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: chancery-ingress-class
spec:
  failurePolicy: Fail
  matchConstraints:
    resourceRules:
      - apiGroups: [networking.k8s.io]
        apiVersions: [v1]
        operations: [UPDATE]
        resources: [ingresses]
  matchConditions:
    - name: is-serving
      expression: size(oldObject.?status.?loadBalancer.?ingress.orValue([])) > 0
  variables:
    # As in ingress-nginx, the field wins over the annotation.
    - name: before
      expression: >-
        oldObject.?spec.?ingressClassName.or(oldObject.metadata.?annotations[?'kubernetes.io/ingress.class']).orValue('')
    - name: after
      expression: >-
        object.?spec.?ingressClassName.or(object.metadata.?annotations[?'kubernetes.io/ingress.class']).orValue('')
  validations:
    - expression: variables.before == '' || variables.after == variables.before
      reason: Forbidden
      messageExpression: >-
        'spec.ingressClassName: class ' + variables.before + ' is serving this Ingress, and would answer 404 until DNS ' +
        'has moved. Keep the class, and run: chancery cutover plan ' + request.namespace + '/' + request.name
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: chancery-ingress-class
spec:
  policyName: chancery-ingress-class
  validationActions: [Deny]
---
# An Ingress with no class may be pinned, but only to the class that is serving it. Each IngressClass is asked in turn.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: chancery-ingress-pinning
spec:
  failurePolicy: Fail
  paramKind: { apiVersion: networking.k8s.io/v1, kind: IngressClass }
  matchConstraints:
    resourceRules:
      - apiGroups: [networking.k8s.io]
        apiVersions: [v1]
        operations: [UPDATE]
        resources: [ingresses]
  matchConditions:
    - name: is-serving
      expression: size(oldObject.?status.?loadBalancer.?ingress.orValue([])) > 0
    - name: has-no-class
      expression: >-
        !oldObject.?spec.?ingressClassName.or(oldObject.metadata.?annotations[?'kubernetes.io/ingress.class']).hasValue()
  variables:
    - name: after
      expression: >-
        object.?spec.?ingressClassName.or(object.metadata.?annotations[?'kubernetes.io/ingress.class']).orValue('')
    - name: isDefault
      expression: params.metadata.?annotations[?'ingressclass.kubernetes.io/is-default-class'].orValue('') == 'true'
  validations:
    - expression: "!variables.isDefault || variables.after == '' || variables.after == params.metadata.name"
      reason: Forbidden
      messageExpression: >-
        'spec.ingressClassName: the default class ' + params.metadata.name + ' is serving this Ingress, and would answer ' +
        '404 until DNS has moved. Pin it to that class, and run: chancery cutover plan ' + request.namespace + '/' + request.name
    # With no default, it is served by an ingress-nginx that has --watch-ingress-without-class.
    - expression: >-
        variables.isDefault || variables.after != params.metadata.name || params.spec.controller.contains('ingress-nginx')
      reason: Forbidden
      messageExpression: >-
        'spec.ingressClassName: class ' + variables.after + ' is not the one that is serving this Ingress. Pin it to ' +
        'that one, and run: chancery cutover plan ' + request.namespace + '/' + request.name
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: chancery-ingress-pinning
spec:
  policyName: chancery-ingress-pinning
  paramRef: { selector: {}, parameterNotFoundAction: Allow }
  validationActions: [Deny]
---
# A policy cannot list Ingresses, so the operator counts here those that have no class.
apiVersion: v1
kind: ConfigMap
metadata:
  name: chancery-classless-ingresses
  namespace: kube-system
  labels:
    chancery.dev/tally: classless-ingresses
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: chancery-default-ingress-class
spec:
  failurePolicy: Fail
  paramKind: { apiVersion: v1, kind: ConfigMap }
  matchConstraints:
    resourceRules:
      - apiGroups: [networking.k8s.io]
        apiVersions: [v1]
        operations: [CREATE, UPDATE, DELETE]
        resources: [ingressclasses]
  matchConditions:
    - name: changes-the-default
      expression: >-
        (object != null && object.metadata.?annotations[?'ingressclass.kubernetes.io/is-default-class'].orValue('') == 'true') !=
        (oldObject != null && oldObject.metadata.?annotations[?'ingressclass.kubernetes.io/is-default-class'].orValue('') == 'true')
  variables:
    - name: count
      expression: params.?data[?'count'].orValue('')
  validations:
    - expression: variables.count != ''
      reason: Forbidden
      message: >-
        Ingresses may rely on the default class, and have not been counted. Start Chancery's operator, and pin any that
        has no class to the old one with spec.ingressClassName
    - expression: variables.count in ['', '0']
      reason: Forbidden
      messageExpression: >-
        variables.count + ' Ingress(es) rely on the default class, such as ' + params.data['examples'] +
        '. Pin each to the old class with spec.ingressClassName first, and move it with chancery cutover'
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: chancery-default-ingress-class
spec:
  policyName: chancery-default-ingress-class
  paramRef: { name: chancery-classless-ingresses, namespace: kube-system, parameterNotFoundAction: Allow }
  validationActions: [Deny]
