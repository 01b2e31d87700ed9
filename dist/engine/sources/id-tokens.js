"use strict";
exports.id = "sources/id-tokens";
exports.ids = ["sources/id-tokens"];
exports.modules = {

/***/ "src/sources/id-tokens.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   idTokens: () => (/* binding */ idTokens)
/* harmony export */ });
/* harmony import */ var _base_failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/failure.ts");
/* harmony import */ var _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__("src/declaration/collections.ts");
/* harmony import */ var _references_tokens_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__("src/references/tokens.ts");
/* harmony import */ var _shared_identities_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__("src/sources/shared/identities.ts");




const requestVariables = (url) => ({
    ACTIONS_ID_TOKEN_REQUEST_URL: `${url}?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: _shared_identities_js__WEBPACK_IMPORTED_MODULE_3__.PLACEHOLDER,
});
const idTokens = {
    servesHttp: true,
    field: _declaration_collections_js__WEBPACK_IMPORTED_MODULE_1__.wordList.about('The OIDC audiences that the command may ask for.'),
    outline: (audiences, { identityMode }) => [...new Set(audiences)].map((name) => ({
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
            throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('id-tokens: "pass-env" names the job\'s own ACTIONS_ID_TOKEN_*, which serve any audience. Remove one of the two.');
        if (context.identityMode === 'oidc')
            await (0,_base_failure_js__WEBPACK_IMPORTED_MODULE_0__.labelled)('id-tokens', context.oidcToken(first));
        return context;
    },
    grant(contexts, site) {
        const context = contexts.find(({ identityMode }) => identityMode === 'oidc');
        if (!context)
            return {};
        const route = async ({ query }) => {
            const argument = query.get('audience');
            if (!argument)
                throw new _base_failure_js__WEBPACK_IMPORTED_MODULE_0__.Failure('The request names no audience. Ask for one that "id-tokens" lists.');
            return { value: (await (0,_references_tokens_js__WEBPACK_IMPORTED_MODULE_2__.currentToken)({ of: 'oidc', argument }, context)).reveal() };
        };
        return {
            commandVariables: requestVariables(site.url('id-token')),
            httpRoutes: { 'id-token': (request) => route(request).catch(announced(context)) },
        };
    },
};
const announced = (context) => (error) => {
    context.report('info', `The command was refused an OIDC token. ${error.message}`);
    throw error;
};


/***/ })

};
;