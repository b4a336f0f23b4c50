# Sixteen shards write to one volume. Before applying, set the image, and create a ReadWriteMany claim named
# genclass-data. To change the number of shards, change completions, parallelism and --shard together.
apiVersion: batch/v1
kind: Job
metadata:
  name: genclass-generate
spec:
  completionMode: Indexed
  completions: 16
  parallelism: 16
  backoffLimit: 64 # An evicted shard goes on from its finished parts.
  podReplacementPolicy: Failed # A replacement that overlapped its predecessor would find the parts locked.
  template:
    spec:
      restartPolicy: Never
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        fsGroup: 65532
      containers:
        - name: generate
          image: genclass-sim
          args:
            - generate
            - --rows=10M
            - --seed=1
            - --out=/volume/data
            - --shard=$(JOB_COMPLETION_INDEX)/16
            - --workers=8
          resources:
            requests: {cpu: "8", memory: 1Gi}
            limits: {memory: 1Gi}
          volumeMounts:
            - {name: data, mountPath: /volume}
      volumes:
        - name: data
          persistentVolumeClaim: {claimName: genclass-data}
