import { serverInfo, useAnswer } from "../net/api";
import { RATINGS } from "../text/words";
import { Scroller } from "../ui/scroller";

const span = (after: number, upTo: number) => (upTo <= after + 1 ? `${upTo}` : `${after + 1}–${upTo}`);

export function RatingsTable() {
  const answer = useAnswer(serverInfo);
  if (answer?.trouble) return <p class="problem">{answer.trouble.message}</p>;
  return (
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
          {answer?.value.ratings.map(({ disks, perfect, excellent, good, fair }) => (
            <tr key={disks}>
              <th scope="row">{disks}</th>
              <td class="good">{perfect}</td>
              <td>{span(perfect, excellent)}</td>
              <td>{span(excellent, good)}</td>
              <td>{span(good, fair)}</td>
              <td>{fair + 1}+</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
