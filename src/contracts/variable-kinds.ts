// What a variable's name says about it.
import { join } from 'node:path';

interface Meaning {
  /** A regular expression for whole names. */
  names: string;
  /** The runner gives it to an action for the action's own use. */
  runners?: true;
  /** It is, or leads a client to, a credential. So the machine's is withheld. */
  credential?: true;
  /** The kinds of entry whose identity a client may drop for it. environment/overrides.ts judges git's by value. */
  overrides?: string[];
  /** Ours is only a default, which gives way to the workflow's. */
  yields?: true;
  /** `always` if it chooses which code runs. In an `import` if it chooses a server or config: an item's editor must not. */
  refused?: 'always' | 'import';
  /** Job mode cannot unset a variable. Where a blank one would break its tool, it gets what the tool assumes anyway. */
  unset?: string;
}

const credentialFor = (...overrides: string[]): Partial<Meaning> => ({ credential: true, overrides });
const GIT: Partial<Meaning> = { ...credentialFor('git'), refused: 'always' };
const SSH: Partial<Meaning> = { ...credentialFor('git', 'ssh'), refused: 'always' };
const CONFIG: Partial<Meaning> = { credential: true, refused: 'import' };

/** The first row that matches a name holds. */
// prettier-ignore
const MEANINGS: Meaning[] = [
  { names: '(INPUT|STATE|ACTIONS_(ID_TOKEN|RUNTIME))_.*|GITHUB_STATE|CRED_SETUP_POST', runners: true, refused: 'always' },
  { names: 'GITHUB_(ENV|PATH|OUTPUT|STEP_SUMMARY|WORKSPACE|ACTIONS|EVENT_PATH|(API|SERVER|GRAPHQL)_URL)', refused: 'always' },
  { names: 'RUNNER_(TEMP|TOOL_CACHE|TRACKING_ID|DEBUG)|ACTIONS_(ALLOW|STEP|RUNNER)_\\w+|__proto__', refused: 'always' },

  { names: 'HOME', refused: 'always', unset: '~' },
  { names: 'PATH|SHELL|PWD|TMPDIR|IFS|ENV|CDPATH|PS4|PROMPT_COMMAND|SHELLOPTS|BASHOPTS|BASH_\\w+|ZDOTDIR', refused: 'always' },
  { names: '(LD|DYLD|XDG|CRED_SETUP)_\\w+|GCONV_PATH|GLIBC_TUNABLES|OPENSSL_(CONF|ENGINES|MODULES)', refused: 'always' },
  { names: 'NODE_(OPTIONS|PATH)|PYTHON(PATH|HOME|STARTUP|WARNINGS|BREAKPOINT)|PERL(5?LIB|5OPT|5DB)|RUBY(OPT|LIB)', refused: 'always' },
  { names: 'JAVA_TOOL_OPTIONS|(_|JDK_)JAVA_OPTIONS|DOTNET_STARTUP_HOOKS', refused: 'always' },
  { names: '(HTTPS?|ALL|NO)_PROXY|SSL_CERT_(FILE|DIR)|\\w+_CA_(BUNDLE|CERTS)|NODE_TLS_\\w+|DOCKER_HOST', refused: 'import' },
  { names: '(GIT_)?(EDITOR|PAGER)|VISUAL|BROWSER|LESSOPEN|CLASSPATH|JAVA_HOME|GO(FLAGS|PROXY|ROOT)|RUSTC\\w*|MAKEFLAGS', refused: 'import' },
  { names: 'NPM_CONFIG_(USER|GLOBAL)CONFIG|npm_config_(user|global)config|(PIP|UV|TF_CLI)_CONFIG_FILE|TERRAFORM_CONFIG', ...CONFIG },
  { names: 'DOCKER_CONFIG', ...CONFIG, overrides: ['registries'] },
  { names: 'HELM_REGISTRY_CONFIG', ...CONFIG, overrides: ['registries'], unset: '~/.config/helm/registry/config.json' },
  { names: 'DOCKER_AUTH_CONFIG', ...credentialFor('registries') },
  { names: 'REGISTRY_AUTH_FILE|HELM_(REPOSITORY_CONFIG|CONFIG_HOME)|BUNDLE_USER_CONFIG|GLAB_CONFIG_DIR|WGETRC', ...CONFIG },
  { names: '(RCLONE|S3CMD)_CONFIG|(DATABRICKS|OCI_CLI|OS_CLIENT)_CONFIG_FILE|PULUMI_CREDENTIALS_PATH|GNUPGHOME|PGSERVICEFILE', ...CONFIG },
  { names: 'PGPASSFILE|KRB5(CCNAME|_CLIENT_KTNAME)|SOPS_AGE_KEY_FILE|HF_TOKEN_PATH|PASSWORD_STORE_DIR', credential: true },
  { names: 'ANSIBLE_(VAULT_PASSWORD|PRIVATE_KEY)_FILE', credential: true },
  { names: 'NPM_CONFIG_\\w+|PIP_\\w+|TF_CLI_\\w+|ANSIBLE_CONFIG|VAULT_(ADDR|SKIP_VERIFY|CA\\w+)', refused: 'import' },
  { names: 'NETRC|CURL_HOME|(GH|OP)_CONFIG_DIR', ...CONFIG },
  { names: 'VAULT_(TOKEN|CLIENT_CERT|CLIENT_KEY|CONFIG_PATH)', credential: true },
  { names: 'OP_(CONNECT_\\w+|SERVICE_ACCOUNT_TOKEN|SESSION\\w*)', credential: true },
  { names: 'CARGO_INSTALL_ROOT', unset: '~/.cargo' },
  { names: 'CARGO_NET_GIT_FETCH_WITH_CLI', unset: 'false' },

  { names: 'KUBECONFIG|KUBE_CONFIG_PATHS?', ...CONFIG, overrides: ['kubernetes'] },
  // Those of Terraform's providers, and helm's.
  { names: 'KUBE_(TOKEN|USER|PASSWORD|CLIENT_(CERT|KEY)_DATA|CTX_AUTH_INFO)|HELM_KUBETOKEN', ...credentialFor('kubernetes') },

  { names: 'GIT_SSH(_COMMAND)?', ...SSH, unset: 'ssh' },
  { names: 'GIT_SSH_VARIANT', ...SSH, overrides: [], unset: 'auto' },
  { names: 'SSH_AUTH_SOCK', ...SSH, overrides: ['ssh'] },
  { names: 'SSH_(AGENT_PID|ASKPASS\\w*)', ...SSH, overrides: [] },
  { names: 'GIT_CONFIG(_GLOBAL)?', ...GIT, unset: '~/.gitconfig' },
  { names: 'GIT_ASKPASS', ...GIT, yields: true },
  { names: 'GIT_CONFIG_(SYSTEM|PARAMETERS)', ...GIT },
  { names: 'GIT_CONFIG_COUNT', ...GIT, overrides: [] },
  { names: 'GIT_CONFIG_KEY_\\d+', ...SSH, unset: 'cred-setup.withheld' },
  { names: 'GIT_CONFIG_VALUE_\\d+', ...SSH },
  { names: 'GIT_(EXEC_PATH|PROXY_COMMAND|EXTERNAL_DIFF|TEMPLATE_DIR|CONFIG\\w*)', refused: 'always' },
  { names: 'GIT_SSL_(CERT|KEY)', ...CONFIG },
  { names: 'GIT_SSL_\\w+|GIT_(DIR|WORK_TREE)', refused: 'import' },
  { names: 'GIT_USERNAME', credential: true },

  { names: 'AWS_(DEFAULT_)?PROFILE', ...CONFIG, unset: 'default' },
  { names: 'AWS_CONFIG_FILE', ...CONFIG, overrides: ['aws'], unset: '~/.aws/config' },
  { names: 'AWS_(SHARED_CREDENTIALS|CREDENTIAL_PROFILES)_FILE', ...CONFIG, overrides: ['aws'], unset: '~/.aws/credentials' },
  { names: 'AWS_CONTAINER_\\w+', ...CONFIG, overrides: ['aws'] },
  { names: '(AWS|AMAZON)_(ACCESS_KEY(_ID)?|SECRET_(ACCESS_)?KEY|(SESSION|SECURITY)_TOKEN)', ...credentialFor('aws') },
  { names: 'AWS_(CREDENTIAL_\\w+|ROLE_ARN|WEB_IDENTITY_TOKEN_FILE|BEARER_TOKEN_\\w+)', ...credentialFor('aws') },
  { names: 'AWS_ROLE_\\w+', credential: true },
  { names: 'AWS_ENDPOINT_URL\\w*', refused: 'import' },

  { names: 'CLOUDSDK_(ACTIVE_CONFIG_NAME|AUTH_IMPERSONATE_SERVICE_ACCOUNT)', ...CONFIG },
  { names: 'CLOUDSDK_(AUTH_\\w+|CONFIG|CORE_ACCOUNT)|BOTO_(CONFIG|PATH)|GOOGLE_APPLICATION_CREDENTIALS', ...CONFIG, overrides: ['gcp'] },
  { names: 'GOOGLE_(CREDENTIALS|GHA_CREDS_PATH|OAUTH_ACCESS_TOKEN)|(GOOGLE_CLOUD|GCLOUD)_KEYFILE_JSON', ...credentialFor('gcp') },
  { names: 'GOOGLE_(BACKEND_CREDENTIALS|(BACKEND_)?IMPERSONATE_SERVICE_ACCOUNT)', credential: true },
  { names: 'CLOUDSDK_\\w+', refused: 'import' },
  // Not a credential: without the address of a metadata server, a client only asks the usual one.
  { names: 'GCE_METADATA_IP', unset: '169.254.169.254' },

  { names: '(AZURE|ARM)_CLIENT_ID|AZURE_STORAGE_(KEY|SAS_TOKEN|CONNECTION_STRING)|ARM_(ACCESS_KEY|SAS_TOKEN)', credential: true },
  { names: 'AZURE_CONFIG_DIR|(MSI|IDENTITY)_ENDPOINT|ARM_(OIDC|MSI)_\\w+', ...CONFIG, overrides: ['azure'] },
  { names: 'AZURE_(CLIENT_\\w+|FEDERATED_TOKEN_FILE|USERNAME|PASSWORD|TOKEN_CREDENTIALS)', ...credentialFor('azure') },
  { names: 'ARM_(CLIENT_\\w+|USE_(OIDC|MSI|CLI|AKS_WORKLOAD_IDENTITY))', ...credentialFor('azure') },
  { names: 'MSI_SECRET|IDENTITY_(HEADER|SERVER_THUMBPRINT)|IMDS_ENDPOINT', ...credentialFor('azure') },
];

