stages: [lint, test, build, deploy]

.rust:
  image: rust:1.95-bookworm
  interruptible: true
  variables:
    CARGO_HOME: $CI_PROJECT_DIR/target/cargo-home
  cache:
    key:
      files: [Cargo.lock]
      prefix: $CI_JOB_NAME
    paths: [target]

# Only a change to what goes into the image, or to how it runs, is built and deployed.
.release:
  variables:
    IIQ_GROUND_IMAGE: $CI_REGISTRY_IMAGE:$CI_COMMIT_SHA
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
      changes:
        - "crates/**/*"
        - "deploy/**/*"
        - Cargo.lock
        - Cargo.toml
        - Dockerfile
        - .dockerignore
        - .gitlab-ci.yml
        # These are embedded in the program.
        - "examples/demo/**/*"
        - "docs/checks/*"
  before_script:
    - echo "$CI_REGISTRY_PASSWORD" | docker login --username "$CI_REGISTRY_USER" --password-stdin "$CI_REGISTRY"

lint:
  extends: .rust
  stage: lint
  script:
    - rustup component add clippy rustfmt
    - cargo fmt --all --check
    - cargo clippy --workspace --all-targets --locked -- -D warnings

test:
  extends: .rust
  stage: test
  script:
    - cargo test --workspace --locked

build:
  extends: .release
  stage: build
  image: docker:28
  services: ["docker:28-dind"]
  variables:
    DOCKER_TLS_CERTDIR: /certs
  script:
    - docker buildx create --use
    - >-
      docker buildx build --push --tag "$IIQ_GROUND_IMAGE"
      --cache-from "type=registry,ref=$CI_REGISTRY_IMAGE:cache"
      --cache-to "type=registry,ref=$CI_REGISTRY_IMAGE:cache,mode=max" .

# Runs on a shell runner on the host itself, where the secrets stay.
deploy:
  extends: .release
  stage: deploy
  tags: [iiq-ground-host]
  environment: production
  resource_group: production
  script:
    - docker compose --file deploy/compose.yaml --env-file /etc/iiq-ground.env up --detach --no-build --pull always --wait
