# Apply once the job genclass-generate is complete. If parts are missing, the pod fails and its log names them.
apiVersion: batch/v1
kind: Job
metadata:
  name: genclass-merge
spec:
  backoffLimit: 0
  template:
    spec:
      restartPolicy: Never
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        fsGroup: 65532
      containers:
        - name: merge
          image: genclass-sim
          args: [merge, /volume/data]
          resources:
            requests: {cpu: "1", memory: 512Mi}
          volumeMounts:
            - {name: data, mountPath: /volume}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: genclass-data}
