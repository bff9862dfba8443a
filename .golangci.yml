version: "2"
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    presets:
      - std-error-handling
    rules:
      # GetToken returns io.EOF itself, and comparing with it is the documented loop.
      - linters: [errorlint]
        source: '[!=]= io\.EOF'
formatters:
  enable:
    - gofmt
run:
  allow-parallel-runners: true
