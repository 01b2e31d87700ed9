// The private ssh_config. For each setting ssh keeps the first value that it meets.
import { createHash } from 'node:crypto';
import type { PrivateFile } from '../../contracts/grant.js';
import type { SshEntry } from '../../contracts/ssh.js';
import type { SshPaths } from './paths.js';
import { withPrivateHome } from './private-home.js';

/** The files that configs name. Each is named after its content, so none changes under a running ssh. */
export class SshFiles {
  readonly all: Record<string, PrivateFile> = {};

  constructor(readonly paths: SshPaths) {}

  add(text: string, extension: string): string {
    const path = `${this.paths.config}-${createHash('sha256').update(text).digest('hex').slice(0, 16)}${extension}`;
    this.all[path] = { content: `${text}\n` };
    return path;
  }
}

/** `routedHost` gets none of the entries' keys, as a deploy key is offered alone. Jump hosts still get theirs. */
export function sshConfig(entries: SshEntry[], files: SshFiles, routedHost?: string): string {
  const { masters, home, ownConfig, pins } = files.paths;
  const agent = entries.flatMap(({ keys }) => keys)[0]?.socket;
  const particularFirst = [...entries.filter(({ hosts }) => hosts), ...entries.filter(({ hosts }) => !hosts)];
  return [
    // Clean-up finds control masters here.
    `ControlPath ${masters}/%C`,
    // Without this, ssh would try the keys in the passwd home.
    'IdentityFile none',
    // These come first, since they may give a HostName that the blocks below match.
    ...particularFirst.flatMap(({ hosts, config }) =>
      forHosts(hosts, config ? [`Include ${files.add(withPrivateHome(config, home), '')}`] : []),
    ),
    'Match all',
    `Include ${ownConfig}`,
    ...particularFirst.flatMap(({ hosts, user, port, jump, keys }) => [
      ...forHosts(hosts, [user && `User ${user}`, port && `Port ${port}`]),
      // A jump host that its own pattern matches would be reached through itself, without end.
      ...forHosts(hosts, [jump && `ProxyJump ${jump}`], jump && hostsOfJump(jump)),
      ...forHosts(hosts, identities(keys, files), routedHost),
    ]),
    'Match all',
    ...(agent ? [`IdentityAgent ${agent}`] : []),
    ...(entries.some(({ hosts, keys }) => hosts && keys.length > 0) ? ['IdentitiesOnly yes'] : []),
    `UserKnownHostsFile ${home}/.ssh/known_hosts`,
    `GlobalKnownHostsFile ${pins}`,
    'StrictHostKeyChecking yes',
    'UpdateHostKeys no',
    'CheckHostIP no',
    '',
  ].join('\n');
}

/** Last, so that a config of the user's can still turn prompts on. */
export function withoutPrompts(config: string): string {
  return `${config}BatchMode yes\n`;
}

/** A host matches by the name that was typed, or by the HostName that it stands for. */
function forHosts(hosts: string[] | undefined, given: (string | undefined)[], except?: string): string[] {
  const lines = given.flatMap((line) => (line ? `  ${line}` : []));
  if (lines.length === 0) return [];
  const names = ['originalhost', 'host'];
  const excluded = hosts?.filter((host) => host.startsWith('!')).map((host) => host.slice(1)) ?? [];
  const unless = [
    ...(except ? [`!originalhost ${except}`] : []),
    ...(excluded.length > 0 ? names.map((name) => `!${name} ${excluded.join(',')}`) : []),
  ];
  const tests = hosts ? names.map((name) => `${name} ${hosts.join(',')}`) : ['host *'];
  return tests.flatMap((test) => [['Match', ...unless, test].join(' '), ...lines]);
}

// Given a public key, ssh signs with the agent's private one.
function identities(keys: SshEntry['keys'], files: SshFiles): string[] {
  return keys.flatMap(({ publicKey, certificate }) => [
    `IdentityFile ${files.add(publicKey, '.pub')}`,
    ...(certificate ? [`CertificateFile ${files.add(certificate, '.pub')}`] : []),
  ]);
}

function hostsOfJump(jump: string): string {
  return jump
    .split(',')
    .map((hop) => hop.replace(/^.*@|:\d+$/g, '').replace(/[[\]]/g, ''))
    .join(',');
}