// One expression with a group for each row, since this runs for every variable at every start.
const ROWS = new RegExp(
  `^(?:${MEANINGS.map(({ names }) => `(${names.replaceAll('(', '(?:')})`).join('|')})$`,
);

export function meaningOf(name: string): Partial<Meaning> {
  return MEANINGS[(ROWS.exec(name)?.indexOf(name, 1) ?? 0) - 1] ?? {};
}

/** Some tools read a name in any letter case, as npm does. */
export function refusalOf(name: string): Meaning['refused'] {
  return meaningOf(name).refused ?? meaningOf(name.toUpperCase()).refused;
}

export function unsetValue(name: string, home: string): string {
  const { unset = '' } = meaningOf(name);
  return unset.startsWith('~') ? join(home, unset.slice(1)) : unset;
}

// A bare _KEY is not enough: CACHE_KEY and SONAR_PROJECT_KEY are ordinary.
const SECRET_WORD =
  /(TOKEN|SECRETS?|PASSWORD|PASSWD|PASSPHRASE|CREDENTIALS?|SSHPASS|APIKEY|(^|_)PAT|_PASS|_PWD|_AUTH(?=$)|CONNECTION_STRING|(API|ACCESS|ACCOUNT|APP|AUTH|DEPLOY|ENCRYPTION|GPG|LICENSE|MASTER|PRIVATE|SA|SIGNING|SSH|STORAGE)_KEY)\d*(_|$)/;
