import { RATING_PERCENTS } from "../../generated/constants";
import { ratingLimits } from "../../puzzle/rating";
import { SIZES } from "../../puzzle/rules";
import { t } from "../../text/catalogue";
import { number } from "../../text/numbers";
import { Scroller } from "../../ui/scroller";

const RATINGS = [...RATING_PERCENTS.map(([rating]) => rating), "keep_trying" as const];

const span = (after: number, upTo: number) =>
  upTo <= after + 1 ? number(upTo) : t.lesson.ratings.range(after + 1, upTo);

export const RatingsTable = () => (
  <Scroller label={t.lesson.ratings.table} class="panel ratings">
    <table>
      <thead>
        <tr>
          {[t.settings.disks, ...RATINGS.map((rating) => t.ratings[rating])].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SIZES.map((disks) => (
          <Row key={disks} disks={disks} />
        ))}
      </tbody>
    </table>
  </Scroller>
);

function Row({ disks }: { disks: number }) {
  const limits = ratingLimits(2 ** disks - 1);
  return (
    <tr>
      <th scope="row">{number(disks)}</th>
      {limits.map(({ rating, most }, index) => (
        <td key={rating} class={rating === "perfect" ? "good" : undefined}>
          {span(limits[index - 1]?.most ?? most, most)}
        </td>
      ))}
      <td>{t.lesson.ratings.orMore(Math.max(...limits.map(({ most }) => most)) + 1)}</td>
    </tr>
  );
}
