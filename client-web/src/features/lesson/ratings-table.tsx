import { ratingLimits } from "../../puzzle/rating";
import { SIZES } from "../../puzzle/rules";
import { RATINGS } from "../../text/words";
import { Scroller } from "../../ui/scroller";

const span = (after: number, upTo: number) => (upTo <= after + 1 ? `${upTo}` : `${after + 1}–${upTo}`);

export const RatingsTable = () => (
  <Scroller label="Moves for each rating" class="panel ratings">
    <table>
      <thead>
        <tr>
          {["Disks", ...Object.values(RATINGS)].map((heading) => (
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
      <th scope="row">{disks}</th>
      {limits.map(({ rating, most }, index) => (
        <td key={rating} class={rating === "perfect" ? "good" : undefined}>
          {span(limits[index - 1]?.most ?? most, most)}
        </td>
      ))}
      <td>{Math.max(...limits.map(({ most }) => most)) + 1}+</td>
    </tr>
  );
}
