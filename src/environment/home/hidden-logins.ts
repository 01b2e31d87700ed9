// Names the logins that the private HOME hides: at once if this job made them, and otherwise only after a failure.
import { statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Env } from '../../base/env.js';
import { orUndefined } from '../../base/failure.js';
import type { Grant } from '../../contracts/grant.js';
import type { Context, MakeGrant } from '../../contracts/source.js';
import { holds } from '../../os/mounts.js';
import { isKept } from './keep-home.js';
import type { RealHome } from './real-home.js';

export interface Login {
  /** What `keep-home` must name. */
  path: string;
  /** For a folder: the names in it that show a login, since any run of its tool makes the folder. */
  evidence?: RegExp;
  /** The subfolder that holds those names. */
  within?: string;
  /** A variable that leads its tool to a login without HOME. */
  variable?: string;
  /** A declared entry that sets this variable replaces the login on purpose. */
  replacedBy?: string;
}

// prettier-ignore
const LOGINS: Login[] = [
  { path: '.aws', evidence: /^(credentials|config|sso)$/, variable: 'AWS_ACCESS_KEY_ID', replacedBy: 'AWS_CONFIG_FILE' },
  { path: '.azure', evidence: /^(msal_token_cache|service_principal_entries)\./, variable: 'AZURE_CONFIG_DIR', replacedBy: 'AZURE_CONFIG_DIR' },
  { path: '.config/gcloud', evidence: /^(legacy_credentials|application_default_credentials\.json)$/, variable: 'GOOGLE_APPLICATION_CREDENTIALS', replacedBy: 'CLOUDSDK_CONFIG' },
  { path: '.ssh', evidence: /^(?!known_hosts|authorized_keys)/, variable: 'SSH_AUTH_SOCK', replacedBy: 'SSH_AUTH_SOCK' },
  { path: '.gnupg', within: 'private-keys-v1.d', evidence: /\.key$/, variable: 'GNUPGHOME' },
  { path: '.kube/config', variable: 'KUBECONFIG' },
  ...[
    '.netrc', '.git-credentials', '.vault-token', '.config/gh/hosts.yml', '.config/helm/registry/config.json',
    '.config/containers/auth.json', '.terraform.d/credentials.tfrc.json', '.cargo/credentials.toml',
    '.gem/credentials', '.config/pypoetry/auth.toml', '.config/composer/auth.json', '.pulumi/credentials.json',
  ].map((path) => ({ path })),
  { path: 'Library/Keychains', evidence: /\.keychain(-db)?$/ },
];

/** These are copied or cached, or named above as logins. */
const CARRIED_ELSEWHERE = /^(\.(gitconfig|bash_profile|docker|ssh|aws|kube|cache|config|local|npm)|go)$/;

export function standingLogins(real: RealHome): Login[] {
  return LOGINS.filter((login) => evidenceOf(login, real).length > 0);
}

/** Gives the hint for those of `logins` that are neither kept nor replaced, and warns once of those that this job made. */
export function nameHidden(logins: Login[], real: RealHome, context: Context): MakeGrant {
  const { env, site } = context;
  let hasWarned = false;
  return (granted): Grant => {
    const hidden = logins.filter(
      ({ path, replacedBy = '' }) =>
        !isKept(granted, path) &&
        !granted.keptPaths?.some((kept) => kept.startsWith(`${path}/`)) &&
        !granted.variables?.[replacedBy] &&
        !granted.files?.[join(site.home, path)],
    );
    if (hidden.length === 0) return {};
    const ofThisJob = hasWarned
      ? []
      : hidden.filter(
          (login) =>
            !env[login.variable ?? ''] &&
            evidenceOf(login, real).some((path) => isWrittenByThisJob(real.path(path), env)),
        );
    hasWarned = true;
    if (ofThisJob.length > 0)
      context.report('warning', `An earlier step of this job logged in, but ${hiding(ofThisJob)}`);
    return { hints: [`If a login was missed: ${hiding(hidden)}`] };
  };
}

/** A program that an earlier step installed may miss its files under `~`. */
export function nameWritten(real: RealHome, { env, site }: Context): (carried: Grant) => Grant {
  const names =
    startOfJob(env) === Infinity ? [] : real.names.filter((name) => !CARRIED_ELSEWHERE.test(name));
  const written = names.filter(
    (name) =>
      isWrittenByThisJob(real.path(name), env) &&
      ![env.GITHUB_WORKSPACE, env.RUNNER_TEMP].some((path) => path && holds(real.path(name), path)),
  );
  return ({ files = {}, keptPaths = [] }) => {
    const visible = [...Object.keys(files), ...keptPaths.map((path) => join(site.home, path))];
    const hidden = written.filter((name) => !visible.some((path) => holds(join(site.home, name), path)));
    if (hidden.length === 0) return {};
    const paths = hidden.sort().map((name) => `~/${name}`);
    return {
      hints: [
        `An earlier step wrote ${paths.join(', ')}, which the private HOME hides. To keep one, name it in "keep-home".`,
      ],
    };
  };
}

function hiding(logins: Login[]): string {
  const paths = logins.map(({ path }) => path);
  return `the private HOME hides ${paths.map((path) => `~/${path}`).join(', ')}. To keep one, name it in "keep-home".`;
}

function evidenceOf({ path, within = '', evidence }: Login, real: RealHome): string[] {
  if (!evidence) return real.has(path) ? [path] : [];
  const folder = join(path, within);
  return real.list(folder).flatMap((name) => (evidence.test(name) ? join(folder, name) : []));
}

export function isWrittenByThisJob(path: string, env: Env): boolean {
  return (orUndefined(() => statSync(path).mtimeMs) ?? 0) > startOfJob(env);
}

/** The runner makes the folder of GITHUB_PATH for a job's first step. Some file systems record no birth. */
function startOfJob({ GITHUB_PATH: file }: Env): number {
  return (file && orUndefined(() => statSync(dirname(file)).birthtimeMs)) || Infinity;
}
