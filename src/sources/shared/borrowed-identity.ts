import { entryName } from '../../declaration/scalars.js';

/** The `aws`, `gcp` or `azure` key of an entry that logs in as one of that cloud's. */
export const borrowedIdentity = entryName.optional().about('The entry that logs in, by default the first.');
