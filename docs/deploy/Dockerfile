# From the repository's root: docker build -f docs/deploy/Dockerfile -t glowgammon .

FROM golang:1.26-bookworm AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN CGO_ENABLED=0 go build -trimpath -ldflags=-s -o /glowgammon ./cmd/glowgammon

FROM debian:bookworm-slim
# The two encoders let `kit` put the art into an OpenSimulator archive.
# The user's number is fixed, so that a volume stays readable under a later image.
RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates libopenjp2-tools vorbis-tools \
 && rm -rf /var/lib/apt/lists/* \
 && useradd --uid 10001 --home-dir /data glowgammon \
 && install -d -m 700 -o glowgammon -g glowgammon /data
COPY --from=build /glowgammon /usr/local/bin/glowgammon
USER glowgammon
WORKDIR /data
VOLUME /data
ENV GLOWGAMMON_DATA=/data GLOWGAMMON_LISTEN=:8080
EXPOSE 8080
ENTRYPOINT ["glowgammon"]
CMD ["serve"]
