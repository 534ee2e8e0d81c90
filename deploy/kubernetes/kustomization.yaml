# Umpire on Kubernetes 1.30 or later. See docs/operations.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: umpire
labels:
  - pairs:
      app.kubernetes.io/name: umpire
    includeSelectors: true
resources:
  - namespace.yaml
  - deployment.yaml
  - service.yaml
  - autoscaler.yaml
  - disruption-budget.yaml
images:
  # No image is published: push your own build, and name it here.
  - name: umpire
    newName: registry.example.com/umpire
    newTag: "1.3.0"
