// Small shell commands that report what a command sees, and readers for their answers.

/** Goes through a file, which no redactor touches, and through node, since dash drops names with a hyphen. */
export const SAVE_ENVIRONMENT = `"${process.execPath}" -e 'fs.writeFileSync("env.json", JSON.stringify(process.env))'`;

export const savedEnvironment = (job) => JSON.parse(job.read('env.json'));

/** Blocks a script until the test calls `release(job)`. */
export const HOLD = 'until [ -e "$GITHUB_WORKSPACE/released" ]; do sleep 0.05; done';

export const release = (job) => job.write({ released: '' });

/** The messages of a step's annotations of one level, as one text. */
export const said = (step, level) =>
  step.annotations
    .filter((annotation) => annotation.level === level)
    .map(({ message }) => message)
    .join('\n');

/** Inputs and variables that declare `value` as the secret API_KEY. */
export const withSecret = (value, inputs) => [
  { credentials: { secrets: { API_KEY: 'env:SOURCE' } }, ...inputs },
  { env: { SOURCE: value } },
];

/**
 * The secrets that the runner was never told of. A token's absence from the log does not show that, since its shape
 * alone would hide it. A JWT counts by its signature.
 */
export const unregistered = (job, secrets) =>
  secrets.filter((secret) => ![...job.masks.values].includes(secret.replace(/^eyJ[\w-]+\.[\w-]+\./, '')));
