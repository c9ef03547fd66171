import type { VNode } from "preact";
import { count, figure, oneLine } from "../../support/terminal.ts";
import { DIFFICULTIES, SPLITS } from "../../task/types.ts";
import { OUTCOMES } from "../funnel.ts";
import { HEADINGS } from "../labels.ts";
import { linkToTrial, matchingTrials } from "./filter.ts";
import { Badge, Scroller } from "./parts.tsx";
import type { Route } from "./route.ts";
import { data } from "./store.ts";
import { FIGURE_TERMS } from "./terms.ts";

const PAGE_ROWS = 50;
const FIGURES = ["reward", "ic1", "ic2", "te1", "fidelity"] as const;

interface Props {
  route: Route;
  replace(route: Route): void;
}

export function TrialList({ route, replace }: Props): VNode {
  const matching = matchingTrials(route);
  const pages = Math.max(1, Math.ceil(matching.length / PAGE_ROWS));
  const page = Math.min(pages, Math.max(1, Math.trunc(Number(route.page)) || 1));
  const turn = (by: number): void => replace({ ...route, page: `${((page - 1 + by + pages) % pages) + 1}` });
  return (
    <>
      <h2>Trials</h2>
      <Filters route={route} replace={replace} />
      <div class="row">
        <output>
          {count(matching.length, "trial")}
          {pages > 1 && `, page ${page} of ${pages}`}
        </output>
        {pages > 1 && (
          <div>
            <button type="button" onClick={() => turn(-1)}>
              Previous page
            </button>{" "}
            <button type="button" onClick={() => turn(1)}>
              Next page
            </button>
          </div>
        )}
      </div>
      <div class="card tables">
        <Scroller label="Trials">
          <table class="trials">
            <thead>
              <tr>
                <th scope="col">task</th>
                <th scope="col">outcome</th>
                <th scope="col">system</th>
                {FIGURES.map((key) => (
                  <th scope="col" class="figure" title={FIGURE_TERMS[HEADINGS[key]]} key={key}>
                    {HEADINGS[key]}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {matching.slice((page - 1) * PAGE_ROWS, page * PAGE_ROWS).map((row) => (
                <tr key={linkToTrial({}, row)}>
                  <th scope="row">
                    <a href={linkToTrial(route, row)}>
                      {oneLine(row.task)}
                      {row.attempt > 1 && ` #${row.attempt}`}
                    </a>{" "}
                    <small>{oneLine(row.title)}</small>
                  </th>
                  <td data-heading="outcome">
                    <Badge word={row.outcome} />
                  </td>
                  <td data-heading="system">{oneLine(row.run)}</td>
                  {FIGURES.map((key) => (
                    <td class="figure" key={key}>
                      {figure(row[key])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      </div>
    </>
  );
}

function Filters({ route, replace }: Props): VNode {
  const set = (key: keyof Route, value: string): void => replace({ ...route, page: "", [key]: value });
  const choice = (label: string, key: keyof Route, options: readonly string[]): VNode => (
    <label>
      {label}
      <select name={key} value={route[key] ?? ""} onChange={(event) => set(key, event.currentTarget.value)}>
        <option value="">all</option>
        {options.map((option) => (
          <option value={option} key={option}>
            {oneLine(option)}
          </option>
        ))}
      </select>
    </label>
  );
  const systems = data.runs.map(({ name }) => name);
  return (
    <search class="row">
      <label class="grow">
        Search
        <input
          type="search"
          placeholder="task, title or domain"
          value={route.q ?? ""}
          onInput={(event) => set("q", event.currentTarget.value)}
        />
      </label>
      {choice("System", "of", systems)}
      {choice("Family", "family", ["core", ...new Set(data.trials.map(({ family }) => family))])}
      {choice("Split", "split", SPLITS)}
      {choice("Difficulty", "difficulty", DIFFICULTIES)}
      {choice("Outcome", "outcome", OUTCOMES)}
    </search>
  );
}
