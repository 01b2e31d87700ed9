import { execFileSync } from 'node:child_process';
import { copyConfig, withPrivateHome } from '../../../../src/environment/ssh/private-home.js';

test('set-up and the shim move the same paths to the private HOME', () => {
  const config = (tilde, percent) => `IdentityFile ${tilde}/key\r
\tUSERKNOWNHOSTSFILE\t${tilde}/a "${percent}/b c" ~other/d
  include=${tilde}/more
IdentityAgent ${percent}/agent
# IdentityFile ~/old
RemoteCommand cat ~/file
`;
  const [input, expected] = [config('~', '%d'), config('/private', '/private')];
  const script = `${copyConfig('/private')}; copy_config`;
  expect(withPrivateHome(input, '/private')).toBe(expected);
  expect(execFileSync('sh', ['-c', script], { input, encoding: 'utf8' })).toBe(expected);
});
