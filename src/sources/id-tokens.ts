// `id-tokens`: to the command, the broker is the runner's OIDC endpoint, for the listed audiences alone.
import { Failure, labelled } from '../base/failure.js';
import type { HttpRoute } from '../contracts/grant.js';
import type { Context, Source } from '../contracts/source.js';
import { wordList } from '../declaration/collections.js';
import { currentToken } from '../references/tokens.js';
import { PLACEHOLDER } from './shared/identities.js';

const requestVariables = (url: string) => ({
  // Clients append "&audience=".
  ACTIONS_ID_TOKEN_REQUEST_URL: `${url}?api-version=2.0`,
  ACTIONS_ID_TOKEN_REQUEST_TOKEN: PLACEHOLDER,
});

export const idTokens: Source<string[], Context> = {
  servesHttp: true,
  field: wordList.about('The OIDC audiences that the command may ask for.'),

  outline: (audiences, { identityMode }) =>
    [...new Set(audiences)].map((name) => ({
      kind: 'id-token',
      name,
      claim: false,
      needsJobOidc: true,
      ...(identityMode === 'local'
        ? { detail: 'none, as the identity is local' }
        : {
            detail: "the job's OIDC token",
            lifetime: 'new at each request',
            variables: Object.keys(requestVariables('')),
          }),
    })),

  async acquire([first], context) {
    if (context.passEnv.some((name) => /^ACTIONS_ID_TOKEN_/i.test(name)))
      throw new Failure(
        'id-tokens: "pass-env" names the job\'s own ACTIONS_ID_TOKEN_*, which serve any audience. Remove one of the two.',
      );
    // GitHub issues a token for any audience, so one tells whether it will.
    if (context.identityMode === 'oidc') await labelled('id-tokens', context.oidcToken(first));
    return context;
  },

  grant(contexts, site) {
    const context = contexts.find(({ identityMode }) => identityMode === 'oidc');
    if (!context) return {};
    const route: HttpRoute = async ({ query }) => {
      const argument = query.get('audience');
      if (!argument) throw new Failure('The request names no audience. Ask for one that "id-tokens" lists.');
      return { value: (await currentToken({ of: 'oidc', argument }, context)).reveal() };
    };
    return {
      commandVariables: requestVariables(site.url('id-token')),
      httpRoutes: { 'id-token': (request) => route(request).catch(announced(context)) },
    };
  },
};

// npm drops the reason. It is no warning, as npm also asks where a token of its own will do.
const announced =
  (context: Context) =>
  (error: Error): never => {
    context.report('info', `The command was refused an OIDC token. ${error.message}`);
    throw error;
  };
