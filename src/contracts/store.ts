import { Failure } from '../base/failure.js';
import type { FieldPath, Scheme } from '../declaration/field.js';
import type { StoreReference, StoreTarget } from '../declaration/reference.js';
import type { Context, Entry } from './source.js';

/** What a store's file exports. `T` is what its references point to. */
export interface Store<T = unknown> {
  parse(target: string, at: FieldPath, prefix: string): T & StoreTarget;
  /** For a reference whose `needs` depends on what is declared: sets it, once every key is read, or throws. */
  link?(reference: StoreReference<T>, entries: Entry[]): void;
  /** Runs once for each declaration, at its first read. */
  open(context: Context): Promise<StoreReader<T>>;
}

/** Gives exact bytes, which the caller masks. `optional` forgives a `Missing` and nothing else. */
export interface StoreReader<T = unknown> {
  read(reference: StoreReference<T>): Promise<Buffer>;
  readItem(reference: StoreReference<T>): Promise<ItemField[]>;
  /** Whether clean-up revokes the value that was read, for a store that learns this only by reading. */
  isRevokedAtEnd?(reference: StoreReference<T>): Promise<boolean>;
}

export type ItemField = [name: string, value: Buffer];

/** A line of the table of schemes. */
export interface StoreScheme extends Scheme {
  load(): Promise<Store>;
  /** The key that declares the store, if it has one. Left out, it counts as empty, unless there is a `remedy`. */
  key?: string;
  remedy?: string;
}

/** There is no such value: a store has said so, or a variable or file is absent or empty. */
export class Missing extends Failure {}

const MOST_NAMES_SHOWN = 30;

export function noSuchField(item: string, field: string, names: string[]): Missing {
  const more = names.length > MOST_NAMES_SHOWN ? ', ...' : '';
  return new Missing(
    `${item} has no field "${field}". It has: ${names.slice(0, MOST_NAMES_SHOWN).join(', ') || 'none'}${more}.`,
  );
}
