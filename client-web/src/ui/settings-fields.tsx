import { useId } from "preact/hooks";
import type { Disks, Layout, RankBy } from "../generated/protocol";
import { SIZES } from "../puzzle/rules";
import { t } from "../text/catalogue";
import { number } from "../text/numbers";
import { Choice, type Chosen } from "./controls";

const SHORTEST_MARATHON = 8;

const options = SIZES.map((value) => ({ value, label: number(value), spoken: t.settings.diskCount(value) }));
const USUAL = options.filter(({ value }) => value < SHORTEST_MARATHON);
const MARATHONS = options.slice(USUAL.length);

export function DisksField(props: Chosen<Disks>) {
  const group = useId();
  return (
    <div class="row">
      <Choice legend={t.settings.disks} group={group} options={USUAL} {...props} />
      <Choice legend={t.settings.marathon} group={group} options={MARATHONS} {...props} />
    </div>
  );
}

export const LayoutField = (props: Chosen<Layout>) => (
  <Choice
    legend={t.settings.layout}
    options={[
      { value: "classic", label: t.settings.layouts.classic },
      { value: "scramble", label: t.settings.layouts.scramble },
    ]}
    {...props}
  />
);

export const RankField = (props: Chosen<RankBy>) => (
  <Choice
    legend={t.settings.rank}
    options={[
      { value: "time", label: t.settings.ranks.time },
      { value: "moves", label: t.settings.ranks.moves },
    ]}
    {...props}
  />
);
