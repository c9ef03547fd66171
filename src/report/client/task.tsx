import type { VNode } from "preact";
import { figure, oneLine } from "../../support/terminal.ts";
import type { ShownScore, TrialDetail } from "../page/data.ts";
import { CodePane } from "./code.tsx";
import { Evidence } from "./evidence.tsx";
import { linkToTrial, matchingTrials } from "./filter.ts";
import { Badge, Quote } from "./parts.tsx";
import type { Route } from "./route.ts";
import { data } from "./store.ts";
import { Trajectory } from "./trajectory.tsx";
import { Unpacked } from "./unpacked.tsx";

export function TaskView({ route }: { route: Route }): VNode {
  const siblings = data.trials.filter(({ task }) => task === route.task);
  const row = siblings.find(
    ({ run, attempt }) => run === (route.run ?? run) && attempt === Number(route.attempt ?? attempt),
  );
  if (!row) return <p role="alert">This report has no such trial of {oneLine(route.task ?? "")}.</p>;
  const index = data.trials.indexOf(row);
  const matching = matchingTrials(route);
  const at = matching.indexOf(row);
  const twin = data.trials.find(({ task, run }) => task === row.twin && run === row.run);
  const neighbours = { Twin: twin, Previous: matching[at - 1], Next: matching[at + 1] };
  return (
    <>
      <div class="row">
        <h2 class="title">
          {oneLine(row.task)} <small>{oneLine([row.title, row.domain ?? []].flat().join(" · "))}</small>
        </h2>
        {Object.entries(neighbours).map(
          ([label, other]) =>
            other && (
              <a href={linkToTrial(route, other)} key={label}>
                {label}
              </a>
            ),
        )}
      </div>
      <nav class="row siblings" aria-label="Trials of this task">
        {siblings.map((other, i) => (
          <a href={linkToTrial(route, other)} aria-current={other === row ? "page" : undefined} key={i}>
            {oneLine(other.run)}
            {other.attempt > 1 && ` #${other.attempt}`} <Badge word={other.outcome} />
          </a>
        ))}
      </nav>
      <Unpacked kind="detail" index={index} key={index}>
        {(detail) => <Trial index={index} {...detail} />}
      </Unpacked>
    </>
  );
}

function Trial({ index, python, submission, gold, score, fault, agent }: TrialDetail & { index: number }): VNode {
  const marks = [
    ...(score?.theorems ?? []).map(({ line, status }) => ({ line, word: status })),
    ...(score?.diagnostics ?? []).flatMap(({ line, severity }) =>
      severity === "error" ? { line, word: "error" } : [],
    ),
  ];
  return (
    <>
      {score && <Figures {...score} />}
      {fault && <Quote text={`Not scored. ${fault}`} />}
      {score?.reason && <Quote text={`${score.status}: ${score.reason}`} />}
      <div class="panes">
        <CodePane title="Python" source={python} language="python" />
        <CodePane title="Submission" source={submission} language="lean" marks={marks} />
        <CodePane title="Gold" source={gold} language="lean" />
      </div>
      {score && <Evidence {...score} />}
      <Trajectory index={index} agent={agent} />
    </>
  );
}

function Figures({ ic1, ic2, te1, fidelity, d1, d2, skill, scsc, reward }: ShownScore): VNode {
  const figures = {
    IC1: ic1,
    IC2: ic2,
    TE1: te1.value,
    fidelity: fidelity.value,
    D1: d1,
    D2: d2,
    skill,
    SCSC: scsc,
    reward,
  };
  const bounds = te1.lower === te1.upper ? "" : ` ${figure(te1.lower)} to ${figure(te1.upper)}`;
  return (
    <dl class="figures">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {figure(value)}
            {name === "TE1" && <small>{bounds}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}
