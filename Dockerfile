FROM rust:1.95-bookworm AS toolchain
RUN cargo install cargo-chef --version '^0.1' --locked
WORKDIR /source

FROM toolchain AS plan
COPY . .
RUN cargo chef prepare --recipe-path /recipe.json

FROM toolchain AS build
# The recipe changes only with the manifests, so the compiled dependencies outlive changes to the source.
COPY --from=plan /recipe.json /recipe.json
RUN cargo chef cook --release --recipe-path /recipe.json
COPY . .
RUN cargo build --release --locked --bin iiq-ground

FROM debian:bookworm-slim
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates curl \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /source/target/release/iiq-ground /usr/local/bin/
USER 65532:65532
# Mount here a folder that holds iiq-ground.toml and what it names.
WORKDIR /grounding
ENV IIQ_GROUND_CONFIG=/grounding/iiq-ground.toml
EXPOSE 8080
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/readyz"]
ENTRYPOINT ["iiq-ground"]
CMD ["serve", "--http", "0.0.0.0:8080"]
