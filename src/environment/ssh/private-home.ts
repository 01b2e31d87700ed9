// To ssh, ~ and %d mean the passwd home, whatever HOME says: `IdentityFile ~/key` must become `IdentityFile HOME/key`.
// The patterns mean the same to JavaScript and to sed, which has no portable flag for letter case.
const anyCase = (text: string): string => text.replace(/[a-z]/g, (one) => `[${one}${one.toUpperCase()}]`);
const NAMES_FILE = `^[ \t]*([A-Za-z]+${anyCase('file|include|identityagent')})[ \t=]`;
const PASSWD_HOME = '([ \t="])(~|%d)/';

/** For declared config, which is known at set-up. */
export function withPrivateHome(config: string, home: string): string {
  return config.replace(new RegExp(`${NAMES_FILE}.*`, 'gm'), (line) =>
    line.replace(new RegExp(PASSWD_HOME, 'g'), `$1${home}/`),
  );
}

/** The shell function `copy_config`, for config that exists only when ssh is called. */
export function copyConfig(home: string): string {
  return `copy_config() { command -p sed -E '/${NAMES_FILE}/s#${PASSWD_HOME}#\\1${home}/#g' "$@"; }`;
}
