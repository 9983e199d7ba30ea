// jest.fn, jest.spyOn, and the mock of a whole value. tests/jest holds them to the real ones.
"use strict";

const OF_FUNCTIONS = /^(arguments|caller|callee|name|length)$/;

function isMock(value) {
    return typeof value === "function" && value._isMockFunction === true;
}

function emptyRecord() {
    return {calls: [], contexts: [], instances: [], invocationCallOrder: [], results: []};
}

/** How each of mockReturnValue and its kin makes an implementation of what it is given. */
const BEHAVIOURS = {
    Implementation: (given) => given,
    ReturnValue: (value) => () => value,
    ResolvedValue: (value) => () => Promise.resolve(value),
    RejectedValue: (error) => () => Promise.reject(error),
};

/** The names of its members and of those that it inherits, short of what every value has. */
function slotsOf(value) {
    const slots = new Map();
    const common = [null, Object.prototype, Function.prototype, RegExp.prototype];
    for (let owner = value; !common.includes(owner); owner = Object.getPrototypeOf(owner)) {
        for (const [key, {get}] of Object.entries(Object.getOwnPropertyDescriptors(owner)))
            slots.set(key, slots.get(key) ?? (!get || Boolean(value.__esModule)));
    }
    return [...slots].filter(([key, isPlain]) => isPlain && !(typeof value === "function" && OF_FUNCTIONS.test(key)))
        .map(([key]) => key);
}

class Mocks {
    constructor() {
        this.all = [];
        this.restorers = [];
        this.calls = 0;
    }

    /** `otherwise` answers a call while there is no implementation. In Vitest, a reset brings the first one back. */
    fn(implementation, {restore, otherwise, onNew, isVitest} = {}) {
        const state = {record: emptyRecord(), usual: implementation, once: [], name: "jest.fn()", restore};
        const count = () => ++this.calls;
        function mock(...args) {
            const {record} = state;
            const result = {type: "incomplete", value: undefined};
            record.calls.push(record.lastCall = args);
            record.contexts.push(this);
            record.instances.push(this);
            record.invocationCallOrder.push(count());
            record.results.push(result);
            try {
                if (new.target)
                    onNew?.(this);
                const value = (state.once.shift() || state.usual || otherwise)?.apply(this, args);
                return Object.assign(result, {type: "return", value}).value;
            } catch (error) {
                throw Object.assign(result, {type: "throw", value: error}).value;
            }
        }
        const chained = (act) => (...args) => {
            act(...args);
            return mock;
        };
        for (const [name, make] of Object.entries(BEHAVIOURS)) {
            mock[`mock${name}`] = chained((given) => (state.usual = make(given)));
            mock[`mock${name}Once`] = chained((given) => state.once.push(make(given)));
        }
        this.all.push(Object.assign(mock, {
            _isMockFunction: true,
            getMockImplementation: () => state.usual,
            getMockName: () => state.name,
            mockName: chained((name) => (state.name = name || state.name)),
            mockReturnThis: () => mock.mockImplementation(function self() {
                return this;
            }),
            mockClear: chained(() => (state.record = emptyRecord())),
            mockReset: chained(() => Object.assign(state, {record: emptyRecord(), once: [], name: "jest.fn()",
                usual: isVitest ? implementation : undefined})),
            mockRestore: () => void (mock.mockReset(), state.restore?.()),
        }));
        return Object.defineProperties(mock, {mock: {get: () => state.record, enumerable: true},
            length: {value: implementation?.length ?? 0}});
    }

    /** `access` is "get" or "set" for an accessor. */
    spyOn(holder, key, access = "value", isVitest = false) {
        if (Object(holder) !== holder)
            throw new TypeError("spyOn needs an object");
        let owner = holder;
        while (owner && !Object.getOwnPropertyDescriptor(owner, key))
            owner = Object.getPrototypeOf(owner);
        const found = owner && Object.getOwnPropertyDescriptor(owner, key);
        const real = access === "value" ? holder[key] : found?.[access];
        if (typeof real !== "function")
            throw new TypeError(`spyOn needs a function, and ${String(key)} is none`);
        if (isMock(real))
            return real;
        const restore = () => (owner === holder ? Object.defineProperty(holder, key, found) : delete holder[key]);
        this.restorers.push(restore);
        const mock = this.fn(function original(...args) {
            return real.apply(this, args);
        }, {restore, isVitest});
        const own = access === "value" && found.get ? {get: () => mock} : {[access]: mock};
        Object.defineProperty(holder, key, {...found, ...own, ...owner !== holder && {configurable: true}});
        return mock;
    }

    /** Of the same shape, with a mock for each function. An instance of a mocked class gets mocks of its own. */
    imitate(value, seen = new Map()) {
        const kind = Object.prototype.toString.call(value);
        if (seen.has(value) || Object(value) !== value || isMock(value) || /^\[object (Weak)?(Map|Set)/.test(kind))
            return seen.get(value) ?? value;
        if (Array.isArray(value))
            return [];
        const onNew = (instance) => Object.entries(made.prototype)
            .filter(([key, method]) => key !== "constructor" && isMock(method))
            .forEach(([key, method]) => (instance[key] = this.fn(undefined, {otherwise: method})));
        const made = typeof value === "function" ? this.fn(undefined, {onNew}) : value instanceof RegExp ? /(?:)/ : {};
        seen.set(value, made);
        for (const key of slotsOf(value).filter((each) => each === "prototype" || !Object.hasOwn(made, each)))
            made[key] = this.imitate(value[key], seen);
        return made;
    }

    /** The functions of `jest` that are about mocks. */
    functions(isVitest) {
        const forAll = (name) => () => this.all.forEach((mock) => mock[name]());
        return {
            fn: (implementation) => this.fn(implementation, {isVitest}),
            spyOn: (holder, key, access) => this.spyOn(holder, key, access, isVitest),
            mocked: (value) => value,
            isMockFunction: isMock,
            clearAllMocks: forAll("mockClear"),
            resetAllMocks: forAll("mockReset"),
            restoreAllMocks: () => this.restorers.splice(0).forEach((restore) => restore()),
        };
    }
}

module.exports = {Mocks, isMock};
