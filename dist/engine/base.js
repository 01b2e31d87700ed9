"use strict";
exports.id = "base";
exports.ids = ["base"];
exports.modules = {

/***/ "src/base/deadline.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   atMost: () => (/* binding */ atMost),
/* harmony export */   steadyNow: () => (/* binding */ steadyNow)
/* harmony export */ });
async function atMost(limitMs, work) {
    let timer;
    const late = new Promise((resolve) => (timer = setTimeout(resolve, limitMs, undefined)));
    try {
        return await Promise.race([work, late]);
    }
    finally {
        clearTimeout(timer);
    }
}
function steadyNow() {
    return process.uptime() * 1000;
}


/***/ }),

/***/ "src/base/env.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runnerKind: () => (/* binding */ runnerKind)
/* harmony export */ });
function runnerKind(env) {
    return env.ACT === 'true' ? 'act' : 'github';
}


/***/ }),

/***/ "src/base/glob.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   globSource: () => (/* binding */ globSource)
/* harmony export */ });
function globSource(glob) {
    return glob.replaceAll('.', '\\.').replace(/\*+/g, '.*').replaceAll('?', '.');
}


/***/ }),

/***/ "src/base/lease.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lease: () => (/* binding */ Lease)
/* harmony export */ });
/* harmony import */ var _deadline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__("src/base/deadline.ts");

const RENEW_AHEAD_MS = 25 * 60_000;
const PATIENCE_MS = 2000;
const LONGEST_RETRY_PAUSE_MS = 30_000;
const FRESH_FOR_MS = 5 * 60_000;
class Lease {
    mint;
    guards;
    #current;
    #renewal;
    #freshUntil = 0;
    #renewAt = 0;
    #usableUntil = 0;
    constructor(mint, guards = {}) {
        this.mint = mint;
        this.guards = guards;
    }
    async get(leastMs = 0) {
        if (this.#current)
            await this.guards.beforeReuse?.();
        if (this.#current && this.#current.expiresAt - Date.now() < leastMs)
            return this.#renew();
        if (this.#current && Date.now() < this.#renewAt)
            return this.#current;
        const renewal = this.#renew();
        const patience = Math.min(PATIENCE_MS, (this.#usableUntil - Date.now()) / 2);
        if (patience > 0)
            await (0,_deadline_js__WEBPACK_IMPORTED_MODULE_0__.atMost)(patience, renewal.catch(() => undefined));
        return this.#usable() ?? renewal;
    }
    async freshen() {
        if (this.#current && Date.now() >= this.#freshUntil)
            await this.#renew().catch(() => undefined);
    }
    #usable() {
        return Date.now() < this.#usableUntil ? this.#current : undefined;
    }
    #renew() {
        return (this.#renewal ??= this.#mintMasked().finally(() => (this.#renewal = undefined)));
    }
    async #mintMasked() {
        await this.#passGate();
        const minted = await this.mint().catch((error) => {
            this.#pauseAfter(error);
            throw error;
        });
        await this.#passGate();
        const now = Date.now();
        const lifetime = minted.expiresAt - now;
        this.#current = minted;
        this.#renewAt = Math.min(minted.renewBy ?? Infinity, minted.expiresAt - Math.min(RENEW_AHEAD_MS, lifetime / 2));
        this.#freshUntil = lifetime === Infinity ? Infinity : Math.min(this.#renewAt, now + FRESH_FOR_MS);
        this.#usableUntil = minted.expiresAt - Math.min(5000, lifetime / 10);
        return minted;
    }
    async #passGate() {
        await this.guards.gate?.().catch((error) => {
            if (!this.#usable())
                this.guards.onRefusal?.(error);
            throw error;
        });
    }
    #pauseAfter(error) {
        const left = this.#usableUntil - Date.now();
        this.#freshUntil =
            Date.now() + (left > 0 ? Math.min(LONGEST_RETRY_PAUSE_MS, left / 4) : LONGEST_RETRY_PAUSE_MS);
        if (left <= 0)
            return this.#current && this.guards.onRefusal?.(error);
        this.#renewAt = Math.max(this.#renewAt, this.#freshUntil);
        this.guards.onFailedRenewal?.(error);
    }
}


/***/ }),

/***/ "src/base/remembered.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   remembered: () => (/* binding */ remembered)
/* harmony export */ });
function remembered(memory, key, work) {
    let result = memory.get(key);
    if (!result) {
        memory.set(key, (result = work()));
        result.catch(() => memory.delete(key));
    }
    return result;
}


/***/ }),

/***/ "src/base/secret.ts":
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Secret: () => (/* binding */ Secret)
/* harmony export */ });
class Secret {
    #value;
    constructor(masker, name, value, kind) {
        this.#value = Buffer.from(value);
        masker.mask(name, this.#value, kind);
    }
    reveal() {
        return this.#value.toString();
    }
    revealBytes() {
        return this.#value;
    }
    toString() {
        return '***';
    }
    toJSON() {
        return '***';
    }
    [Symbol.for('nodejs.util.inspect.custom')]() {
        return '***';
    }
}


/***/ })

};
;