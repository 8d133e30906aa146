import { useId } from "preact/hooks";
import type { Disks, Layout, RankBy } from "../generated/protocol";
import { SIZES } from "../puzzle/rules";
import { Choice, type Chosen } from "./controls";

const SHORTEST_MARATHON = 8;

const options = SIZES.map((value) => ({ value, label: `${value}`, spoken: `${value} disks` }));
const USUAL = options.filter(({ value }) => value < SHORTEST_MARATHON);
const MARATHONS = options.slice(USUAL.length);

export function DisksField(props: Chosen<Disks>) {
  const group = useId();
  return (
    <div class="row">
      <Choice legend="Disks" group={group} options={USUAL} {...props} />
      <Choice legend="Marathon" group={group} options={MARATHONS} {...props} />
    </div>
  );
}

export const LayoutField = (props: Chosen<Layout>) => (
  <Choice
    legend="Start from"
    options={[
      { value: "classic", label: "Classic" },
      { value: "scramble", label: "Scramble" },
    ]}
    {...props}
  />
);

export const RankField = (props: Chosen<RankBy>) => (
  <Choice
    legend="Won by"
    options={[
      { value: "time", label: "Fastest time" },
      { value: "moves", label: "Fewest moves" },
    ]}
    {...props}
  />
);
