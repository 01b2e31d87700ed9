name: cred-setup
description: A private HOME with ssh, git, cloud and vault credentials for one command or a job, renewed, masked and removed.
branding: { icon: lock, color: green }

# `npm run bundle` gives these names and defaults to the code and the manual. An input with an "option:" comment
# is also an option of the command line, and the comment is its line in --help.
inputs:
  run:
    description: The script to run with the credentials. Leave it out to give them to the job's later steps.
    default: (none)
  shell:
    # option: --shell SHELL | run COMMAND as a script: bash, sh, python or a template with {0}
    description: '`bash` (with `-eo pipefail`; `sh -e` where there is no bash), `sh`, `python`, or a template with `{0}`.'
    default: bash
  working-directory:
    # option: --working-directory DIR | where the command runs
    description: Where the script runs.
    default: .
  ok-codes:
    # option: --ok-codes CODES | exit codes that count as success, such as 0,2 (default: DEFAULT)
    description: Exit codes that count as success, such as `0, 2` or `0-3`.
    default: '0'
  timeout:
    # option: --timeout TIME | interrupt the command after 90s, 30m, 2h...
    description: Interrupt the script after this long, such as `30m`.
  grace:
    # option: --grace TIME | how long it may then take to stop (default: DEFAULT)
    description: How long an interrupted script may take to stop.
    default: 30s
  credentials:
    # option: --credentials YAML | the declaration itself
    description: The declaration, as YAML.
  credentials-file:
    # option: -c, --credentials-file FILE | the declaration; no file is read unless you name it
    description: A file that holds the declaration, relative to the workspace.
  ssh-key:
    # option: --ssh-key REF | an ssh key, as file:PATH, env:NAME or op://...
    description: One or more ssh private keys.
    default: (none)
  known-hosts:
    # repeatable option: --known-hosts TEXT | host keys to pin
    description: Host keys to pin, as known_hosts lines.
  git-token:
    # option: --git-token REF | a token for github.com, or for GITHUB_SERVER_URL
    description: A token for every repository on `GITHUB_SERVER_URL`.
    default: (none)
  pass-env:
    # repeatable option: --pass-env NAMES | withheld variables to pass after all; globs work
    description: Names or globs of withheld variables to pass after all.
  withhold-env:
    # repeatable option: --withhold-env NAMES | further variables to keep from the command; globs work
    description: Names or globs of the workflow's variables to withhold.
  keep-home:
    # repeatable option: --keep-home PATHS | paths under your HOME that stay visible, such as .gnupg
    description: Paths under the real HOME that stay visible, such as `.gnupg`.
  identity:
    # option: --identity local|oidc | your own logins, or OIDC (default: local, and oidc in CI)
    description: '`local` borrows your own cloud and Vault logins instead of OIDC.'
    default: oidc
  capture:
    description: Put the script's redacted stdout in the `stdout` output.
    default: 'false'
  scan:
    # repeatable option: --scan PATH | fail if this holds a secret after the command
    description: Paths or globs, one on each line, to search after the script. A secret in them fails the step.
  redact-steps:
    description: In job mode, pass later bash steps through the redactor.
    default: 'true'
  unmasked-renewal:
    description: In job mode, renew tokens even where they cannot be masked.
    default: 'false'
  dry-run:
    # option: --dry-run | print the plan; contact nothing, run nothing
    description: '`true` prints what would be granted, and runs nothing. `auto` does so under act when OIDC is missing.'
    default: auto

outputs:
  exit-code:
    description: The script's exit code, or 128+n after signal n.
  home:
    description: The path of the private HOME.
  stdout:
    description: The script's redacted stdout, with `capture`.

runs:
  using: node24
  main: dist/main/index.js
  post: dist/post/index.js
  # Main sets this before it makes anything, and takes it back once it has cleaned up after itself.
  post-if: always() && env.CRED_SETUP_POST == 'true'
