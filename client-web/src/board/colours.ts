import { computed } from "@preact/signals";
import { media } from "../platform/media";

const isLight = media("(prefers-color-scheme: light)");

/** A canvas cannot refer to the theme's variables, so they are read again whenever the theme changes. */
export const pegColours = computed(() => {
  isLight.value;
  const theme = getComputedStyle(document.documentElement);
  return { plain: theme.getPropertyValue("--peg"), goal: theme.getPropertyValue("--accent-line") };
});
