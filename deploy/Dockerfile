# From the repository's root: docker build -f deploy/Dockerfile -t genclass-sim .
# The image is built without cgo, so it has every command but cannot load ONNX models.
FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -buildvcs=false -o /genclass-sim ./cmd/genclass-sim

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /genclass-sim /genclass-sim
ENTRYPOINT ["/genclass-sim"]
