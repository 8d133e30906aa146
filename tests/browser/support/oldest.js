import bcd from "@mdn/browser-compat-data/forLegacyNode";

const OLDEST = { safari: 15, safari_ios: 15, chrome: 103 };

/** Whether one of the oldest browsers lacks this feature of MDN's data, even with a prefix. */
export function isTooNew(feature, browsers = Object.keys(OLDEST)) {
  const has = (browser) =>
    [feature.__compat.support[browser] ?? []].flat().some(({ version_added, version_removed, flags }) => {
      const [added, removed] = [version_added, version_removed].map((text) =>
        Number.parseFloat(`${text}`.replace("≤", "")),
      );
      return added <= OLDEST[browser] && !(removed <= OLDEST[browser]) && !flags;
    });
  return feature?.__compat !== undefined && !browsers.every(has);
}

const parts = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");

/** Each as its owner and, unless the whole of that is missing, its member. */
const newerApis = parts({ ...bcd.api, ...bcd.javascript.builtins }).flatMap(([owner, feature]) => [
  ...(isTooNew(feature, ["safari", "chrome"]) ? [[owner]] : []),
  ...parts(feature)
    .filter(([member, part]) => member !== owner && isTooNew(part, ["safari", "chrome"]))
    .map(([member]) => [owner, member]),
]);

/** Takes from this person's browser every function and object that Safari 15 or Chromium 103 lacks. */
export function makeOldest({ page }) {
  return page.context().addInitScript((apis) => {
    for (const [owner, member] of apis) {
      const holder = owner === "Window" ? window : window[owner];
      if (!member || !holder) continue;
      delete holder[member.replace(/_static$/, "")];
      delete holder.prototype?.[member];
    }
    for (const [owner, member] of apis) if (!member) delete window[owner];
  }, newerApis);
}

/** The names in a style sheet that those browsers do not know. */
export function newerCss(text) {
  const { properties, selectors, types, "at-rules": atRules } = bcd.css;
  const unguarded = text.replace(/@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\}/g, "");
  const found = (pattern, featureOf) =>
    [...unguarded.matchAll(pattern)].filter((match) => isTooNew(featureOf(...match.slice(1)))).map(([name]) => name);
  return new Set([
    ...found(/(?<=[{;])([a-z-]+)(?=:)/g, (name) => properties[name]),
    ...found(/(?<=[{;])([a-z-]+):([a-z-]+)(?=[;}])/g, (name, value) =>
      isTooNew(properties[name]) ? undefined : properties[name]?.[value],
    ),
    ...found(/::?([a-z-]+)(?=[^;{}]*\{)/g, (name) => selectors[name]),
    ...found(/(?<=[:(, ])([a-z-]+)\(/g, (name) => types[name] ?? types.color[name]),
    ...found(/@([a-z-]+)/g, (name) => atRules[name]),
    ...(unguarded.match(/&|@media[^{]*(?:[<>]|\b(?:not|or) ?\(|\(\()/g) ?? []),
  ]);
}
