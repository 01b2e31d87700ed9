import type { Env } from '../base/env.js';
import { Failure } from '../base/failure.js';
import type { Reference, StoreTarget } from './reference.js';

export type JsonSchema = Record<string, unknown>;
export type Parsed<F> = F extends Field<infer T> ? T : never;

/**
 * One definition gives both the parser and the JSON Schema of a value.
 * Nodes are YAML read without types: strings, arrays and Maps, so `007` and `1.10` stay as written.
 */
export class Field<T> {
  constructor(
    readonly schema: JsonSchema,
    readonly read: (node: unknown, at: FieldPath) => T,
    /** The value when the key is left out. Without one, the key is required. */
    readonly fallback?: { value: T },
  ) {}

  optional(): Field<T | undefined> {
    return new Field<T | undefined>(this.schema, this.read, { value: undefined });
  }

  default(value: T): Field<T> {
    return new Field(this.schema, this.read, { value });
  }

  /** Shown by editors, and in the manual's tables, where keys with the same description share a row. */
  about(description: string): Field<T> {
    return new Field({ description, ...this.schema }, this.read, this.fallback);
  }

  /** Checks or converts a value that has been read. `convert` refuses it with `throw at.fault(...)`. */
  map<U>(convert: (value: T, at: FieldPath) => U): Field<U> {
    return new Field(this.schema, (node, at) => convert(this.read(node, at), at));
  }
}

/** How one store's references are written. */
export interface Scheme {
  /** As a regular expression, with no capturing group. */
  prefix: string;
  /** For messages: a reference to one field, and to a whole item. */
  form: string;
  itemForm?: string;
  /** Loaded only if the declaration uses it. `prefix` is the text that matched. */
  store?: { parse(target: string, at: FieldPath, prefix: string): StoreTarget };
}

/** What parsing may know of the world. */
export interface ParseContext {
  env: Env;
  identityMode: 'oidc' | 'local';
  schemes: Scheme[];
}

/** Where in the inputs a value stands, such as `aws[prod].role`. */
export class FieldPath {
  constructor(
    readonly label: string,
    readonly context: ParseContext,
    /** Every reference met so far, shared by all paths of one plan. */
    readonly references: Reference[] = [],
    /** The top-level key that this path is under. */
    readonly holder = '',
  ) {}

  key(name: string): FieldPath {
    return this.named(this.label ? `${this.label}.${name}` : name);
  }

  item(name: string | number): FieldPath {
    return this.named(`${this.label}[${name}]`);
  }

  named(label: string, holder = this.holder): FieldPath {
    return new FieldPath(label, this.context, this.references, holder);
  }

  /** The message never quotes the value: it may be a secret in the wrong place. */
  fault(message: string): Failure {
    return new Failure(`${this.label || 'credentials'}: ${message}`);
  }
}
