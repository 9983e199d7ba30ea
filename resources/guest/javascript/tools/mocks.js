// jest.fn and jest.spyOn. tests/jest holds them to the real ones.
"use strict";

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

class Mocks {
    constructor() {
        this.all = [];
        this.restorers = [];
        this.calls = 0;
    }

    fn(implementation, restore = null) {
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
                const value = (state.once.shift() || state.usual)?.apply(this, args);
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
            mockReset: chained(() => Object.assign(state, {record: emptyRecord(), usual: undefined, once: [],
                name: "jest.fn()"})),
            mockRestore: () => void (mock.mockReset(), state.restore?.()),
        }));
        return Object.defineProperties(mock, {mock: {get: () => state.record, enumerable: true},
            length: {value: implementation?.length ?? 0}});
    }

    /** `access` is "get" or "set" for an accessor. */
    spyOn(holder, key, access = "value") {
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
        }, restore);
        const own = access === "value" && found.get ? {get: () => mock} : {[access]: mock};
        Object.defineProperty(holder, key, {...found, ...own, ...owner !== holder && {configurable: true}});
        return mock;
    }

    /** The functions of `jest` that are about mocks. */
    functions() {
        const forAll = (name) => () => this.all.forEach((mock) => mock[name]());
        return {
            fn: (implementation) => this.fn(implementation),
            spyOn: (...args) => this.spyOn(...args),
            mocked: (value) => value,
            isMockFunction: isMock,
            clearAllMocks: forAll("mockClear"),
            resetAllMocks: forAll("mockReset"),
            restoreAllMocks: () => this.restorers.splice(0).forEach((restore) => restore()),
        };
    }
}

module.exports = {Mocks, isMock};
