apiVersion: v1
kind: Service
metadata:
  name: umpire
spec:
  selector:
    app.kubernetes.io/name: umpire
  ports:
    - name: http
      port: 80
      targetPort: http
