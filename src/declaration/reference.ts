export interface Origin {
  /** As the user wrote it: safe to show, and the name under which the secret is masked. */
  text: string;
  /** Where it stood, such as `ssh[0].key`. */
  label: string;
  /** The entry that holds it: a key such as `vault`, or a cloud identity such as `aws[prod]`. */
  holder: string;
  /** Its value may be absent. */
  optional?: boolean;
  /** It gives an ID or a user name, so its variable is neither masked nor withheld. */
  isId?: boolean;
}

/** What every store's parser gives, beside its own members. */
export interface StoreTarget {
  /** Undefined for a whole item. */
  field?: string;
  /** With no field it is still one value, so it fits wherever a secret does. */
  isValue?: boolean;
  /** The entry that must log in before it can be read, spelt as a `holder` is. */
  needs?: string;
  /** A key that that entry must have, such as `region`. */
  needsKey?: string;
  /** For a store that can tell at planning that it has no such value. */
  whyAbsent?: string;
  /** The plan can tell that clean-up will revoke the value. */
  willBeRevoked?: boolean;
  /** It is the runner's OIDC token. */
  needsJobOidc?: boolean;
}

export type StoreReference<T = unknown> = Origin & StoreTarget & T & { kind: 'store'; scheme: string };

export type Reference =
  | (Origin & { kind: 'env'; name: string })
  | (Origin & { kind: 'file'; path: string })
  | (Origin & { kind: 'shortcut'; value: string })
  | StoreReference;
