version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - errorlint
    - misspell
    - nolintlint
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    staticcheck:
      # Features are written in a small language of steps and expressions, which reads best unqualified.
      dot-import-whitelist:
        - github.com/genclass-dev/genclass-sim/world/app
        - github.com/genclass-dev/genclass-sim/world/expr
    usestdlibvars:
      # The simulator names methods but does no I/O, so it has no reason to import net/http.
      http-method: false
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
