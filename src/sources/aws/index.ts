// Each entry is a profile whose `credential_process` asks the broker.
import { join } from 'node:path';
import type { Lease, Minted } from '../../broker/lease.js';
import { formatDuration } from '../../declaration/scalars.js';
import { mergeGrants, type Grant } from '../../environment/grant.js';
import { cliScript, quote } from '../../environment/shell-text.js';
import { Failure, settleAll } from '../../failure.js';
import { DEFAULT_NAME, defaultAmong, oneLine } from '../identities.js';
import { outranking } from '../outranking.js';
import type { Context, Source } from '../source.js';
import { awsEntries, type AwsEntry } from './declaration.js';
import { borrowedLogin } from './local.js';
import { Sts, type Keys } from './sts.js';

interface Profile extends AwsEntry {
  lease: Lease<Keys>;
}

interface Held {
  profiles: Profile[];
  regionGrant: (all: Profile[]) => Grant;
}

const VARIABLES = ['AWS_CONFIG_FILE', 'AWS_SHARED_CREDENTIALS_FILE', 'AWS_SDK_LOAD_CONFIG'];
const REGION_VARIABLES = ['AWS_REGION', 'AWS_DEFAULT_REGION'];
const LONGEST_MARGIN_MS = 60_000;

export const aws: Source<AwsEntry[], Held> = {
  key: 'aws',
  field: awsEntries.about('AWS roles, each as a profile.'),

  outline: (entries, { identity }) =>
    entries.map(({ name, role, via, duration, oidcToken, accessKeyId }) => ({
      kind: 'aws',
      name,
      detail: via
        ? `${role}, via ${via}`
        : identity === 'local' && !accessKeyId
          ? `your own login, for ${role}`
          : role,
      lifetime: `${formatDuration(duration)}, renewed`,
      variables: VARIABLES,
      // Withheld, it would leave the command in the default role. With a local identity it names the person's login.
      chosenBy: identity === 'oidc' ? 'AWS_PROFILE' : undefined,
      needsJobOidc: !via && !oidcToken && !accessKeyId,
    })),

  async acquire(entries, context) {
    const profiles: Profile[] = entries.map((entry) => ({
      ...entry,
      lease: context.lease(
        `aws[${entry.name}]`,
        minter(entry, context, () => named(profiles, entry.via)),
      ),
    }));
    await settleAll(profiles.map(({ lease }) => lease.get()));
    return { profiles, regionGrant: outranking(REGION_VARIABLES, ({ region }) => region, entries, context) };
  },

  grant(held, { home, root, sockets }) {
    const profiles = held.flatMap((one) => one.profiles);
    const [config, helper] = [join(home, '.aws/config'), join(root, 'aws-credentials')];
    const own: Grant = {
      variables: {
        AWS_CONFIG_FILE: config,
        AWS_SHARED_CREDENTIALS_FILE: join(home, '.aws/credentials'),
        // The older Go and JavaScript SDKs read the config file only when told to.
        AWS_SDK_LOAD_CONFIG: '1',
      },
      files: {
        [config]: { content: configText(profiles, helper) },
        [join(home, '.aws/credentials')]: { content: '' },
        [helper]: { content: cliScript(sockets, 'ask', 'aws'), executable: true },
      },
      calls: { aws: async (name: string) => processOutput(await named(profiles, name).lease.get()) },
    };
    return mergeGrants([own, ...held.map(({ regionGrant }) => regionGrant(profiles))]);
  },
};

function minter(entry: AwsEntry, context: Context, parent: () => Profile): () => Promise<Minted<Keys>> {
  const sts = new Sts(entry, context);
  if (entry.via) {
    return async () => sts.assumeWith((await parent().lease.get()).value, `aws[${parent().name}]`);
  }
  const { accessKeyId: id, secretAccessKey: key, sessionToken: token } = entry;
  if (id && key) {
    return async () => {
      const [accessKeyId, secretAccessKey, sessionToken] = await settleAll([
        oneLine(id, context),
        oneLine(key, context),
        token && oneLine(token, context),
      ]);
      return sts.assumeWith({ accessKeyId, secretAccessKey, sessionToken }, `the owner of ${id.text}`);
    };
  }
  return context.identity === 'local' ? borrowedLogin(entry, sts, context) : () => sts.assumeWithOidc();
}

function named(profiles: Profile[], name: string | undefined): Profile {
  const profile = profiles.find((candidate) => candidate.name === name);
  if (!profile) throw new Failure('The declaration has no such AWS profile.');
  return profile;
}

// The default is written out as a profile, because job mode could never unset AWS_PROFILE again.
function configText(profiles: Profile[], helper: string): string {
  const command = /^[\w/.-]+$/.test(helper) ? helper : quote(helper);
  const section = (title: string, { name, region }: Profile): string =>
    `[${title}]\ncredential_process = ${command} ${name}\n${region ? `region = ${region}\n` : ''}`;
  return [
    section(DEFAULT_NAME, defaultAmong(profiles)),
    ...profiles.filter(({ name }) => name !== DEFAULT_NAME).map((one) => section(`profile ${one.name}`, one)),
  ].join('\n');
}

function processOutput({ value, expiresAt }: Minted<Keys>): string {
  // Terraform asks again only once this time has passed, when a request could already be on its way.
  const end = expiresAt - Math.min(LONGEST_MARGIN_MS, (expiresAt - Date.now()) / 4);
  return JSON.stringify({
    Version: 1,
    AccessKeyId: value.accessKeyId.reveal(),
    SecretAccessKey: value.secretAccessKey.reveal(),
    SessionToken: value.sessionToken?.reveal(),
    Expiration: Number.isFinite(end) ? new Date(end).toISOString() : undefined,
  });
}
