/** What is sought of a secret. Its text is latin1, one character to a byte. */
export interface Part {
  text: string;
  /** A core is secret through and through, so a piece of it is masked too. Any other part must be seen whole. */
  isCore: boolean;
  /** A core that a person may have chosen, of which less is enough: see text/chosen.ts. */
  isChosen?: boolean;
  /** The values of a large document, which are sought only as text: see text/value-list.ts. */
  isList?: boolean;
}

export const SHORTEST_SECRET = 4;

export const core = (text = ''): Part[] => (text.length >= SHORTEST_SECRET ? [{ text, isCore: true }] : []);
export const whole = (text: string): Part[] =>
  text.length >= SHORTEST_SECRET ? [{ text, isCore: false }] : [];
