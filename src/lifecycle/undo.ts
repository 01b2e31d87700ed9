// What must be undone is recorded before it is done, so that the post step can finish for a killed main.
import type { Folders } from '../contracts/grant.js';
import { stopControlMasters } from '../environment/ssh/control-masters.js';
import { killGroup, type ProcessMark } from '../os/processes.js';
import { removeOrExplain } from '../os/remove-folder.js';

export interface Undo {
  /** Command mode: the main step's process. */
  main?: ProcessMark;
  /** How long a command that still runs may take to stop. */
  graceMs?: number;
  /** Leaders of process groups to kill. */
  groups?: ProcessMark[];
  folders?: Folders;
  /** Job mode: what this step added to the job's broker. */
  use?: { sockets: string; id: string };
  /** Job mode: the values that variables had before this step. */
  restore?: Record<string, string>;
}

const REVOKING_MS = 30_000;

/** How long to wait for main or the broker to stop what runs and revoke. */
export function patienceOf({ graceMs = 0 }: Undo): number {
  return graceMs + REVOKING_MS;
}

export class UndoRecord {
  constructor(
    private readonly save: (undo: Undo | undefined) => void = () => undefined,
    private undo: Undo = {},
  ) {}

  add(more: Undo): void {
    this.undo = { ...this.undo, ...more };
    this.save(this.undo);
  }

  async killGroups(): Promise<void> {
    await Promise.all(this.undo.groups?.map(killGroup) ?? []);
  }

  /** Safe to repeat. Gives a warning if something had to stay. */
  async carryOut(): Promise<string | undefined> {
    if (Object.keys(this.undo).length === 0) return undefined;
    const { use, folders, graceMs } = this.undo;
    const unreleased =
      use &&
      (await (await import('../broker/client.js')).releaseUse({ ...use, graceMs }, patienceOf(this.undo)));
    await this.killGroups();
    if (folders) await stopControlMasters(folders.sockets);
    const left = folders && removeOrExplain([folders.sockets, folders.root]);
    this.undo = {};
    this.save(undefined);
    return [unreleased, left].filter(Boolean).join('\n') || undefined;
  }

  /** The job goes on with what was set up; the post step will undo it. */
  leaveToPost(): void {
    this.undo = {};
  }
}
