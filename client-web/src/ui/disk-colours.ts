/** From the smallest disk up. They are the same in both themes. */
const DISK_COLOURS = [
  "#ffd166",
  "#ff9f5a",
  "#f9707f",
  "#d27ce8",
  "#8b93ff",
  "#5cb8f7",
  "#4fd6cf",
  "#6fd98b",
  "#b9dd5f",
  "#d9b48f",
];

export const diskColour = (disk: number) => DISK_COLOURS[(disk - 1) % DISK_COLOURS.length] ?? "";
