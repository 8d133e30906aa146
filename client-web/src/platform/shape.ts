// What a browser has kept may come from another version of the page, or from another program at the same address.

/** Gives back what it is given, typed, or throws if that has another shape. */
export type Shape<T> = (json: unknown) => T;

/** Narrows a shape by a rule of its own. */
export const such =
  <T>(shape: Shape<T>, holds: (value: T) => boolean): Shape<T> =>
  (json) => {
    const value = shape(json);
    if (!holds(value)) throw new TypeError();
    return value;
  };

export const anything: Shape<unknown> = (json) => json;

const checked = <T>(holds: (json: unknown) => boolean) => such(anything, holds) as Shape<T>;

export const string = checked<string>((json) => typeof json === "string");
export const boolean = checked<boolean>((json) => typeof json === "boolean");
export const finite = checked<number>(Number.isFinite);
export const oneOf = <const T>(values: readonly T[]) => checked<T>((json) => values.includes(json as T));

const array = checked<unknown[]>(Array.isArray);
const record = checked<Record<string, unknown>>((json) => typeof json === "object" && !!json && !Array.isArray(json));

/** What is missing or has another shape is undefined, and costs its surroundings nothing. */
export const optional =
  <T>(shape: Shape<T>): Shape<T | undefined> =>
  (json) => {
    if (json === undefined) return undefined;
    try {
      return shape(json);
    } catch {
      return undefined;
    }
  };

export const object =
  <T>(fields: { [Key in keyof Required<T>]: Shape<T[Key]> }): Shape<T> =>
  (json) => {
    const given = record(json);
    return Object.fromEntries(
      Object.entries<Shape<unknown>>(fields).map(([key, shape]) => [key, shape(given[key])]),
    ) as T;
  };

export const listOf =
  <T>(item: Shape<T>): Shape<T[]> =>
  (json) =>
    array(json).map(item);

/** A list whose items stand alone, so that a bad one does not lose the good ones. */
export const goodItems =
  <T>(item: Shape<T>): Shape<T[]> =>
  (json) =>
    listOf(optional(item))(json).filter((value) => value !== undefined);

/** Likewise for values by name. */
export const goodEntries =
  <T>(value: Shape<T>): Shape<Record<string, T | undefined>> =>
  (json) =>
    Object.fromEntries(Object.entries(record(json)).map(([key, entry]) => [key, optional(value)(entry)]));

export const codeShape = such(string, (code) => /^\w+$/.test(code));
export const tokenShape = such(string, (token) => /^[\w-]{32,64}$/.test(token));
