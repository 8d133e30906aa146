import { useId } from "preact/hooks";
import type { Disks, Layout, RankBy } from "../generated/protocol";
import { Choice } from "./controls";

type Props<T> = { value: T; onChange: (value: T) => void };

export const MOST_DISKS = 10;

const sizes = (...counts: Disks[]) => counts.map((value) => ({ value, label: `${value}`, spoken: `${value} disks` }));

export function DisksField(props: Props<Disks>) {
  const group = useId();
  return (
    <div class="row">
      <Choice legend="Disks" group={group} options={sizes(3, 4, 5, 6, 7)} {...props} />
      <Choice legend="Marathon" group={group} options={sizes(8, 9, MOST_DISKS)} {...props} />
    </div>
  );
}

export const LayoutField = (props: Props<Layout>) => (
  <Choice
    legend="Start from"
    options={[
      { value: "classic", label: "Classic" },
      { value: "scramble", label: "Scramble" },
    ]}
    {...props}
  />
);

export const RankField = (props: Props<RankBy>) => (
  <Choice
    legend="Won by"
    options={[
      { value: "time", label: "Fastest time" },
      { value: "moves", label: "Fewest moves" },
    ]}
    {...props}
  />
);
