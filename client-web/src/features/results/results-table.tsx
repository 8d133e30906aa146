import type { PlayerId, Standing } from "../../generated/protocol";
import { t } from "../../text/catalogue";
import { nameOf } from "../../text/names";
import { finalTime, number } from "../../text/numbers";
import { Marks, MarksKey } from "../../widgets/marks";
import "./results-table.css";

export function ResultsTable({ standings, you }: { standings: Standing[]; you?: PlayerId | null }) {
  const minimum = standings.find(({ result }) => result)?.result?.minimum;
  const { columns } = t.results;
  return (
    <>
      <table class="results-table" aria-label={t.results.title}>
        <thead>
          <tr>
            <th>
              <span class="unseen">{columns.place}</span>
            </th>
            <th>{columns.player}</th>
            <th class="numeric">{columns.time}</th>
            <th class="numeric">
              {columns.moves} {minimum !== undefined && <small>{t.race.fewest(minimum)}</small>}
            </th>
            <th class="numeric">{columns.rating}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ id, place, result, moves, left, ...rest }) => (
            <tr key={id} data-you={id === you}>
              <td>
                <Place place={place} />
              </td>
              <th scope="row">
                {nameOf(rest)} <Marks result={result} {...rest} />
              </th>
              <td class="numeric">{result ? finalTime(result.time_ms) : "–"}</td>
              <td class="numeric">{number(moves)}</td>
              <td class={result?.rating === "perfect" ? "numeric good" : "numeric muted"}>
                {result ? t.ratings[result.rating] : t.race.toGo(left)}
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
    {place ? number(place) : "–"}
  </span>
);
