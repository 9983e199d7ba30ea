// When Jest takes two values for equal. tests/jest holds this to the real one.
"use strict";

const {hasOwnProperty, propertyIsEnumerable, toString} = Object.prototype;

function has(value, key) {
    return hasOwnProperty.call(value, key);
}

function isObject(value) {
    return typeof value === "object" && value !== null;
}

/** Such as expect.any(Number). */
function isPattern(value) {
    return Boolean(value) && typeof value.asymmetricMatch === "function";
}

function keysOf(value) {
    return Reflect.ownKeys(value).filter((key) => propertyIsEnumerable.call(value, key));
}

function isIterable(value) {
    return isObject(value) && !Array.isArray(value) && Boolean(value[Symbol.iterator]);
}

/** Its own or its class's, but not one that every object has. */
function offers(value, key) {
    return isObject(value) && value !== Object.prototype
        && (has(value, key) || offers(Object.getPrototypeOf(value), key));
}

function isShape(value) {
    return isObject(value) && ![Error, Array, Date].some((type) => value instanceof type);
}

/** Nothing for the kinds that are compared by their properties. */
function areSameBoxed(a, b) {
    switch (toString.call(a).slice("[object ".length, -1)) {
    case "Boolean":
    case "Number":
    case "String":
        return typeof a === typeof b && Object.is(a.valueOf(), b.valueOf());
    case "Date":
        return Number(a) === Number(b);
    case "RegExp":
        return a.source === b.source && a.flags === b.flags;
    default:
        return isObject(a) && isObject(b) ? undefined : false;
    }
}

/**
 * `strictly` minds classes, holes and undefined properties. `partly` minds only the properties that `b` has.
 * `shallowly` leaves the contents of maps and other iterables alone.
 */
class Comparison {
    constructor({strictly = false, partly = false, shallowly = false}) {
        Object.assign(this, {strictly, partly, shallowly});
        // The pairs that are being compared, from the outermost.
        this.open = [];
    }

    equals(a, b) {
        if (isPattern(a) !== isPattern(b))
            return Boolean(isPattern(a) ? a.asymmetricMatch(b) : b.asymmetricMatch(a));
        const again = this.open.findLast(([left, right]) => left === a || right === b);
        if (again)
            return again[0] === a && again[1] === b;
        this.open.push([a, b]);
        try {
            return this.compare(a, b);
        } finally {
            this.open.pop();
        }
    }

    compare(a, b) {
        if (!this.shallowly && isIterable(a) && isIterable(b))
            return this.yieldTheSame(a, b);
        if (this.partly && isShape(b))
            return [...Object.keys(b), ...Object.getOwnPropertySymbols(b)]
                .every((key) => offers(a, key) && this.equals(a[key], b[key]));
        if (this.strictly && !this.areOfOneKind(a, b))
            return false;
        if (a instanceof Error && b instanceof Error)
            return a.message === b.message;
        if (Object.is(a, b) || toString.call(a) !== toString.call(b))
            return Object.is(a, b);
        if (this.strictly && Array.isArray(a) && a.length !== b.length)
            return false;
        return areSameBoxed(a, b) ?? this.haveSameProperties(a, b);
    }

    areOfOneKind(a, b) {
        if (a instanceof ArrayBuffer && b instanceof ArrayBuffer)
            return Buffer.from(a).equals(Buffer.from(b));
        return !isObject(a) || !isObject(b) || a.constructor === b.constructor || [a, b].every(Array.isArray);
    }

    haveSameProperties(a, b) {
        return [...new Set([...keysOf(a), ...keysOf(b)])].every((key) => {
            const mayLack = !this.strictly && [a[key], b[key]].some((each) => each === undefined || isPattern(each));
            return (mayLack || has(a, key) === has(b, key)) && this.equals(a[key], b[key]);
        });
    }

    yieldTheSame(a, b) {
        if (a.constructor !== b.constructor || a.size !== b.size)
            return false;
        // Inside an iterable, Jest forgets to be strict about undefined properties.
        const inner = Object.assign(new Comparison({partly: this.partly}), {open: this.open});
        const same = (left, right) => (!this.strictly || inner.areOfOneKind(left, right)) && inner.equals(left, right);
        const [lefts, rights] = [[...a], [...b]];
        if (a instanceof Set)
            return lefts.every((left) => b.has(left) || rights.some((right) => same(left, right)));
        if (a instanceof Map)
            return lefts.every(([key, value]) => (b.has(key) && same(value, b.get(key)))
                || rights.some((right) => same(key, right[0]) && same(value, right[1])));
        return lefts.length === rights.length && lefts.every((left, at) => same(left, rights[at]))
            && new Comparison({shallowly: true}).equals(Object.entries(a), Object.entries(b));
    }
}

function equals(a, b, how = {}) {
    return new Comparison(how).equals(a, b);
}

module.exports = {equals, isObject, isPattern};