const ABOUT_A_SECRET =
  /_(ARN|AUDIENCE|BUCKET|COUNT|DIR|DISABLED?|ENABLED?|ENDPOINT|EXPIRY|FILE|HELPER|IDS?|ISSUER|LENGTH|LIFETIME|LIMIT|NAMES?|OVERRIDE|PATH|PREFIX|PROVIDER|REGION|SCOPES?|SOURCE|STORE|TIMEOUT|TTL|TYPE|URI|URL|VERSION)$/;
const SECRET_BY_USE =
  /^(IDENTITY_HEADER|DOCKER_AUTH_CONFIG|OP_SESSION\w*|\w*(VAULT|APPROLE)_SECRET_ID|SOPS_AGE_KEY|\w+_KEYFILE_JSON)$/;
/** Most git settings are no secret. A header is, and so is a helper that prints a password. */
const SECRET_GIT_SETTING = /^[\w-]+: |extraheader|password|token/i;

export function looksSecret(name: string, value: string): boolean {
  const asWords = (text: string): string => text.toUpperCase().replace(/[^A-Z0-9]/g, '_');
  const [words, camelWords] = [asWords(name), asWords(name.replace(/([a-z])([A-Z])/g, '$1_$2'))];
  if (/PRIVATE KEY( BLOCK)?-----/.test(value) || SECRET_BY_USE.test(words)) return true;
  if (/^GIT_CONFIG_(PARAMETERS|VALUE_\d+)$/.test(name)) return SECRET_GIT_SETTING.test(value);
  const isSwitchOrPath =
    /^(true|false|yes|no|on|off|[01])$/i.test(value) || words === 'GOOGLE_APPLICATION_CREDENTIALS';
  const saysSecret = SECRET_WORD.test(words) || SECRET_WORD.test(camelWords);
  return saysSecret && !ABOUT_A_SECRET.test(camelWords) && !isSwitchOrPath;
}
