// OpenSSH ignores $HOME, so these scripts stand before it on PATH and name the private config.
import { quote } from '../../os/scripts.js';
import { OPTIONS_WITH_VALUES } from './invocation.js';
import type { SshPaths } from './paths.js';
import { copyConfig } from './private-home.js';

const OPTIONS = `fM${OPTIONS_WITH_VALUES.replace(/./g, '$&:')}`;

export function sshShim(ssh: string, paths: SshPaths, hasRoutes: boolean): string {
  return `${copyConfig(paths.home)}
${copyOwnConfig(paths)}
${privateArguments(paths)}
${hasRoutes ? routing(ssh) : ''}
${watchForMasters(ssh, paths)}
for name in id_ed25519 id_ecdsa id_rsa; do
  [ ! -f ${paths.home}/.ssh/$name ] || set -- -i ${paths.home}/.ssh/$name "$@"
done
# ssh makes this folder only in the passwd home, and could not record a new host key without it.
[ -e ${paths.home}/.ssh ] || command -p mkdir -p -m 700 ${paths.home}/.ssh
${ANSWERS_PROMPTS}
if answers_prompts; then config=${paths.promptingConfig}; else config=${paths.config}; fi
exec ${quote(ssh)} -F $config -o GlobalKnownHostsFile=${paths.pins} "$@"`;
}

// BatchMode also turns passwords off. It is dropped where a program, not a person, would be asked: an askpass
// such as Ansible's, or the terminal that sshpass or expect has made. Without a terminal, askpass is all there is.
const ANSWERS_PROMPTS = `answers_prompts() {
  [ "\${SSH_ASKPASS:+set}\${SSH_ASKPASS_REQUIRE-}" != setforce ] || return 0
  { true </dev/tty; } 2>/dev/null || { [ -n "\${SSH_ASKPASS-}" ]; return; }
  pid=$PPID
  while [ "$pid" -gt 1 ]; do
    if [ -d /proc/self ]; then
      read -r line </proc/$pid/stat || return 1
      name=\${line%\\) *}; name=\${name#*\\(}; line=\${line##*\\) ? }
    else
      line=$(command -p ps -o ppid= -o comm= -p $pid) || return 1
      line=\${line#"\${line%%[0-9]*}"}; name=\${line##*[ /]}
    fi
    case $name in sshpass | expect) return 0 ;; esac
    pid=\${line%% *}
  done 2>/dev/null
  return 1
}`;

// The copy of ~/.ssh/config is replaced in one step, since another ssh may be reading it.
function copyOwnConfig({ home, ownConfig }: SshPaths): string {
  return `if [ -f ${home}/.ssh/config ]; then
  (umask 077; copy_config ${home}/.ssh/config >${ownConfig}.$$) &&
    command -p mv -f ${ownConfig}.$$ ${ownConfig} || exit 255
elif [ -f ${ownConfig} ]; then
  command -p rm -f ${ownConfig}
fi`;
}

// Keeps the caller's options from the passwd home: `-i ~/key` as rsync passes it on, and a -F, which replaces
// our config. The file of a -F is copied, with our files added as defaults, since a jump host's ssh inherits -F but no -o.
function privateArguments({ home, ownConfig, pins }: SshPaths): string {
  return `case $* in *-*F* | *'~/'* | *%d/*)
  left=$# operands=0 letter=
  while [ $left -gt 0 ]; do
    word=$1 left=$((left - 1)); shift
    [ -n "$letter" ] || [ $operands = 2 ] || case $word in
    --) operands=2 ;;
    -*[${OPTIONS_WITH_VALUES}]*)
      flags=\${word%%[${OPTIONS_WITH_VALUES}]*}; word=\${word#"$flags"}
      letter=\${word%"\${word#?}"}; word=\${word#?}
      set -- "$@" "$flags$letter"
      [ -n "$word" ] || continue ;;
    -?*) ;;
    *) operands=$((operands + 1)) ;;
    esac
    case $letter$word in
    "$word") ;;
    i'~/'* | i%d/*) word=${home}/\${word#*/} ;;
    o*'~/'* | o*%d/*) word=$(printf '%s\\n' "$word" | copy_config) ;;
    F*)
      (umask 077; { [ "$word" = none ] || copy_config <"$word"; } >${ownConfig}-$$) || exit 255
      printf '%s\\n' '' 'Match all' 'IdentityFile none' 'GlobalKnownHostsFile ${pins}' \\
        'UserKnownHostsFile ${home}/.ssh/known_hosts' >>${ownConfig}-$$
      word=${ownConfig}-$$ ;;
    esac
    set -- "$@" "$word"; letter=
  done ;;
esac`;
}

// The broker answers with options that hold no blanks, or with nothing.
function routing(ssh: string): string {
  return `case " $* " in *' git-upload-'* | *' git-receive-pack '* | *' git-lfs-'*)
  options=$(printf '%s\\n' "$@" | { ask ssh-route && printf %s "$answer"; }) || exit 255
  [ -z "$options" ] || exec ${quote(ssh)} $options "$@" ;;
esac`;
}

// Clean-up stops the masters in our own folder, and those that are noted here.
function watchForMasters(ssh: string, paths: SshPaths): string {
  return `scan() {
  OPTIND=1
  while getopts ':${OPTIONS}' letter; do
    case $letter\${OPTARG-} in
    f*) detaches=1 ;;
    M* | o[Cc]ontrol[Mm]aster*) is_master=1 ;;
    S* | o[Cc]ontrol[Pp]ath*) has_path=1; case $OPTARG in *${paths.masters}/*) ;; *) is_elsewhere=1 ;; esac ;;
    F*) is_elsewhere=1 ;;
    esac
  done
  # Options may also follow the destination.
  [ -n "$has_host" ] || [ $OPTIND -gt $# ] || { has_host=1; shift $OPTIND; scan "$@"; }
}
detaches= is_master= has_path= is_elsewhere= has_host=
scan "$@"
# An ssh that goes into the background is made a master, or nothing could stop it.
if [ -n "$detaches" ] && [ -z "$is_master$has_path" ]; then
  set -- -o ControlMaster=auto -o ControlPath=${paths.masters}/$$ "$@"
elif [ -n "$is_elsewhere" ]; then
  ${quote(ssh)} -G -F ${paths.config} "$@" 2>/dev/null </dev/null | while read -r name path; do
    # An ssh that may not become a master only tries the path.
    [ "$name $path" != 'controlmaster false' ] || break
    [ "$name" = controlpath ] || continue
    case $path in /*) ;; *) path=$PWD/$path ;; esac
    # One that is there already is not ours to stop.
    [ -e "$path" ] || printf '%s\\n' "$path" >>${paths.otherMasters}
  done
fi`;
}
