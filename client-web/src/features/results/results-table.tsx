import type { PlayerId, Standing } from "../../generated/protocol";
import { finalTime } from "../../text/numbers";
import { RATINGS } from "../../text/words";
import { Marks, MarksKey } from "../../widgets/marks";
import "./results-table.css";

export function ResultsTable({ standings, you }: { standings: Standing[]; you?: PlayerId | null }) {
  const minimum = standings.find(({ result }) => result)?.result?.minimum;
  return (
    <>
      <table class="results-table" aria-label="Results">
        <thead>
          <tr>
            <th>
              <span class="unseen">Place</span>
            </th>
            <th>Player</th>
            <th class="numeric">Time</th>
            <th class="numeric">Moves {minimum !== undefined && <small>fewest {minimum}</small>}</th>
            <th class="numeric">Rating</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ id, name, place, result, moves, left, ...rest }) => (
            <tr key={id} data-you={id === you}>
              <td>
                <Place place={place} />
              </td>
              <th scope="row">
                <bdi>{name}</bdi> <Marks result={result} {...rest} />
              </th>
              <td class="numeric">{result ? finalTime(result.time_ms) : "–"}</td>
              <td class="numeric">{moves}</td>
              <td class={result?.rating === "perfect" ? "numeric good" : "numeric muted"}>
                {result ? RATINGS[result.rating] : `${left} to go`}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <MarksKey standings={standings} />
    </>
  );
}

export const Place = ({ place }: { place: number | null }) => (
  <span class="place" data-place={place}>
    {place ?? "–"}
  </span>
);
