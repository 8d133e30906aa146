type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** How a language writes numbers, times, dates and lists. */
export function formatsFor(locale: string) {
  const numbers = (options: Intl.NumberFormatOptions = {}) =>
    new Intl.NumberFormat(locale, { useGrouping: false, ...options }).format;
  const number = numbers();
  const lists = new Intl.ListFormat(locale);

  /** Picks the form that goes with a number. */
  const forms = (type: Intl.PluralRuleType) => {
    const rules = new Intl.PluralRules(locale, { type });
    return (count: number, choices: Forms) => choices[rules.select(count)] ?? choices.other;
  };

  /** Cut short rather than rounded, as a stopwatch is: 9.999 s never shows as 10. */
  const stopwatch = (decimals: number, alwaysMinutes = false) => {
    const bare = numbers({ minimumFractionDigits: decimals });
    const padded = numbers({ minimumFractionDigits: decimals, minimumIntegerDigits: 2 });
    return (ms: number) => {
      const whole = Math.max(0, ms);
      const minutes = Math.floor(whole / 60_000);
      const seconds = Math.floor((whole % 60_000) / 10 ** (3 - decimals)) / 10 ** decimals;
      return minutes > 0 || alwaysMinutes ? `${number(minutes)}:${padded(seconds)}` : bare(seconds);
    };
  };
  const runningTime = stopwatch(1);
  const minutesAndSeconds = stopwatch(0, true);

  return {
    number,
    percent: numbers({ style: "percent" }),
    plural: forms("cardinal"),
    ordinalForm: forms("ordinal"),
    list: (items: string[]) => lists.format(items),
    /** Labels that each stand alone, side by side. */
    facts: (...labels: (string | false | undefined)[]) => labels.filter(Boolean).join(" · "),
    compare: new Intl.Collator(locale, { numeric: true }).compare,
    wholeSeconds: stopwatch(0),
    runningTime,
    finalTime: stopwatch(2),
    timeLeft: (ms: number) => minutesAndSeconds(Math.ceil(ms / 1000) * 1000),
    splitTime: (ms: number) => (ms <= -100 ? "−" : ms >= 100 ? "+" : "") + runningTime(Math.abs(ms)),
    dateAndTime: (ms: number) => new Date(ms).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  };
}
